"""A game outlasts changes to its rules, and to the shape of what it saves."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from msgspec import Struct, json

from bot.demo.reading import words
from bot.store import matches
from bot.store.database import Database
from engine import record
from engine.clocks import Clock
from engine.events import EVERYONE, Event
from engine.games import catalogue
from engine.inputs import Setup
from engine.match import Match
from engine.moves import Move, Prompt, Refusal
from engine.rules import Outcome, Rules
from engine.saving import TooNew
from engine.versions import Upgrade
from tests.engine.records import forged, record_of


def race(unit, upgrades):
    """A race to a goal, counted in `unit`. From version 3, each stride counts double."""

    def with_unit(name, base, **config):
        return type(base)(name, (base,), {"__annotations__": {unit: int}}, **config)

    options = with_unit("Options", Struct, forbid_unknown_fields=True)
    run, ran = with_unit("Run", Move), with_unit("Ran", Event)

    class Race(with_unit("State", Rules)):
        @classmethod
        def deal(cls, setup, step):
            step.open(Clock("turn", 60))
            return cls(getattr(setup.options, unit))

        def prompt(self, seat):
            return Prompt([run(1), run(2)])

        def play(self, seat, move, step):
            stride = getattr(move, unit) * (2 if step.version >= 3 else 1)
            setattr(self, unit, getattr(self, unit) - stride)
            step.tell(ran(stride), to=EVERYONE)

        def outcome(self):
            return Outcome((0,)) if getattr(self, unit) <= 0 else None

    pieces = SimpleNamespace(Run=run, Ran=ran)
    parts = {"pieces": pieces, "options": options, "rules": Race, "upgrades": upgrades}
    return replace(catalogue()["banana"], key="race", title="Race", **parts)


def to_metres(saved):
    saved["metres"] = saved.pop("yards")


METRIC = Upgrade(state=to_metres, options=to_metres, event=to_metres, move=to_metres)
V1, V2, V3 = race("yards", []), race("metres", [METRIC]), race("metres", [METRIC, Upgrade()])


def deal(game, *strides):
    return run(Match.deal(game, Setup("seed", 1, game.options(4))), *strides)


def run(match, *strides):
    for stride in strides:
        match.play(0, match.game.pieces.Run(stride))
    return match


@pytest.fixture
def install(monkeypatch):
    return lambda game: monkeypatch.setitem(catalogue(), "race", game)


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "games.db")
    await database.open()
    yield database
    await database.close()


async def save_new(database, match):
    await database.commit(matches.begin(1, 1, match), *matches.advance(1, match, 0))


def test_a_new_game_is_dealt_by_the_latest_rules():
    match = deal(V3, 1)
    assert (match.setup.version, match.state.metres) == (3, 2)


async def test_a_game_keeps_its_rules_through_two_upgrades(database, install):
    await save_new(database, deal(V1, 1))
    for game, stride in (V2, 1), (V3, 2):
        install(game)
        match = await matches.load(database, 1, 1)
        saved = len(match.history)
        await database.commit(*matches.advance(1, run(match, stride), saved))
    match = await matches.load(database, 1, 1)
    assert [entry.event.metres for entry in match.history] == [1, 1, 2]
    assert (match.setup.version, match.setup.options.metres, match.state.metres) == (1, 4, 0)
    replayed = record.verify(record.write(match, *await matches.as_played(database, 1)))
    assert replayed.history == match.history


async def test_a_bare_function_upgrades_the_state(database, install):
    await save_new(database, deal(V1, 1))
    install(replace(V1, upgrades=[lambda state: state.update(yards=state["yards"] * 10)]))
    assert (await matches.load(database, 1, 1)).state.yards == 30


def test_a_record_that_names_no_dealing_version_replays_by_the_first_rules(install):
    content = forged(record_of(deal(V1, 2, 1, 1)), lambda r: r["setup"].pop("version"))
    install(V3)
    assert [entry.event.metres for entry in record.verify(content).history] == [2, 1, 1]


def test_a_record_that_an_upgrade_cannot_read_is_refused(install):
    content = forged(record_of(deal(V1, 2, 2)), lambda r: r["setup"].update(options={}))
    install(V3)
    with pytest.raises(Refusal, match="no record of Race"):
        record.verify(content)


async def test_what_a_newer_version_saved_is_refused(database, install):
    match = deal(V3, 2)
    await save_new(database, match)
    install(V2)
    with pytest.raises(TooNew, match=r"saved by version 3 of Race.* only version 2"):
        await matches.load(database, 1, 1)
    with pytest.raises(Refusal, match="written under version 3"):
        record.verify(record_of(match))


async def test_a_table_from_a_newer_version_waits_untouched(night):
    guest, _ = await night.game("loveletter", 2)
    [(saved,)] = await night.bot.database.rows("SELECT snapshot FROM matches")
    newer = json.encode(json.decode(saved) | {"version": 99})
    await night.bot.database.commit(("UPDATE matches SET snapshot = ?", (newer,)))
    await night.offline.restart(after=30)
    await night.wait(3600)
    await guest.press(guest.board, "My hand")
    assert "saved by version 99" in words(guest.private)
    assert await night.bot.database.rows("SELECT snapshot FROM matches") == [(newer,)]
    await night.bot.database.commit(("UPDATE matches SET snapshot = ?", (saved,)))
    await night.offline.restart(after=30)
    await guest.press(guest.board, "My hand")
    assert "saved by version" not in words(guest.private)
    assert (await night.table()).is_live
