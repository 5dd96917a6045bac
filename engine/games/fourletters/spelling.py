"""What a hand can spell, and for how many points."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, permutations, product
from string import whitespace

from engine.games.fourletters.dictionary import WORD_LENGTH, alphabetised
from engine.games.fourletters.pieces import Word
from engine.highwire.deck import DECK

_LETTERS = [card.letters.lower() for card in DECK]
_PIPS = [card.pips for card in DECK]


def tidy(typed: str) -> str:
    return typed.strip().strip(whitespace + "\"'`‘’“”„«»").lower()


def letters_of(hand: Iterable[int]) -> str:
    return "".join(_LETTERS[card] for card in hand)


def pips_of(cards: Iterable[int]) -> int:
    return sum(map(_PIPS.__getitem__, cards))


@lru_cache(maxsize=16)
def arrangements(letters: str) -> Sequence[str]:
    """Every entry that these letters allow, word or not."""
    return tuple(dict.fromkeys(map("".join, permutations(letters, WORD_LENGTH))))


def spellings(hand: Sequence[int], words: Mapping[str, str]) -> Iterator[Word]:
    """Every way to spell any of `words`, which are keyed by their letters, best first."""
    groups = [group for size in (4, 3, 2) for group in combinations(hand, size)]
    for group in sorted(groups, key=pips_of, reverse=True):
        shares = [(*_LETTERS[card], _LETTERS[card]) for card in group]
        for letters in map("".join, product(*shares)):
            if len(letters) == WORD_LENGTH and (word := words.get(alphabetised(letters))):
                yield Word(word, pips_of(group))


def best_word(hand: Sequence[int], words: Mapping[str, str]) -> Word | None:
    return next(spellings(hand, words), None)


def points_for(word: str, hand: Sequence[int]) -> int:
    """The most that a word in this hand can score."""
    return next(spellings(hand, {alphabetised(word): word})).points
