import tomllib

import pytest

from bot.conformance.suite import choices_of, screen_of
from bot.screens.recap import recap_pages
from engine import record
from engine.games.poker import GAME
from engine.games.poker.pieces import Call, Check, Fold, OrderCall, Raise
from engine.icons import resolved
from engine.trick_screens import card_name
from tests.engine.games.poker.positions import play, table
from tests.engine.tables import NAMES, deal


def text(match, viewer):
    return resolved("\n".join(map(str, screen_of(match, viewer).blocks)))


def test_the_controls_say_their_amounts():
    match = table(1000, 1000, 1000)
    play(match, Raise(60))
    assert [choice.label for choice in choices_of(screen_of(match, 0))] == [
        *("Fold", "Call 50", "Raise…"),
        *("Raise to 100", "½ pot 130", "Pot 200", "All in 1000"),
    ]


def test_your_hand_names_your_best_cards():
    match = table(1000, 1000, holes=("As2h", "KsKh"), board="3c4d5cKdKc")
    play(match, Call(), Check())
    assert "**Straight** 5♣ 4♦ 3♣ 2♥ A♠" in text(match, 0)
    assert "**Pair** K♠ K♥" in text(match, 1)


def test_a_call_that_is_off_is_not_dropped_in_silence():
    match = table(1000, 1000, 1000)
    match.play(0, OrderCall())
    play(match, Raise(60))
    assert "your call of 10 is off" in text(match, 0)


@pytest.mark.parametrize("recap", ["secret", "open"])
def test_the_recap_keeps_folded_and_mucked_hands_secret_unless_it_is_open(recap):
    match = deal(GAME, 5, recap=recap)
    play(match, Fold(), Call(), Call(), Call(), *[Check()] * 13)
    players = match.state.hand.players
    assert {(each.folded, each.shown) for each in players} == {(1, 0), (0, 1), (0, 0)}
    said = resolved("".join(recap_pages(match, NAMES[:5], stopped=True)))
    for each in players:
        assert (card_name(each.cards[0]) in said) == (each.shown or recap == "open")


def test_stopping_a_game_shows_only_the_hands_that_are_still_in():
    match = table(1000, 1000, 1000)
    play(match, Fold())
    secrets = [GAME.screens.secret(match.scene(seat, NAMES)) for seat in match.seats]
    assert secrets == ["A♠ A♥", "K♠ K♥", ""]


def test_the_export_has_a_table_for_each_hand():
    match = deal(GAME, 3, format="cash", hands=10)
    while not match.outcome:
        match.tick(0)
    hands = tomllib.loads(record.exported(match).decode())
    assert list(hands) == [str(number) for number in range(1, 11)]
    assert hands["1"]["actions"][3:] == ["p3 f", "p1 f"]
    assert hands["1"]["finishing_stacks"] == [990, 1010, 1000]
