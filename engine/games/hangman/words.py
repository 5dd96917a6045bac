"""The words that the bot sets, and which words fit what is showing."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from engine.games.hangman.letters import TYPED_AS, alphabet, letters_of, spelt
from engine.games.hangman.pieces import BLANK, Difficulty
from engine.highwire.deck import DECK
from engine.mechanics.dictionary import listed_in, sayable
from engine.mechanics.typed import endings, folded, words_in
from engine.mechanics.word_list import lines_of, our_words
from engine.words import ENGLISH

_ENGLISH_PLURALS = [["", "s"], ["", "es"], ["y", "ies"], ["f", "ves"], ["fe", "ves"]]


def words_for(level: Difficulty, language: str = ENGLISH) -> list[str]:
    """A short word is harder, since fewer letters hit it."""
    if language != ENGLISH:
        return known_words(language)[level]
    if level == "normal":
        return listed_in("common").matching("[a-z]{6,10}")
    if level == "hard":
        return listed_in("uncommon").matching("[a-z]{5,8}")
    on_cards = (word.lower() for card in DECK for word in card.words.values())
    words = dict.fromkeys(our_words() if level == "easy" else on_cards)
    return sayable([word for word in words if re.fullmatch("[a-z]{6,12}", word)])


@cache
def known_words(language: str) -> dict[Difficulty, list[str]]:
    """A language other than English has no dictionary, and no words on the Highwire deck."""
    listed = lines_of(files(__package__) / "lists" / f"{language}.txt")
    normal, things = ([spelt(w, language) for w in each] for each in (listed, our_words(language)))
    easy = [word for word in things if 6 <= len(word) <= 12]
    hard = [word for word in dict.fromkeys(normal + things) if 4 <= len(word) <= 5]
    return {"normal": normal, "easy": easy, "hard": hard, "highwire": easy}


def playable(pasted: Iterable[str], language: str = ENGLISH) -> list[str]:
    """Those of a host's words that have a letter to find, as the board spells them."""
    parts = (words_in(word) if language == ENGLISH else re.split("[ -]", word) for word in pasted)
    words = (" ".join(spelt(part, language) for part in each) for each in parts)
    return [word for word in words if re.search("[a-z]", folded(word))]


def with_blanks(word: str, named: str, language: str = ENGLISH) -> str:
    unused = set(unused_letters(named, language))
    pairs = zip(word, letters_of(word, language), strict=True)
    return "".join(BLANK if letter in unused else c for c, letter in pairs)


def unused_letters(named: str, language: str) -> list[str]:
    return [letter for letter in alphabet(language) if letter not in named]


def pattern_of(shown: str, named: str, language: str = ENGLISH) -> str:
    """A regular expression for the words that could be behind the blanks, once `folded`."""
    unused = unused_letters(named, language)
    places = (unused if c == BLANK else [c] for c in shown.replace(" ", ""))
    return "".join(_any_of(letters, language) for letters in places)


def could_be(guess: str, shown: str, named: str, language: str = ENGLISH) -> bool:
    """It fits what is showing, or its singular does."""
    plurals = _ENGLISH_PLURALS if language == ENGLISH else endings(language)
    singulars = (guess.removesuffix(many) + one for one, many in plurals if guess.endswith(many))
    pattern = pattern_of(shown, named, language)
    return any(re.fullmatch(pattern, form) for form in (guess, *singulars))


def _any_of(letters: list[str], language: str) -> str:
    plain = f"[{folded(''.join(letters))}]"
    longer = [typed for typed, letter in TYPED_AS.get(language, {}).items() if letter in letters]
    return f"(?:{'|'.join([plain, *longer])})" if longer else plain
