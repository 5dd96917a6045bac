"""What a player knows for certain about the other hands."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.loveletter import pieces as p
from engine.games.loveletter.pieces import Card
from engine.moves import Seat


def known_cards(viewer: Seat, events: Sequence[Event]) -> dict[Seat, Card]:
    """The cards that the viewer has seen or given away, and that their holders must still have."""
    known: dict[Seat, Card] = {}
    partner = viewer
    for event in events:
        match event:
            case p.RoundBegan():
                known = {}
            case p.Saw(holder=holder, card=card):
                known[holder] = card
            case p.Discarded(seat, play):
                # It may have been the other copy, but nobody can be sure.
                if known.get(seat) is play.card:
                    del known[seat]
                if play.card is Card.KING and play.target is not None:
                    traded = {seat: play.target, play.target: seat}
                    known = {traded.get(holder, holder): card for holder, card in known.items()}
                    known.pop(viewer, None)
                    partner = traded.get(viewer, viewer)
            case p.Traded(gave=gave):
                known[partner] = gave
            case p.Dropped(seat) | p.WentOut(seat) | p.PutBack(seat):
                known.pop(seat, None)
    return known


def cards_under(deck: int, events: Sequence[Event]) -> list[Card]:
    """Those that the viewer put under the deck and that are still in it, the bottom one last."""
    under: list[Card | None] = []
    own: tuple[Card, ...] = ()
    for event in events:
        match event:
            case p.RoundBegan():
                under = []
            case p.Kept():
                own = event.under
            case p.PutBack(count=count):
                under[:0] = own or [None] * count
                own = ()
    return [card for card in reversed(under[:deck]) if card]
