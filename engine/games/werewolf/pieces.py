"""Werewolf's roles, options, moves and events, and what a viewer can observe."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import N_


class Role(StrEnum):
    WEREWOLF = auto()
    SEER = auto()
    ASSASSIN = auto()
    DUKE = auto()
    CONTESSA = auto()
    VILLAGER = auto()

    def __str__(self) -> str:
        return self.name.title()


OFFICES = (Role.ASSASSIN, Role.DUKE, Role.CONTESSA)
"""The optional roles."""


class Side(StrEnum):
    VILLAGE = auto()
    WOLVES = auto()


class Suspicion(StrEnum):
    """A reason given against someone. Like any claim, it need not be true."""

    HUNCH = auto()
    QUIET = auto()
    NAMED = auto()
    FALSE_CLAIM = auto()
    SPARED_WOLF = auto()
    HOUNDED = auto()
    AGAINST_ME = auto()
    CROWD = auto()


class Trust(StrEnum):
    """A reason given in someone's defence."""

    NO_EVIDENCE = auto()
    CLEARED = auto()
    TRUE_CLAIM = auto()
    CAUGHT_WOLF = auto()


STATEMENTS_A_DAY = 10


class Options(Struct, frozen=True):
    wolves: Annotated[
        Literal["auto", 1, 2, 3, 4, 5, 6],
        Meta(
            title=N_("Werewolves"),
            description=N_("auto is 1, then 2 from 8 seats, 3 from 12, 4 from 16"),
        ),
    ] = "auto"
    assassin: Annotated[
        bool, Meta(title=N_("Assassin"), description=N_("A villager who may kill by night"))
    ] = False
    duke: Annotated[
        bool,
        Meta(title=N_("Duke"), description=N_("A villager who guards someone from the wolves")),
    ] = False
    contessa: Annotated[
        bool,
        Meta(title=N_("Contessa"), description=N_("A villager who shields someone from the vote")),
    ] = False
    vote: Annotated[
        Literal["majority", "consensus"],
        Meta(
            title=N_("The vote"),
            description=N_("consensus allows only as many dissenters as wolves"),
        ),
    ] = "majority"
    reveal: Annotated[
        Literal["wolf-or-not", "role"],
        Meta(title=N_("The dead show"), description=N_("role shows the card at every death")),
    ] = "wolf-or-not"
    first_night: Annotated[
        Literal["kill", "quiet"],
        Meta(
            title=N_("First night"),
            description=N_("On a quiet one nobody dies, and the Seer still acts"),
        ),
    ] = "kill"


# Moves by night


class Choose(Move, frozen=True):
    """Tonight's choice, whatever the role. `None` is nobody."""

    target: Seat | None = None


class Done(Move, frozen=True):
    """Tonight's choice is final. Only a pack has to say so."""


class Follow(Move, frozen=True):
    """A wolf is done, and their pick gives way to a packmate's."""


# Moves by day


class Vote(Move, frozen=True):
    target: Seat | None = None
    reason: Suspicion | None = None


class Claim(Move, frozen=True):
    speech = True
    role: Role | None = None


class Report(Move, frozen=True):
    """A Seer's finding, true or not. Whoever gives one claims to be the Seer."""

    speech = True
    target: Seat | None = None
    wolf: bool = False


class Accuse(Move, frozen=True):
    speech = True
    target: Seat | None = None
    reason: Suspicion | None = None


class Defend(Move, frozen=True):
    speech = True
    target: Seat | None = None
    reason: Trust | None = None


Statement: TypeAlias = Claim | Report | Accuse | Defend


class Finding(Struct, frozen=True):
    """What a Seer saw, or what someone says they saw."""

    seer: Seat
    target: Seat
    wolf: bool


class Death(Struct, frozen=True):
    """A death, with as much as the moderator made known."""

    seat: Seat
    round: int
    by_night: bool
    wolf: bool | None = None
    role: Role | None = None


# Events


class Dealt(Event, frozen=True):
    roles: tuple[Role, ...]


class NightFell(Event, frozen=True):
    loud = True
    round: int
    quiet: bool


class Woke(Event, frozen=True):
    loud = True


class Settled(Event, frozen=True):
    """Everyone has answered, so dawn is near. No screen says so."""


class Chose(Event, frozen=True):
    seat: Seat
    power: Role
    target: Seat | None


class Hunted(Event, frozen=True):
    """`victim` is `None` when the wolves did not agree."""

    victim: Seat | None
    guarded: bool


class Foiled(Event, frozen=True):
    """The wolves came for the Assassin, so the Assassin's victim lived."""

    victim: Seat


class Saw(Event, frozen=True):
    finding: Finding


class Dawned(Event, frozen=True):
    loud = True
    round: int
    deaths: tuple[Death, ...]
    last: bool
    """The game ends here, so no day follows."""


class Said(Event, frozen=True):
    seat: Seat
    statement: Statement


class Voted(Event, frozen=True):
    seat: Seat
    vote: Vote


class Judged(Event, frozen=True):
    """The day's verdict. An accused player with no death was shielded."""

    loud = True
    round: int
    votes: tuple[tuple[Seat, Seat | None], ...]
    accused: Seat | None
    death: Death | None


class Secrets(Struct, frozen=True):
    """What one player knows and the village does not."""

    role: Role
    power: Role
    """The role that they act as tonight."""
    pack: tuple[Seat, ...]
    choices: Mapping[Seat, Seat | None]
    """Their own latest night choice and, for a living wolf, the pack's."""
    done: tuple[Seat, ...]
    following: tuple[Seat, ...]
    visions: tuple[Finding, ...]


class View(Struct, frozen=True):
    round: int
    night: bool
    in_play: tuple[Role, ...]
    living: tuple[Seat, ...]
    deaths: tuple[Death, ...]
    statements: Mapping[Seat, int]
    """How many each player has made today."""
    claims: Mapping[Seat, Role]
    reports: tuple[Finding, ...]
    votes: Mapping[Seat, Seat | None]
    needed: int
    """The votes against one player that close the day."""
    closing: Vote | None
    secrets: Secrets | None
    roles: tuple[Role, ...]
    """By seat, once the game is over."""
    accused: Seat | None = None
    """Who would be voted out if the day ended now."""
    quorum: int = 1
    """The fewest votes that put someone out at the clock."""

    @property
    def wolves(self) -> int:
        """How many were dealt."""
        return self.in_play.count(Role.WEREWOLF)

    @property
    def caught(self) -> set[Seat]:
        """The dead who were shown to be wolves."""
        return {death.seat for death in self.deaths if death.wolf}

    def claimants(self, role: Role) -> list[Seat]:
        return [seat for seat, claimed in self.claims.items() if claimed is role]

    def voters(self, choice: Seat | None) -> list[Seat]:
        return [voter for voter, target in self.votes.items() if target == choice]
