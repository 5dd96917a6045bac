from itertools import chain

from engine.games.coup.pieces import DECK, Blocked, Challenged, Drew, Holds, Lost, Stage


def conserved(state):
    piles = state.deck, state.drawn, *state.hands, *state.lost
    assert sorted(chain(*piles)) == sorted(DECK)
    assert all(len(hand + lost) == 2 for hand, lost in zip(state.hands, state.lost, strict=True))
    assert all(0 <= coins <= 12 for coins in state.coins)


def reshuffle(state, viewer, chance):
    hidden = [state.deck, *(hand for seat, hand in enumerate(state.hands) if seat != viewer)]
    if viewer != state.actor:
        hidden.append(state.drawn)
    cards = chance.shuffled(chain(*hidden))
    for pile in hidden:
        pile[:] = [cards.pop() for _ in pile]
    state.lapsed_blocks = [block for block in state.lapsed_blocks if block[0] == viewer]
    if state.stage in (Stage.REACTIONS, Stage.BLOCKS):
        state.window.reactions = [block for block in state.window.reactions if block[0] == viewer]


def reveals(event, viewer):
    if isinstance(event, Holds | Drew):
        return event.seat == viewer
    return isinstance(event, Blocked | Challenged | Lost)
