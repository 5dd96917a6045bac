from itertools import chain

from engine.games.war.pieces import Fought


def conserved(state):
    cards = list(chain(*state.stacks, *state.winnings))
    assert len(set(cards)) == len(cards) == 52 - 52 % len(state.stacks)


def reshuffle(state, viewer, chance):
    piles = [*state.stacks, *state.winnings]
    cards = chance.shuffled(chain(*piles))
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


def reveals(event, viewer):
    return isinstance(event, Fought)
