"""Werewolf's roles, options, moves and events, and what a viewer can observe."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum, auto
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from engine.events import Event
from engine.games.werewolf.keys import NO_LIST, tidy_roles, translate_roles
from engine.games.werewolf.keys import Role as Role
from engine.moves import Move, Seat
from engine.words import N_

VISIONARY = Role.SEER
"""The role that anyone claims by claiming a vision."""
OFFICES = (Role.ASSASSIN, Role.DUKE, Role.CONTESSA)
"""The optional roles."""


class Side(StrEnum):
    VILLAGE = auto()
    WOLVES = auto()
    ALONE = auto()
    LOVERS = auto()
    """No card's side: it is theirs who win as the last two alive."""


class Phase(StrEnum):
    """The step that the night or the day is at."""

    OPEN = auto()
    """The night's choices, or the day's talk."""
    LATE = auto()
    DYING = auto()
    DEFENCE = auto()
    VERDICT = auto()
    RUNOFF = auto()


class Rank(IntEnum):
    """The ways in which a game ends. The first that holds counts."""

    OUTRIGHT = auto()
    NOBODY_LIVES = auto()
    LOVERS = auto()
    ALONE = auto()
    KILLER = auto()
    TWO_KILLERS = auto()
    VILLAGE = auto()
    WOLVES = auto()
    STALEMATE = auto()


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
    FOUND_OUT = auto()


class Trust(StrEnum):
    """A reason given in someone's defence."""

    NO_EVIDENCE = auto()
    CLEARED = auto()
    TRUE_CLAIM = auto()
    CAUGHT_WOLF = auto()
    VOUCHED = auto()


STATEMENTS_A_DAY = 10
TRIALS_A_DAY = 3
LONGEST_WILL = 140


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
        Literal["majority", "consensus", "trial"],
        Meta(
            title=N_("The vote"),
            description=N_("consensus allows few dissenters; trial hears the accused first"),
        ),
    ] = "majority"
    reveal: Annotated[
        Literal["wolf-or-not", "role", "nothing"],
        Meta(title=N_("The dead show"), description=N_("role shows the card at every death")),
    ] = "wolf-or-not"
    first_night: Annotated[
        Literal["kill", "quiet"],
        Meta(
            title=N_("First night"),
            description=N_("On a quiet one nobody dies, and the Seer still acts"),
        ),
    ] = "kill"
    roles: Annotated[
        Literal["classic", "highwire", "party", "sleuths", "custom", "chaos"],
        Meta(title=N_("Roles"), description=N_("A ready-made set, or custom for your own list")),
    ] = "classic"
    custom: Annotated[
        str,
        Meta(
            title=N_("Your own list"),
            description=N_("Such as: 2 werewolves, seer, witch. Villagers fill the other seats"),
            extra={"tidy": tidy_roles, "translate": translate_roles},
        ),
    ] = NO_LIST
    role_list: Annotated[
        Literal["shown", "hidden"],
        Meta(title=N_("List of roles"), description=N_("Only chaos can hide what was dealt")),
    ] = "shown"
    jester: Annotated[
        Literal["plays-on", "ends"],
        Meta(title=N_("A Jester's win"), description=N_("Whether the game goes on after it")),
    ] = "plays-on"
    ballot: Annotated[
        Literal["open", "secret"],
        Meta(title=N_("Ballot"), description=N_("secret shows only the totals, at the close")),
    ] = "open"
    tie: Annotated[
        Literal["spare", "runoff"],
        Meta(title=N_("A tie"), description=N_("runoff is one more vote, between those tied")),
    ] = "spare"
    day: Annotated[
        Literal["auto", 1, 2, 3, 5, 8, 10, 15, "shrinking"],
        Meta(
            title=N_("Minutes a day"),
            description=N_("auto follows the pace; shrinking is half a minute a living player"),
        ),
    ] = "auto"
    night: Annotated[
        Literal["auto", 30, 45, 60, 90, 120, 180],
        Meta(title=N_("Seconds a night"), description=N_("auto follows the pace")),
    ] = "auto"
    last_words: Annotated[
        bool,
        Meta(title=N_("Last words"), description=N_("Write a line, to be read out when you die")),
    ] = False
    dead_see: Annotated[
        Literal["nothing", "everything"],
        Meta(title=N_("The dead see"), description=N_("everything is all roles and choices")),
    ] = "nothing"
    voice: Annotated[
        Literal["off", "dead", "night"],
        Meta(
            title=N_("Mute in voice"),
            description=N_("dead mutes the dead; night also mutes everyone at night"),
        ),
    ] = "off"

    @property
    def hides_roles(self) -> bool:
        return self.roles == "chaos" and self.role_list == "hidden"


# Moves by night


