"""A few choices of house rules that, between them, hold every pair of values."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, product
from typing import TypeAlias

Chosen: TypeAlias = dict[str, str]
Pair: TypeAlias = frozenset[tuple[str, str]]


def pairs_in(chosen: Mapping[str, str]) -> set[Pair]:
    return set(map(frozenset, combinations(chosen.items(), 2)))


def covering(
    values: Mapping[str, Sequence[str]], tried: Iterable[Chosen], playable: Callable[[Chosen], bool]
) -> list[Chosen]:
    """Choices for the pairs that `tried` lacks. Each rule's default is its first value.

    A pair is passed over if it cannot be played, even with the help of a third rule.
    """
    defaults = {name: words[0] for name, words in values.items()}
    settings = [(name, word) for name, words in values.items() for word in words]
    covered = {pair for chosen in tried for pair in pairs_in(defaults | chosen)}
    choices = []

    def gain(chosen: Chosen) -> int:
        return len(pairs_in(chosen) - covered)

    for one, other in combinations(values, 2):
        for words in product(values[one], values[other]):
            pair = dict(zip((one, other), words, strict=True))
            if not gain(pair):
                continue
            starts = [pair, *({name: word} | pair for name, word in settings)]
            if (chosen := next(filter(playable, starts), None)) is None:
                continue
            for name in [name for name in values if name not in chosen]:
                longer = (chosen | {name: word} for word in values[name])
                chosen = max(filter(playable, longer), key=gain)
            covered |= pairs_in(chosen)
            choices.append({name: word for name, word in chosen.items() if word != defaults[name]})
    return choices
