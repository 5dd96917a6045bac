"""What a control says when it is pressed. No view is kept in memory, so its id says it all:

    1:<table>:<stamp>:<position>:<field>:<verb><action>

The action is a JSON list of its tag and its fields. Only a game's moves have a stamp. A select's
id ends at the last colon, and each of its values is a verb and an action.
"""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, TypeVar

from msgspec import MsgspecError, Struct, json
from msgspec.structs import astuple

from engine.moves import Action, Move, Refusal
from engine.words import _

VERSION = 1
LONGEST_ID = 100
A = TypeVar("A", bound=Action)
_ID = re.compile(
    rf"{VERSION}:([0-9a-f]{{1,12}}):(\d{{1,9}}\.\d{{1,9}}|):\d{{1,3}}:(\w{{0,20}}):([adf])(\[.*\])",
    re.ASCII,
)


class Garbled(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That control no longer works. `/table show` brings up the board."))


class Verb(StrEnum):
    ACT = "a"
    DRAFT = "d"
    OPEN_FORM = "f"


class Press(Struct, frozen=True):
    table_id: int
    stamp: str
    verb: Verb
    parts: list[Any]
    answers: Mapping[str, list[str]]
    """What was ticked or typed, by the name of the field that it fills."""

    def action(self, kinds: Iterable[type[A]]) -> A:
        tag, *values = self.parts or [None]
        kind = next((kind for kind in kinds if kind.__struct_config__.tag == tag), None)
        if kind is None or len(values) > len(kind.__struct_fields__):
            raise Garbled
        fields = dict(zip(kind.__struct_fields__, values, strict=False))
        for name, answers in self.answers.items():
            if name not in fields:
                raise Garbled
            is_list = isinstance(fields[name], list) or len(answers) != 1
            if is_list:
                fields[name] = answers
            else:
                fields[name] = _number(answers[0]) if type(fields[name]) is int else answers[0]
        try:
            # Through JSON, which refuses what could not be saved, such as half of an emoji.
            return json.decode(json.encode(fields), type=kind, strict=not self.answers)
        except (MsgspecError, UnicodeError):
            raise Garbled from None


def _number(typed: str) -> int:
    try:
        return int(typed.strip().strip("\"'‘’“”"))
    except ValueError:
        raise Refusal(_("Type a whole number in digits, such as 3.")) from None


def address(
    table_id: int, stamp: str, action: Action | None, position: int, field: str = ""
) -> str:
    """The start of an id. `position` keeps the ids of one message distinct."""
    is_move = action is None or isinstance(action, Move)
    return f"{VERSION}:{table_id:x}:{stamp if is_move else ''}:{position}:{field}:"


def order(verb: Verb, action: Action | None) -> str:
    """The end of an id, or a select's value."""
    parts = (action.__struct_config__.tag, *astuple(action)) if action else ()
    return verb + json.encode(parts).decode()


def read(custom_id: str, values: list[str]) -> Press:
    if len(values) > 25 or any(len(text) > LONGEST_ID for text in (custom_id, *values)):
        raise Garbled
    if custom_id.endswith(":") and len(values) == 1:
        custom_id += values[0]
    found = _ID.fullmatch(custom_id)
    if found is None:
        raise Garbled
    table_id, stamp, field, verb, action = found.groups()
    try:
        parts = json.decode(action, type=list)
    except (MsgspecError, UnicodeError):
        raise Garbled from None
    return Press(int(table_id, 16), stamp, Verb(verb), parts, {field: values} if field else {})
