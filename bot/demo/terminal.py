"""Discord's messages, drawn in a terminal."""

import re

from rich.console import Console
from rich.markup import escape
from rich.panel import Panel
from rich.text import Text
from simcord.backend.models import Message

from bot.demo.offline import Offline
from bot.demo.reading import Pressable, words

WIDEST = 76


class Terminal:
    def __init__(self, offline: Offline) -> None:
        self.console = Console(highlight=False)
        self._offline = offline
        self._drawn: dict[int, str] = {}

    def draw(self, message: Message, place: str) -> bool:
        """Draws a message if it is new or has changed, and returns whether it did."""
        markdown = words(message)
        if self._drawn.get(message.id) == markdown:
            return False
        self._drawn[message.id] = markdown
        colour = "yellow" if place.startswith("#") and not message.is_ephemeral else "magenta"
        place += " · only you can see this" if message.is_ephemeral else ""
        text = Text("\n").join(map(self._line, markdown.splitlines()))
        width = min(WIDEST, self.console.width)
        self.console.print(
            Panel(text, title=escape(place), title_align="left", border_style=colour, width=width)
        )
        return True

    def offer(self, pressables: list[Pressable]) -> None:
        menu = None
        line = Text()
        for number, pressable in enumerate(pressables, start=1):
            if pressable.menu is not menu and line:
                line.append("\n")
            if pressable.menu is not menu and pressable.menu and pressable.value:
                line.append(f"{pressable.menu['placeholder']}  ", "italic")
            menu = pressable.menu
            line.append(f"[{number}]\N{NO-BREAK SPACE}", "bold cyan").append(f"{pressable.label}  ")
        self.console.print(line)

    def say(self, remark: str) -> None:
        self.console.print(Text(remark, "cyan"))

    def _line(self, markdown: str) -> Text:
        style = "dim" if markdown.startswith("-#") else "bold" if markdown.startswith("#") else ""
        markdown = re.sub(r"^(-#|#+) ", "", re.sub(r"^> ", "│ ", markdown))
        markdown = re.sub(r"(?<!\\)<([@#]|t:)(\d+)(:R)?>", self._tag, markdown)
        line = Text(style=style)
        for index, span in enumerate(re.split(r"(?<!\\)\*\*", markdown)):
            line.append(re.sub(r"\\(.)|[`*~]", r"\1", span), "bold" if index % 2 else "")
        return line

    def _tag(self, tag: re.Match[str]) -> str:
        env, number = self._offline.env, int(tag[2])
        if tag[1] == "@":
            return f"@{env.backend.users[number].name}"
        if tag[1] == "#":
            return f"#{getattr(env.backend.channels.get(number), 'name', 'deleted')}"
        return f"in {max(0, round(number - env.now().timestamp()))} seconds"
