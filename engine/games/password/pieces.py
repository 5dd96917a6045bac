"""Password's moves and events, and what a viewer can observe."""

from typing import TypeAlias

from msgspec import Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import ENGLISH, NP_

FEWEST_FOR_TWO_TEAMS = 4
FULL_WORTH, MOST_CLUES, POINTS_TO_WIN = 10, 6, 25
WORDS_FOR_ONE_TEAM, MOST_WORDS = 10, 15
TEAMS = (NP_("a team", "Red"), NP_("a team", "Blue"))

Team: TypeAlias = int


class Options(Struct, frozen=True):
    pass


def teams_for(players: int) -> int:
    return 1 if players < FEWEST_FOR_TWO_TEAMS else 2


def team_of(seat: Seat, players: int) -> Team:
    """The first half of the seats is one team, so that two people with computers are partners."""
    return int(teams_for(players) == 2 and 2 * seat >= players)


def members(team: Team, players: int) -> list[Seat]:
    return [seat for seat in range(players) if team_of(seat, players) == team]


# Moves


class Clue(Move, frozen=True):
    word: str = ""


class Guess(Move, frozen=True):
    word: str = ""


class Pass(Move, frozen=True):
    stumped: bool = False
    """They do not know the password, or the clue, as a word."""


# Events


class WordBegan(Event, frozen=True):
    number: int


class Shown(Event, frozen=True):
    """The password, to its givers."""

    word: str


class Clued(Event, frozen=True):
    seat: Seat
    word: str


class Missed(Event, frozen=True):
    seat: Seat
    word: str


class Passed(Event, frozen=True):
    seat: Seat
    stumped: bool


class GuessingTimedOut(Event, frozen=True):
    team: Team


class Solved(Event, frozen=True):
    seat: Seat
    giver: Seat
    word: str
    points: int


class Dropped(Event, frozen=True):
    word: str


class Attempt(Struct, frozen=True):
    """A clue and the guess at it. Either is empty if none was made."""

    team: Team
    clue: str
    guess: str = ""


class View(Struct, frozen=True):
    players: int
    number: int
    password: str
    """Empty for all but its givers."""
    givers: tuple[Seat, ...]
    """By team."""
    scores: tuple[int, ...]
    team: Team
    attempts: tuple[Attempt, ...]
    """Those that have failed, for this word."""
    clue: str
    """The one being guessed at, if any."""
    language: str = ENGLISH

    @property
    def one_team(self) -> bool:
        return len(self.scores) == 1

    @property
    def worth(self) -> int:
        return FULL_WORTH - len(self.attempts)

    @property
    def guessers(self) -> list[Seat]:
        return [seat for seat in members(self.team, self.players) if seat not in self.givers]
