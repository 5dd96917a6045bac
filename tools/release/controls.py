"""An example of each kind of control: what Discord sends when it is used, and what that means."""

from collections.abc import Iterable, Iterator
from enum import Enum
from importlib import import_module
from typing import get_origin

from msgspec import json
from msgspec.structs import asdict, fields, replace

from bot.delivery.layout import custom_ids
from bot.delivery.layout.components import Layout, form_answers
from bot.demo.reading import parts
from bot.host.commands import Say
from engine.games import catalogue
from engine.match import Match
from engine.moves import Action, Move
from engine.screen import Buttons, Checklist, Choice, Control, Field, Form, Pick, Select

TABLE_ID, STAMP = 0xABC, "1.2"
EXAMPLE_TEXTS = {
    "zone": "Europe/Berlin",
    "key": "coup",
    "game": "coup",
    "name": "rules",
    "value": "published",
}
MOST_STEPS = 400
"""How far into each match its screens are looked at."""


def examples(matches: Iterable[Match]) -> list[dict]:
    found = {}
    for match in matches:
        for kind, control in _game_controls(match):
            found.setdefault((match.game.key, *kind), control)
    games = [(key, control) for (key, *_), control in found.items()]
    return [
        {"game": game, "sent": sent, "means": meaning(game, sent)}
        for game, control in [*games, *((None, control) for control in _bot_controls())]
        for sent in _uses(control)
    ]


def meaning(game: str | None, sent: dict) -> dict:
    press = custom_ids.read(sent["custom_id"], sent.get("values", []))
    if "components" in sent:
        press = replace(press, answers=form_answers(sent["components"]))
    means = {"table": press.table_id, "stamp": press.stamp, "verb": press.verb.name}
    if press.parts:
        action = press.action(catalogue()[game].moves if game else bot_actions())
        values = json.decode(json.encode(asdict(action)))
        means |= {"action": type(action).__name__, "fields": values}
    return means


def bot_actions(base: type[Action] = Action) -> Iterator[type[Action]]:
    import_module("cogs.presses")  # With it come all the commands and pages.
    for kind in base.__subclasses__():
        if kind is not Move:
            yield from bot_actions(kind) if kind.__subclasses__() else [kind]


def _bot_controls() -> Iterator[Control]:
    """Every command and page, in each kind of control that can carry it."""
    for kind in sorted(bot_actions(), key=lambda kind: kind.__name__):
        action = kind(**{field.name: _example(field) for field in fields(kind)})
        yield Buttons([Choice("", action)])
        yield Select("", [Choice("", action)])
        for field in fields(kind):
            if get_origin(field.type) is tuple:
                pick = Pick("", "coup" if field.type == tuple[str, ...] else 1)
                yield Checklist("", action, field.name, [pick], 1, 1)
    yield Buttons([Form("", Say("wolves"), [Field("text", "")])])


def _example(field) -> object:
    if field.type is str and field.name in EXAMPLE_TEXTS:
        return EXAMPLE_TEXTS[field.name]
    if not field.required:
        return field.default
    if isinstance(field.type, type) and issubclass(field.type, Enum):
        return next(iter(field.type))
    return {str: "text", bool: True}.get(field.type, () if get_origin(field.type) is tuple else 1)


def _game_controls(played: Match) -> Iterator[tuple[tuple, Control]]:
    """The controls on a match's board and panels, and behind each kind of draft."""
    match = Match.deal(played.game, played.setup)
    names, screens = [f"P{seat}" for seat in played.seats], match.game.screens
    for given in played.log[:MOST_STEPS]:
        for viewer in (None, *filter(match.prompt, match.seats)):
            show, drafts, seen = screens.board if viewer is None else screens.panel, [None], set()
            for draft in drafts:
                for part, control in _singly(show(match.scene(viewer, names, draft)).controls):
                    kind = _kind(part, control)
                    if kind in seen or not isinstance(part.action, Move | None):
                        continue
                    seen.add(kind)
                    yield kind, control
                    if getattr(part, "draft", False):
                        drafts.append(part.action)
        match.apply(given)


def _singly(controls: Iterable[Control]) -> Iterator[tuple[Choice | Form | Checklist, Control]]:
    for control in controls:
        if not isinstance(control, Checklist):
            usable = (choice for choice in control.choices if getattr(choice, "enabled", True))
            yield from ((choice, replace(control, choices=[choice])) for choice in usable)
        elif control.picks:
            yield control, control


def _kind(part: Choice | Form | Checklist, control: Control) -> tuple:
    filled = map(type, asdict(part.action).values()) if part.action else ()
    return type(control), type(part), getattr(part, "draft", False), type(part.action), *filled


def _uses(control: Control) -> Iterator[dict]:
    """As the data of an interaction."""
    layout = Layout(TABLE_ID, STAMP)
    _, part = parts(list(layout.rows(control)))
    values = [option["value"] for option in part.get("options", [])]
    sent = {"custom_id": part["custom_id"], "component_type": int(part["type"])}
    yield sent | ({"values": values[: part.get("min_values") or 1]} if values else {})
    if isinstance(control, Buttons) and isinstance(control.choices[0], Form):
        form = layout.form(control.choices[0])
        answers = [{"component": _answer(asked["component"])} for asked in form["components"]]
        yield {"custom_id": form["custom_id"], "components": answers}


def _answer(blank: dict) -> dict:
    given = {"values": [blank["options"][0]["value"]]} if "options" in blank else {"value": "1"}
    return {"custom_id": blank["custom_id"], "type": int(blank["type"])} | given
