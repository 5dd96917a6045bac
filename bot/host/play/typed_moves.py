"""A line in the DM, where the game is waiting for a word."""

from bot.host.calls import Call
from bot.host.play import moves
from bot.host.table import Table
from engine.moves import Refusal
from engine.words import _

LONGEST_LINE = 1000


def is_expected(table: Table, user_id: int) -> bool:
    seat = table.seat_of(user_id)
    prompt = table.running.prompt(seat) if table.is_live and seat in table.sitters else None
    return prompt is not None and prompt.typed


def play(table: Table, call: Call, line: str, now: float) -> str:
    """Returns what the game has to say to them alone."""
    if len(line) > LONGEST_LINE:
        raise Refusal(_("That is too long: the most is {most} characters.", most=LONGEST_LINE))
    seat = moves.seat_to_move(table, call, stamp=None)
    screens, first_new = table.game.screens, len(table.running.history)
    moves.play(table, call, screens.typed(line, table.scene(seat)), table.stamp, now)
    news = (entry.event for entry in table.running.history[first_new:] if entry.audience == (seat,))
    scene = table.scene(seat)
    return "\n".join(filter(None, (screens.narrate(event, scene) for event in news)))
