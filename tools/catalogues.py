"""Gathers every word for players into a template, and compiles the translations: `make words`."""

import ast
from collections.abc import Iterator
from csv import DictReader
from pathlib import Path
from typing import IO

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from engine.clocks import Pace
from engine.computer import Level
from engine.games import catalogue as games
from engine.highwire.deck import Kind
from engine.options import house_rules
from engine.words import DOMAIN

ROOT = Path(__file__).parent.parent
LOCALES = ROOT / "engine" / "locales"
TEMPLATE = ROOT / "build" / f"{DOMAIN}.pot"
KEYWORDS = {**DEFAULT_KEYWORDS, "phrase": None, "nphrase": (1, 2)}


def python_calls(
    file: IO[bytes], *_: object, **__: object
) -> Iterator[tuple[int, str, tuple, list]]:
    """Babel's own reader of Python misses a call inside an f-string."""
    lines = (source := file.read().decode()).splitlines()
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in KEYWORDS:
            messages = tuple(a.value if isinstance(a, ast.Constant) else None for a in call.args)
            if isinstance(messages[0], str):
                above = lines[call.lineno - 2].strip(" #")
                notes = [above] if above.startswith("Translators:") else []
                yield call.lineno, name, messages, notes


def manual_lines(file: IO[bytes], *_: object, **__: object) -> Iterator[tuple[int, str, str, list]]:
    for number, line in enumerate(file.read().decode().splitlines(), start=1):
        if line:
            yield number, "_", line, []


def deck_words(file: IO[bytes], *_: object, **__: object) -> Iterator[tuple[int, str, str, list]]:
    for number, card in enumerate(DictReader(file.read().decode().splitlines()), start=2):
        for column in ("legacy", "uno", *Kind):
            yield number, "_", card[column], [f"Translators: a Highwire card's {column}."]


def template() -> Catalog:
    catalogue = Catalog(domain=DOMAIN, project="Game Night", fuzzy=False)
    methods = [("**.py", python_calls), ("**/manual.md", manual_lines), ("**/deck.csv", deck_words)]
    for package in ("bot", "cogs", "engine"):
        found = extract_from_dir(ROOT / package, methods, keywords=KEYWORDS)
        for file, line, message, notes, context in found:
            place = f"{package}/{file}", line
            catalogue.add(message, locations=[place], auto_comments=notes, context=context)
    rules = (rule for game in games().values() for rule in house_rules(game.options).values())
    for word in (*Pace, *Level, *(word for rule in rules for word in rule.values)):
        if not word.isdecimal():
            catalogue.add(str(word), auto_comments=["The value of a setting."])
    return catalogue


def compile_translations(locales: Path = LOCALES) -> None:
    for source in locales.glob(f"*/LC_MESSAGES/{DOMAIN}.po"):
        with source.open("rb") as po, source.with_suffix(".mo").open("wb") as mo:
            write_mo(mo, read_po(po))


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    with TEMPLATE.open("wb") as file:
        write_po(file, words := template(), width=100, include_lineno=False)
    compile_translations()
    print(f"{len(words):,} messages are in {TEMPLATE.relative_to(ROOT)}.")
