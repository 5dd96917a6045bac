"""The options, moves and events of Charades, and what a viewer can observe."""

from enum import StrEnum, auto
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from engine.events import Event
from engine.moves import Move, Seat
from engine.words import N_, NP_

FEWEST_FOR_TEAMS = 4
TEAMS = (NP_("a team", "Red"), NP_("a team", "Blue"))

Team: TypeAlias = int


class Kind(StrEnum):
    """What sort of word it is, which everyone is told. The first six are the Highwire deck's."""

    PLACE = auto()
    OBJECT = auto()
    OCCUPATION = auto()
    RELATIONSHIP = auto()
    ADJECTIVE = auto()
    EMOTION = auto()
    EVERYDAY = auto()
    HARDER = auto()
    PASTED = auto()


class Word(Struct, frozen=True):
    text: str
    kind: Kind


class Options(Struct, frozen=True):
    medium: Annotated[
        Literal["acting", "emoji"],
        Meta(title=N_("Medium"), description=N_("Act on camera or in the room, or send emoji")),
    ] = "acting"
    teams: Annotated[
        bool,
        Meta(title=N_("Teams"), description=N_("Only the actor's team guesses (4+ players)")),
    ] = False
    rounds: Annotated[
        Literal["auto", 1, 2, 3, 4, 5],
        Meta(title=N_("Rounds"), description=N_("Everyone acts once in each round")),
    ] = "auto"
    words: Annotated[
        Literal[
            "mixed",
            "place",
            "object",
            "occupation",
            "relationship",
            "adjective",
            "emotion",
            "everyday",
            "harder",
        ],
        Meta(title=N_("Words"), description=N_("Mixed has every kind but the harder ones")),
    ] = "mixed"


def team_of(seat: Seat) -> Team:
    return seat % 2


# Moves


class Start(Move, frozen=True):
    pass


class Swap(Move, frozen=True):
    """Take another word, once a turn."""


class Send(Move, frozen=True):
    emoji: str = ""


class Award(Move, frozen=True):
    """The actor says who got it."""

    target: Seat


class GiveUp(Move, frozen=True):
    pass


class Guess(Move, frozen=True):
    word: str = ""


# Events


class RoundBegan(Event, frozen=True):
    number: int


class Dealt(Event, frozen=True):
    seat: Seat
    word: str


class Swapped(Event, frozen=True):
    seat: Seat


class Sent(Event, frozen=True):
    seat: Seat
    emoji: str


class Missed(Event, frozen=True):
    seat: Seat
    word: str


class CameClose(Event, frozen=True):
    """A near miss would give the word away, so only its maker is told."""

    seat: Seat
    word: str


class Solved(Event, frozen=True):
    seat: Seat
    actor: Seat
    word: str
    seconds: int


class Unsolved(Event, frozen=True):
    actor: Seat
    word: str
    gave_up: bool


class Attempt(Struct, frozen=True):
    """A typed guess that was not the word."""

    seat: Seat
    word: str
    close: bool


class View(Struct, frozen=True):
    options: Options
    round: int
    rounds: int
    actor: Seat
    guessers: tuple[Seat, ...]
    started: bool
    word: str
    """Empty for all but the actor."""
    kind: Kind
    length: int
    """In words."""
    swapped: bool
    emoji: tuple[str, ...]
    attempts: tuple[Attempt, ...]
    """Without near misses, but for the actor and whoever made them."""
    scores: tuple[int, ...]
    """By seat. In teams, each has the team's."""
