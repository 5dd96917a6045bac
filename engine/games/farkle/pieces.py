"""Farkle's options, moves and events, and what a viewer can observe."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.games.farkle.scoring import points, ways
from engine.mechanics.dice import Dice
from engine.moves import Move, Seat
from engine.words import N_

SOLO_RECORDS = {target: f"points-a-turn-to-{target}" for target in (2500, 5000, 10000)}


class Options(Struct, frozen=True):
    points: Annotated[
        Literal[5000, 10000, 2500],
        Meta(title=N_("Points"), description=N_("The score that begins the last round")),
    ] = 5000
    opening: Annotated[
        Literal[0, 500],
        Meta(title=N_("Opening"), description=N_("The least that a player's first bank may be")),
    ] = 0


class Roll(Move, frozen=True):
    aside: Dice


class Bank(Move, frozen=True):
    """It sets aside all that scores."""


class RoundBegan(Event, frozen=True):
    number: int


class RolledOn(Event, frozen=True):
    seat: Seat
    dice: Dice
    aside: Dice
    at_stake: int


class Farkled(Event, frozen=True):
    seat: Seat
    dice: Dice
    lost: int


class Banked(Event, frozen=True):
    seat: Seat
    dice: Dice
    points: int


class LastRound(Event, frozen=True):
    loud = True

    seat: Seat
    score: int


class View(Struct, frozen=True):
    options: Options
    round: int
    turn: Seat
    scores: tuple[int, ...]
    dice: Dice
    at_stake: int
    """What this turn's earlier rolls have scored."""
    last_turns: tuple[Seat, ...] | None
    """In the last round, those who have a turn to come after this one."""

    @property
    def bankable(self) -> int:
        return self.at_stake + points(ways(self.dice)[0])

    @property
    def least_bank(self) -> int:
        return 0 if self.scores[self.turn] else self.options.opening

    @property
    def best_rival_score(self) -> int:
        return max((s for seat, s in enumerate(self.scores) if seat != self.turn), default=0)
