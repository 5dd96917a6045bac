"""The Court edition."""

from collections import Counter
from functools import partial

import pytest

from engine.chance import Chance
from engine.computer import at_random
from engine.events import Event
from engine.games.loveletter import GAME
from engine.games.loveletter.computer import easy, smart
from engine.games.loveletter.hints import cards_under, known_cards
from engine.games.loveletter.pieces import COURT_DECK, Keep, Kept, Play, PutBack, RoundEnded
from engine.selfplay import play_out
from tests.engine.games.loveletter.positions import (
    BARON,
    CHANCELLOR,
    COUNTESS,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    SPY,
    position,
)
from tests.engine.tables import choices, deal, refused, time_out, told

court = partial(position, edition="court")


def test_the_deck_and_its_numbers():
    numbers = Counter(card.number(court=True) for card in COURT_DECK)
    assert [numbers[number] for number in range(10)] == [2, 6, 2, 2, 2, 2, 2, 1, 1, 1]
    assert [card.number(court=True) for card in (SPY, CHANCELLOR, KING, PRINCESS)] == [0, 6, 7, 9]


def test_tokens_to_win():
    assert [deal(GAME, n, edition="court").state.goal for n in range(2, 7)] == [6, 5, 4, 3, 3]


@pytest.mark.parametrize(("low", "high"), [(SPY, GUARD), (PRINCE, CHANCELLOR), (CHANCELLOR, KING)])
def test_a_baron_compares_the_new_cards_by_their_numbers(low, high):
    match = court([BARON, high], low, PRIEST)
    match.play(0, Play(BARON, 1))
    assert match.state.turns.out == [1]


def test_a_guard_may_name_the_spy_only_where_there_is_one():
    refused(position([GUARD, KING], BARON), 0, Play(GUARD, 1, SPY), "Only the Court edition")
    match = court([GUARD, KING], SPY, PRIEST)
    match.play(0, Play(GUARD, 1, SPY))
    assert match.state.turns.out == [1]


def test_tied_hands_all_win_whatever_was_discarded():
    match = court([HANDMAID, BARON], BARON, GUARD, deck=())
    match.play(0, Play(HANDMAID))
    assert match.state.tokens == [1, 1, 0]


@pytest.mark.parametrize(
    ("kept", "discards", "tokens"),
    [
        (PRIEST, [[], [], []], [1, 1, 0]),
        (PRINCESS, [[SPY], [], []], [2, 0, 0]),
        (PRIEST, [[], [], [SPY]], [0, 1, 0]),
    ],
)
def test_the_only_spy_gains_one_token(kept, discards, tokens):
    match = court([SPY, kept], KING, GUARD, deck=(), discards=discards)
    match.play(0, Play(SPY))
    assert match.state.tokens == tokens


def test_the_spy_of_a_player_who_is_out_does_not_count():
    match = court([GUARD, KING], SPY, discards=[[SPY], []])
    match.play(0, Play(GUARD, 1, SPY))
    assert told(match, None, RoundEnded)[0].spy == 0


def after_chancellor(held=PRIEST, deck=(PRINCESS, BARON, GUARD, GUARD)):
    match = court([CHANCELLOR, held], HANDMAID, HANDMAID, deck=deck)
    match.play(0, Play(CHANCELLOR))
    return match


@pytest.mark.parametrize("under", [[PRINCESS, PRIEST], [PRIEST, PRINCESS]])
def test_the_chancellor_keeps_one_and_orders_the_rest_in_secret(under):
    match = after_chancellor()
    refused(match, 0, Play(PRIEST, 1), "Choose the card that you keep")
    refused(match, 0, Keep(BARON), "very bottom")
    match.play(0, Keep(BARON, bottom=under[0]))
    assert (match.state.hands[0], match.state.deck) == ([BARON], [*under, GUARD])
    assert told(match, 1, PutBack) and not told(match, 1, Kept)


def test_the_chancellor_draws_what_is_left():
    match = after_chancellor(deck=[KING])
    match.play(0, Keep(KING, PRIEST))
    assert match.state.hands[:2] == [[KING], [HANDMAID, PRIEST]]
    assert told(after_chancellor(deck=()), None, RoundEnded)


def test_the_countess_does_not_bind_a_chancellors_choice():
    match = after_chancellor(COUNTESS, deck=[KING, PRINCE, GUARD])
    assert {keep.card for keep in match.prompt(0).moves} == {COUNTESS, KING, PRINCE}


def test_silence_keeps_the_highest_card():
    match = after_chancellor()
    time_out(match)
    assert match.state.hands[0] == [PRINCESS]


def test_cards_under_the_deck_are_remembered_until_they_are_drawn():
    match = after_chancellor()
    match.play(0, Keep(BARON, bottom=PRINCESS))
    events = told(match, 0, Event)
    assert [cards_under(deck, events) for deck in (3, 1)] == [[PRIEST, PRINCESS], [PRINCESS]]
    assert cards_under(3, told(match, 1, Event)) == []


def test_a_chancellor_outdates_a_look():
    match = court([PRIEST, KING], BARON, deck=[CHANCELLOR, GUARD, GUARD, GUARD])
    match.play(0, Play(PRIEST, 1))
    match.play(1, Play(CHANCELLOR))
    match.play(1, Keep(GUARD, BARON))
    assert known_cards(0, match.observation(0).events) == {}


@pytest.mark.parametrize("player", [easy, smart])
def test_computers_keep_the_princess_for_a_showdown(player):
    match = after_chancellor(deck=[PRINCESS])
    assert {keep.card for keep in choices(player, match, 0)} == {PRINCESS}


def test_smart_beats_five_who_play_at_random():
    wins = 0
    for seed in map(str, range(12)):
        match = deal(GAME, 6, seed, edition="court")
        wins += 0 in play_out(match, [smart, *[at_random] * 5], Chance(seed)).outcome.winners
    assert wins >= 5
