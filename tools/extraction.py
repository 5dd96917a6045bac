"""Finds every word for players, with the notes that a translator needs."""

import ast
import re
from collections.abc import Iterator, Sequence
from csv import DictReader
from pathlib import Path
from typing import IO

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from bot.app import create_bot
from bot.delivery.layout.components import Json
from bot.delivery.transport.translator import CHOICE, OPTION_NAME, command_context
from bot.settings import Settings
from engine.clocks import Pace
from engine.computer import Level
from engine.games import catalogue as games
from engine.highwire.deck import Kind
from engine.options import LEVEL, PACE, house_rules, value_context
from engine.words import DOMAIN

ROOT = Path(__file__).parent.parent
KEYWORDS = {**DEFAULT_KEYWORDS, "phrase": None, "nphrase": (1, 2), "NP_": ((1, "c"), 2)}
LIMITS = {
    ("Choice", 0): ("A button, or a line of a menu", 80),
    ("Choice", "note"): ("The small print of a line of a menu", 100),
    ("Pick", 0): ("A line of a menu", 100),
    ("Pick", "note"): ("The small print of a line of a menu", 100),
    ("Select", 0): ("What a closed menu says", 140),
    ("Checklist", 0): ("What a closed menu says", 150),
    ("Form", 0): ("A button, and the title of the form that it opens", 45),
    ("Field", 1): ("A question in a form", 45),
    ("Field", "hint"): ("The hint in an empty box of a form", 100),
    ("Meta", "title"): ("The name of a house rule", 45),
    ("Meta", "description"): ("What a house rule does", 100),
}
"""By the call, and the argument of it, that a message is given to."""
PLAIN = {"name", "names", "count", "channel", "game", "most", "least"}
"""Placeholders that always mean the same. Any other has a note of the code that fills it."""
SUBCOMMANDS = (1, 2)
CARD_NOTE = "Printed on a card, where more than 16 letters are hard to read."
NAME_NOTE = "Lower case, no spaces, and unlike its neighbours' names. At most 32 characters."

Found = Iterator[tuple[int, str, object, list[str]]]


def python_calls(file: IO[bytes], *_: object, **__: object) -> Found:
    """Babel's own reader of Python misses a call inside an f-string."""
    lines = (source := file.read().decode()).splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    limits = dict(limit for call in calls for limit in _limits_within(call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if (name := getattr(call.func, "id", "")) in KEYWORDS:
            messages = tuple(a.value if isinstance(a, ast.Constant) else None for a in call.args)
            if isinstance(messages[0], str):
                above = lines[call.lineno - 2].strip(" #")
                notes = [above] if above.startswith("Translators:") else []
                notes += [limits[call]] if call in limits else []
                yield call.lineno, name, messages, [*notes, *_fillings(call)]


def _limits_within(call: ast.Call) -> Iterator[tuple[ast.AST, str]]:
    name = getattr(call.func, "id", "")
    for place, argument in [*enumerate(call.args), *((k.arg, k.value) for k in call.keywords)]:
        if (name, place) in LIMITS:
            what, most = LIMITS[name, place]
            yield from ((n, f"{what}. At most {most} characters.") for n in ast.walk(argument))


def _fillings(call: ast.Call) -> Iterator[str]:
    for keyword in call.keywords:
        code = ast.unparse(keyword.value)
        if keyword.arg and keyword.arg not in {*PLAIN, code} and len(code) <= 60:
            yield f"{{{keyword.arg}}} = {code}"


def manual_lines(file: IO[bytes], *_: object, **__: object) -> Found:
    for number, line in enumerate(file.read().decode().splitlines(), start=1):
        if line:
            yield number, "_", line, []


def deck_words(file: IO[bytes], *_: object, **__: object) -> Found:
    for number, card in enumerate(DictReader(file.read().decode().splitlines()), start=2):
        for column in ("legacy", "uno", *Kind):
            yield number, "_", card[column], [f"Translators: a Highwire card's {column}."]


async def slash_commands() -> list[Json]:
    bot = create_bot(Settings("offline", Path("unopened.db")))
    await bot.add_cogs()
    return bot.described_commands()


def template(commands: Sequence[Json] = ()) -> Catalog:
    catalogue = Catalog(domain=DOMAIN, project="Game Night", fuzzy=False)
    methods = [("**.py", python_calls), ("**/manual.md", manual_lines), ("**/deck.csv", deck_words)]
    for package in ("bot", "cogs", "engine"):
        found = extract_from_dir(ROOT / package, methods, keywords=KEYWORDS)
        for file, line, message, notes, context in found:
            place = f"{package}/{file}", line
            catalogue.add(message, locations=[place], auto_comments=notes, context=context)
    _add_settings(catalogue)
    _note_names_on_cards(catalogue)
    _add_commands(catalogue, commands)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "2% of" for a placeholder.
    return catalogue


def _add_settings(catalogue: Catalog) -> None:
    settings = [(PACE, list(Pace), "engine/clocks.py"), (LEVEL, list(Level), "engine/computer.py")]
    for game in games().values():
        for rule in house_rules(game.options).values():
            settings.append((rule.title, list(rule.values), f"engine/games/{game.key}"))
            if set(re.findall(r"\w+", rule.description.lower())) & set(rule.values):
                note = f"It names values of “{rule.title}”: use your words for them."
                catalogue.add(rule.description, auto_comments=[note])
    for title, words, place in settings:
        for word in (str(word) for word in words if not word.isdecimal()):
            catalogue.add(word, locations=[(place, 0)], context=value_context(word, title))


def _note_names_on_cards(catalogue: Catalog) -> None:
    titles = {card.face.title for game in games().values() for card in game.screens.cards()}
    for message in catalogue:
        if message.id and message.id in titles:
            message.auto_comments.append(CARD_NOTE)


def _add_commands(catalogue: Catalog, commands: Sequence[Json], parent: str = "") -> None:
    for command in commands:
        name, description = command["name"], command["description"]
        is_command = not parent or command["type"] in SUBCOMMANDS
        context = command_context(parent) if is_command else OPTION_NAME
        notes = [NAME_NOTE, description] if is_command else [NAME_NOTE]
        catalogue.add(name, context=context, auto_comments=notes)
        if description in catalogue:
            what = "a slash command" if is_command else "a slash command's option"
            catalogue.add(description, auto_comments=[f"Describes {what}. At most 100 characters."])
        for choice in command.get("choices", ()):
            catalogue.add(choice["name"], context=CHOICE)
        _add_commands(catalogue, command.get("options", ()), f"{parent} {name}".strip())
