from itertools import chain


def conserved(state):
    assert sorted(chain(*state.stacks, state.pile, state.forfeits)) == list(range(52))


def reshuffle(state, viewer, chance):
    """The next card of each stack stays, since turning it is no event."""
    hidden = [(stack, max(0, len(stack) - 1)) for stack in state.stacks]
    hidden.append((state.forfeits, len(state.forfeits)))
    cards = chance.shuffled(card for pile, count in hidden for card in pile[:count])
    for pile, count in hidden:
        pile[:count] = [cards.pop() for _ in range(count)]


def reveals(event, viewer):
    return False
