"""The betting of the solved game, which has only a few sizes. Amounts are in big blinds."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

DEPTHS = (2, 3, 4, 5, 6, 8, 10, 12, 15, 19, 24, 32, 45)
"""The stacks for which it is solved."""
SIZES = (
    ((0.5, 1.25), (0.4, 1), (0.5,)),
    ((0.33, 0.8), (0.6,)),
    ((0.33, 0.8), (0.6,)),
    ((0.3, 0.7, 1.5), (0.6,)),
)
"""Shares of the pot, by round and then by the raises so far. All in is always allowed too."""
LAST_ROUND = len(SIZES) - 1
COMMITTED = 0.45
"""A bet of this share of what can be won or lost might as well be all of it."""
FOLD, CALL, ALL_IN = "f", "c", "a"
"""A check is a call of nothing. Other raises are named by a digit."""
BUTTON, BIG_BLIND = 0, 1


class Spot(Struct, frozen=True):
    """A point in the betting of one hand."""

    depth: int
    line: str = ""
    """The moves so far, with a stroke after each round."""
    round: int = 0
    turn: int = BUTTON
    paid: float = 0.5
    """In the whole hand, by the player on turn."""
    price: float = 1
    """The same for the other player."""
    gathered: float = 0
    """What each paid in earlier rounds."""
    raises: int = 0

    @property
    def this_round(self) -> str:
        return self.line.rpartition("/")[2]

    @property
    def is_over(self) -> bool:
        return self.line.endswith(FOLD) or self.round > LAST_ROUND or self.gathered == self.depth

    def sizes(self) -> dict[str, float]:
        """The raises that are open, from the least, as shares of the pot after a call."""
        if self.price == self.depth:
            return {}
        pot, by_raises = 2 * self.price, SIZES[self.round]
        least = max(1, self.price - self.paid) / pot
        shares = by_raises[self.raises] if self.raises < len(by_raises) else ()
        too_much = self.gathered + COMMITTED * (self.depth - self.gathered)
        return {
            str(number): share
            for number, share in enumerate(sorted({max(least, share) for share in shares}))
            if self.price + share * pot < too_much
        } | {ALL_IN: (self.depth - self.price) / pot}

    def moves(self) -> list[str]:
        return [FOLD] * (self.paid < self.price) + [CALL, *self.sizes()]

    def after(self, move: str) -> Self:
        spot = replace(self, line=self.line + move, turn=1 - self.turn, paid=self.price)
        if move == FOLD:
            return replace(spot, price=self.paid)
        if move == ALL_IN:
            return replace(spot, price=self.depth, raises=self.raises + 1)
        if move != CALL:
            price = self.price * (1 + 2 * self.sizes()[move])
            return replace(spot, price=price, raises=self.raises + 1)
        if not self.this_round:
            return spot
        return replace(
            spot,
            line=f"{spot.line}/",
            round=self.round + 1,
            turn=BIG_BLIND,
            gathered=self.price,
            raises=0,
        )
