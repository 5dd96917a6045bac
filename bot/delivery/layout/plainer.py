"""Plainer forms of a message, for when Discord refuses it as it was laid out."""

import re
from collections.abc import Iterator
from itertools import groupby

from bot.delivery.layout.components import (
    COMPONENTS_V2,
    SUPPRESS_EMBEDS,
    Json,
    Kind,
    parts,
    within_limit,
)
from bot.delivery.layout.icons import MOST_PLAIN, width

MOST_ROWS, BUTTONS_A_ROW, OPTIONS_A_MENU = 5, 5, 25
GAP = "…"


def without_pictures(body: Json) -> Json:
    """A laid-out message with each picture's alt text in its place."""
    (container,) = body["components"]
    inside = [
        {"type": Kind.TEXT, "content": _words(part)} if part["type"] == Kind.GALLERY else part
        for part in container["components"]
    ]
    return within_limit(body | {"components": [container | {"components": inside}]})


def ordinary(body: Json) -> Json:
    """A laid-out message as 2,000 characters of text and five rows of controls."""
    everything = list(parts(body["components"]))
    text = "\n".join(filter(None, map(_words, everything)))
    rows = [part["components"] for part in everything if part["type"] == Kind.ROW]
    return body | {
        "content": _abridged(text),
        "components": [{"type": Kind.ROW, "components": row} for row in _in_five_rows(rows)],
        "flags": body["flags"] & ~COMPONENTS_V2 | SUPPRESS_EMBEDS,
    }


def bare(body: Json) -> Json:
    """An ordinary message with nothing but its text."""
    return body | {"content": _abridged(body["content"]), "components": []}


def _words(part: Json) -> str:
    is_picture = part["type"] == Kind.GALLERY
    return str(part["items"][0]["description"] if is_picture else part.get("content", ""))


def _abridged(text: str) -> str:
    """The start says where we are, and the end what is asked, so the middle goes."""
    if width(text) <= MOST_PLAIN:
        return text
    # By whole lines, unless one is very long.
    pieces = re.findall(r"[^\n]{1,300}\n?|\n", text)
    room = MOST_PLAIN - width(f"{GAP}\n")
    start: list[str] = []
    end: list[str] = []
    while True:
        from_start = len(start) <= len(end)
        piece = pieces.pop(0 if from_start else -1)
        if (room := room - width(piece)) < 0:
            return "".join([*start, f"{GAP}\n", *reversed(end)])
        (start if from_start else end).append(piece)


def _in_five_rows(rows: list[list[Json]]) -> list[list[Json]]:
    """Buttons close ranks, and if that is not enough, they become menus."""
    if len(rows) <= MOST_ROWS:
        return rows
    menus = [row for row in rows if row[0]["type"] == Kind.SELECT]
    buttons = [part for row in rows for part in row if part["type"] == Kind.BUTTON]
    buttons = [button for button in buttons if not button["disabled"]]
    packed = [*menus, *_groups(buttons, BUTTONS_A_ROW)]
    return packed if len(packed) <= MOST_ROWS else [*menus, *_as_menus(buttons)][:MOST_ROWS]


def _as_menus(buttons: list[Json]) -> Iterator[list[Json]]:
    """A button's id is an address and an order. A menu has one address, and an order a line."""

    def stamp(button: Json) -> str:
        return str(button["custom_id"].split(":")[2])

    for _, alike in groupby(sorted(buttons, key=stamp, reverse=True), stamp):
        for group in _groups(list(alike), OPTIONS_A_MENU):
            labels = {button["custom_id"].split(":", 5)[5]: button["label"] for button in group}
            address = ":".join(group[0]["custom_id"].split(":")[:5]) + ":"
            menu = {
                "type": Kind.SELECT,
                "custom_id": address,
                "placeholder": f"{group[0]['label']} {GAP}",
                "options": [{"label": label, "value": order} for order, label in labels.items()],
            }
            yield [menu]


def _groups(items: list[Json], size: int) -> list[list[Json]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
