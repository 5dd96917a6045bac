"""What release 1.0.0 saved by its English name is found by its key."""

import shutil
from pathlib import Path

import pytest
from msgspec import json

from bot.store.database import Database
from engine import record
from engine.games import catalogue
from tests.engine.records import finished, forged, record_of

RELEASE = Path(__file__).parent / "1.0.0"
STORED = """SELECT game, role FROM placings JOIN results USING (match_id) WHERE role != ''
            UNION SELECT game, name FROM tallies
            UNION SELECT game, feat FROM results WHERE feat IS NOT NULL"""


async def test_every_stored_name_becomes_a_key_that_its_game_shows_by_that_name(tmp_path):
    database = Database(shutil.copy(RELEASE / "history.db", tmp_path))
    await database.open()
    try:
        stored = [(catalogue()[game], key) for game, key in await database.rows(STORED)]
    finally:
        await database.close()
    assert [key for game, key in stored if key not in game.terms] == []
    names = json.decode((RELEASE / "history.json").read_bytes())["stored_words"]
    shown = {game.term(key) for game, key in stored}
    assert shown - {"Hunter", "Knight", "Vampire"} == set(names) - {
        "hunter",
        "knight",
        "vampire",
        "werewolf",
    }, "Cards War's were stored in lower case, and shown with a capital"


@pytest.mark.parametrize(
    ("key", "players", "chosen"),
    [
        ("werewolf", 12, {"assassin": "on", "duke": "on", "contessa": "on"}),
        ("nobles", 4, {"factions": "on"}),
        ("kingassassin", 7, {}),
        ("cardswar", 4, {}),
    ],
)
def test_every_role_that_is_dealt_has_a_name(key, players, chosen):
    match = finished(key, players, **chosen)
    assert {match.state.role(seat) for seat in match.seats} == set(match.game.terms)


@pytest.mark.parametrize("key", ["zipzapzop", "fourletters", "banana"])
def test_a_record_that_gives_names_for_keys_verifies(key):
    match = finished(key)

    def use_names(fields):
        outcome = fields["outcome"]
        for named in outcome["tallies"] or [outcome["feat"]]:
            assert named["name"] in match.game.terms
            named["name"] = match.game.term(named["name"])

    assert record.verify(forged(record_of(match), use_names)).outcome == match.outcome
