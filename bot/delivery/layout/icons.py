"""Fills in a message's icons, as emojis or as text."""

from collections.abc import Iterator, Mapping
from typing import Any

from discord import PartialEmoji

from engine.icons import resolved

MOST_PLAIN, MOST_IN_COMPONENTS = 2000, 4000
"""Characters of text in one message."""


def filled(part: dict[str, Any], emojis: Mapping[str, PartialEmoji]) -> dict[str, Any]:
    """A message's JSON, in which each `emoji` is an icon's key, made fit to send."""
    done = dict(part)
    if "content" in part:
        text = resolved(part["content"], lambda key: str(emojis.get(key, "")))
        done["content"] = text.strip()
    if emoji := emojis.get(done.pop("emoji", "")):
        done["emoji"] = {"id": str(emoji.id), "name": emoji.name}
    for inner in ("components", "options"):
        if inner in part:
            # A text that held only ornaments is left empty, which Discord would refuse.
            inside = (filled(each, emojis) for each in part[inner])
            done[inner] = [each for each in inside if each.get("content") != ""]
    return done


def fits(body: dict[str, Any]) -> bool:
    most = MOST_PLAIN if "content" in body else MOST_IN_COMPONENTS
    return sum(map(width, _texts(body))) <= most


def width(text: str) -> int:
    """Its length by the strictest count, in which an emoji can be two characters."""
    return len(text.encode("utf-16-le")) // 2


def _texts(part: dict[str, Any]) -> Iterator[str]:
    yield part.get("content", "")
    for each in part.get("components", ()):
        yield from _texts(each)
