"""Poker's options, moves and events, and what a viewer can observe."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import N_

HANDS_A_LEVEL = {"normal": 6, "fast": 3, "slow": 12}
SMALL_BLINDS = (10, 15, 25, 40, 60)
"""After these, the same again times ten."""
RIVER = 5
"""A street is known by how many cards are on the table: 0, 3, 4 or 5."""


class Options(Struct, frozen=True):
    format: Annotated[
        Literal["tournament", "cash"],
        Meta(
            title=N_("Format"),
            description=N_("cash: fixed blinds, rebuys and late seats; the most profit wins"),
        ),
    ] = "tournament"
    stack: Annotated[
        Literal[1000, 200, 500, 2000, 5000],
        Meta(title=N_("Chips each"), description=N_("What everyone starts with")),
    ] = 1000
    blinds: Annotated[
        Literal["normal", "fast", "slow"],
        Meta(
            title=N_("Rising blinds"),
            description=N_("In a tournament: every 6 hands, every 3 if fast, every 12 if slow"),
        ),
    ] = "normal"
    ante: Annotated[
        bool,
        Meta(title=N_("Ante"), description=N_("The big blind pays as much again into the pot")),
    ] = False
    hands: Annotated[
        Literal[20, 10, 50],
        Meta(title=N_("Hands"), description=N_("How long a cash game lasts")),
    ] = 20
    recap: Annotated[
        Literal["secret", "open"],
        Meta(title=N_("Folded hands"), description=N_("open: the recap shows every hand")),
    ] = "secret"

    @property
    def is_cash(self) -> bool:
        return self.format == "cash"

    def small_blind(self, hand_number: int) -> int:
        level = 0 if self.is_cash else (hand_number - 1) // HANDS_A_LEVEL[self.blinds]
        tens, step = divmod(level, len(SMALL_BLINDS))
        return SMALL_BLINDS[step] * int(10**tens)


class Stage(StrEnum):
    BETTING = auto()
    RUNNING_OUT = auto()
    """No more betting is possible, and the last cards are being dealt."""
    SETTLED = auto()
    SHORT_HANDED = auto()
    """A cash game waits for a second player."""
    OVER = auto()


class Deed(StrEnum):
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    BET = auto()
    RAISE = auto()


class Fold(Move, frozen=True):
    pass


class Check(Move, frozen=True):
    pass


class Call(Move, frozen=True):
    pass


class Raise(Move, frozen=True):
    """A bet or a raise, to this much in all on this street."""

    to: int


class AllIn(Move, frozen=True):
    pass


class Show(Move, frozen=True):
    pass


class OrderCheckOrFold(Move, frozen=True):
    pass


class OrderCall(Move, frozen=True):
    """Call when my turn comes, if it still costs what it does now."""


class CancelOrder(Move, frozen=True):
    pass


class Order(Struct, frozen=True):
    """What a player has decided before their turn. It lasts for one turn, on this street."""

    seat: Seat
    call: int | None = None
    """Without an amount, it is to check or fold."""


class HandBegan(Event, frozen=True):
    number: int
    seats: tuple[Seat, ...]
    """From the button's left, round to the button."""
    stacks: tuple[int, ...]
    small_blind: int
    ante: int


class BlindsRose(Event, frozen=True):
    small_blind: int


class Dealt(Event, frozen=True):
    seat: Seat
    cards: tuple[int, ...]


class Acted(Event, frozen=True):
    seat: Seat
    deed: Deed
    street: int
    bet: int
    """All that they now have in front of them."""
    added: int
    all_in: bool
    owed: int
    """What a call would have cost. This and the rest are as they stood before the move."""
    pot: int
    raises: int
    could_raise: bool


class Turned(Event, frozen=True):
    board: tuple[int, ...]


class Returned(Event, frozen=True):
    seat: Seat
    chips: int


class Showed(Event, frozen=True):
    seat: Seat
    cards: tuple[int, ...]
    board: tuple[int, ...]


class Mucked(Event, frozen=True):
    seat: Seat


class Won(Event, frozen=True):
    seat: Seat
    chips: int
    five: tuple[int, ...] = ()
    """Empty where everyone else folded."""
    side_pot: bool = False
    shared: bool = False


class HandEnded(Event, frozen=True):
    stacks: tuple[int, ...]


class Rebought(Event, frozen=True):
    seat: Seat
    chips: int


class WentOut(Event, frozen=True):
    loud = True
    seat: Seat
    place: int


class Player(Struct):
    """Someone who was dealt in. In a view, `cards` is empty unless the viewer may see them."""

    seat: Seat
    stack: int
    cards: tuple[int, ...]
    bet: int = 0
    """On this street."""
    paid: int = 0
    """In the whole hand, apart from an ante."""
    acted_at: int | None = None
    """What it cost to stay in when they last acted on this street."""
    folded: bool = False
    shown: bool = False
    won: int = 0

    @property
    def most(self) -> int:
        """The bet that would put them all in."""
        return self.bet + self.stack


class View(Struct, frozen=True):
    options: Options
    number: int
    stage: Stage
    players: tuple[Player, ...]
    """From the button's left, round to the button."""
    board: tuple[int, ...]
    pot: int
    """With this street's bets."""
    pots: tuple[int, ...]
    """The main pot and the side pots, from earlier streets."""
    price: int
    """The bet to be matched."""
    raises: int
    """How many bets and raises there have been on this street."""
    turn: Seat | None
    stacks: tuple[int, ...]
    """By seat, as the last hand left them."""
    bought: tuple[int, ...]
    seated: tuple[Seat, ...]
    places: tuple[int, ...]
    """By seat, and 0 for those who are still in."""
    owed: int
    """What a call would cost the viewer."""
    raise_range: tuple[int, int] | None
    """The least and the most that the viewer could raise to."""
    order: Order | None

    @property
    def big_blind(self) -> int:
        return 2 * self.options.small_blind(self.number)

    def player(self, seat: Seat) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    def raise_by(self, share_of_pot: float) -> int:
        """The viewer's raise by this share of what the pot would be after their call."""
        return self.price + round(share_of_pot * (self.pot + self.owed))
