"""Hangman's computer players. They know the everyday words of the game's language."""

from collections import Counter
from functools import cache, lru_cache

from engine.chance import Chance
from engine.computer import Observation
from engine.games.hangman.letters import alphabet, letters_of
from engine.games.hangman.pieces import BLANK, Difficulty, Letter, SetWord, Try, View
from engine.games.hangman.words import known_words, pattern_of, with_blanks, words_for
from engine.mechanics.dictionary import listed_in, sayable
from engine.mechanics.typed import folded
from engine.moves import Move
from engine.words import ENGLISH

BY_FREQUENCY = "eatiorsnlcdupmhgbfywkvxzjq"
EASY_CHOOSES_AMONG, SMART_CHOOSES_AMONG = 7, 4
EASY_SEES_THE_WORD = 0.5
"""How often, when at most two blanks are left."""


def easy(seen: Observation[View], chance: Chance) -> Move:
    """Names any common letter, and may see the word when it is nearly whole."""
    view = seen.view
    if not view.shown:
        return _set("normal", view, chance)
    sees = view.shown.count(BLANK) <= 2 and chance.happens(EASY_SEES_THE_WORD)
    if sees and (words := _candidates(view)):
        return Try(chance.choice(words))
    return Letter(chance.choice(_unused(view)[:EASY_CHOOSES_AMONG]))


def smart(seen: Observation[View], chance: Chance) -> Move:
    """Like a person, it thinks of words that fit only once half of the letters show."""
    view = seen.view
    if not view.shown:
        return _set("hard", view, chance)
    if 2 * view.shown.count(BLANK) > len(view.shown):
        return Letter(chance.choice(_unused(view)[:SMART_CHOOSES_AMONG]))
    words = _candidates(view)
    holding = Counter(letter for word in words for letter in set(letters_of(word, view.language)))
    best = max(_unused(view), key=lambda letter: holding[letter])
    # With no letter that is sure to hit, a guess between two words is as good, and scores more.
    if len(words) == 1 or (len(words) == 2 and holding[best] == 1):
        return Try(chance.choice(words))
    return Letter(best)


def _set(level: Difficulty, view: View, chance: Chance) -> SetWord:
    words = words_for(level, view.language)
    return SetWord(chance.choice([word for word in words if word not in view.used]))


def _unused(view: View) -> list[str]:
    return [letter for letter in _by_frequency(view.language) if letter not in view.named]


def _candidates(view: View) -> list[str]:
    shown, named, language = view.shown, view.named, view.language
    if language == ENGLISH:
        words = _fitting(pattern_of(shown, named))
    else:
        as_long = (word for word in _vocabulary(language) if len(word) == len(shown))
        words = [word for word in as_long if with_blanks(word, named, language) == shown]
    tried = set(map(folded, view.tried))
    return [word for word in words if folded(word) not in tried]


@cache
def _vocabulary(language: str) -> list[str]:
    return sorted({word for words in known_words(language).values() for word in words})


@cache
def _by_frequency(language: str) -> str:
    if language == ENGLISH:
        return BY_FREQUENCY
    counts = Counter(letters_of("".join(_vocabulary(language)), language))
    return "".join(sorted(alphabet(language), key=lambda letter: -counts[letter]))


@lru_cache(maxsize=4)
def _fitting(pattern: str) -> list[str]:
    return sayable(listed_in("everyday").matching(pattern))
