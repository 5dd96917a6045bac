"""The lobby's forms and presets, and menus with more games or house rules than one can hold."""

from dataclasses import replace
from typing import Annotated, Literal

import pytest
from msgspec import Meta, defstruct

from bot.delivery.layout.components import Kind
from bot.demo.reading import parts, prefilled, words
from bot.host.table import Phase
from bot.store import servers
from engine.clocks import Pace
from engine.computer import Level
from engine.games import by_title, catalogue
from engine.options import house_rules, resolve
from tests.bot.evenings import tick
from tests.night import choose_setting, labels, submit

COLOURS = tuple(f"Shade-{number}" for number in range(30))


def rule(number):
    kind, default, bounds = [
        (bool, False, {}),
        (int, 5, {"ge": 1, "le": 200}),
        (Literal[COLOURS], COLOURS[0], {}),
        (Literal["low", "high"], "low", {}),
    ][number % 4]
    meta = Meta(title=f"Rule {number}", description="It does something. " * 9, **bounds)
    return f"a_rather_long_name_for_rule_{number}", Annotated[kind, meta], default


FORTY_RULES = defstruct("Options", [rule(number) for number in range(40)], frozen=True)


@pytest.fixture
def sixty(monkeypatch):
    """Made-up games, each with forty house rules, beside the real ones."""
    games = [
        replace(
            catalogue()["banana"],
            key=f"agamewitharatherlongkeynumber{number}",
            title=f"Zany game with a long title {number:02}",
            tagline="A great deal can be said for it. " * 8,
            options=FORTY_RULES,
        )
        for number in range(60)
    ]
    for game in games:
        monkeypatch.setitem(catalogue(), game.key, game)
    return games


def fitting(message):
    components = list(parts(message.components))
    assert len(components) <= 40
    assert len(words(message)) <= 4000
    for component in components:
        assert len(component.get("custom_id", "")) <= 100
        if component["type"] == Kind.SELECT:
            assert len(component["options"]) <= 25
            assert all(len(option["value"]) <= 100 for option in component["options"])
    return message


async def read_on(guest):
    """Every label from here to the last page."""
    seen = labels(fitting(guest.private))
    while "Next ▶" in labels(guest.private):
        await guest.press(guest.private, "Next ▶")
        seen += labels(fitting(guest.private))
    return set(seen)


async def in_settings(night, key, computers=0):
    [host] = await night.lobby(key, 1, computers)
    await host.press(host.board, "Settings")
    return host


async def test_forms_open_with_what_is_in_force(night):
    host = await in_settings(night, "uno")
    await submit(host, "Table", {"Pace": "quick", "Computer players": "3", "Computers": "easy"})
    await submit(host, "House rules 1", {"Stacking": "on", "Points to win": "200"})
    table = await night.table()
    assert (table.pace, table.level, len(table.chairs)) == (Pace.QUICK, Level.EASY, 4)
    assert (table.options.stacking, table.options.points) == (True, 200)
    for form, held in {"Table": "quick 3 easy", "House rules 1": "highwire on 200 one off"}.items():
        shown = await host.press(host.private, form)
        assert list(map(prefilled, shown.modal["components"])) == held.split()


async def test_a_table_form_that_no_longer_fits_changes_nothing(night):
    host = await in_settings(night, "loveletter")
    page = host.private
    shown = await host.press(page, "Table")
    await night.guest().press(host.board, "Join")
    before = await night.table()
    refused = await host.fill_in(page, shown, ["days", "3", "easy"])
    assert "room for 2 computer players" in night.private_answer(refused)
    assert await night.table() == before


async def test_settings_left_open_do_not_change_another_game(night):
    host = await in_settings(night, "coup")
    page = host.private
    shown = await host.press(page, "House rules")
    await host.slash("play", game="uno")
    assert "out of date" in night.private_answer(
        await host.fill_in(page, shown, ["published", "ambassador", "off"])
    )
    assert "out of date" in night.private_answer(await host.press(page, "Published"))
    assert (await night.table()).chosen == {}


@pytest.mark.parametrize("label", ["Table", "House rules", "Published"])
async def test_only_the_host_has_the_forms_and_presets(night, label):
    host = await in_settings(night, "coup")
    [pressed] = await night.arrive(night.held_press(night.guest(), host.private, label))
    assert "Only the host" in night.private_answer(pressed)


async def test_a_preset_is_one_press_and_the_lobby_names_the_one_that_matches(night):
    host = await in_settings(night, "uno", 1)
    assert "📜 **Play if you can:**" in words(host.board)
    await submit(host, "House rules 1", {"Rules": "published", "Stacking": "on"})
    assert "📜 **Printed rules:**" in words(host.board) and "Stacking: on" in words(host.board)
    await host.press(host.private, "Play if you can")
    assert "📜 **Play if you can:**" in words(host.board) and "Stacking: on" in words(host.board)
    await host.press(host.private, "Printed rules")
    await host.press(host.board, "Start")
    assert (await night.match()).state.published


