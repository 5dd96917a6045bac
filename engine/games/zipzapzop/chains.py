"""Where a card may go, and deals from which every card can be played."""

from collections.abc import Sequence

from engine.chance import Chance
from engine.games.zipzapzop.pieces import DECK, Card, card_at
from engine.moves import Seat

Hands = Sequence[Sequence[Card]]


def targets(hands: Hands, seat: Seat) -> list[Seat | None]:
    """Another player who has cards; failing that oneself; and for the last card, nobody."""
    others: list[Seat | None] = [s for s, hand in enumerate(hands) if hand and s != seat]
    return others or [seat if len(hands[seat]) > 1 else None]


def can_finish(hands: list[list[Card]], seat: Seat, link: int = 0) -> bool:
    """Whether every card can be played, starting with this player."""
    if card_at(link) not in hands[seat]:
        return False
    left = [list(hand) for hand in hands]
    left[seat].remove(card_at(link))
    return any(t is None or can_finish(left, t, link + 1) for t in targets(hands, seat))


def fair_deal(players: int, cards: int, chance: Chance) -> tuple[list[list[Card]], Seat]:
    """Hands, and a holder of a ZIP from whom a full chain exists."""
    while True:
        deck = chance.shuffled(DECK[:cards])
        hands = [sorted(deck[seat::players]) for seat in range(players)]
        starter = chance.choice([seat for seat, hand in enumerate(hands) if Card.ZIP in hand])
        if can_finish(hands, starter):
            return hands, starter
