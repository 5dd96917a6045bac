"""Hangman's options, moves and events, and what a viewer can observe."""

from string import ascii_lowercase
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import ENGLISH, N_

ALPHABET = ascii_lowercase
BLANK = "_"
WORD_BONUS = 3
SHORTEST_SET, LONGEST_SET = 4, 14

Difficulty = Literal["normal", "easy", "hard", "highwire"]


class Options(Struct, frozen=True):
    setter: Annotated[
        Literal["bot", "players"],
        Meta(title=N_("Who sets the word"), description=N_("The bot, or each player in turn")),
    ] = "bot"
    words: Annotated[
        int, Meta(ge=1, le=10, title=N_("Words"), description=N_("How many make a game"))
    ] = 5
    misses: Annotated[
        int, Meta(ge=4, le=10, title=N_("Misses"), description=N_("How many lose the word"))
    ] = 6
    level: Annotated[
        Difficulty,
        Meta(title=N_("Kind of word"), description=N_("How hard they are, or the Highwire deck's")),
    ] = "normal"


class Letter(Move, frozen=True):
    letter: str


class Try(Move, frozen=True):
    word: str = ""


class SetWord(Move, frozen=True):
    word: str = ""


class WordBegan(Event, frozen=True):
    number: int
    setter: Seat | None


class Hidden(Event, frozen=True):
    """For the recap, which tells the word even of a game that was stopped."""

    word: str


class Named(Event, frozen=True):
    seat: Seat
    letter: str
    places: int


class Tried(Event, frozen=True):
    """A wrong word."""

    seat: Seat
    word: str


class Stalled(Event, frozen=True):
    """Every guesser has run out of time, one after another."""


class Solved(Event, frozen=True):
    loud = True
    seat: Seat
    word: str
    points: int
    """Nothing, if its last letter was named."""


class Lost(Event, frozen=True):
    loud = True
    word: str
    setter: Seat | None
    points: int


class View(Struct, frozen=True):
    options: Options
    number: int
    words: int
    scores: tuple[int, ...]
    turn: Seat
    setter: Seat | None
    shown: str
    """The word with its blanks. Empty while it is being set."""
    named: str
    tried: tuple[str, ...]
    misses_left: int
    word: str
    """For its setter alone."""
    used: tuple[str, ...]
    language: str = ENGLISH
