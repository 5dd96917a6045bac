"""The best guess when only a few words fit. A miss passes the turn, and what it has ruled out."""

from collections import defaultdict
from functools import lru_cache

from engine.games.hangman.letters import letters_of
from engine.games.hangman.pieces import Letter, Try

Words = tuple[str, ...]


@lru_cache(maxsize=256)
def best_guess(words: Words, language: str) -> tuple[float, Try | Letter]:
    """With the chance that the guesser, and not a rival, then finds the word."""
    if len(words) == 1:
        return 1, Try(words[0])
    guesses: list[tuple[float, Try | Letter]] = []
    for word in words:
        others = tuple(other for other in words if other != word)
        guesses.append(((1 + _found(others, language, keeps_turn=False)) / len(words), Try(word)))
    for letter in sorted(set(letters_of("".join(words), language))):
        groups = _by_places(words, letter, language)
        if len(groups) > 1:
            found = sum(_found(group, language, keeps_turn=any(at)) for at, group in groups.items())
            guesses.append((found / len(words), Letter(letter)))
    return max(guesses, key=lambda guess: guess[0])


def _found(words: Words, language: str, *, keeps_turn: bool) -> float:
    """How many of these words the guesser would find, on average."""
    next_guesser, _ = best_guess(words, language)
    return len(words) * (next_guesser if keeps_turn else 1 - next_guesser)


def _by_places(words: Words, letter: str, language: str) -> dict[tuple[bool, ...], Words]:
    groups: dict[tuple[bool, ...], Words] = defaultdict(tuple)
    for word in words:
        groups[tuple(each == letter for each in letters_of(word, language))] += (word,)
    return groups
