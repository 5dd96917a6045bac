"""The letters of each language. Any other accent is found with its plain letter: É with E."""

import unicodedata
from functools import cache

from engine.games.hangman.pieces import ALPHABET
from engine.mechanics.typed import folded
from engine.words import ENGLISH

OWN_LETTERS = {"es": "ñ", "de": "äöü"}
TYPED_AS = {"de": {"ae": "ä", "oe": "ö", "ue": "ü"}}
"""On a keyboard that lacks them."""


@cache
def alphabet(language: str) -> str:
    return "".join(sorted(ALPHABET + OWN_LETTERS.get(language, ""), key=folded))


def spelt(text: str, language: str) -> str:
    """One character for each blank, so ß is ss and œ is oe. English keeps no accents."""
    if language == ENGLISH:
        return folded(text)
    characters = unicodedata.normalize("NFKC", text).lower()
    return "".join(c if len(folded(c)) == 1 else folded(c) for c in characters)


def letters_of(word: str, language: str) -> str:
    """The letter that reveals each character of a word that has been `spelt`."""
    own = OWN_LETTERS.get(language, "")
    return "".join(c if c.isascii() or c in own else folded(c) or c for c in word)


def letter_typed(text: str, language: str) -> str:
    """It is longer than one letter if a word was typed."""
    if language == "de" and text.strip() in ("ß", "ẞ"):
        return "s"
    letters = letters_of(spelt(text, language), language)
    return TYPED_AS.get(language, {}).get(letters, letters)
