from itertools import chain

from msgspec.structs import replace

from engine.games.opentable.decks import DECKS
from engine.games.opentable.pieces import Flipped, Got, Played, Saw, SawPile, Showed, TurnedUp
from engine.games.opentable.state import cards_of


def conserved(state):
    held = (player.hand + player.pile for player in state.players)
    cards = chain(state.deck, state.discards, cards_of(state.table.laid), *held)
    assert sorted(cards) == list(DECKS[state.options.deck])


def reshuffle(state, viewer, chance):
    """All but the viewer's hand and face-down cards, and what is face up or being shown."""
    laid = state.table.laid
    down = [at for at, card in enumerate(laid) if not card.face_up and card.owner != viewer]
    face_down = [laid[at].card for at in down]
    hands = [player.hand for seat, player in enumerate(state.players) if seat != viewer]
    piles = [state.deck, state.discards, face_down, *hands, *(p.pile for p in state.players)]
    showing = {card for player in state.players for card in player.showing}
    cards = chance.shuffled(card for card in chain(*piles) if card not in showing)
    for pile in piles:
        pile[:] = [card if card in showing else cards.pop() for card in pile]
    for at, card in zip(down, face_down, strict=True):
        laid[at] = replace(laid[at], card=card)


def reveals(event, viewer):
    match event:
        case Got(seat) | Saw(seat) | SawPile(seat):
            return seat == viewer
        case Flipped(up=cards):
            return bool(cards)
        case Played(lot=lot):
            return bool(lot.face_up)
    return isinstance(event, TurnedUp | Showed)
