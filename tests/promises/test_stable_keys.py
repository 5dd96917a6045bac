"""What release 1.0.0 saved by its English name is found by its key."""

import shutil
from pathlib import Path

import pytest
from msgspec import json

from bot.store.database import Database
from engine import record
from engine.computer import at_random
from engine.games import catalogue
from engine.inputs import Setup
from engine.selfplay import series
from tests.engine.records import finished, forged, record_of

RELEASE = Path(__file__).parent / "1.0.0"
STORED = """SELECT game, role FROM placings JOIN results USING (match_id) WHERE role != ''
            UNION SELECT game, name FROM tallies
            UNION SELECT game, feat FROM results WHERE feat IS NOT NULL"""


def played(game, players, seed):
    return next(series(game, Setup(seed, players, game.options()), 1, [at_random]))[0]


async def test_every_stored_name_becomes_a_key_that_its_game_shows_by_that_name(tmp_path):
    database = Database(shutil.copy(RELEASE / "history.db", tmp_path / "history.db"))
    await database.open()
    try:
        stored = [(catalogue()[game], key) for game, key in await database.rows(STORED)]
    finally:
        await database.close()
    assert [key for game, key in stored if key not in game.terms] == []
    names = json.decode((RELEASE / "history.json").read_bytes())["stored_words"]
    assert {game.term(key).lower() for game, key in stored} == {name.lower() for name in names}


@pytest.mark.parametrize(
    ("key", "players", "chosen"),
    [
        ("werewolf", 12, {"assassin": "on", "duke": "on", "contessa": "on"}),
        ("nobles", 6, {"factions": "on"}),
        ("kingassassin", 7, {}),
        ("cardswar", 4, {}),
    ],
)
def test_every_role_that_is_dealt_has_a_name(key, players, chosen):
    match = finished(key, players, **chosen)
    assert {match.state.role(seat) for seat in match.seats} <= set(match.game.terms)


@pytest.mark.parametrize(("key", "players"), [("zipzapzop", 3), ("fourletters", 1), ("banana", 2)])
def test_a_record_that_gives_names_for_keys_verifies(key, players):
    games = (played(catalogue()[key], players, seed) for seed in "abcdefgh")
    match = next(game for game in games if game.outcome.tallies or game.outcome.feat)

    def use_names(fields):
        outcome = fields["outcome"]
        for named in outcome["tallies"] or [outcome["feat"]]:
            assert named["name"] in match.game.terms
            named["name"] = match.game.term(named["name"])

    assert record.verify(forged(record_of(match), use_names)).outcome == match.outcome
