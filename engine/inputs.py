"""Everything that can change a match. Its set-up and these, in order, replay it exactly."""

from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from engine.clocks import Pace
from engine.moves import M, Seat
from engine.words import ENGLISH

Options = TypeVar("Options", bound=Struct)
LATEST = 0


class Setup(Struct, Generic[Options], frozen=True, omit_defaults=True):
    """What is settled before the deal."""

    seed: str
    players: int
    options: Options
    pace: Pace = Pace.NORMAL
    at: float = 0
    host: Seat = 0
    starter: Seat = 0
    """The seat chosen by `Game.starter`, for a game that has one."""
    words: tuple[str, ...] = ()
    """The operator's word list, or the table's own, for rules that ask for one."""
    version: int = LATEST
    """The version of the rules that deals the game. The deal puts a number for `LATEST`."""
    used_words: tuple[str, ...] = ()
    """What earlier games at this table have used, oldest first, for rules that take a list."""
    language: str = ENGLISH
    """That of a word game's words: one of `Game.languages`."""


class _Input(Struct, frozen=True, tag=str.lower, omit_defaults=True, gc=False):
    at: float


class Played(_Input, Generic[M], frozen=True):
    seat: Seat
    move: M
    lag: float = 0
    """How long before `at` the player made it."""


class Expired(_Input, frozen=True):
    clock: str


class Delivered(_Input, frozen=True):
    pass


class Resumed(_Input, frozen=True):
    stopped: float


class Extended(_Input, frozen=True):
    clock: str
    seconds: float


class Hosted(_Input, frozen=True):
    seat: Seat


class Reseated(_Input, frozen=True):
    """People have come or gone, in a game that takes late seats."""

    seats: tuple[Seat, ...]
    """Those to be dealt the next hand, in order. A latecomer's follows the last that exists."""


Input: TypeAlias = Played[M] | Expired | Delivered | Resumed | Extended | Hosted | Reseated
