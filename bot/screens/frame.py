"""What boards and panels share: the latest events, and the clock."""

from collections.abc import Sequence
from typing import Any

from bot.host.table import Table
from engine.scene import Scene
from engine.screen import Block, Control, Screen

MOST_TEXT = 3900
"""Discord takes 4,000 characters in a message. The rest is for the marks around the title."""


def framed(
    table: Table,
    scene: Scene[Any],
    own: Screen,
    *,
    above: Sequence[Block] = (),
    below: Sequence[Block] = (),
    controls: Sequence[Control] = (),
) -> Screen:
    """A game's own screen, with as many of the latest events as there is room for."""
    blocks = [*above, *own.blocks, *below]
    room = MOST_TEXT - len(own.title) - sum(len(str(block)) + 2 for block in blocks)
    lines: list[str] = []
    for event in reversed(scene.events):
        if len(lines) == own.recent:
            break
        if words := table.game.screens.narrate(event, scene):
            line = _quoted(words)
            if (room := room - len(line) - 1) < 0:
                break
            lines.insert(0, line)
    latest = "\n".join(lines)
    return Screen(own.title, [*above, *own.blocks, latest, *below], controls)


def clock_line(table: Table) -> str:
    if table.paused_at is not None:
        return f"⏸️ {table.remark}"
    timers = table.running.progress.timers.values()
    deadlines = [timer.deadline for timer in timers if timer.running and timer.clock.shown]
    return f"⏳ Time runs out <t:{round(min(deadlines))}:R>." if deadlines else ""


def _quoted(words: str) -> str:
    return "\n".join(f"> {line.lstrip('# ')}" for line in words.splitlines() if line)
