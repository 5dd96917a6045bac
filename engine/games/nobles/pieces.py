"""The cards, options, moves and events of Nobles, and what a viewer can observe."""

from enum import IntEnum, StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import N_, _


class Noble(IntEnum):
    KING = 1
    QUEEN = 2
    PRINCE = 3
    PROTECTOR = 4
    INVESTIGATOR = 5
    THIEF = 6
    IMPERSONATOR = 7
    ASSASSIN = 8
    HERALD = 9
    BISHOP = 10
    INQUISITOR = 11
    WITCH_HUNTER_GENERAL = 12

    def __str__(self) -> str:
        return _(NOBLE_NAMES[self])


class Faction(IntEnum):
    WITCH_HUNTERS = 1
    GUILD_OF_SHADOWS = 2
    ANARCHISTS = 3
    MERCHANTS = 4

    def __str__(self) -> str:
        return _(FACTION_NAMES[self])


NOBLE_NAMES = {
    Noble.KING: N_("King"),
    Noble.QUEEN: N_("Queen"),
    Noble.PRINCE: N_("Prince"),
    Noble.PROTECTOR: N_("Protector"),
    Noble.INVESTIGATOR: N_("Investigator"),
    Noble.THIEF: N_("Thief"),
    Noble.IMPERSONATOR: N_("Impersonator"),
    Noble.ASSASSIN: N_("Assassin"),
    Noble.HERALD: N_("Herald"),
    Noble.BISHOP: N_("Bishop"),
    Noble.INQUISITOR: N_("Inquisitor"),
    Noble.WITCH_HUNTER_GENERAL: N_("Witch Hunter General"),
}
FACTION_NAMES = {
    Faction.WITCH_HUNTERS: N_("Witch Hunters"),
    Faction.GUILD_OF_SHADOWS: N_("Guild of Shadows"),
    Faction.ANARCHISTS: N_("Anarchists"),
    Faction.MERCHANTS: N_("Merchants"),
}
COURT = dict(zip(Noble, (1, 2, 2, 2, 2, 1, 2, 2), strict=False))
COURT_WITH_FACTIONS = COURT | {
    Noble.HERALD: 1,
    Noble.BISHOP: 1,
    Noble.INQUISITOR: 2,
    Noble.WITCH_HUNTER_GENERAL: 1,
}
ROYALS = {Noble.KING: 3, Noble.QUEEN: 2, Noble.PRINCE: 1}
"""What each is paid."""
VILLAINS = (Noble.ASSASSIN, Noble.THIEF, Noble.IMPERSONATOR)
UNAIMED = (*ROYALS, Noble.PROTECTOR, Noble.WITCH_HUNTER_GENERAL)
KILL = 2
FAILED_HUNT = -3


class Stage(StrEnum):
    """What the table is waiting for."""

    DEAL = auto()
    ACTION = auto()
    CHALLENGES = auto()
    INQUISITION = auto()
    HUNT = auto()
    SWAP = auto()


class Options(Struct, frozen=True):
    mill: Annotated[
        bool,
        Meta(
            title=N_("Shrinking deck"),
            description=N_("A card goes each round, as well as with each kill"),
        ),
    ] = True
    wrong_challenge: Annotated[
        Literal["point", "turn", "half"],
        Meta(
            title=N_("Wrong challenge"), description=N_("Lose a point, a turn or half your points")
        ),
    ] = "point"
    factions: Annotated[
        bool, Meta(title=N_("Factions"), description=N_("A secret aim each, and five more cards"))
    ] = False

    @property
    def court(self) -> dict[Noble, int]:
        """The nobles in play, with how many there are of each."""
        return COURT_WITH_FACTIONS if self.factions else COURT


class Ready(Move, frozen=True):
    pass


class Claim(Move, frozen=True):
    noble: Noble
    target: Seat | None = None
    guess: Noble | None = None
    receiver: Seat | None = None


class Look(Move, frozen=True):
    pass


class Redraw(Move, frozen=True):
    pass


class Challenge(Move, frozen=True):
    pass


class Allow(Move, frozen=True):
    pass


class Expose(Move, frozen=True):
    pass


class Confess(Move, frozen=True):
    noble: Noble


class Accuse(Move, frozen=True):
    factions: tuple[Faction, ...] = ()
    """One for each other player, in the order of their seats."""


class Swap(Move, frozen=True):
    target: Seat


class EndTurn(Move, frozen=True):
    pass


class Dealt(Event, frozen=True):
    cards: tuple[Noble, ...]


class Sworn(Event, frozen=True):
    seat: Seat
    faction: Faction


class TurnBegan(Event, frozen=True):
    round: int
    seat: Seat


class Claimed(Event, frozen=True):
    seat: Seat
    claim: Claim


class Bluffed(Event, frozen=True):
    """The claim just made was false, whether or not the claimant knew it."""

    seat: Seat
    noble: Noble


class Shown(Event, frozen=True):
    """Those who are told this learn where a card is."""

    holder: Seat
    noble: Noble


class Saw(Shown, frozen=True):
    seat: Seat


class Challenged(Shown, frozen=True):
    challenger: Seat
    claimed: Noble
    round: int

    @property
    def was_true(self) -> bool:
        return self.noble is self.claimed


class NotDrawn(Event, frozen=True):
    """They challenged, but the lot fell on another who did."""

    seat: Seat


class Exposed(Shown, frozen=True):
    seat: Seat


class Confessed(Shown, frozen=True):
    guess: Noble


class Escaped(Shown, frozen=True):
    """An Assassin was rightly named."""


class Looked(Event, frozen=True):
    seat: Seat
    holder: Seat
    just_drawn: bool = False


class Replaced(Event, frozen=True):
    """Their card went to the bottom of the deck, and they drew the top one."""

    seat: Seat
    seen: bool = False


class Drew(Event, frozen=True):
    seat: Seat
    noble: Noble


class Swapped(Event, frozen=True):
    seat: Seat
    target: Seat


class Killed(Event, frozen=True):
    """The victim has drawn the top card."""

    seat: Seat
    victim: Seat
    noble: Noble


class Missed(Event, frozen=True):
    target: Seat
    guess: Noble


class Scored(Event, frozen=True):
    seat: Seat
    points: int


class Paid(Event, frozen=True):
    seat: Seat
    receiver: Seat
    points: int


class Accused(Event, frozen=True):
    seat: Seat
    named: tuple[tuple[Seat, Faction], ...]


class HuntFailed(Event, frozen=True):
    seat: Seat


class Forfeited(Event, frozen=True):
    """They will lose a turn."""

    seat: Seat


class Skipped(Event, frozen=True):
    seat: Seat


class Milled(Event, frozen=True):
    left: int


class Reckoning(Struct, frozen=True):
    """What the end of a game with factions reveals."""

    factions: tuple[Faction, ...]
    bonuses: tuple[int, ...]
    hunter: Seat | None


class View(Struct, frozen=True):
    options: Options
    round: int
    turn: Seat
    stage: Stage
    deck: int
    points: tuple[int, ...]
    piles: tuple[tuple[Noble, ...], ...]
    protected: tuple[Seat, ...]
    forfeits: tuple[Seat, ...]
    claim: Claim | None
    awaited: tuple[Seat, ...]
    face_up: tuple[Noble, ...]
    """Everyone's card, before the first turn and after the last."""
    faction: Faction | None
    reckoning: Reckoning | None

    def living(self, noble: Noble) -> int:
        return self.options.court[noble] - sum(pile.count(noble) for pile in self.piles)
