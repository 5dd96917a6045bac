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
    small_print: str = "",
) -> Screen:
    """A game's own screen, with as many of the latest events as there is room for."""
    if scene.outcome:
        above = [*above, _headline(table, scene, own)]
    small_print = "\n".join(filter(None, [own.small_print, small_print]))
    everything = [own.title, *above, *own.blocks, *below, small_print]
    room = MOST_TEXT - sum(len(str(block)) + 2 for block in everything)
    lines: list[str] = []
    for event in reversed(scene.events):
        if len(lines) == own.recent or scene.outcome:
            break
        if words := table.game.screens.narrate(event, scene):
            line = _quoted(words)
            if (room := room - len(line) - 1) < 0:
                break
            lines.insert(0, line)
    blocks = [block for block in own.blocks if block]
    decision = [blocks.pop()] if blocks and isinstance(blocks[-1], str) else []
    blocks = [*above, *blocks, "\n".join(lines), *decision, *below]
    return Screen(own.title, blocks, controls, small_print=small_print)


def _headline(table: Table, scene: Scene[Any], own: Screen) -> str:
    """Who won, unless the game's own screen says so in the same words."""
    headline = table.game.screens.result(scene).partition("\n")[0]
    return "" if any(headline in str(block) for block in own.blocks) else headline


def clock_line(table: Table) -> str:
    if table.paused_at is not None:
        return f"⏸️ {table.remark}"
    timers = table.running.progress.timers.values()
    deadlines = [timer.deadline for timer in timers if timer.running and timer.clock.shown]
    return f"⏳ Time runs out <t:{round(min(deadlines))}:R>." if deadlines else ""


def _quoted(words: str) -> str:
    return "\n".join(f"> {line.lstrip('# ')}" for line in words.splitlines() if line)
