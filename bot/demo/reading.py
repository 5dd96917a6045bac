"""A message as a person reads it: its words, and what can be pressed."""

from typing import NamedTuple

from simcord.backend.models import Message

from bot.delivery.layout.components import Json, Kind, parts


class Pressable(NamedTuple):
    """A button, one line of a select, or a whole checklist."""

    label: str
    custom_id: str
    value: str | None = None
    menu: Json | None = None

    @property
    def is_checklist(self) -> bool:
        return self.menu is not None and self.value is None

    @property
    def order(self) -> str:
        """The verb and action that it carries."""
        return self.value or self.custom_id.split(":", 5)[5]


def words(message: Message) -> str:
    """A picture is read as its alt text."""
    texts = []
    for part in parts(message.components):
        if part["type"] == Kind.TEXT:
            texts.append(part["content"])
        elif part["type"] == Kind.GALLERY:
            texts += [item["description"] for item in part["items"]]
    return message.content or "\n".join(texts).replace("\N{VARIATION SELECTOR-15}", "")


def pressables(message: Message) -> list[Pressable]:
    found = []
    for part in parts(message.components):
        if part["type"] == Kind.BUTTON and not part.get("disabled"):
            found.append(Pressable(part["label"], part["custom_id"]))
        elif part["type"] == Kind.SELECT and part["custom_id"].endswith(":"):
            found += [
                Pressable(o["label"], part["custom_id"], o["value"], part) for o in part["options"]
            ]
        elif part["type"] == Kind.SELECT:
            found.append(Pressable(part["placeholder"], part["custom_id"], menu=part))
    return found


def prefilled(question: Json) -> str:
    """The answer that a form's question holds when it opens."""
    blank = question["component"]
    ticked = (option["value"] for option in blank.get("options", ()) if option.get("default"))
    return str(next(ticked, blank.get("value", "")))
