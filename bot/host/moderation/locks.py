"""A table whose thread a moderator has locked stands still until it is unlocked."""

from bot.host import pauses
from bot.host.commands import Afterwards, Command, End, Leave, Stop
from bot.host.table import Phase, Table
from engine.moves import Refusal
from engine.phrases import phrase
from engine.words import _

LOCKED = phrase("A moderator has locked the thread. The game goes on when it is unlocked.")


def lock(table: Table, now: float) -> None:
    if table.locked:
        return
    table.locked = True
    if table.is_live:
        table.paused_at, table.remark = now, LOCKED
    if table.phase is not Phase.RESULT:
        news = phrase(
            "A moderator has locked {thread}, so your table is paused until it is unlocked.",
            thread=f"<#{table.channel_id}>",
        )
        table.message("🔒 ", news, to=(table.host.id,))


def unlock(table: Table, now: float) -> None:
    """A game that was paused for another reason stays paused."""
    table.locked = False
    if table.remark != LOCKED:
        return
    if table.sitters:
        pauses.resume(table, now)
    else:
        table.remark, table.deserted = pauses.DESERTED, True


def require_unlocked(table: Table, command: Command | None = None) -> None:
    """Nobody is kept at a locked table: they can still leave it, or close it."""
    closes = isinstance(command, Stop) and command.then is Afterwards.CLOSE
    if table.locked and not (closes or isinstance(command, Leave | End)):
        raise Refusal(
            _(
                "A moderator has locked {thread}. The table goes on when it is unlocked.",
                thread=f"<#{table.channel_id}>",
            )
        )
