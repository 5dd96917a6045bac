"""The achievements of an evening: several games at one table."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from engine.achievements import achievement
from engine.words import N_


@dataclass(frozen=True)
class Contest:
    """A game of skill in which some people won and others lost."""

    game_key: str
    players: Collection[int]
    winners: Collection[int]


Evening: TypeAlias = Sequence[Contest]
"""Oldest first. The last has just ended, and whoever is judged played in it."""


def _results(evening: Evening, person: int) -> list[bool]:
    return [person in game.winners for game in evening if person in game.players]


def _games_won(evening: Evening, person: int) -> set[str]:
    return {game.game_key for game in evening if person in game.winners}


def _lead(evening: Evening, person: int) -> int:
    wins = Counter(winner for game in evening for winner in game.winners)
    return wins.pop(person, 0) - max(wins.values(), default=0)


@achievement(N_("Hat trick"), N_("Win three games in a row at one table."))
def hat_trick(evening: Evening, person: int) -> bool:
    return _results(evening, person)[-3:] == [True] * 3


@achievement(N_("No stopping you"), N_("Win five games in a row at one table."))
def five_in_a_row(evening: Evening, person: int) -> bool:
    return _results(evening, person)[-5:] == [True] * 5


@achievement(N_("Triathlon"), N_("Win three different games at one table."))
def triathlon(evening: Evening, person: int) -> bool:
    return len(_games_won(evening, person)) >= 3


@achievement(N_("Pentathlon"), N_("Win five different games at one table."))
def pentathlon(evening: Evening, person: int) -> bool:
    return len(_games_won(evening, person)) >= 5


@achievement(N_("At long last"), N_("Win a game after losing four in a row at one table."))
def at_long_last(evening: Evening, person: int) -> bool:
    return _results(evening, person)[-5:] == [False] * 4 + [True]


@achievement(
    N_("The end of a reign"), N_("Beat someone who had won three games in a row at the table.")
)
def end_of_a_reign(evening: Evening, person: int) -> bool:
    last, reign = evening[-1], [True] * 3 + [False]
    return person in last.winners and any(
        _results(evening, other)[-4:] == reign for other in last.players
    )


@achievement(
    N_("The night is young"), N_("Have the most wins at a table after being three wins behind.")
)
def comeback(evening: Evening, person: int) -> bool:
    return _lead(evening, person) > 0 and any(
        _lead(evening[:games], person) <= -3 for games in range(len(evening))
    )


@achievement(
    N_("Fashionably late"),
    N_("Join a table that has played three games, and win your first game there."),
)
def fashionably_late(evening: Evening, person: int) -> bool:
    return len(evening) > 3 and _results(evening, person) == [True]
