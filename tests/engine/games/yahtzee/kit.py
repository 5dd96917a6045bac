from collections import Counter


def conserved(state):
    for hand in filter(None, state.hands):
        assert len(hand.dice) == 5 and set(hand.dice) <= set(range(1, 7))
        assert Counter(hand.held) <= Counter(hand.dice) and 1 <= hand.rolls <= 3
    for card in state.cards:
        assert 13 - len(card.open_boxes) in (state.turns.round - 1, state.turns.round)


def reshuffle(state, viewer, chance):
    """Nothing is hidden."""


def reveals(event, viewer):
    return False
