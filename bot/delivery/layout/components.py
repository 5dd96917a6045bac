"""Screens as the JSON of Discord's messages and forms."""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cached_property
from hashlib import blake2b
from itertools import count
from math import ceil
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct, json, to_builtins
from msgspec.structs import replace

from bot.art import can_draw, has_letters_for
from bot.delivery.layout import custom_ids
from bot.delivery.layout.custom_ids import Verb
from bot.delivery.layout.icons import filled, fits
from engine.cards import Face
from engine.icons import Icon
from engine.moves import Action
from engine.screen import (
    Buttons,
    Cards,
    Checklist,
    Choice,
    Form,
    Grid,
    Pick,
    Scoreboard,
    Screen,
    Select,
    Tone,
)
from engine.text import shortened

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]
Pictured: TypeAlias = Sequence[Face] | Grid | Scoreboard

PUBLIC_ACCENT, PRIVATE_ACCENT = 0xE8A33D, 0x7C6FF0
SUPPRESS_EMBEDS, EPHEMERAL, COMPONENTS_V2 = 1 << 2, 1 << 6, 1 << 15
AS_TEXT = "\N{VARIATION SELECTOR-15}"
_STYLES = {Tone.MAIN: 1, Tone.PLAIN: 2, Tone.GOOD: 3, Tone.DANGER: 4}


class Kind(IntEnum):
    ROW = 1
    BUTTON = 2
    SELECT = 3
    TEXT_INPUT = 4
    TEXT = 10
    GALLERY = 12
    CONTAINER = 17
    LABEL = 18


class Payload(Struct, frozen=True, dict=True):
    body: Json
    pictures: Mapping[str, Pictured] = {}
    """By file name. They are drawn only if they must be uploaded."""
    files: Mapping[str, bytes] = {}
    with_icons: Json = {}
    """Parts of `body` again, with their icons left to be filled in as it is sent."""

    @cached_property
    def digest(self) -> str:
        return fingerprint((self.body, self.pictures, self.with_icons))


def _payload(body: Json, pictures: Mapping[str, Pictured] = {}) -> Payload:
    as_text = filled(body, {})
    if as_text == body:
        return Payload(body, pictures)
    with_icons: Json = {name: body[name] for name in ("content", "components") if name in body}
    return Payload(as_text, pictures, with_icons=with_icons)


