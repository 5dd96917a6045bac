from itertools import chain

from engine.events import TimedOut
from engine.games.uno.deck import DECK
from engine.games.uno.pieces import Challenged, ChangedHand, Dealt, Fitted, Got, WentOut


def conserved(state):
    assert sorted(chain(state.deck, state.discards, *state.hands)) == sorted(DECK)
    assert all(hand == sorted(hand) for hand in state.hands)


def reshuffle(state, viewer, chance):
    hidden = [state.deck, *(hand for seat, hand in enumerate(state.hands) if seat != viewer)]
    cards = chance.shuffled(chain(*hidden))
    for pile in hidden:
        pile[:] = [cards.pop() for _ in pile]
    if state.drawn is not None and viewer != state.turns.current:
        hand = state.hands[state.turns.current]
        if not state.published or state.options.draw != "one":
            # Everyone was told that the drawn card fits.
            source = next(pile for pile in hidden if state.drawn in pile)
            source[source.index(state.drawn)], hand[-1] = hand[-1], state.drawn
        state.drawn = hand[-1]
    if (laid := state.draw_four) and viewer != laid.seat:
        laid.hand = state.hands[laid.seat][: len(laid.hand)]
        laid.bluff = chance.happens(0.5)
    for hand in state.hands:
        hand.sort()


def reveals(event, viewer):
    if isinstance(event, Dealt | Got | ChangedHand):
        return event.seat == viewer
    return isinstance(event, Fitted | Challenged | TimedOut | WentOut)
