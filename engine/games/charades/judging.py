"""Whether a typed guess is the word, or near it, and whether a clue is only emoji."""

import re
from difflib import SequenceMatcher

from engine.games.charades.phrasing import PHRASINGS
from engine.mechanics.typed import is_guess_of, words_in
from engine.words import ENGLISH

ALIKE = 0.75
"""The share of letters that a near miss has in common with the word, in order."""
STEM = 4

_PICTURE = (
    "[\u203c\u2049\u2194-\u2199\u21a9\u21aa\u231a\u231b\u2328\u23cf\u23e9-\u23fa\u25aa\u25ab"
    "\u25b6\u25c0\u25fb-\u25fe\u2600-\u2767\u2795-\u27bf\u2934\u2935\u2b05-\u2b07\u2b1b\u2b1c"
    "\u2b50\u2b55\u3030\u303d\U0001f0cf\U0001f300-\U0001f64f\U0001f680-\U0001f6ff"
    "\U0001f7e0-\U0001f7f0\U0001f90c-\U0001f9ff\U0001fa70-\U0001faff]"
)
"""Unicode's blocks of pictures. Keycaps, boxed letters and countries' flags lie outside them."""
_EMOJI = re.compile(f"(?:{_PICTURE}[\ufe0e\ufe0f]?\u200d?)+")
_WRITING = frozenset("🔟🔠🔡🔢🔤🔙🔚🔛🔜🔝🏧🚾💯🔞")


def is_right(word: str, guess: str, language: str = ENGLISH) -> bool:
    """Either may be the plural, and the two halves of "hero and sidekick" may change places."""
    joiner = PHRASINGS[language].joiner
    first, _and, second = word.partition(f" {joiner} ")
    typed = _terms(guess, language)
    spellings = ["".join(typed), "".join(term for term in typed if term != joiner), guess]
    answers = [word, "".join(_terms(word, language))]
    if second:
        answers += [first + second, second + first]
    return any(
        is_guess_of(answer, spelt, language) or is_guess_of(spelt, answer, language)
        for answer in answers
        for spelt in spellings
    )


def is_close(word: str, guess: str, language: str = ENGLISH) -> bool:
    """A slip of the thumb, another form of the word, or one word of a phrase."""
    wanted, typed = _terms(word, language), _terms(guess, language)
    small = PHRASINGS[language].small_words.split("|")
    pairs = [(one, other) for one in wanted if one not in small for other in typed]
    return any(_alike(*pair, language) for pair in [("".join(wanted), "".join(typed)), *pairs])


def is_only_emoji(text: str) -> bool:
    pictures = "".join(text.split())
    return bool(_EMOJI.fullmatch(pictures)) and _WRITING.isdisjoint(pictures)


def _terms(text: str, language: str) -> list[str]:
    """ "Is it a ladder?" is a guess of "ladder"."""
    phrasing = PHRASINGS[language]
    spaced = " ".join(words_in(re.sub("['’]", " ", text) if phrasing.elides else text))
    words = re.sub(f"^({phrasing.asking}) ", "", spaced).split()
    return [word for word in words if word not in phrasing.articles.split("|")] or words


def _alike(one: str, other: str, language: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return (
        is_guess_of(shorter, longer, language)
        or (len(shorter) >= STEM and shorter in longer)
        or (len(shorter) > STEM and longer.startswith(shorter[: STEM + 1]))
        or SequenceMatcher(None, one, other).ratio() >= ALIKE
    )