def parts(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from parts(component.get("components", []))


def fingerprint(value: object) -> str:
    return blake2b(json.encode(value), digest_size=8).hexdigest()


def plain(
    text: str, *, pings: Sequence[int] = (), button: Choice | None = None, table_id: int = 0
) -> Payload:
    """An ordinary message: the only kind that a phone can preview."""
    mentions = {"parse": [], "users": [str(user_id) for user_id in pings]}
    body: Json = {"content": text, "allowed_mentions": mentions, "flags": SUPPRESS_EMBEDS}
    if button:
        body["components"] = list(Layout(table_id).rows(Buttons([button])))
    return _payload(body)


def ephemeral(payload: Payload) -> Payload:
    return replace(payload, body={**payload.body, "flags": payload.body["flags"] | EPHEMERAL})


class Layout:
    """Lays out one message."""

    def __init__(self, table_id: int = 0, stamp: str = "", *, pictures: bool = False) -> None:
        self._table_id = table_id
        self._stamp = stamp
        self._with_pictures = pictures
        self._positions = count()

    def message(self, screen: Screen, accent: int = PRIVATE_ACCENT) -> Payload:
        parts: list[Json] = []
        pictures: dict[str, Pictured] = {}
        text = heading = f"### {screen.title}" if screen.title else ""
        for block in filter(None, screen.blocks):
            if isinstance(block, Cards) and block.faces and self._with_pictures:
                if block.captioned:
                    text += _gap(text == heading) + f"**{block.caption}**"
                name = f"cards{len(pictures) + 1}.png"
                pictures[name] = block.faces
                parts += [*_text(text), _gallery(name, ", ".join(f.label for f in block.faces))]
                text = ""
            elif isinstance(block, Grid | Scoreboard) and self._with_pictures and _fits_font(block):
                name = f"grid{len(pictures) + 1}.png"
                pictures[name] = block
                parts += [*_text(text), _gallery(name, str(block))]
                text = ""
            else:
                text += _gap(text == heading or str(block).startswith("-#")) + str(block)
        parts += _text(text)
        for control in screen.controls:
            parts += self.rows(control)
        parts += _text(screen.small_print)
        container = {"type": Kind.CONTAINER, "accent_color": accent, "components": parts}
        body = {
            "components": [container],
            "flags": COMPONENTS_V2,
            "allowed_mentions": {"parse": []},
        }
        payload = _payload(body, pictures)
        return replace(payload, body=within_limit(payload.body))

    def rows(self, control: Buttons | Select | Checklist) -> Iterator[Json]:
        if isinstance(control, Buttons):
            for choices in _evenly(control.choices, 5):
                yield _row(*map(self._button, choices))
        elif isinstance(control, Select):
            menus = _evenly([choice for choice in control.choices if choice.enabled], 25)
            for number, menu in enumerate(menus, start=1):
                part = f" ({number}/{len(menus)})" if len(menus) > 1 else ""
                yield _row(self._select(shortened(control.placeholder, 140) + part, menu))
        elif control.picks:
            yield _row(self._checklist(control))

    def form(self, form: Form) -> Json:
        questions = []
        for number, field in enumerate(form.fields):
            answer: Json = {"custom_id": f"{field.name}:{number}"}
            if field.picks:
                answer |= {"type": Kind.SELECT, "options": list(map(_pick, field.picks))}
                if field.several:
                    answer |= {"min_values": 0, "max_values": len(field.picks), "required": False}
            else:
                style = 2 if field.paragraph else 1
                answer |= {"type": Kind.TEXT_INPUT, "style": style, "max_length": field.max_length}
            if field.hint:
                answer["placeholder"] = shortened(field.hint, 100)
            if field.typed:
                answer["value"] = field.typed
            question = {
                "type": Kind.LABEL,
                "label": shortened(field.label, 45),
                "component": answer,
            }
            questions.append(question | _described(field.note))
        custom_id = self._address(form.action) + custom_ids.order(Verb.ACT, form.action)
        return {"custom_id": custom_id, "title": shortened(form.label, 45), "components": questions}

    def _button(self, choice: Choice | Form) -> Json:
        verb = Verb.OPEN_FORM if isinstance(choice, Form) else _verb(choice)
        return {
            "type": Kind.BUTTON,
            "style": _STYLES[choice.tone],
            "label": shortened(choice.label, 80),
            "custom_id": self._address(choice.action) + custom_ids.order(verb, choice.action),
            "disabled": isinstance(choice, Choice) and not choice.enabled,
            **_emoji(choice.icon),
        }

    def _select(self, placeholder: str, choices: Sequence[Choice]) -> Json:
        options = {}
        for choice in choices:
            value = custom_ids.order(_verb(choice), choice.action)
            options[value] = {"label": shortened(choice.label, 100), "value": value}
            options[value] |= _emoji(choice.icon)
            if choice.note:
                options[value]["description"] = shortened(choice.note, 100)
        return {
            "type": Kind.SELECT,
            "custom_id": self._address(choices[0].action),
            "placeholder": placeholder,
            "options": list(options.values()),
        }

    def _checklist(self, checklist: Checklist) -> Json:
        address = self._address(checklist.action, checklist.field)
        return {
            "type": Kind.SELECT,
            "custom_id": address + custom_ids.order(_verb(checklist), checklist.action),
            "placeholder": shortened(checklist.placeholder, 150),
            "options": list(map(_pick, checklist.picks)),
            "min_values": checklist.least,
            "max_values": checklist.most,
        }

    def _address(self, action: Action | None, field: str = "") -> str:
        return custom_ids.address(self._table_id, self._stamp, action, next(self._positions), field)


def within_limit(body: Json) -> Json:
    """Screens are measured without the marks that keep suits as text, so those give way."""
    (container,) = body["components"]
    if fits(body):
        return body
    inside = [
        part | {"content": part["content"].replace(AS_TEXT, "")} if "content" in part else part
        for part in container["components"]
    ]
    return body | {"components": [container | {"components": inside}]}


def form_answers(components: list[Json]) -> dict[str, list[str]]:
    """What a submitted form holds, by the name of the field that it fills."""
    answers: dict[str, list[str]] = {}
    for question in components:
        answer = question.get("component", {})
        name = answer.get("custom_id", "").partition(":")[0]
        answers.setdefault(name, []).extend(answer.get("values") or [answer.get("value") or ""])
    return answers


def as_value(value: int | str) -> str:
    """As a select carries it. An enum's own `str` is its name for players, which will not do."""
    return str(to_builtins(value))


def _fits_font(block: Grid | Scoreboard) -> bool:
    return can_draw(block) if isinstance(block, Grid) else has_letters_for(block)


def _verb(control: Choice | Checklist) -> Verb:
    return Verb.DRAFT if control.draft else Verb.ACT


def _gap(is_tight: bool) -> str:
    """A heading and small print bring their own spacing."""
    return "\n" if is_tight else "\n\n"


def _emoji(icon: Icon | None) -> Json:
    return {"emoji": icon.key} if icon else {}


def _text(text: str) -> list[Json]:
    # As emoji, the black suits all but vanish on a dark theme.
    content = text.strip().replace("♠", f"♠{AS_TEXT}").replace("♣", f"♣{AS_TEXT}")
    return [{"type": Kind.TEXT, "content": content}] if content else []


def _gallery(name: str, in_words: str) -> Json:
    description = shortened(in_words, 1024)
    item = {"media": {"url": f"attachment://{name}"}, "description": description}
    return {"type": Kind.GALLERY, "items": [item]}


def _row(*components: Json) -> Json:
    return {"type": Kind.ROW, "components": list(components)}


def _pick(pick: Pick) -> Json:
    return {
        "label": shortened(pick.label, 100),
        "value": as_value(pick.value),
        "default": pick.chosen,
        **_described(pick.note),
    }


def _described(note: str) -> Json:
    return {"description": shortened(note, 100)} if note else {}


def _evenly(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """In as few groups as will hold them, so that six buttons are three and three."""
    groups = ceil(len(items) / most)
    size = ceil(len(items) / groups) if groups else most
    return [items[start : start + size] for start in range(0, len(items), size)]
