"""Four Letters' options, moves and events, and what a viewer can observe.

A card is its number in the Highwire deck.
"""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.games.fourletters.dictionary import Dictionary, Source
from engine.moves import Move, Seat
from engine.words import N_

HAND_SIZE = 5
MOST_ROUNDS = 50
STRIKES_TO_GO_OUT = 3

if TYPE_CHECKING:
    RoundCount = Literal["auto"] | int
else:
    RoundCount = Literal["auto", *range(1, MOST_ROUNDS + 1)]


class Options(Struct, frozen=True):
    dictionary: Annotated[
        Source,
        Meta(
            title=N_("Dictionary"),
            description=N_("Rare words too, common ones only, or the bot's own"),
        ),
    ] = "full"
    rounds: Annotated[
        RoundCount,
        Meta(title=N_("Rounds"), description=N_("How many. With auto, a larger table plays fewer")),
    ] = "auto"


class Take(Move, frozen=True):
    card: int


class Spell(Move, frozen=True):
    word: str = ""


class Pass(Move, frozen=True):
    pass


class Word(Struct, frozen=True):
    text: str
    points: int


class Verdict(Struct, frozen=True):
    """How one player's round went."""

    seat: Seat
    hand: tuple[int, ...]
    entry: str | None
    """Empty for a pass, and `None` if time ran out."""
    points: int
    """Zero for a strike: a word takes at least two cards, and only one card has no pips."""
    strikes: int
    best: Word | None


class RoundBegan(Event, frozen=True):
    number: int


class TurnedUp(Event, frozen=True):
    dealer: Seat
    cards: tuple[int, ...]


class Took(Event, frozen=True):
    seat: Seat
    card: int
    late: bool = False


class SpellingBegan(Event, frozen=True):
    round: int


class RoundEnded(Event, frozen=True):
    loud = True
    number: int
    verdicts: tuple[Verdict, ...]


class View(Struct, frozen=True):
    dictionary: Dictionary
    round: int
    rounds: int
    scores: tuple[int, ...]
    strikes: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    """Every card is taken in the open, so hands are no secret."""
    offer: tuple[int, ...]
    """Empty once the spelling has begun."""
    stock: tuple[int, ...]
    dealer: Seat
    turn: Seat
    answered: tuple[Seat, ...]
    entry: str | None
