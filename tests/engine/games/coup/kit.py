from itertools import chain

from engine.games.coup.pieces import Blocked, Challenged, Drew, Holds, Lost, Shown, Stage


def conserved(state):
    piles = state.deck, state.drawn, *state.hands, *state.lost
    assert sorted(chain(*piles)) == sorted(state.edition.deck)
    assert all(len(hand + lost) == 2 for hand, lost in zip(state.hands, state.lost, strict=True))
    assert min(*state.coins, state.reserve) >= 0
    assert state.factions or max(state.coins) <= 12


def reshuffle(state, viewer, chance):
    hidden = [state.deck, *(hand for seat, hand in enumerate(state.hands) if seat != viewer)]
    if viewer != state.actor:
        hidden.append(state.drawn)
    examining = state.shown and viewer == state.actor
    if examining:
        state.hands[state.target].remove(state.shown)
    cards = chance.shuffled(chain(*hidden))
    for pile in hidden:
        pile[:] = [cards.pop() for _ in pile]
    if examining:
        state.hands[state.target].append(state.shown)
    elif state.shown and viewer != state.target:
        state.shown = state.hands[state.target][0]
    state.lapsed_blocks = [block for block in state.lapsed_blocks if block[0] == viewer]
    if state.stage in (Stage.REACTIONS, Stage.BLOCKS):
        state.window.reactions = [block for block in state.window.reactions if block[0] == viewer]


def reveals(event, viewer):
    if isinstance(event, Holds | Drew):
        return event.seat == viewer
    return isinstance(event, Blocked | Challenged | Lost | Shown)
