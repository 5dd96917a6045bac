"""Hangman's computer players. They know the everyday words of the game's language."""

from collections import Counter
from functools import cache, lru_cache

from engine.chance import Chance
from engine.computer import Observation
from engine.games.hangman.endgame import best_guess
from engine.games.hangman.letters import alphabet, letters_of
from engine.games.hangman.pieces import BLANK, Difficulty, Letter, SetWord, Try, View
from engine.games.hangman.words import known_words, pattern_of, with_blanks, words_for
from engine.mechanics.dictionary import listed_in, sayable
from engine.mechanics.typed import folded
from engine.moves import Move
from engine.words import ENGLISH

BY_FREQUENCY = "eatiorsnlcdupmhgbfywkvxzjq"
VOWELS, USUAL_SHARE_OF_VOWELS = "aeiou", 0.3
EASY_CHOOSES_AMONG, SMART_CHOOSES_AMONG = 7, 7
"""Of the commonest letters that are left."""
MOST_WORDS_WEIGHED, LETTERS_IN_AN_ENDING = 5, 3
EASY_SEES_THE_WORD = 0.5
"""How often, when at most two blanks are left."""


def easy(seen: Observation[View], chance: Chance) -> Move:
    """Names any common letter, and may see the word when it is nearly whole."""
    view = seen.view
    if not view.shown:
        return _set("normal", view, chance)
    sees = view.shown.count(BLANK) <= 2 and chance.happens(EASY_SEES_THE_WORD)
    if sees and (words := _candidates(view, "everyday")):
        return Try(chance.choice(words))
    return Letter(chance.choice(_unused(view)[:EASY_CHOOSES_AMONG]))


def smart(seen: Observation[View], chance: Chance) -> Move:
    """Like a person, it thinks of words that fit only once half of the letters show."""
    view = seen.view
    if not view.shown:
        return _set("hard", view, chance)
    if 2 * view.shown.count(BLANK) > len(view.shown):
        return Letter(_completing_the_ending(view) or _commonest(view))
    words = _candidates(view, "common") or _candidates(view, "everyday")
    holding = Counter(letter for word in words for letter in set(letters_of(word, view.language)))
    best = max(_unused(view), key=lambda letter: holding[letter])
    is_sure_to_hit = holding[best] == len(words) > 1
    if is_sure_to_hit or not 0 < len(words) <= MOST_WORDS_WEIGHED:
        return Letter(best)
    return best_guess(tuple(chance.sample(words, len(words))), view.language)[1]


def _set(level: Difficulty, view: View, chance: Chance) -> SetWord:
    words = words_for(level, view.language)
    return SetWord(chance.choice([word for word in words if word not in view.used]))


def _unused(view: View) -> list[str]:
    return [letter for letter in _by_frequency(view.language) if letter not in view.named]


def _completing_the_ending(view: View) -> str | None:
    """The letter that most words with this ending have there, as with the N of I_G."""
    ending = view.shown[-LETTERS_IN_AN_ENDING:]
    if ending.count(BLANK) != 1:
        return None
    fitting = {
        letter: _endings(view.language)[letters_of(ending.replace(BLANK, letter), view.language)]
        for letter in _unused(view)
    }
    best = max(fitting, key=fitting.__getitem__)
    return best if 2 * fitting[best] > sum(fitting.values()) else None


def _commonest(view: View) -> str:
    """Vowels come first, until the word shows its share of them."""
    vowels = sum(letter in VOWELS for letter in folded(view.shown))
    lacks_vowels = vowels < USUAL_SHARE_OF_VOWELS * len(view.shown)
    common = _unused(view)[:SMART_CHOOSES_AMONG]
    return min(common, key=lambda letter: (letter in VOWELS) != lacks_vowels)


def _candidates(view: View, english_list: str) -> list[str]:
    shown, named, language = view.shown, view.named, view.language
    if language == ENGLISH:
        words = _fitting(english_list, pattern_of(shown, named))
    else:
        as_long = (word for word in _vocabulary(language) if len(word) == len(shown))
        words = [word for word in as_long if with_blanks(word, named, language) == shown]
    tried = set(map(folded, view.tried))
    return [word for word in words if folded(word) not in tried]


@cache
def _vocabulary(language: str) -> list[str]:
    return sorted({word for words in known_words(language).values() for word in words})


@cache
def _endings(language: str) -> Counter[str]:
    words = words_for("normal", language)
    return Counter(letters_of(word[-LETTERS_IN_AN_ENDING:], language) for word in words)


@cache
def _by_frequency(language: str) -> str:
    if language == ENGLISH:
        return BY_FREQUENCY
    counts = Counter(letters_of("".join(_vocabulary(language)), language))
    return "".join(sorted(alphabet(language), key=lambda letter: -counts[letter]))


@lru_cache(maxsize=4)
def _fitting(english_list: str, pattern: str) -> list[str]:
    return sayable(listed_in(english_list).matching(pattern))
