"""The words that the bot sets, and which words fit what is showing."""

import re
from collections.abc import Iterable

from engine.games.hangman.pieces import ALPHABET, BLANK, Difficulty
from engine.highwire.deck import DECK
from engine.mechanics.dictionary import listed_in, sayable
from engine.mechanics.typed import words_in
from engine.mechanics.word_list import our_words

_SINGULARS = (("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))


def words_for(level: Difficulty) -> list[str]:
    """A short word is harder, since fewer letters hit it."""
    if level == "normal":
        return listed_in("common").matching("[a-z]{6,10}")
    if level == "hard":
        return listed_in("uncommon").matching("[a-z]{5,8}")
    on_cards = (word.lower() for card in DECK for word in card.words.values())
    words = dict.fromkeys(our_words() if level == "easy" else on_cards)
    return sayable([word for word in words if re.fullmatch("[a-z]{6,12}", word)])


def playable(pasted: Iterable[str]) -> list[str]:
    """Those of a host's words that have a letter to find, without their accents."""
    plain = (" ".join(words_in(word)) for word in pasted)
    return [word for word in plain if re.search("[a-z]", word)]


def with_blanks(word: str, named: str) -> str:
    return "".join(BLANK if c in ALPHABET and c not in named else c for c in word)


def pattern_of(shown: str, named: str) -> str:
    """A regular expression for the words that could be behind the blanks."""
    unused = "".join(letter for letter in ALPHABET if letter not in named)
    return shown.replace(" ", "").replace(BLANK, f"[{unused}]")


def could_be(guess: str, shown: str, named: str) -> bool:
    """It fits what is showing, or its singular does."""
    forms = (guess.removesuffix(many) + one for many, one in _SINGULARS if guess.endswith(many))
    return any(re.fullmatch(pattern_of(shown, named), form) for form in forms)
