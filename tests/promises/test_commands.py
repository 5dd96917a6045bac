"""Every slash command, flag and setting that a release offered is still offered."""

import pytest

from tests.promises.releases import each_release, keeps, recorded
from tools.release import commands


def breaks(old, new):
    """Each way in which what was once typed would be refused."""
    for command, options in old.items():
        if command not in new:
            yield f"{command} is gone"
            continue
        for name in options.keys() - new[command].keys():
            yield f"{command}: {name} is gone"
        for name, now in new[command].items():
            was = options.get(name, now | {"required": False})
            if now["required"] and not was["required"]:
                yield f"{command}: {name} is required"
            if now["type"] != was["type"]:
                yield f"{command}: {name} has another type"
            if now["choices"] and not (was["choices"] and {*was["choices"]} <= {*now["choices"]}):
                yield f"{command}: {name} takes fewer values"


@each_release
async def test_slash_commands(release):
    assert not [*breaks(recorded(release, "commands")["slash"], await commands.slash_commands())]


@each_release
def test_the_command_line(release):
    assert not [*breaks(recorded(release, "commands")["command line"], commands.command_line())]


@each_release
def test_settings(release):
    old = recorded(release, "commands")
    assert old["settings"].items() <= commands.settings_from(old["variables"]).items()


@each_release
def test_the_keys_of_simulate(release):
    assert keeps(recorded(release, "commands")["simulate --json"], commands.simulate_keys())


def option(**changes):
    return {"type": 3, "required": False, "choices": ["a", "b"]} | changes


@pytest.mark.parametrize(
    ("new", "found"),
    [
        ({"play": {"game": option(choices=["a", "b", "c"]), "pace": option()}, "more": {}}, []),
        ({"play": {"game": option(choices=[])}}, []),
        ({}, ["play is gone"]),
        ({"play": {}}, ["play: game is gone"]),
        ({"play": {"game": option(), "pace": option(required=True)}}, ["play: pace is required"]),
        ({"play": {"game": option(type=4)}}, ["play: game has another type"]),
        ({"play": {"game": option(choices=["a"])}}, ["play: game takes fewer values"]),
    ],
)
def test_only_additions_are_allowed(new, found):
    assert [*breaks({"play": {"game": option()}}, new)] == found
