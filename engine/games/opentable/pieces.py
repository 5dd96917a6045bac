"""Open Table's options, moves and events, and what a viewer can observe.

Anyone may move at any time, so a move says exactly what it means: a card in hand by the card, a
card on the table by its spot, and a whole hand or table by the edition that the player saw.
"""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.events import Event
from engine.mechanics.dice import USUAL_SIDES
from engine.moves import Move, Seat
from engine.words import N_


class Options(Struct, frozen=True):
    deck: Annotated[
        Literal["standard", "jokers", "highwire"],
        Meta(
            title=N_("Deck"),
            description=N_("52 cards, 54 with jokers, or 55 with letters and dominoes"),
        ),
    ] = "standard"


class Place(StrEnum):
    HAND = auto()
    PILE = auto()
    DISCARDS = auto()


class Laid(Struct, frozen=True):
    """A card on the table."""

    spot: int
    """Counts the cards laid so far, so it is never reused and says nothing of the card."""
    owner: Seat | None
    """`None` for a card turned up in the middle."""
    card: int | None
    """`None` in the view of anyone who may not see it."""
    face_up: bool


class Draw(Move, frozen=True):
    count: int = 1


class TurnUp(Move, frozen=True):
    count: int = 1


class Play(Move, frozen=True):
    cards: tuple[int, ...] = ()
    face_up: bool = True


class Discard(Move, frozen=True):
    cards: tuple[int, ...] = ()


class Give(Move, frozen=True):
    cards: tuple[int, ...] = ()
    to: Seat | None = None


class Show(Move, frozen=True):
    cards: tuple[int, ...] = ()
    to: Seat | None = None
    """`None` for everyone."""


class ShowHand(Move, frozen=True):
    edition: int | None = None
    """`None`, from a command, for the hand as it is now."""


class Flip(Move, frozen=True):
    spots: tuple[int, ...] = ()


class PickUp(Move, frozen=True):
    spots: tuple[int, ...] = ()


class Sweep(Move, frozen=True):
    """Take every card on the table."""

    to: Place | None = None
    edition: int | None = None
    """`None`, from a command, for the table as it is now."""


class PickUpPile(Move, frozen=True):
    pass


class Reshuffle(Move, frozen=True):
    pass


class Roll(Move, frozen=True):
    dice: int = 1
    sides: int = USUAL_SIDES


class Score(Move, frozen=True):
    points: int = 0


class LookAtPile(Move, frozen=True):
    pass


class Bet(Move, frozen=True):
    """Move points from your score to the pot."""

    points: int = 0


class TakePot(Move, frozen=True):
    points: int | None = None
    """`None`, from a command, for the pot as it is now."""


class PassTurn(Move, frozen=True):
    """Move the turn marker, which binds nobody."""

    to: Seat | None = None
    """`None`, from a command, for the next player."""


class Undo(Move, frozen=True):
    pass


class Deal(Move, frozen=True):
    count: int = 0
    gather: bool = False
    """Gather and shuffle all the cards first."""


class Gather(Move, frozen=True):
    pass


class Close(Move, frozen=True):
    pass


class NewPanel(Event, frozen=True):
    loud = True


class HandBegan(Event, frozen=True):
    number: int


class Moved(Event, frozen=True):
    """A move, as far as everyone may know it."""

    seat: Seat


class Dealt(Moved, frozen=True):
    count: int
    ran_out: bool


class Drew(Moved, frozen=True):
    count: int


class TurnedUp(Moved, frozen=True):
    cards: tuple[int, ...]


class Lot(Struct, frozen=True):
    """Some cards, as everyone sees them."""

    face_up: tuple[int, ...]
    face_down: int


class Played(Moved, frozen=True):
    lot: Lot


class Discarded(Moved, frozen=True):
    count: int


class Gave(Moved, frozen=True):
    to: Seat
    count: int


class Showed(Moved, frozen=True):
    cards: tuple[int, ...]


class Confided(Moved, frozen=True):
    """Showed cards to one player."""

    to: Seat
    count: int


class Flipped(Moved, frozen=True):
    up: tuple[int, ...]
    down: tuple[int, ...]


class Took(Moved, frozen=True):
    lot: Lot
    to: Place


class TookPile(Moved, frozen=True):
    count: int


class Reshuffled(Moved, frozen=True):
    count: int


class Rolled(Moved, frozen=True):
    dice: tuple[int, ...]
    sides: int


class Scored(Moved, frozen=True):
    points: int
    total: int


class Gathered(Moved, frozen=True):
    hand_number: int


class Looked(Moved, frozen=True):
    """At their own pile."""


class Staked(Moved, frozen=True):
    points: int
    pot: int


class TookPot(Moved, frozen=True):
    points: int


class PassedTurn(Moved, frozen=True):
    to: Seat


class Undid(Moved, frozen=True):
    """Took back the move before."""


class SatDown(Event, frozen=True):
    seat: Seat


class GotUp(Event, frozen=True):
    seat: Seat


class BecameHost(Event, frozen=True):
    seat: Seat


class Closed(Event, frozen=True):
    by: Seat | None
    """`None` when an hour has passed with no move."""


class Got(Event, frozen=True):
    seat: Seat
    cards: tuple[int, ...]


class Saw(Event, frozen=True):
    seat: Seat
    holder: Seat
    cards: tuple[int, ...]


class SawPile(Event, frozen=True):
    seat: Seat
    cards: tuple[int, ...]


class Unseen(Event, frozen=True):
    """The face-down cards of the move before, for the recap."""

    cards: tuple[int, ...]


class Player(Struct, frozen=True):
    held: int
    showing: tuple[int, ...]
    pile: int
    tricks: int
    score: int
    present: bool = True
    dealt_in: bool = True


class View(Struct, frozen=True):
    host: Seat
    hand_number: int
    last_deal: int
    deck: int
    deck_size: int
    discards: int
    table: tuple[Laid, ...]
    table_edition: int
    players: tuple[Player, ...]
    hand: tuple[int, ...]
    hand_edition: int
    pot: int = 0
    turn: Seat | None = None
    may_undo: Seat | None = None

    @property
    def present(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.present]

    def after(self, seat: Seat) -> Seat:
        """The next player round the table who is in this hand, or failing that at the table."""
        here = [other for other in self.present if self.players[other].dealt_in] or self.present
        return next((other for other in here if other > seat), here[0])
