"""Each achievement is earned by someone, and not by someone else."""

from functools import cache

import pytest

from engine import evening
from engine.achievements import declared_in
from engine.declarations import LONGEST_ACHIEVEMENT_TITLE
from engine.evening import Contest
from engine.events import EVERYONE
from engine.games import catalogue
from tests.engine.earning import earners, examples, replayed
from tests.engine.tables import NAMES

DECLARED = [(game.key, each) for game in catalogue().values() for each in game.achievements]
EVENINGS = {
    # Each word is a game: its winner, its losers, and which game it is. A is judged.
    "hat_trick": ("AB1 AB1 CB1 AB1", "AB1 BA1 AB1 AB1"),
    "five_in_a_row": ("AB1 " * 5, "BA1 " + "AB1 " * 4),
    "triathlon": ("AB1 BA1 AB2 AB3", "AB1 AB2 AB2 BA3"),
    "pentathlon": ("AB1 AB2 AB3 AB4 AB5", "AB1 AB2 AB3 AB4 AB4"),
    "at_long_last": ("BA1 " * 4 + "AB1", "BC1 " + "BA1 " * 3 + "AB1"),
    "end_of_a_reign": ("BC1 BA1 BA1 AB1", "BA1 BA1 BA1 AC1"),
    "comeback": ("BA1 " * 3 + "AB1 " * 4, "BA1 " * 3 + "AB1 " * 3),
    "fashionably_late": ("BC1 CB1 BC1 AB1", "BA1 CB1 BC1 AB1"),
}


@cache
def judged(game_key):
    """For each of a game's records: the match, who earns what, and who did when it was kept."""
    kept = examples().get(game_key, [])
    matches = [replayed(example) for example in kept]
    return [(m, earners(m), e["earned"]) for m, e in zip(matches, kept, strict=True)]


@pytest.mark.parametrize(("game_key", "key"), [(game, each.key) for game, each in DECLARED])
def test_one_game_earns_it_and_another_is_won_without_it(game_key, key):
    games, advice = judged(game_key), f"Run: python -m tools.find_achievements {game_key}"
    assert all(now.get(key) == kept.get(key) for _, now, kept in games)
    assert any(key in now for _, now, _ in games), advice
    assert any(match.outcome.winners and key not in now for match, now, _ in games), advice


@pytest.mark.parametrize("achievement", declared_in(evening), ids=lambda each: each.key)
def test_an_evening_earns_it_and_one_like_it_does_not(achievement):
    earning, near_miss = (
        [Contest(word[-1], word[:-1], word[0]) for word in games.split()]
        for games in EVENINGS[achievement.key]
    )
    assert achievement.is_earned(earning, "A")
    assert not achievement.is_earned(near_miss, "A")


def test_no_saved_key_has_gone():
    kept = {(game, key) for game, each in examples().items() for e in each for key in e["earned"]}
    assert kept <= {(game, each.key) for game, each in DECLARED}
    assert EVENINGS.keys() == {each.key for each in declared_in(evening)}


def test_every_game_of_skill_has_some():
    assert all(len(game.achievements) >= 3 for game in catalogue().values() if game.rated)


def test_titles_are_short_and_distinct():
    titles = [each.title for each in declared_in(evening)] + [each.title for _, each in DECLARED]
    assert len(set(titles)) == len(titles) >= 110
    assert max(map(len, titles)) <= LONGEST_ACHIEVEMENT_TITLE


def test_one_that_needs_no_opponent_says_so():
    for _, each in DECLARED:
        assert each.description.endswith("computers count.") is not each.needs_opponent, each.key


def test_pokers_rest_on_nothing_that_the_table_did_not_see():
    for example in examples()["poker"]:
        match = replayed(example)
        match.history = [entry for entry in match.history if entry.audience is EVERYONE]
        match.state.hand = None
        assert earners(match) == example["earned"]


@pytest.mark.parametrize("game_key", sorted({game for game, _ in DECLARED}))
def test_they_rest_on_no_event_that_the_recap_keeps_back(game_key):
    for match, earned, _ in judged(game_key):
        story, told = match.story(NAMES[: len(match.seats)]), match.copy()
        told.history = [
            entry
            for entry in match.history
            if entry.audience is EVERYONE or match.game.screens.recall(entry.event, story)
        ]
        assert earners(told) == earned
