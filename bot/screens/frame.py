"""What boards and panels share: one order of parts, the latest events, and the clock."""

from collections.abc import Sequence
from typing import Any

from bot.host.table import Table
from engine.events import TimedOut
from engine.icons import resolved
from engine.scene import Scene
from engine.screen import Block, Control, Screen
from engine.words import _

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
    """Where we are, the table, what just happened, what you are asked, and the controls."""
    screens = table.game.screens
    blocks = [block for block in own.blocks if block]
    small_print = "\n".join(filter(None, [own.small_print, small_print]))
    if scene.outcome:
        above, question, latest = [*above, screens.result(scene)], [], screens.last_move(scene)
    else:
        question = [blocks.pop()] if blocks and isinstance(blocks[-1], str) else []
        latest = _latest(table, scene, own.recent) if own.recent else []
        if own.recent_is_small:
            latest = [f"-# {line.lstrip('-# ')}" for words in latest for line in words.splitlines()]
    everything = [own.title, *above, *blocks, *question, *below, small_print]
    room = MOST_TEXT - sum(len(resolved(str(block))) + 2 for block in everything)
    while len(resolved(news := _quoted(latest))) > max(0, room):
        latest = latest[1:]
    blocks = [*above, news, *blocks] if scene.outcome else [*above, *blocks, news, *question]
    return Screen(own.title, [*blocks, *below], controls, small_print=small_print)


def _latest(table: Table, scene: Scene[Any], count: int) -> list[str]:
    """A board leaves out what was announced just above it, and anything older."""
    is_board = not isinstance(scene.viewer, int)
    lines: list[str] = []
    for event in reversed(scene.events):
        if is_board and event.loud:
            break
        if words := table.game.screens.narrate(event, scene):
            # A move that the clock made must not pass for the player's own.
            if len(lines) >= count and not isinstance(event, TimedOut):
                break
            lines.insert(0, words)
    return lines


def clock_line(table: Table) -> str:
    if table.paused_at is not None:
        return f"⏸️ {table.remark}"
    timers = table.running.progress.timers.values()
    deadlines = [timer.deadline for timer in timers if timer.running and timer.clock.shown]
    if not deadlines:
        return ""
    # Translators: Discord words {soon} itself, as "in 20 seconds".
    return "-# ⏳ " + _("Time runs out {soon}.", soon=f"<t:{round(min(deadlines))}:R>")


def _quoted(events: Sequence[str]) -> str:
    lines = (line for words in events for line in words.splitlines() if line)
    return "\n".join(line if line.startswith("-#") else f"> {line.lstrip('# ')}" for line in lines)
