"""What the trick-taking games share."""

import pytest

from engine.cards import STANDARD_DECK, Suit, playing_card
from engine.chance import Chance
from engine.mechanics.tricks import Trick, Tricks, deal_hands, in_order
from engine.trick_screens import by_suit, card_name, objection_to
from tests.judges import SCALE

NAMED = {card_name(card): card for card in STANDARD_DECK}


def cards(names):
    return tuple(NAMED[name] for name in names.split())


def test_the_highest_card_of_the_suit_led_wins_unless_it_is_trumped():
    trick = Trick(3, cards("K♥ A♥ 2♣ A♠"))
    assert [trick.winner(trumps) for trumps in (None, Suit.CLUBS, Suit.DIAMONDS)] == [0, 1, 0]


def test_nobody_may_trump_while_able_to_follow():
    trick, hand = Trick(0, cards("K♥")), cards("A♠ 2♥")
    assert trick.playable(hand) == [NAMED["2♥"]]
    assert "Hearts were led" in objection_to(NAMED["A♠"], hand, trick)
    assert objection_to(NAMED["A♠"], hand[:1], trick) is None


def test_the_winner_of_a_trick_leads_to_the_next():
    tricks = Tricks.led_by(1, Suit.SPADES)
    for card in cards("K♥ 2♠ A♥ 3♥"):
        tricks = tricks.after(card)
    assert (tricks.turn, tricks.left, tricks.won_by(0, 2)) == (2, 12, 1)
    assert tricks.last == Trick(1, cards("K♥ 2♠ A♥ 3♥"))
    assert [tricks.voids(seat) for seat in (1, 2)] == [set(), {Suit.HEARTS}]


def test_a_hand_is_held_trumps_first_and_aces_high():
    hand = cards("2♠ A♠ K♦ 10♥ 3♣")
    assert tuple(in_order(hand, Suit.HEARTS)) == cards("10♥ 3♣ K♦ A♠ 2♠")
    assert by_suit(hand[:4]) == "♠A2 ♥10 ♦K ♣–"


def test_a_deal_gives_out_the_whole_deck():
    hands = deal_hands(Chance("deal"))
    assert [len(hand) for hand in hands] == [13] * 4
    assert sorted(card for hand in hands for card in hand) == list(STANDARD_DECK)


@pytest.mark.judges
def test_openspiel_agrees_on_what_may_be_played_and_who_plays_next():
    game = pytest.importorskip("pyspiel").load_game("spades")
    ours = [playing_card((action + 1) % 13 + 1, Suit(action // 13)) for action in range(52)]
    for number in range(50 * SCALE):
        chance, state = Chance("tricks", number), game.new_initial_state()
        dealt = chance.shuffled(range(52))
        hands = [[ours[action] for action in dealt[seat::4]] for seat in range(4)]
        for action in dealt:
            state.apply_action(action)
        for _bid in range(4):
            state.apply_action(state.legal_actions()[1])
        tricks = Tricks.led_by(state.current_player(), Suit.SPADES)
        while tricks.left:
            assert tricks.turn == state.current_player()
            playable = tricks.current.playable(hands[tricks.turn])
            offered = {ours[action] for action in state.legal_actions()}
            # OpenSpiel's Spades keeps spades from being led.
            assert offered == set(playable) or not tricks.current.cards
            card = chance.choice(sorted(offered))
            state.apply_action(ours.index(card))
            hands[tricks.turn].remove(card)
            tricks = tricks.after(card)
