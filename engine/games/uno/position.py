"""A two-player game as one player knows it, and the figures by which the network judges it."""

from collections.abc import Iterable, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from engine.games.uno.deck import (
    CARDS,
    COLOURS,
    DRAW_FOUR,
    DRAW_TWO,
    OF_COLOUR,
    OF_RANK,
    PENALTIES,
    REVERSE,
    SKIP,
    WILD,
    WILDS,
    Card,
    Colour,
    colour_of,
    fitting,
    rank_of,
)

ACTION_CARDS = frozenset(card for card in CARDS if rank_of(card) in (SKIP, REVERSE, DRAW_TWO))
SAME_RANK = [OF_RANK[rank_of(card)] - {card} for card in CARDS]
"""Each card's like in the other colours."""


class Position(Struct, frozen=True):
    hand: tuple[Card, ...]
    rival: Sequence[float]
    """How many of each card the rival holds, on average."""
    unseen: Sequence[float]
    """The odds that a card drawn is each card."""
    top: Card
    colour: Colour
    my_turn: bool

    def after_laying(self, card: Card, colour: Colour) -> Self:
        """Before any penalty is drawn."""
        hand = list(self.hand)
        hand.remove(card)
        again = card in ACTION_CARDS or card == DRAW_FOUR
        return replace(self, hand=tuple(hand), top=card, colour=colour, my_turn=again)

    def after_penalty(self) -> Self:
        """The rival draws what the top card deals, if anything."""
        if not (count := PENALTIES.get(rank_of(self.top))):
            return self
        rival = [held + count * odds for held, odds in zip(self.rival, self.unseen, strict=True)]
        return replace(self, rival=rival, my_turn=True)

    def after_drawing(self, cards: Iterable[Card]) -> Self:
        return replace(self, hand=(*self.hand, *cards), my_turn=False)

    def features(self) -> list[float]:
        """Colours differ only in name, so the one in force comes first, and then the longest."""
        held = {colour: [c for c in self.hand if colour_of(c) is colour] for colour in COLOURS}
        order = sorted(COLOURS, key=lambda colour: (colour is not self.colour, -len(held[colour])))
        by_colour = [figure for colour in order for figure in self._of_colour(colour, held[colour])]
        return [*by_colour, *self._of_hands(), *self._of_next_turn()]

    def _of_colour(self, colour: Colour, held: list[Card]) -> list[float]:
        ranks = [rank_of(card) for card in held]
        skips, draw_twos = ranks.count(SKIP) + ranks.count(REVERSE), ranks.count(DRAW_TWO)
        linked = {card for card in held if not SAME_RANK[card].isdisjoint(self.hand)}
        return [
            (len(held) - skips - draw_twos) / 2,
            skips,
            draw_twos,
            bool(held),
            len(linked - ACTION_CARDS),
            len(linked & ACTION_CARDS),
            8 * sum(_total(self.unseen, SAME_RANK[card]) for card in set(held)),
            4 * _total(self.unseen, OF_COLOUR[colour]),
            _total(self.rival, OF_COLOUR[colour]) / 2,
            self._rival_lacks(OF_COLOUR[colour]),
        ]

    def _of_hands(self) -> list[float]:
        mine, theirs = len(self.hand), self._rival_count
        numbers = sum(rank_of(card) < SKIP for card in self.hand)
        return [
            *(mine == count for count in (1, 2, 3, 4)),
            mine / 8,
            *(numbers == count for count in (0, 1, 2)),
            self.hand.count(WILD),
            self.hand.count(DRAW_FOUR),
            not WILDS.isdisjoint(self.hand),
            *(theirs == count for count in (1, 2, 3, 4)),
            theirs / 8,
            _total(self.rival, WILDS),
            _total(self.rival, ACTION_CARDS),
        ]

    def _of_next_turn(self) -> list[float]:
        fits = fitting(self.top, self.colour) - WILDS
        plays = fits.intersection(self.hand)
        # The cards that this hand can follow without a wild.
        coloured = set(self.hand) - WILDS
        followed = set().union(*(fitting(card, colour_of(card)) for card in coloured)) - WILDS
        return [
            self._rival_lacks(fits),
            self._rival_lacks(fits | WILDS),
            _total(self.rival, fits - OF_COLOUR[self.colour]),
            _total(self.rival, fits & ACTION_CARDS),
            _total(self.rival, fits & followed) / (_total(self.rival, fits) + 0.01),
            _total(self.rival, followed) / self._rival_count,
            _total(self.unseen, followed),
            4 * _total(self.unseen, fits),
            bool(plays),
            self.my_turn,
            self.my_turn and bool(plays),
            self.my_turn and bool(plays & ACTION_CARDS),
        ]

    @property
    def _rival_count(self) -> int:
        return max(1, round(sum(self.rival)))

    def _rival_lacks(self, cards: Iterable[Card]) -> float:
        count = self._rival_count
        return max(0, 1 - _total(self.rival, cards) / count) ** count


def _total(by_card: Sequence[float], cards: Iterable[Card]) -> float:
    return sum([by_card[card] for card in cards])
