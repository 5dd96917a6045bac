"""House rules. A game declares them as a frozen struct whose fields all have defaults:

tokens: Annotated[Literal["auto", 1, 2], Meta(title="Tokens", description="...")] = "auto"

A field is a `Literal`, a `bool`, or an `int` with `ge` and `le`.
"""

from collections.abc import Hashable, Mapping
from functools import cache
from typing import Annotated, Any, Literal, cast, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from engine.inputs import Options
from engine.moves import Refusal
from engine.text import listed, literal, shortened


class HouseRule(Struct, frozen=True):
    name: str
    title: str
    description: str
    default: str
    values: Mapping[str, Any]
    """Each value, by the word that people use for it."""


def word_for(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def house_rules(options: type[Struct]) -> Mapping[str, HouseRule]:
    return _declared(cast(Hashable, options))


@cache
def _declared(options: type[Struct]) -> Mapping[str, HouseRule]:
    rules = {}
    for field in fields(options):
        assert get_origin(field.type) is Annotated, f"{field.name} needs a title and description"
        kind, meta = get_args(field.type)
        if get_origin(kind) is Literal:
            values = list(get_args(kind))
        else:
            values = [False, True] if kind is bool else list(range(meta.ge, meta.le + 1))
        words = {word_for(value): value for value in values}
        default = word_for(field.default)
        rules[field.name] = HouseRule(field.name, meta.title, meta.description, default, words)
    return rules


def resolve(options: type[Options], chosen: Mapping[str, str]) -> Options:
    """Options from words as people type them. Whatever is not named keeps its default."""
    rules = house_rules(options)
    values = {}
    for typed_name, typed_value in chosen.items():
        rule = rules.get(_tidy(typed_name).replace("-", "_"))
        if rule is None:
            known = f"This game has {listed(rules)}." if rules else "This game has none."
            raise Refusal(f"There is no house rule called {_quoted(typed_name)}. {known}")
        if _tidy(typed_value) not in rule.values:
            raise Refusal(
                f"{rule.name} cannot be {_quoted(typed_value)}. Choose {listed(rule.values, 'or')}."
            )
        values[rule.name] = rule.values[_tidy(typed_value)]
    return options(**values)


def _tidy(typed: str) -> str:
    return typed.strip().strip("\"'").lower()


def _quoted(typed: str) -> str:
    return f"“{literal(shortened(typed, 40))}”"
