"""One night as it resolves: what the roles have done so far, stage by stage."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum, auto

from engine.games.werewolf.pieces import Note, Role
from engine.games.werewolf.state import Village
from engine.moves import Seat
from engine.step import Step


class Weapon(Enum):
    FANGS = auto()
    """The pack's."""
    BLADE = auto()
    FIRE = auto()
    POISON = auto()


BLOWS = (Weapon.FANGS, Weapon.BLADE)
"""Every attack but fire and poison."""


@dataclass(frozen=True)
class Attack:
    victim: Seat
    weapon: Weapon


@dataclass(frozen=True)
class Shield:
    ward: Seat
    against: Collection[Weapon]
    role: Role


@dataclass
class Night:
    game: Village
    """As it stood at dusk: nobody dies or changes role until every stage has run."""
    step: Step
    visits: dict[Seat, list[Seat]] = field(default_factory=dict)
    shields: list[Shield] = field(default_factory=list)
    away: set[Seat] = field(default_factory=set)
    """Those who are not at home."""
    attacks: list[Attack] = field(default_factory=list)
    fatal: list[Attack] = field(default_factory=list)
    """The attacks that kill, each with the player who dies of it."""
    killed: set[Seat] = field(default_factory=set)
    turned: dict[Seat, Role] = field(default_factory=dict)

    def shield_against(self, attack: Attack) -> Role | None:
        stops = (s for s in self.shields if s.ward == attack.victim and attack.weapon in s.against)
        return min((shield.role for shield in stops), default=None)

    def inform(self, note: Note, *, lasting: bool = False) -> None:
        self.game.inform(self.step, note, lasting=lasting)

    def record(self, note: Note) -> None:
        self.game.record(self.step, note)
