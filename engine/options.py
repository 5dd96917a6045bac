"""House rules. A game declares them as a frozen struct whose fields all have defaults:

tokens: Annotated[Literal["auto", 1, 2], Meta(title="Tokens", description="...")] = "auto"

A field is a `Literal`, a `bool`, or an `int` with `ge` and `le`. It may also be a `str` that is
typed freely, with `extra={"tidy": f}`: `f` gives the one spelling of what was typed, or refuses it.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, Literal, cast, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from engine.inputs import Options
from engine.moves import Refusal
from engine.text import listed, literal, shortened, unaccented
from engine.words import ENGLISH, _, language, pgettext

PACE, LEVEL = "Pace", "Computers"
"""The titles of the settings that every game has."""
MOST_NUMBERS_LISTED = 12
LONGEST_LIST = 1500
"""In characters, so that a refusal fits in a message."""


class HouseRule(Struct, frozen=True):
    name: str
    title: str
    description: str
    default: str
    values: Mapping[str, Any]
    """Each value, by the word that people use for it."""
    tidy: Callable[[str], str] | None = None
    """For a rule that is typed freely, whose `values` hold only its default."""
    translate: Callable[[str], str] | None = None
    """For such a rule: a tidy value, in the reader's language."""

    def shown(self, word: str) -> str:
        if self.translate and word not in self.values and language() != ENGLISH:
            return self.translate(word)
        return shown(word, self.title)

    def allows(self, word: str) -> bool:
        try:
            return word in self.values or bool(self.tidy and self.tidy(word) == word)
        except Refusal:
            return False


class Preset(Struct, frozen=True):
    """A named choice of house rules. Those that it does not name are left as they are."""

    key: str
    """It is put in buttons and typed after `--preset`, so it never changes."""
    title: str
    description: str
    rules: Mapping[str, str]
    """The word for each value that it sets, by the name of the house rule."""
    seats: range | None = None
    """For an edition that seats more than the game's default does."""


def span(seats: range) -> str:
    return str(seats[0]) if len(seats) == 1 else f"{seats[0]}–{seats[-1]}"


def word_for(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def shown(word: str, setting: str = "") -> str:
    """A value of the setting with this English title, as its reader knows it."""
    return word if word.isdecimal() else pgettext(value_context(word, setting), str(word))


def value_context(word: str, setting: str) -> str:
    """Each setting's values are translated apart, so that they can agree with its name."""
    return "value of any setting" if word in ("on", "off", "auto") else f"value of “{setting}”"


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
        elif kind is str:
            values = [field.default]
        else:
            values = [False, True] if kind is bool else list(range(meta.ge, meta.le + 1))
        words = {word_for(value): value for value in values}
        default = word_for(field.default)
        typed = (meta.extra["tidy"], meta.extra.get("translate")) if kind is str else (None, None)
        rule = HouseRule(field.name, meta.title, meta.description, default, words, *typed)
        rules[field.name] = rule
    return rules


def resolve(options: type[Options], chosen: Mapping[str, str]) -> Options:
    """Options from words as people type them. Whatever is not named keeps its default."""
    rules = house_rules(options)
    values = {}
    for typed_name, typed_value in chosen.items():
        rule = rules.get(_tidy(typed_name).replace("-", "_"))
        if rule is None:
            known = (
                _("This game has {rules}.", rules=listed(rules))
                if rules
                else _("This game has none.")
            )
            refusal = _("There is no house rule called {typed}.", typed=_quoted(typed_name))
            raise Refusal(f"{refusal} {known}")
        word = word_typed(rule, typed_value, rule.name)
        values[rule.name] = word if rule.tidy else rule.values[word]
    return options(**values)


def word_typed(rule: HouseRule, typed: str, called: str) -> str:
    """The rule's own word for what was typed. A refusal speaks of the rule as `called`."""
    if _tidy(typed) in rule.values:  # What was saved means the same in every language.
        return _tidy(typed)
    for word in rule.values:
        if _tidy(typed) in (_tidy(word), _tidy(rule.shown(word))):
            return word
    if rule.tidy:
        return rule.tidy(typed)
    refusal = _("{rule} cannot be {typed}.", rule=called, typed=_quoted(typed))
    raise Refusal(f"{refusal} {what_to_choose(rule)}")


def what_to_choose(rule: HouseRule) -> str:
    words = list(map(rule.shown, rule.values))
    numbers = [int(word) for word in words if word.isdecimal()]
    if len(numbers) > MOST_NUMBERS_LISTED and numbers == list(range(numbers[0], numbers[-1] + 1)):
        ends = {"least": numbers[0], "most": numbers[-1]}
        if others := ", ".join(word for word in words if not word.isdecimal()):
            return _("Choose {values}, or a number from {least} to {most}.", values=others, **ends)
        return _("Choose a number from {least} to {most}.", **ends)
    return _("Choose {values}.", values=shortened(listed(words, "or"), LONGEST_LIST))


def in_force(options: type[Struct], chosen: Mapping[str, str]) -> dict[str, str]:
    """The word for every house rule, chosen or not."""
    return {name: chosen.get(name, rule.default) for name, rule in house_rules(options).items()}


def find_preset(presets: Sequence[Preset], typed: str) -> Preset:
    for preset in presets:
        if _tidy(typed) in (preset.key, _tidy(preset.title), _tidy(_(preset.title))):
            return preset
    keys = listed((preset.key for preset in presets), "or") if presets else ""
    advice = _("Choose {values}.", values=keys) if presets else _("This game has none.")
    refusal = _("There is no preset called {typed}.", typed=_quoted(typed))
    raise Refusal(f"{refusal} {advice}")


def matching_preset(presets: Sequence[Preset], words: Mapping[str, str]) -> Preset | None:
    """Of the presets that would change none of these rules, the one that says the most."""
    matching = (preset for preset in presets if preset.rules.items() <= words.items())
    return max(matching, key=lambda preset: len(preset.rules), default=None)


def _tidy(typed: str) -> str:
    return unaccented(typed.strip().strip("\"'"))


def _quoted(typed: str) -> str:
    return f"“{literal(shortened(typed, 40))}”"