class Choose(Move, frozen=True):
    """Tonight's choice, whatever the role. `None` is nobody."""

    target: Seat | None = None


class Done(Move, frozen=True):
    """Tonight's choice is final. Only a pack has to say so."""


class Follow(Move, frozen=True):
    """A wolf is done, and their pick gives way to a packmate's."""


# Moves by night or day


class Use(Move, frozen=True):
    """Use a further power of one's role or, with `off`, take that back before the night ends."""

    power: str = ""
    target: Seat | None = None
    off: bool = False


class Will(Move, frozen=True):
    """Last words, to be read out at death."""

    speech = True
    text: str = ""


# Moves by day


class Verdict(Move, frozen=True):
    guilty: bool = False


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


class Power(Struct, frozen=True):
    """Something that a player may do besides their one choice or vote."""

    role: Role
    """Whose card names it."""
    key: str
    targets: tuple[Seat, ...]
    """Empty if it needs none."""

    @property
    def moves(self) -> list[Use]:
        return [Use(self.key, target) for target in self.targets] or [Use(self.key)]


class Note(Struct, frozen=True, omit_defaults=True):
    """A fact that one role's card puts into words."""

    role: Role
    what: str
    """Its key in that card's `notes`."""
    seat: Seat
    others: tuple[Seat, ...] = ()
    shown: Role | None = None


class Ending(Struct, frozen=True):
    rank: Rank
    winners: tuple[Seat, ...] = ()
    """Without those who win beside them."""
    note: Note | None = None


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
    by: Role = Role.DUKE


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
    spared_by: Role = Role.CONTESSA
    totals: tuple[tuple[Seat | None, int], ...] = ()
    """Given where `votes` cannot be counted: they are secret, or someone has two."""


class Stirred(Event, frozen=True):
    """The choices are in, and the night's late step begins."""


class Used(Event, frozen=True):
    seat: Seat
    role: Role
    power: str
    target: Seat | None


class Blocked(Event, frozen=True):
    seat: Seat


class Learnt(Event, frozen=True):
    """For `note.seat` alone."""

    note: Note
    lasting: bool = False


class Noted(Event, frozen=True):
    """For the recap."""

    note: Note


class Announced(Event, frozen=True):
    loud = True
    note: Note


class Died(Event, frozen=True):
    """A death by day that is not the vote's."""

    loud = True
    note: Note
    death: Death


class Became(Event, frozen=True):
    seat: Seat
    role: Role
    """As its player is told."""


class LastWords(Event, frozen=True):
    loud = True
    seat: Seat
    text: str


class Tied(Event, frozen=True):
    loud = True
    seats: tuple[Seat, ...]


class Charged(Event, frozen=True):
    loud = True
    seat: Seat
    trial: int


class Found(Event, frozen=True):
    """One player's verdict."""

    seat: Seat
    defendant: Seat
    guilty: bool


class Acquitted(Event, frozen=True):
    loud = True
    seat: Seat
    guilty: int
    innocent: int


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
    powers: tuple[Power, ...] = ()
    uses: Mapping[Seat, Mapping[str, Seat | None]] = {}
    """Tonight's further powers: their own and, for a living wolf, the pack's."""
    will: str = ""


class View(Struct, frozen=True):
    round: int
    night: bool
    in_play: tuple[Role, ...]
    """The roles dealt. Empty while the list is hidden."""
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
    """By seat, once the game is over, or for the dead who may see everything."""
    accused: Seat | None = None
    """Who would be voted out if the day ended now."""
    quorum: int = 1
    """The fewest votes that put someone out at the clock."""
    options: Options = Options()
    players: int = 0
    wolves: int = 0
    """How many were dealt."""
    possible: tuple[Role, ...] = ()
    """Each role that may have been dealt."""
    phase: Phase = Phase.OPEN
    dying: tuple[Seat, ...] = ()
    shown: Mapping[Seat, Role] = {}
    """The roles that players have proved."""
    weights: Mapping[Seat, int] = {}
    candidates: tuple[Seat, ...] = ()
    """Those in the runoff, or the one on trial."""
    verdicts: Mapping[Seat, bool] = {}
    voted: tuple[Seat, ...] = ()
    """Who has voted, which even a secret ballot shows."""
    trials: int = 0
    ending: Ending | None = None

    def count(self, choice: Seat | None) -> int:
        return sum(self.weights.get(voter, 1) for voter in self.voters(choice))

    @property
    def caught(self) -> set[Seat]:
        """The dead who were shown to be wolves."""
        return {death.seat for death in self.deaths if death.wolf}

    def claimants(self, role: Role) -> list[Seat]:
        return [seat for seat, claimed in self.claims.items() if claimed is role]

    def voters(self, choice: Seat | None) -> list[Seat]:
        return [voter for voter, target in self.votes.items() if target == choice]
