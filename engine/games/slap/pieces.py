"""Slap's options, moves and events, and what a viewer can observe."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.cards import ACE, JACK, KING, QUEEN, rank_of
from engine.events import Event
from engine.moves import Move, Seat
from engine.words import N_

LENGTH = 180
"""Seconds of turning cards. Time that Discord takes does not count."""
SECONDS_A_CARD = {"normal": 2.0, "slow": 3.0, "fast": 1.5}
DEMANDS = {JACK: 1, QUEEN: 2, KING: 3, ACE: 4}


class Options(Struct, frozen=True):
    rules: Annotated[
        Literal["slapjack", "ratscrew"],
        Meta(
            title=N_("Rules"),
            description=N_("ratscrew: slap pairs and sandwiches, and court cards demand payment"),
        ),
    ] = "slapjack"
    speed: Annotated[
        Literal["normal", "slow", "fast"],
        Meta(title=N_("Speed"), description=N_("A card every 2, 3 or 1½ seconds")),
    ] = "normal"


def is_for_slapping(pile: Sequence[int], options: Options) -> bool:
    top, *beneath = [rank_of(card) for card in reversed(pile[-3:])] or [0]
    return top == JACK if options.rules == "slapjack" else top in beneath


class Phase(StrEnum):
    READY = auto()
    PAUSE = auto()
    """The pile is empty, and the next card is coming."""
    CARD = auto()


class Ready(Move, frozen=True):
    pass


class Slap(Move, frozen=True):
    pass


class Took(Event, frozen=True):
    seat: Seat
    cards: int
    top: int
    margin: float | None = None
    """Seconds ahead of the next slap, if there was one."""
    slapped: bool = True
    """Otherwise their demand went unmet."""


class Missed(Event, frozen=True):
    """A wrong slap."""

    seat: Seat
    top: int


class WentOut(Event, frozen=True):
    seat: Seat


class DealtAgain(Event, frozen=True):
    """Every card was in the pile, and nobody took it."""


class View(Struct, frozen=True):
    options: Options
    phase: Phase
    ready: tuple[Seat, ...]
    counts: tuple[int, ...]
    out: tuple[Seat, ...]
    pile: int
    top: tuple[int, ...]
    """The last three cards turned onto the pile."""
    owed: int
    seconds_left: float
    has_slapped: bool
    """The viewer has slapped this card."""
