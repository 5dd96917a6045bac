from itertools import chain

from engine.events import TimedOut
from engine.games.loveletter.pieces import (
    COURT_DECK,
    DECK,
    Drew,
    Dropped,
    RoundEnded,
    Saw,
    Tied,
    Traded,
    WentOut,
)


def conserved(state):
    piles = state.deck, state.unseen, state.face_up, *state.hands, *state.discards
    assert sorted(chain(*piles)) == sorted(COURT_DECK if state.court else DECK)


def reshuffle(state, viewer, chance):
    others = [hand for seat, hand in enumerate(state.hands) if seat != viewer]
    hidden = [state.deck, state.unseen, *others]
    cards = chance.shuffled(chain(*hidden))
    for pile in hidden:
        pile[:] = [cards.pop() for _ in pile]


def reveals(event, viewer):
    if isinstance(event, Drew | Saw | Traded):
        return event.seat == viewer
    # Running out of time plays a card face up.
    return isinstance(event, WentOut | Dropped | Tied | RoundEnded | TimedOut)
