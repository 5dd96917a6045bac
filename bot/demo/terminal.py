"""Discord's messages, drawn in a terminal."""

import re
import signal
from itertools import groupby

from rich.console import Console
from rich.markup import escape
from rich.panel import Panel
from rich.text import Text
from simcord.backend.models import Message

from bot.demo.offline import Offline
from bot.demo.reading import Pressable, words
from bot.markdown import styled

WIDEST = 76


class Terminal:
    def __init__(self, offline: Offline) -> None:
        self._console = Console(highlight=False)
        self._offline = offline
        self._drawn: dict[int, str] = {}

    @property
    def _width(self) -> int:
        return min(WIDEST, self._console.width)

    def draw(self, message: Message, place: str) -> None:
        """Draws a message if it is new or has changed."""
        markdown = words(message)
        if self._drawn.get(message.id) == markdown:
            return
        self._drawn[message.id] = markdown
        colour = "yellow" if place.startswith("#") and not message.is_ephemeral else "magenta"
        place += " · only you can see this" if message.is_ephemeral else ""
        text = styled(re.sub(r"(?<!\\)<([@#]|t:)(\d+)(:R)?>", self._tag, markdown))
        self._console.print(
            Panel(
                text,
                title=escape(place),
                title_align="left",
                border_style=colour,
                width=self._width,
            )
        )

    def offer(self, pressables: list[Pressable]) -> None:
        """Each menu has lines of its own, and no control is split between two."""
        numbered = enumerate(pressables, start=1)
        for menu, group in groupby(numbered, lambda pair: pair[1].value and pair[1].menu):
            line = Text(f"{menu['placeholder']}  ", "italic") if menu else Text()
            for number, pressable in group:
                control = Text.assemble((f"[{number}] ", "bold cyan"), f"{pressable.label}  ")
                if line and line.cell_len + control.cell_len > self._width:
                    self._console.print(line)
                    line = Text()
                line = Text.assemble(line, control)
            self._console.print(line)

    def ask(self, question: str) -> str:
        # asyncio's own handler would leave Ctrl-C waiting until a line had been typed.
        handler = signal.signal(signal.SIGINT, _hang_up)
        try:
            return self._console.input(Text(f"{question} > ", "bold")).strip()
        except EOFError:
            self._console.print()
            raise
        finally:
            signal.signal(signal.SIGINT, handler)

    def say(self, remark: str) -> None:
        self._console.print(Text(remark, "cyan"))

    def _tag(self, tag: re.Match[str]) -> str:
        env, number = self._offline.env, int(tag[2])
        if tag[1] == "@":
            return f"@{env.backend.users[number].name}"
        if tag[1] == "#":
            return f"#{getattr(env.backend.channels.get(number), 'name', 'deleted')}"
        return f"in {max(0, round(number - env.now().timestamp()))} seconds"


def _hang_up(*_: object) -> None:
    raise EOFError
