from itertools import chain

from engine.games.fourletters.pieces import RoundEnded
from engine.games.fourletters.spelling import arrangements, letters_of


def conserved(state):
    assert sorted(chain(state.stock, state.offer, state.discards, *state.hands)) == list(range(55))


def reshuffle(state, viewer, chance):
    """Cards are taken in the open and the stock has no order, so only the words are secret."""
    for seat in state.entries.keys() - {viewer}:
        word = chance.choice(arrangements(letters_of(state.hands[seat])))
        state.entries[seat] = "" if chance.happens(0.3) else word


def reveals(event, viewer):
    return isinstance(event, RoundEnded)
