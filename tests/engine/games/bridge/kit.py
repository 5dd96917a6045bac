from itertools import chain

from engine.cards import STANDARD_DECK
from engine.events import TimedOut
from engine.games.bridge.pieces import HandedOver, Holds, Scored, Spread
from engine.mechanics.tricks import in_order


def conserved(state):
    played = state.tricks.played if state.tricks else []
    assert sorted(chain(played, *state.hands)) == list(STANDARD_DECK)


def reshuffle(state, viewer, chance):
    hidden = [
        hand
        for seat, hand in enumerate(state.hands)
        if seat != viewer and not _may_see(state, viewer, seat)
    ]
    cards = chance.shuffled(chain(*hidden))
    for hand in hidden:
        hand[:] = in_order(cards.pop() for _ in hand)


def _may_see(state, viewer, seat):
    if state.handed_over and seat == state.contract.declarer and viewer == (seat + 2) % 4:
        return True
    return seat in state.face_up


def reveals(event, viewer):
    if isinstance(event, HandedOver):
        return viewer == (event.declarer + 2) % 4
    # A timeout in the play turns up a card.
    return isinstance(event, Holds | Scored | Spread | TimedOut)
