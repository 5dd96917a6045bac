"""The list of players on a board, marked alike in every game."""

from collections.abc import Iterable
from typing import Any

from engine.moves import Seat
from engine.scene import Names, Scene
from engine.words import _

WON, ON_TURN, UNMARKED = "🏆", "▶️", "▫️"


def player_line(
    scene: Scene[Any],
    seat: Seat,
    *facts: str,
    turn: Seat | None = None,
    mark: str = "",
    note: str = "",
) -> str:
    """A name and its facts, over a note in small print. Empty ones are left out.

    A game's own `mark`, such as for being out, gives way only to the winner's.
    """
    if scene.outcome and seat in scene.outcome.winners:
        mark = WON
    elif not mark:
        mark = ON_TURN if seat == turn and not scene.outcome else UNMARKED
    line = " · ".join([f"{mark} {scene.name(seat)}", *filter(None, facts)])
    return f"{line}\n-# {note}" if note else line


def waiting_for(seats: Iterable[Seat], who: Names) -> str:
    return "-# " + _("Waiting for {names}.", names=who.names(seats))
