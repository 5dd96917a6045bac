"""Discord's Markdown, for a terminal."""

import re

from rich.text import Text


def styled(markdown: str) -> Text:
    return Text("\n").join(map(_line, markdown.splitlines()))


def _line(markdown: str) -> Text:
    quoted, markdown = markdown.startswith("> "), markdown.removeprefix("> ")
    style = "dim" if markdown.startswith("-#") else "bold" if markdown.startswith("#") else ""
    markdown = re.sub(r"^(-#|#+) ", "", markdown)
    line = Text("| " * quoted, style)
    for index, span in enumerate(re.split(r"(?<!\\)\*\*", markdown)):
        line.append(re.sub(r"\\(.)|[`*~]", r"\1", span), "bold" if index % 2 else "")
    return line
