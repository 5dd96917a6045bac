"""The words that word games deal: our own list, or one that a host has pasted."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from engine.chance import Chance
from engine.highwire.deck import DECK, Kind
from engine.mechanics.typed import folded
from engine.moves import Refusal
from engine.text import literal, one_line, shortened
from engine.words import ENGLISH, _, ngettext

LANGUAGES = {
    ENGLISH: "English",
    "es": "Español",
    "pt-BR": "Português",
    "fr": "Français",
    "de": "Deutsch",
}
"""Those that we have lists for, each by its own name for itself."""
MOST_WORDS = 500
MOST_LETTERS = 24
MOST_IN_A_PHRASE = 3

_NUMBERING = re.compile(r"(?<![^\s,;])[(#]?\d+[.):]+(?!\d)|^\W*\d+\b(?!-\w)", re.MULTILINE)
_HEADING = re.compile(r"[^,;]*:|```\w*|sep=.")
_SEPARATOR = re.compile(r"[,;|/\t•·、。]|\s[-–—]\s|\.\s|[\"”]\s+[\"“]")
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")


@cache
def our_words(language: str = ENGLISH) -> tuple[str, ...]:
    """In English, the Highwire deck's places, objects and occupations are among them."""
    if language != ENGLISH:
        return tuple(lines_of(files(__package__) / "data" / "words" / f"{language}.txt"))
    own = lines_of(files(__package__) / "data" / "words.txt")
    kinds = (Kind.PLACE, Kind.OBJECT, Kind.OCCUPATION)
    deck = [card.words[kind].lower().removeprefix("the ") for card in DECK for kind in kinds]
    return _distinct([*own, *deck])


def lines_of(listing: Traversable) -> list[str]:
    lines = listing.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def freshest(words: Sequence[str], used: Sequence[str], count: int, chance: Chance) -> list[str]:
    """So many words at random: unused ones first, then from those used longest ago."""
    known, stale = set(words), set(used)
    again = [word for word in used if word in known]
    half = len(again) // 2
    piles = ([word for word in words if word not in stale], again[:half], again[half:])
    return [word for pile in piles for word in chance.shuffled(pile)][:count]


def read_list(pasted: str) -> tuple[str, ...]:
    """The words of a list in any usual form, in lower case, each once."""
    text = _NUMBERING.sub("\n", unicodedata.normalize("NFKC", pasted).lower().replace("’", "'"))
    lines = [line for line in text.splitlines() if not _HEADING.fullmatch(line.strip())]
    parts = (part for line in lines for part in _SEPARATOR.split(line))
    entries = [words for part in parts if (words := _WORD.findall(one_line(part)))]
    # Where most entries are too long to be phrases, it is spaces that separate the words.
    if 2 * sum(len(words) > MOST_IN_A_PHRASE for words in entries) >= len(entries):
        entries = [[word] for words in entries for word in words]
    found = _distinct(" ".join(words) for words in entries if not "".join(words).isdecimal())
    if long := next((word for word in found if len(word) > MOST_LETTERS), None):
        raise Refusal(
            _(
                "“{word}” is too long: the most is {most} letters. "
                "Put a comma or a new line between words.",
                word=literal(shortened(long, 40)),
                most=MOST_LETTERS,
            )
        )
    return found


def wrong_length(words: Sequence[str], fewest: int) -> str | None:
    if len(words) > MOST_WORDS:
        return _(
            "That list has {number} words, and the most is {most}.",
            number=len(words),
            most=MOST_WORDS,
        )
    if len(words) < fewest:
        return ngettext(
            "That list has {count} word, and this game needs {fewest} different ones.",
            "That list has {count} words, and this game needs {fewest} different ones.",
            len(words),
            fewest=fewest,
        )
    return None


def _distinct(words: Iterable[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for word in words:
        first.setdefault(folded(word), word)
    return tuple(first.values())
