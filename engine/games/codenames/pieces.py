"""Codenames' key, moves and events, and what a viewer can observe."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import ENGLISH

SIDE, WORDS = 5, 25
FIRST_TEAMS_WORDS, SECOND_TEAMS_WORDS, BYSTANDERS = 9, 8, 7
FEWEST_FOR_TWO_TEAMS = 4
ANY = -1
NUMBERS = (*range(1, FIRST_TEAMS_WORDS + 1), 0, ANY)

Place: TypeAlias = int
"""A word's place in the grid, in reading order."""


class Owner(StrEnum):
    """Whose a word is. The first two are the teams."""

    RED = auto()
    BLUE = auto()
    BYSTANDER = auto()
    ASSASSIN = auto()

    @property
    def rival(self) -> "Owner":
        return Owner.BLUE if self is Owner.RED else Owner.RED


class Options(Struct, frozen=True):
    pass


def team_of(seat: Seat, players: int) -> Owner:
    """Red's spymaster and a guesser, then Blue's, then a guesser for each in turn."""
    if players < FEWEST_FOR_TWO_TEAMS:
        return Owner.RED
    is_blue = seat >= 2 if seat < FEWEST_FOR_TWO_TEAMS else seat % 2
    return Owner.BLUE if is_blue else Owner.RED


def spymaster_of(team: Owner) -> Seat:
    return 0 if team is Owner.RED else 2


def is_spymaster(seat: Seat, players: int) -> bool:
    return seat == spymaster_of(team_of(seat, players))


def guessers_of(team: Owner, players: int) -> list[Seat]:
    members = (seat for seat in range(players) if team_of(seat, players) is team)
    return [seat for seat in members if seat != spymaster_of(team)]


# Moves


class Clue(Move, frozen=True):
    remarks = ("meant",)
    word: str = ""
    number: int = 1
    meant: tuple[Place, ...] = ()
    """What a computer had in mind, for the recap."""


class Point(Move, frozen=True):
    place: Place


class Guess(Move, frozen=True):
    """Confirms a word that someone is pointing at."""

    place: Place


class Pass(Move, frozen=True):
    """Ends the turn: after a guess, or with no clue to give."""


class Shrug(Move, frozen=True):
    """Owns up to not knowing the clue, or some words of the grid."""

    speech = True
    at_clue: bool = True


# Events


class TurnBegan(Event, frozen=True):
    number: int
    team: Owner


class Clued(Event, frozen=True):
    seat: Seat
    team: Owner
    word: str
    number: int


class Meant(Event, frozen=True):
    seat: Seat
    words: tuple[str, ...]


class Guessed(Event, frozen=True):
    seat: Seat
    team: Owner
    word: str
    owner: Owner


class Passed(Event, frozen=True):
    seat: Seat


class GuessingTimedOut(Event, frozen=True):
    team: Owner


class Given(Event, frozen=True):
    """A team gets one of its words without guessing."""

    word: str
    team: Owner
    as_penalty: bool


class ShruggedAtClue(Event, frozen=True):
    seat: Seat
    clue: str


class ShruggedAtWords(Event, frozen=True):
    loud = True
    seat: Seat
    words: tuple[str, ...]
    """All of the grid, so that it says nothing of the key."""


class View(Struct, frozen=True):
    players: int
    words: tuple[str, ...]
    owners: tuple[Owner | None, ...]
    """Those that the viewer knows."""
    found: frozenset[Place]
    left: dict[Owner, int]
    """How many words each team has yet to find."""
    team: Owner
    clue: Clued | None
    guesses: int
    pointing: dict[Seat, Place]
    winner: Owner | None
    language: str = ENGLISH

    @property
    def one_team(self) -> bool:
        return self.players < FEWEST_FOR_TWO_TEAMS

    @property
    def showing(self) -> list[Place]:
        return [place for place in range(WORDS) if place not in self.found]

    @property
    def guessers(self) -> list[Seat]:
        return guessers_of(self.team, self.players)
