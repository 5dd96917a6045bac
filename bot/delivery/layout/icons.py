"""Fills in a message's icons, as emojis or as text."""

from collections.abc import Iterator, Mapping
from typing import Any

from discord import PartialEmoji
from msgspec import json

from engine.icons import resolved

MOST_PLAIN, MOST_IN_COMPONENTS = 2000, 4000
"""Characters of text in one message."""
_FILLED_IN = frozenset({"content", "emoji", "components", "options"})


def filled(part: dict[str, Any], emojis: Mapping[str, PartialEmoji]) -> dict[str, Any]:
    """A message's JSON, in which each `emoji` is an icon's key, made fit to send."""
    if _FILLED_IN.isdisjoint(part):
        return part
    done = dict(part)
    if "content" in part:
        done["content"] = resolved(part["content"], emojis.get if emojis else None).strip()
    if emoji := emojis.get(done.pop("emoji", "")):
        done["emoji"] = {"id": str(emoji.id), "name": emoji.name}
    for inner in ("components", "options"):
        if inner in part:
            # A text that held only ornaments is left empty, which Discord would refuse.
            inside = [filled(each, emojis) for each in part[inner]]
            done[inner] = [each for each in inside if each.get("content") != ""]
    return done


def fits(body: dict[str, Any]) -> bool:
    most = MOST_PLAIN if "content" in body else MOST_IN_COMPONENTS
    # Its JSON is longer than its text, and is much quicker to measure.
    return len(json.encode(body)) <= most or sum(map(width, _texts(body))) <= most


def width(text: str) -> int:
    """Its length by the strictest count, in which an emoji can be two characters."""
    return len(text.encode("utf-16-le")) // 2


def _texts(part: dict[str, Any]) -> Iterator[str]:
    yield part.get("content", "")
    for each in part.get("components", ()):
        yield from _texts(each)
