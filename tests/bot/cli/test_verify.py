import pytest
from msgspec import json

from engine import record
from engine.chance import seal
from engine.games import catalogue
from engine.match import Match
from tests.bot.cli.results import complaint, said
from tests.engine.records import finished, record_of


@pytest.fixture
def file(home):
    (home / "game.json").write_bytes(record_of(finished("loveletter", tokens="2")))
    return "game.json"


def test_it_says_what_it_found_and_what_that_is_worth(gamenight, file):
    output = said(gamenight("verify", file, "--seal", seal("loveletter")))
    [winner] = finished("loveletter", tokens="2").outcome.winners
    assert f"Seat {winner}" in output.partition("Game: Love Letter, 2 seats")[0]
    assert "House rules: Tokens to win: 2." in output
    assert "the same as yours" in output
    assert "This proves that" in output
    assert "It does not prove that" in output


def test_without_a_seal_it_claims_no_proof(gamenight, file):
    output = said(gamenight("verify", file))
    assert f"{seal('loveletter')}, NOT CHECKED" in output
    assert "This proves" not in output


def test_the_wrong_seal_fails(gamenight, file):
    assert "seals differ" in complaint(gamenight("verify", file, "--seal", seal("other")))


@pytest.mark.parametrize("key", catalogue())
def test_it_tells_the_story_of_any_game_in_plain_text(gamenight, home, key):
    (home / "game.json").write_bytes(record_of(finished(key)))
    brief, told = (said(gamenight("verify", "game.json", *more)) for more in ([], ["--story"]))
    assert told.endswith(brief)
    assert len(told) > len(brief)
    assert "**" not in told


@pytest.mark.parametrize("path", ["missing.json", "."])
def test_what_is_not_a_file_is_named(gamenight, path):
    assert f"no file called {path}" in complaint(gamenight("verify", path))


def test_a_huge_file_is_refused(gamenight, home):
    with (home / "film.mp4").open("wb") as film:
        film.truncate(4 * record.MOST_BYTES)
    assert "too large" in complaint(gamenight("verify", "film.mp4"))


def test_a_stopped_games_record_replays_to_no_result(gamenight, home):
    played = finished("loveletter", tokens="2")
    match = Match.replay(played.game, played.setup, played.log[:3])
    content = record.write(match, match.game.version, [json.encode(match.log)], stopped=True)
    (home / "stopped.json").write_bytes(content)
    output = said(gamenight("verify", "stopped.json", "--story"))
    assert "The game was stopped." in output and "with no result" in output
