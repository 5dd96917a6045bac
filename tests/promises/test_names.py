"""Every module and Python name that a release offered still works, if only through an alias."""

import inspect
import re
from importlib import import_module

import pytest

from gamenight_aliases.table import PARAMETERS
from tests.promises.releases import each_release, recorded
from tools.release import names

pytestmark = pytest.mark.filterwarnings("ignore:.* is now :DeprecationWarning")
WITHDRAWN = {"bot.delivery.express"}
"""A hand-written HTTP client, which only the bot's own start-up used."""


def accepts(old, new):
    """Whether every call that fitted the old parameters fits the new."""
    (old_placed, old_named), (new_placed, new_named) = _split(old), _split(new)
    was, now = old_placed | old_named, new_placed | new_named
    return (
        list(new_placed)[: len(old_placed)] == list(old_placed)
        and was.keys() <= now.keys()
        and all(optional or was.get(name) is False for name, optional in now.items())
    )


def _split(parameters):
    """Those that may be given by position, and the rest: whether each has a default."""
    placed, _, named = f" {parameters} ".partition(" * ")
    return ({w.rstrip("="): w.endswith("=") for w in part.split()} for part in (placed, named))


def fault(module, path, old):
    name, _, attribute = path.partition(".")
    if not hasattr(module, name):
        return "is gone"
    value = getattr(module, name)
    if attribute:
        if not hasattr(value, attribute) and attribute not in names.attributes(value):
            return "is gone"
        value = getattr(value, attribute, None)
    # A renamed method is a property that gives the method.
    if old is None or (isinstance(value, property) and _is_alias(value)):
        return None
    new = names.parameters(value)
    renamed = PARAMETERS.get(getattr(value, "__module__", None), {})
    aliased = re.sub(r"\w+", lambda word: renamed.get(word[0], word[0]), old)
    if new is None or not (accepts(old, new) or accepts(aliased, new)):
        return f"took ({old}), and takes ({new})"
    return None


def _is_alias(attribute):
    function = getattr(attribute.fget, "func", attribute.fget)
    return inspect.getmodule(function).__name__ == "gamenight_aliases"


@each_release
def test_every_module_and_name_is_there(release):
    faults = []
    for path, offered in recorded(release, "names").items():
        if path in WITHDRAWN:
            continue
        try:
            module = import_module(path)
        except ModuleNotFoundError as error:
            if error.name != "endplay":  # It comes with the `bridge` extra.
                faults.append(f"{path} is gone")
            continue
        for name, old in offered.items():
            if found := fault(module, name, old):
                faults.append(f"{path}:{name} {found}")
    assert not faults, "\n".join(["Mend these, or add them to gamenight_aliases:", *faults])


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("a b= * c", True),
        ("a= b= d= * c= e=", True),
        ("a b= c=", True),
        ("x b= * c", False),
        ("b= a * c", False),
        ("a b * c", False),
        ("a b= * c d", False),
        ("a b=", False),
    ],
)
def test_parameters_may_only_be_added_with_defaults(new, fits):
    assert accepts("a b= * c", new) is fits
