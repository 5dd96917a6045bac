"""How a computer plays a role. Each file in `roles/` overrides the parts that are its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from engine.chance import Chance
from engine.games.werewolf.card import RoleCard
from engine.games.werewolf.pieces import Note, Power, Role, Secrets, Use, View
from engine.moves import Seat

CLEARED, EXPOSED = 0.01, 50.0
"""What near proof multiplies the odds on a seat by."""


@dataclass
class Clues:
    """What a player makes of all that they alone were told."""

    odds: dict[Seat, float] = field(default_factory=dict)
    """What each seat's odds of being a wolf are multiplied by."""
    roles: dict[Seat, Role] = field(default_factory=dict)
    allies: set[Seat] = field(default_factory=set)
    """The wolves, to one who wins with them."""
    dear: set[Seat] = field(default_factory=set)
    """Those whom it never harms."""
    quarry: set[Seat] = field(default_factory=set)
    """Those whom it wants voted out, wolves or not."""
    looked_at: set[Seat] = field(default_factory=set)

    def weigh(self, seats: Iterable[Seat], factor: float) -> None:
        for seat in seats:
            self.odds[seat] = min(EXPOSED, max(CLEARED, self.odds.get(seat, 1) * factor))


class Judgement(ABC):
    """What a computer player thinks of the table, as a role may ask it."""

    seat: Seat
    view: View
    secrets: Secrets
    chance: Chance
    others: list[Seat]
    minding: bool

    @property
    @abstractmethod
    def clues(self) -> Clues: ...

    @property
    @abstractmethod
    def suspicion(self) -> list[float]:
        """Each seat's chance of being a wolf."""

    @property
    @abstractmethod
    def last_chance(self) -> bool: ...

    @property
    @abstractmethod
    def pack_picks(self) -> list[Seat]:
        """Whom the pack has picked so far tonight, people's picks first."""

    @abstractmethod
    def worth(self, seats: Iterable[Seat]) -> dict[Seat, float]: ...

    @abstractmethod
    def notes(self, what: str) -> list[Note]:
        """Those with this key that it has been told."""

    def likeliest(self, scores: Mapping[Seat, float]) -> Seat:
        """The highest scorer, or one close behind."""
        return max(scores, key=lambda seat: scores[seat] * self.chance.between(1, 1.5))

    def best(self, scores: Mapping[Seat, float]) -> Seat | None:
        return self.likeliest(scores) if scores else None

    def strangers(self, seats: Iterable[Seat]) -> list[Seat]:
        """Those of these seats that it has no cause to spare."""
        spared = {self.seat, *self.clues.dear, *self.clues.allies}
        return [seat for seat in seats if seat not in spared]

    def unexamined(self, seats: Iterable[Seat]) -> list[Seat]:
        """Those that it has yet to look at or, failing any, all of them."""
        seats = list(seats)
        seen = self.clues.looked_at.union(self.view.shown)
        return [seat for seat in seats if seat not in seen] or seats

    def suspect(self, seats: Iterable[Seat], *, above: float = 0) -> Seat | None:
        """The likeliest wolf, of those whose chance is at least `above`."""
        chances = {seat: self.suspicion[seat] for seat in self.strangers(seats)}
        return self.best({seat: odds + 1e-6 for seat, odds in chances.items() if odds >= above})

    def precious(self, seats: Iterable[Seat]) -> Seat | None:
        """Whom the village would miss most."""
        return self.best(self.worth(seats))

    def ward(self, seats: Iterable[Seat]) -> Seat | None:
        """Whom it most wants to keep alive."""
        dear = self.clues.dear
        return self.best({s: w * (9 if s in dear else 1) for s, w in self.worth(seats).items()})

    @property
    def in_danger(self) -> bool:
        """Whether the vote is running against it."""
        view = self.view
        return self.seat in view.candidates or 2 * view.count(self.seat) >= view.needed


class Tactics(RoleCard):
    value = 1.0
    """How much the village would miss it, beside a Villager. The pack hunts by the same."""
    informed = False
    """It learns things that others should hear, so its word on a player counts."""
    claims_visions = 0.0
    """How often it claims the Seer's card, though it is neither the Seer nor a wolf."""
    lies = False
    """It hides its role when pressed, and may invent visions."""
    courts_the_vote = False
    kills_wolves = False
    """With it in play, one who dies by night may have been a wolf."""
    adds_a_wolf = False
    """With it in play, one who was seen as innocent may be a wolf by now."""

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        """Draw conclusions from one of this card's notes."""

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        """Its answer to its own question, or its dying shot."""
        return mind.suspect(mind.unexamined(targets))

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        """How to use a further power now, if at all."""
        return None


def aimed(power: Power, target: Seat | None) -> Use | None:
    return None if target is None else Use(power.key, target)
