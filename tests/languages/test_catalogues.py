"""Each catalogue by itself, and the slash commands that Discord is given."""

import re
from functools import cache
from gettext import c2py

import pytest
from babel.messages import Message
from babel.messages.plurals import get_plural

from bot.app import create_bot
from engine.declarations import MOST_CHARACTERS
from engine.games import catalogue
from engine.games.kingassassin.cast import CHOICES, tidy_cast, translate_cast
from engine.games.werewolf.keys import read_roles
from engine.games.werewolf.roles import ROLES
from engine.options import house_rules, word_typed
from engine.words import _, in_language, language_name
from tests.pseudo import pseudo_language
from tools.compiling import faults, forms, is_translated, read, sources

LIMIT = re.compile(r"At most (\d+) characters")
NAME = re.compile(r"[-\w]{1,32}")


@cache
def catalogue_of(code):
    return read(sources()[code])


def translated(code):
    return [message for message in catalogue_of(code) if message.id and is_translated(message)]


def test_placeholders_and_plurals(code):
    words = catalogue_of(code)
    ours, unicodes = c2py(words.plural_expr), c2py(get_plural(code).plural_expr)
    counts = range(1, 200)
    assert len({(ours(n), unicodes(n)) for n in counts}) == len(set(map(unicodes, counts)))
    assert len(set(map(ours, counts))) == len(set(map(unicodes, counts)))
    assert [(m.id, fault) for m in translated(code) for fault in faults(m, words.num_plurals)] == []
    assert language_name(code) != code


@pytest.mark.parametrize(
    ("message", "fault"),
    [
        (Message("{name} wins.", "{nom} gagne."), "the English has no {nom}"),
        (Message("{name} wins.", "Gagné."), "it lacks {name}"),
        (Message("{name} wins.", "{name} gagne {"), "the English has no {"),
        (
            Message(("{count} card", "{count} cards"), ("une carte", "{count} cartes")),
            "it lacks {count}",
        ),
        (Message(("{count} card", "{count} cards"), ("une carte", "")), "needs 2 plural forms"),
        (Message("play", "Jouer ici", context="command name"), "lower-case"),
    ],
)
def test_a_broken_entry_is_named(message, fault):
    assert fault in " ".join(faults(message, 2))


def test_no_label_passes_its_limit(code):
    """Even those that a played game seldom shows."""
    assert [
        (text, most)
        for message in translated(code)
        for most in LIMIT.findall(" ".join(message.auto_comments))
        for text in forms(message.string)
        if len(re.sub(r"\{\w+\}", "0", text)) > int(most)
    ] == []


def test_bold_and_code_are_closed(code):
    def unclosed(text):
        return {mark for mark in ("**", "`") if text.count(mark) % 2}

    assert [
        text
        for message in translated(code)
        for text in forms(message.string)
        if unclosed(text) != unclosed(forms(message.id)[0])
    ] == []


def spellings(part, field):
    return [part[field], *part.get(f"{field}_localizations", {}).values()] if field in part else []


def size(part):
    """Discord counts the longest translation of each field."""
    own = sum(max(map(len, spellings(part, f)), default=0) for f in ("name", "description"))
    inner = [*part.get("options", ()), *part.get("choices", ())]
    return own + len(str(part.get("value", ""))) + sum(map(size, inner))


def check_neighbours(parts, path=""):
    for part in parts:
        others = {other["name"] for other in parts if other is not part}
        for locale, name in part.get("name_localizations", {}).items():
            place = f"/{path}{part['name']} in {locale}"
            theirs = {o.get("name_localizations", {}).get(locale) for o in parts if o is not part}
            assert NAME.fullmatch(name), place
            assert name not in others | theirs, f"{place}: a neighbour is also called {name}"
        # discord.py puts "…" where there is no description.
        assert all(1 < len(text) <= 100 for text in spellings(part, "description")), part["name"]
        check_neighbours(part.get("options", ()), f"{path}{part['name']} ")


async def test_slash_commands(code, settings):
    """Discord counts every language together, so this may fail over another's words."""
    bot = create_bot(settings)
    await bot.add_cogs()
    commands = await bot.translated_commands()
    check_neighbours(commands)
    assert [(c["name"], size(c)) for c in commands if size(c) > MOST_CHARACTERS] == []


def check_what_can_be_typed():
    for role, card in ROLES.items():
        assert read_roles(f"2 {_(card.name).upper()}, {role.value}") == [role] * 3
    everyone = ", ".join(CHOICES)
    assert tidy_cast(translate_cast(everyone)) == tidy_cast(everyone) == everyone
    for game in catalogue().values():
        for rule in house_rules(game.options).values():
            for word in rule.values:
                assert word_typed(rule, rule.shown(word), rule.name) == word, game.key


def test_names_can_be_typed_as_they_are_shown(code):
    with in_language(code):
        check_what_can_be_typed()


def test_names_can_be_typed_in_the_pseudo_language():
    with in_language(pseudo_language()):
        check_what_can_be_typed()
