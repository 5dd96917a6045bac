"""What makes an army, and how strong it is."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import comb
from typing import Self

from msgspec import Struct

from engine.cards import JACK, KING, QUEEN
from engine.chance import Chance
from engine.games.cardswar.deck import CAPTAIN, Camp, Card, camp_of, is_number, rank_of
from engine.moves import Move, Unlisted
from engine.words import _, ngettext

LEADS = {JACK: 2, QUEEN: 3, KING: 4}
CAPTAIN_LEADS = 3
Generals = tuple[Card, ...]


class Army(Struct, frozen=True):
    generals: Generals
    """A face card, a Captain, or one of each."""
    soldiers: tuple[Card, ...]


def places(generals: Iterable[Card]) -> int:
    return sum(CAPTAIN_LEADS if card == CAPTAIN else LEADS[rank_of(card)] for card in generals)


def worth(soldier: Card, camp: Camp) -> int:
    return rank_of(soldier) * (2 if camp_of(soldier) is camp else 1)


def strength(soldiers: Iterable[Card], camp: Camp) -> int:
    return sum(worth(soldier, camp) for soldier in soldiers)


class Forces(Struct, frozen=True):
    """A hand as its holder can field it. Each part runs from weakest to strongest."""

    camp: Camp
    generals: tuple[Card, ...]
    soldiers: tuple[Card, ...]
    has_captain: bool

    @classmethod
    def of(cls, hand: Sequence[Card], camp: Camp, has_captain: bool, any_general: bool) -> Self:
        generals = [c for c in hand if not is_number(c) and (any_general or camp_of(c) is camp)]
        soldiers = [card for card in hand if card not in generals]
        generals.sort(key=lambda card: (rank_of(card), card))
        soldiers.sort(key=lambda card: (worth(card, camp), card))
        return cls(camp, tuple(generals), tuple(soldiers), has_captain)

    @property
    def commands(self) -> list[Generals]:
        """Every way to lead an army, from the fewest places to the most."""
        if not self.soldiers:
            return []
        commands: list[Generals] = [(general,) for general in self.generals]
        if self.has_captain:
            commands += [(CAPTAIN,), *((general, CAPTAIN) for general in self.generals)]
        return sorted(commands, key=places)

    def filled(self, generals: Generals) -> Army:
        return Army(generals, self.soldiers[::-1][: places(generals)])

    def strongest(self) -> Army | None:
        """Under the least general who can lead it."""
        return max(map(self.filled, self.commands), key=lambda a: len(a.soldiers), default=None)

    def weakest(self, count: int) -> tuple[Card, ...]:
        return (*self.soldiers, *self.generals)[:count]

    def flaw(self, army: Army) -> str | None:
        """Why this army cannot be raised."""
        if not self.commands:
            return _("You cannot raise an army: that takes a general and at least one soldier.")
        if tuple(sorted(army.generals)) not in self.commands:
            return _("An army needs one of your generals, your Captain, or one of each.")
        if not army.soldiers:
            return _("An army needs at least one soldier.")
        if not set(army.soldiers) <= set(self.soldiers):
            return _("Only the soldiers in your hand can march.")
        if len(set(army.soldiers)) < len(army.soldiers):
            return _("You have named a soldier twice.")
        if len(army.soldiers) > (most := places(army.generals)):
            return ngettext(
                "That general leads {count} soldier at most.",
                "That general leads {count} soldiers at most.",
                most,
            )
        return None

    def armies(
        self, kind: type[Move], order: Callable[[Army, Chance], Move], targets: Sequence[int] = ()
    ) -> tuple[Unlisted, ...]:
        """All the moves of one kind that send an army, if there are any."""
        shapes = [(each, size + 1) for each in self.commands for size in range(places(each))]
        ways = [comb(len(self.soldiers), size) for _generals, size in shapes]
        sample = partial(_any_army, order, self.soldiers, shapes, ways)
        generals = (*self.generals, CAPTAIN) if self.has_captain else self.generals
        choices = {"generals": generals, "soldiers": self.soldiers, "target": targets}
        count = sum(ways) * max(1, len(targets))
        return (Unlisted(kind, count, sample, choices),) if count else ()


def _any_army(
    order: Callable[[Army, Chance], Move],
    soldiers: Sequence[Card],
    shapes: Sequence[tuple[tuple[Card, ...], int]],
    ways: Sequence[int],
    chance: Chance,
) -> Move:
    generals, size = chance.weighted(shapes, ways)
    return order(Army(generals, tuple(chance.sample(soldiers, size))), chance)