def test_every_preset_sets_rules_that_its_game_has():
    presets = [(game, preset) for game in catalogue().values() for preset in game.presets]
    assert len({(game.key, preset.key) for game, preset in presets}) == len(presets) >= 4
    for game, preset in presets:
        resolve(game.options, preset.rules)


async def test_the_menus_of_the_first_release_still_work(night):
    host = await in_settings(night, "loveletter")
    menu = f"1:{(await night.table()).id:x}::0::"
    for order in (
        '"setrule","tokens","2"',
        '"setpace","days"',
        '"setcomputers",1',
        '"setlevel","easy"',
    ):
        await night.arrive(night.forged_press(host, host.private, menu, [f"a[{order}]"]))
    assert "Pace: days · Computers: easy · Tokens to win: 2" in words(host.board)

    manager = night.guest(manage_guild=True)
    await manager.slash("settings")
    await night.arrive(
        night.forged_press(
            manager, manager.private, "1:0::0::", ['a["defaultrules","uno","stacking","on"]']
        ),
        night.forged_press(manager, manager.private, '1:0::0:keys:a["allowgames",[]]', ["uno"]),
    )
    saved = await servers.settings(night.bot.database, night.guild.id)
    assert saved.rules == {"uno": {"stacking": "on"}}
    assert set(catalogue()) - set(saved.games_off) == {"uno"}


async def test_each_of_forty_house_rules_can_be_set(night, sixty):
    host = await in_settings(night, sixty[0].key)
    typed, meant = ["on", " 150 ", '"shade-29"', "high"], [True, 150, "Shade-29", "high"]
    for form in range(8):
        if f"House rules {form + 1}" not in labels(host.private):
            await host.press(host.private, "Next ▶")
        answers = {f"Rule {n}": typed[n % 4] for n in range(5 * form, 5 * form + 5)}
        await submit(host, f"House rules {form + 1}", answers)
        assert f"Rule {5 * form}: " in words(fitting(host.private))
        await night.wait(2)
    assert (await night.table()).options == FORTY_RULES(*meant * 10)
    assert "28 more house rules" in words(fitting(host.board))


async def test_one_wrong_answer_refuses_the_whole_form(night, sixty):
    host = await in_settings(night, sixty[0].key)
    refused = await submit(host, "House rules 1", {"Rule 0": "on", "Rule 1": "201"})
    assert night.private_answer(refused) == (
        "Rule 1 cannot be “201”. Choose a number from 1 to 200. Nothing was changed."
    )
    assert (await night.table()).chosen == {}


@pytest.mark.parametrize("command", ["play", "rules"])
async def test_every_game_is_on_some_page(night, sixty, command):
    guest = night.guest()
    await guest.slash(command)
    assert await read_on(guest) >= {game.title for game in catalogue().values()}
    offered = await guest.member.autocomplete(night.channel, command, "game", "title 59")
    assert len(offered) == 1
    assert len(await guest.member.autocomplete(night.channel, command, "game", "")) == 25


async def test_any_game_can_be_next_and_has_a_leaderboard(night, sixty):
    [host] = await night.game(sixty[0].key, 1, 2)
    await night.play([host])
    await host.press(fitting(host.board), "All games…")
    assert await read_on(host) >= {game.title for game in sixty}
    await host.press(host.private, sixty[-1].title)
    table = await night.table()
    assert (table.phase, table.game) == (Phase.LOBBY, sixty[-1])

    await host.slash("leaderboard")
    await host.press(fitting(host.board), "Next ▶")
    assert sixty[-1].title in await read_on(host)


async def test_a_server_can_switch_any_game_off_and_set_any_of_its_rules(night, sixty):
    manager, last = night.guest(manage_guild=True), sixty[-1]
    await manager.slash("settings")
    await tick(manager, manager.private, "Allowed games", [])
    assert await read_on(manager) >= {game.title for game in sixty}
    await tick(manager, manager.private, "Allowed games", [last.key])
    await manager.press(fitting(manager.private), last.title)
    await choose_setting(manager, "Rule 39: high")
    fitting(manager.private)
    saved = await servers.settings(night.bot.database, night.guild.id)
    keys = [game.key for game in by_title()]
    assert set(keys) - set(saved.games_off) == {*keys[25 : (len(keys) - 1) // 25 * 25], last.key}
    assert saved.rules == {last.key: {list(house_rules(FORTY_RULES))[-1]: "high"}}


async def test_the_last_game_cannot_be_switched_off(night):
    manager = night.guest(manage_guild=True)
    await manager.slash("settings")
    refused = await tick(manager, manager.private, "Allowed games", [])
    assert "at least one" in night.private_answer(refused)
