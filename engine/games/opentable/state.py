"""Where Open Table's cards can be."""

from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.events import Viewer
from engine.games.opentable.pieces import Laid, Lot, Player
from engine.moves import Seat


class Holdings(Struct):
    """All that is one player's."""

    hand: list[int] = []
    edition: int = 0
    """Goes up whenever the hand changes."""
    showing: list[int] = []
    pile: list[int] = []
    tricks: int = 0
    score: int = 0
    present: bool = True
    dealt_in: bool = True
    """They were at the table when this hand began."""

    def copy(self) -> "Holdings":
        return replace(self, hand=[*self.hand], showing=[*self.showing], pile=[*self.pile])

    def receive(self, cards: Iterable[int]) -> None:
        self.hand += cards
        self.edition += 1

    def release(self, cards: Collection[int]) -> None:
        self.hand = [card for card in self.hand if card not in cards]
        self.edition += 1
        # All of them, or the one that went missing would say which card had left.
        self.showing = []

    def empty_pile(self) -> list[int]:
        cards, self.pile, self.tricks = self.pile, [], 0
        return cards

    def seen(self) -> Player:
        cards = len(self.hand), tuple(self.showing), len(self.pile)
        return Player(*cards, self.tricks, self.score, self.present, self.dealt_in)


class Table(Struct):
    """The cards that have been played or turned up, in that order."""

    laid: list[Laid] = []
    spots_used: int = 0
    edition: int = 0
    """Goes up whenever a card arrives or leaves."""

    @property
    def spots(self) -> list[int]:
        return [laid.spot for laid in self.laid]

    def lay(self, cards: Iterable[int], owner: Seat | None, face_up: bool) -> list[Laid]:
        new = [Laid(spot, owner, c, face_up) for spot, c in enumerate(cards, self.spots_used)]
        self.laid += new
        self.spots_used += len(new)
        self.edition += 1
        return new

    def flip(self, spots: Collection[int]) -> list[Laid]:
        self.laid = [replace(c, face_up=not c.face_up) if c.spot in spots else c for c in self.laid]
        return [laid for laid in self.laid if laid.spot in spots]

    def lift(self, spots: Collection[int]) -> list[Laid]:
        lifted = [laid for laid in self.laid if laid.spot in spots]
        self.laid = [laid for laid in self.laid if laid.spot not in spots]
        self.edition += 1
        return lifted

    def seen_by(self, viewer: Viewer) -> tuple[Laid, ...]:
        return tuple(
            laid if laid.face_up or laid.owner == viewer else replace(laid, card=None)
            for laid in self.laid
        )


class Before(Struct):
    """How things stood before the last move, while its maker can still take it back."""

    mover: Seat
    players: list[Holdings]
    laid: list[Laid]
    deck: list[int]
    discards: list[int]
    pot: int
    turn: Seat | None


def cards_of(laid: Iterable[Laid], face_up: bool | None = None) -> tuple[int, ...]:
    """The cards that are known, of all these or of those lying one way up."""
    return tuple(c.card for c in laid if c.card is not None and face_up in (None, c.face_up))


def lot_of(laid: Sequence[Laid]) -> Lot:
    face_up = cards_of(laid, face_up=True)
    return Lot(face_up, len(laid) - len(face_up))
