"""Whether a typed guess is the word, or near it, and whether a clue is only emoji."""

import re
from difflib import SequenceMatcher

from engine.mechanics.typed import is_guess_of, words_in

ALIKE = 0.75
"""The share of letters that a near miss has in common with the word, in order."""
STEM = 4
_ASKING = re.compile(r"^(is it|is that|it is|its|are you|you are|youre|maybe) ")
_ARTICLES = {"a", "an", "the"}
_SMALL_WORDS = {"and", "of", "at", "in", "on", "out", "over"}

_PICTURE = (
    "[\u203c\u2049\u2194-\u2199\u21a9\u21aa\u231a\u231b\u2328\u23cf\u23e9-\u23fa\u25aa\u25ab"
    "\u25b6\u25c0\u25fb-\u25fe\u2600-\u2767\u2795-\u27bf\u2934\u2935\u2b05-\u2b07\u2b1b\u2b1c"
    "\u2b50\u2b55\u3030\u303d\U0001f0cf\U0001f300-\U0001f64f\U0001f680-\U0001f6ff"
    "\U0001f7e0-\U0001f7f0\U0001f90c-\U0001f9ff\U0001fa70-\U0001faff]"
)
"""Unicode's blocks of pictures. Keycaps, boxed letters and countries' flags lie outside them."""
_EMOJI = re.compile(f"(?:{_PICTURE}[\ufe0e\ufe0f]?\u200d?)+")
_WRITING = frozenset("🔟🔠🔡🔢🔤🔙🔚🔛🔜🔝🏧🚾💯🔞")


def is_right(word: str, guess: str) -> bool:
    """Either may be the plural, and the two halves of "hero and sidekick" may change places."""
    first, _and, second = word.partition(" and ")
    typed = _terms(guess)
    spellings = ["".join(typed), "".join(term for term in typed if term != "and"), guess]
    answers = [word, "".join(_terms(word))]
    if second:
        answers += [first + second, second + first]
    return any(
        is_guess_of(answer, spelt) or is_guess_of(spelt, answer)
        for answer in answers
        for spelt in spellings
    )


def is_close(word: str, guess: str) -> bool:
    """A slip of the thumb, another form of the word, or one word of a phrase."""
    wanted, typed = _terms(word), _terms(guess)
    pairs = [(one, other) for one in wanted if one not in _SMALL_WORDS for other in typed]
    return any(_alike(*pair) for pair in [("".join(wanted), "".join(typed)), *pairs])


def is_only_emoji(text: str) -> bool:
    pictures = "".join(text.split())
    return bool(_EMOJI.fullmatch(pictures)) and _WRITING.isdisjoint(pictures)


def _terms(text: str) -> list[str]:
    """ "Is it a ladder?" is a guess of "ladder"."""
    words = _ASKING.sub("", " ".join(words_in(text))).split()
    return [word for word in words if word not in _ARTICLES] or words


def _alike(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return (
        is_guess_of(shorter, longer)
        or (len(shorter) >= STEM and shorter in longer)
        or (len(shorter) > STEM and longer.startswith(shorter[: STEM + 1]))
        or SequenceMatcher(None, one, other).ratio() >= ALIKE
    )
