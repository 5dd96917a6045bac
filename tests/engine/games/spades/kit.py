from itertools import chain

from engine.cards import STANDARD_DECK
from engine.events import TimedOut
from engine.games.spades.pieces import Holds, Scored


def conserved(state):
    assert sorted(chain(*state.hands, state.tricks.played)) == list(STANDARD_DECK)
    assert all(0 <= side.bags < 10 for side in state.standings)


def reshuffle(state, viewer, chance):
    hidden = [
        hand for seat, hand in enumerate(state.hands) if seat != viewer or seat in state.face_down
    ]
    cards = chance.shuffled(chain(*hidden))
    for hand in hidden:
        hand[:] = [cards.pop() for _ in hand]


def reveals(event, viewer):
    # A timeout bids or plays from the hand, and the last trick turns up every card.
    return (
        event.seat == viewer if isinstance(event, Holds) else isinstance(event, Scored | TimedOut)
    )
