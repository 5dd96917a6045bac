"""The three decks. A card is a playing card of `engine.cards`, or a Highwire card from 100 up."""

from collections.abc import Iterable

from engine.cards import JOKER, STANDARD_DECK, Face, playing_face, suit_of
from engine.highwire.deck import DECK
from engine.words import _

FIRST_HIGHWIRE = 100
DECKS = {
    "standard": STANDARD_DECK,
    "jokers": range(JOKER + 2),
    "highwire": range(FIRST_HIGHWIRE, FIRST_HIGHWIRE + len(DECK)),
}


def face_of(card: int) -> Face:
    return DECK[card - FIRST_HIGHWIRE].face if card >= FIRST_HIGHWIRE else playing_face(card)


def short_name(card: int) -> str:
    return playing_face(card % FIRST_HIGHWIRE).label


def typed_name(card: int) -> str:
    """A name for keyboards, which have no suits: "QS", "10H", "Joker 2"."""
    plain = card % FIRST_HIGHWIRE
    if plain >= JOKER:
        return _("Joker {number}", number=plain - JOKER + 1)
    return playing_face(plain).index + suit_of(plain).name[0]


def arranged(cards: Iterable[int]) -> tuple[int, ...]:
    """As a hand is held: by suit, with aces high."""

    def place(card: int) -> tuple[int, int]:
        suit, above_ace = divmod(card % FIRST_HIGHWIRE, 13)
        return suit, above_ace or 13

    return tuple(sorted(cards, key=place))
