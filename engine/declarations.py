"""What is wrong with a game's declaration, found without playing it."""

import re
from collections.abc import Iterator
from keyword import iskeyword

from msgspec.structs import fields

from engine.game import AnyGame
from engine.options import house_rules
from engine.verbs import Verb

# Discord's limits. One command that breaks them stops every command from being synced.
COMMAND_NAME = re.compile(r"[a-z0-9_-]{1,32}")
LONGEST_DESCRIPTION = 100
MOST_PARTS = 25
"""Of a command's subcommands, and of a subcommand's options."""
MOST_CHARACTERS = 8000
"""In all the names and descriptions under one command."""

KEY = re.compile(r"[a-z][a-z0-9]{0,31}")
LONGEST_TITLE = LONGEST_TAGLINE = 80
LONGEST_ACHIEVEMENT_TITLE = 30


def faults(game: AnyGame) -> Iterator[str]:
    """Each is a reason why the game cannot be hosted."""
    if not KEY.fullmatch(game.key):
        yield f"its key {game.key!r} must be 1 to 32 small letters or digits, a letter first"
    if not 0 < len(game.title.strip()) <= len(game.title) <= LONGEST_TITLE:
        yield f"its title must have 1 to {LONGEST_TITLE} characters"
    if len(game.tagline) > LONGEST_TAGLINE:
        yield f"its tagline must have at most {LONGEST_TAGLINE} characters"
    if not game.seats or game.seats[0] < 1:
        yield "its seats must be a range that starts at 1 or more"
    try:
        if not game.manual.strip():
            yield "its manual.md is empty"
    except OSError:
        yield f"it has no manual.md beside {game.pieces.__name__}"
    house_rules(game.options)  # Raises if one is badly declared.
    yield from _command_faults(game)
    yield from _achievement_faults(game)


def _achievement_faults(game: AnyGame) -> Iterator[str]:
    keys = [each.key for each in game.achievements]
    if len(set(keys)) < len(keys):
        yield "two of its achievements are judged by functions of the same name"
    for each in game.achievements:
        for part, text, most in (
            ("title", each.title, LONGEST_ACHIEVEMENT_TITLE),
            ("description", each.description, LONGEST_DESCRIPTION),
        ):
            if not 0 < len(text.strip()) <= len(text) <= most:
                yield f"the {part} of the achievement {each.key!r} must have 1 to {most} characters"


def _command_faults(game: AnyGame) -> Iterator[str]:
    verbs = [(verb.called or name, verb) for name, verb in game.verbs.items()]
    if len(verbs) >= MOST_PARTS:
        yield f"it has {len(verbs)} verbs, and Discord has room for {MOST_PARTS - 1}"
    characters = 2 * (len(game.key) + LONGEST_DESCRIPTION)  # Room for the group and `start`.
    for name, verb in verbs:
        if name == "start":
            yield "it has a verb called 'start', which is the command that opens a lobby"
        options = [(verb.option(field), ask.description) for field, ask in verb.asks.items()]
        for part, description in [(name, verb.description), *options]:
            characters += len(part) + len(description)
            if not COMMAND_NAME.fullmatch(part):
                yield f"the name {part!r} must be 1 to 32 small letters, digits, - or _"
            if not 0 < len(description.strip()) <= len(description) <= LONGEST_DESCRIPTION:
                yield f"the description of {part!r} must have 1 to {LONGEST_DESCRIPTION} characters"
        yield from _verb_faults(name, verb, game)
    if characters > MOST_CHARACTERS:
        yield f"its commands' names and descriptions pass {MOST_CHARACTERS:,} characters"


def _verb_faults(name: str, verb: Verb, game: AnyGame) -> Iterator[str]:
    if verb.kind not in game.moves:
        yield f"the verb {name!r} makes a move that is not among its pieces"
    for field in sorted({*verb.asks, *verb.fixed} - {field.name for field in fields(verb.kind)}):
        yield f"the verb {name!r} fills {field!r}, which {verb.kind.__name__} does not have"
    options = list(map(verb.option, verb.asks))
    if len(options) > MOST_PARTS or len(set(options)) < len(options):
        yield f"the verb {name!r} must have at most {MOST_PARTS} options, with different names"
    for option in options:
        # Each becomes a parameter of the command's function.
        if not option.isidentifier() or iskeyword(option) or option == "interaction":
            yield f"the verb {name!r} cannot have an option called {option!r}"
