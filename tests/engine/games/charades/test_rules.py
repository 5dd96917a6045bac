from collections import Counter

import pytest

from bot.conformance.suite import knowledge
from engine.games.charades import GAME
from engine.games.charades.judging import is_close, is_only_emoji, is_right
from engine.games.charades.pieces import (
    Award,
    CameClose,
    GiveUp,
    Guess,
    Kind,
    Missed,
    Options,
    Send,
    Start,
    Swap,
    Unsolved,
    Word,
)
from engine.games.charades.rules import running_order
from engine.games.charades.word_lists import kinds
from engine.inputs import Setup
from engine.match import Match
from tests.engine.tables import arrange, deal, refused, time_out, told


def table(players=4, **options):
    """The first seat is to act "elephant"."""
    match = deal(GAME, players, **options)
    words = [Word("elephant", Kind.EVERYDAY), *match.state.words[1:]]
    return arrange(match, actors=running_order(players, match.state.options), words=words)


def acting(players=4, **options):
    match = table(players, **options)
    match.play(0, Start())
    return match


@pytest.mark.parametrize(("seat", "move"), [(0, Award(2)), (2, Guess("Elephants!"))])
def test_guesser_and_actor_each_score(seat, move):
    match = acting()
    assert match.main_timer.length == 90
    match.play(seat, move)
    assert (match.state.scores, match.state.actor) == ([1, 0, 1, 0], 1)


def test_nobody_guesses_early_and_the_actor_never():
    refused(table(), 1, Guess("elephant"), "not started")
    refused(acting(), 0, Guess("elephant"), "You know the word")
    refused(acting(), 0, Award(0), "somebody else")
    refused(acting(), 1, Award(1), "Only the actor")
    refused(acting(), 1, Guess("?!"), "Type the word")


def test_a_miss_is_public_and_a_near_miss_changes_nothing_that_others_see():
    match = acting()
    match.play(1, Guess("Mouse."))
    before = [knowledge(match, viewer) for viewer in (None, 2)]
    match.play(1, Guess("elefant"))
    assert [knowledge(match, viewer) for viewer in (None, 2)] == before
    assert told(match, None, Missed) == [Missed(1, "Mouse")]
    assert told(match, 1, CameClose) == [CameClose(1, "elefant")]


def test_one_swap_a_turn_and_the_clock_runs_on():
    match = acting()
    clock = match.main_timer
    match.play(0, Swap(), at=20)
    assert match.state.view(0).word != "elephant" and match.main_timer == clock
    refused(match, 0, Swap(), "one swap")
    match.play(0, GiveUp())
    match.play(1, Swap())


def test_time_shows_the_word_and_an_absent_actor_is_passed_over():
    match = acting()
    time_out(match)
    assert told(match, None, Unsolved) == [Unsolved(0, "elephant", False)]
    time_out(match)
    assert match.state.actor == 2
    while not match.outcome:
        time_out(match)
    assert match.outcome.winners == ()


def test_only_the_actors_team_guesses_and_it_scores_one():
    match = acting(5, teams=True, rounds=1)
    refused(match, 1, Guess("elephant"), "other team")
    refused(match, 0, Award(1), "on your team")
    match.play(4, Guess("elephant"))
    while not match.outcome:
        time_out(match)
    assert (match.outcome.winners, match.outcome.scores) == ((0, 2, 4), (1, 0, 1, 0, 1))
    assert GAME.misfit(3, Options(teams=True))


@pytest.mark.parametrize("seed", "abcd")
def test_uneven_teams_alternate_and_everyone_acts(seed):
    actors = deal(GAME, 5, seed, teams=True, rounds=2).state.actors
    assert {seat % 2 for seat in actors[::2]}.isdisjoint(seat % 2 for seat in actors[1::2])
    assert Counter(actors) == {0: 2, 2: 2, 4: 2, 1: 3, 3: 3}


def test_the_first_emoji_start_the_clock():
    match = table(medium="emoji")
    refused(match, 0, Send("🐘 big"), "only emoji")
    refused(match, 0, Send("🐘" * 31), "too many")
    match.play(0, Send(" 🐘 🎪\n"))
    assert match.state.view(None).emoji == ("🐘🎪",) and match.main_timer.length == 90
    refused(acting(), 0, Send("🐘"), "you act")


def test_which_emoji_pass():
    assert all(map(is_only_emoji, ["👩🏽‍🚒", "❤️‍🔥", "🏴‍☠️🏁", "⬆️ ⭐", "🫨", "‼️"]))
    spelling = ["", "a", "7", "1️⃣", "🅰️", "🆗", "🇬🇧", "🇨 🇦 🇹", "🔤", "🔟", "Ⓜ️", "ℹ️", "❶", "象"]
    assert not any(map(is_only_emoji, [*spelling, "<:cat:1>", "🐘\U000e0061", "\u200d"]))


@pytest.mark.parametrize(
    ("word", "guess"),
    [
        ("barber's shop", "Barber’s Shop."),
        ("yo-yo", "YOYO"),
        ("moon", "Is it the Moon?"),
        ("cafe", "a café"),
        ("twins", "twin"),
        ("hero and sidekick", "Sidekick & hero"),
        ("hero and sidekick", "sidekick and hero"),
        ("walk the plank", "walk the plank"),
    ],
)
def test_a_guess_as_a_phone_types_it(word, guess):
    assert is_right(word, guess)


def test_what_is_close():
    near = {"anger": "angry", "curiosity": "curious", "bus driver": "bus", "ladder": "cat, ladder"}
    far = {"cat": "car", "hero and sidekick": "salt and pepper", "ladder": "steps"}
    assert all(is_close(*pair) and not is_right(*pair) for pair in near.items())
    assert not any(is_close(*pair) or is_right(*pair) for pair in far.items())


def test_every_word_can_be_typed_and_every_kind_is_dealt():
    assert all(is_right(word, word.title()) and len(word) <= 40 for word in kinds())
    for kind in set(Kind) - {Kind.PASTED}:
        assert {word.kind for word in deal(GAME, 3, words=kind).state.words} == {kind}


def test_a_table_sees_fresh_words_and_a_small_kind_is_topped_up():
    first = deal(GAME, 3, words="emotion").state
    used = tuple(word.text for word in first.words)
    second = Match.deal(GAME, Setup("seed", 3, first.options, used_words=used)).state
    assert set(first.words).isdisjoint(second.words)
    assert len(set(deal(GAME, 20, words="emotion", rounds=5).state.words)) == 200
