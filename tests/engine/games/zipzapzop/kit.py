from itertools import chain

from engine.games.zipzapzop.pieces import DECK, Began, Card, Cut, Phase


def conserved(state):
    cards = len(DECK) if state.options.deal == "all" else len(state.hands)
    laid = [link.card for link in state.chain]
    assert laid == list(DECK[: len(laid)])
    assert sorted(chain(laid, *state.hands)) == sorted(DECK[:cards])


def reshuffle(state, viewer, chance):
    """All that is known of another's hand is that the player on turn has the card due."""
    others = [hand for seat, hand in enumerate(state.hands) if seat != viewer]
    while True:
        cards = chance.shuffled(chain(*others))
        for hand in others:
            hand[:] = sorted(cards.pop() for _ in hand)
        if state.phase is Phase.READY:
            state.turn = chance.choice(
                [s for s, hand in enumerate(state.hands) if Card.ZIP in hand]
            )
        if state.due in state.hands[state.turn]:
            return


def reveals(event, viewer):
    return isinstance(event, Began | Cut)
