"""Cards as they look, for any game, and the standard deck."""

from enum import IntEnum, StrEnum, auto

from msgspec import Struct

from engine.words import _


class Ink(StrEnum):
    RED = auto()
    YELLOW = auto()
    GREEN = auto()
    BLUE = auto()
    PURPLE = auto()
    BLACK = auto()


class Emblem(StrEnum):
    """The pictures that a card can carry."""

    NONE = auto()
    BACK = auto()

    CLUBS = auto()
    DIAMONDS = auto()
    HEARTS = auto()
    SPADES = auto()
    CIRCLE = auto()
    SQUARE = auto()
    STAR = auto()
    TRIANGLE = auto()

    REVERSE = auto()
    SKIP = auto()
    WILD = auto()

    ANCHOR = auto()
    ANVIL = auto()
    AURA = auto()
    AXE = auto()
    BANANA = auto()
    BOLT = auto()
    BONE = auto()
    BOOK = auto()
    BOW = auto()
    BRICKS = auto()
    BROKEN_SHIELD = auto()
    CANDLE = auto()
    CLAW_MARKS = auto()
    CLEAVER = auto()
    COINS = auto()
    CORONET = auto()
    CROSS = auto()
    CROWN = auto()
    CROWNED_WOLF = auto()
    CRYSTAL_BALL = auto()
    CUB = auto()
    DAGGER = auto()
    DUNCE_CAP = auto()
    EYE = auto()
    FAN = auto()
    FANGS = auto()
    FLAME = auto()
    FOX = auto()
    HELM = auto()
    HOURGLASS = auto()
    HOUSE = auto()
    JESTER = auto()
    KEY = auto()
    LEAF = auto()
    LENS = auto()
    LIFEBUOY = auto()
    MASK = auto()
    MITRE = auto()
    MOON = auto()
    NOTES = auto()
    PAW = auto()
    PIERCED_HEART = auto()
    PISTOL = auto()
    POTION = auto()
    SCALES = auto()
    SCROLL = auto()
    SEEING_WOLF = auto()
    SHADOW_WOLF = auto()
    SHIELD = auto()
    SIGNPOST = auto()
    SKULL = auto()
    SNOW_WOLF = auto()
    SPYGLASS = auto()
    SWORD = auto()
    TANKARD = auto()
    TARGET = auto()
    TIARA = auto()
    TOWER = auto()
    TROPHY = auto()
    TRUMPET = auto()
    TWINS = auto()
    WHITE_FLAG = auto()
    WOLF = auto()

    GALLOWS_0 = auto()
    GALLOWS_1 = auto()
    GALLOWS_2 = auto()
    GALLOWS_3 = auto()
    GALLOWS_4 = auto()
    GALLOWS_5 = auto()
    GALLOWS_6 = auto()
    GALLOWS_7 = auto()
    GALLOWS_8 = auto()
    GALLOWS_9 = auto()
    GALLOWS_10 = auto()


class Face(Struct, frozen=True):
    """One card as a player sees it. `label` says it all in words; the rest is for its picture."""

    label: str
    ink: Ink = Ink.BLACK
    emblem: Emblem = Emblem.NONE
    """The large picture. Without one, `index` is drawn large."""
    title: str = ""
    index: str = ""
    """Up to three characters in the corner, such as "Q" or "+2"."""
    suit: Emblem = Emblem.NONE
    """A small mark beside the index, so that ink is never the only difference."""
    domino: tuple[int, int] | None = None
    letters: str = ""
    die: int = 0


def face_down() -> Face:
    return Face(_("face down"), emblem=Emblem.BACK)


FACE_DOWN = face_down()
"""The same, always in English."""


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    def __str__(self) -> str:
        return "♣♦♥♠"[self]


# A playing card is a small int: thirteen of each suit, ace first, then the joker.
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
STANDARD_DECK = range(52)
JOKER = 52
_INDICES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


def playing_card(rank: int, suit: Suit) -> int:
    return suit * 13 + rank - 1


def rank_of(card: int) -> int:
    return card % 13 + 1


def suit_of(card: int) -> Suit:
    return Suit(card // 13)


def playing_face(card: int) -> Face:
    if card >= JOKER:
        return Face(_("Joker"), Ink.PURPLE, Emblem.JESTER, _("Joker"))
    suit, index = suit_of(card), _INDICES[card % 13]
    mark = Emblem[suit.name]
    court = {JACK: Emblem.HELM, QUEEN: Emblem.TIARA, KING: Emblem.CROWN}
    ink = Ink.RED if suit.is_red else Ink.BLACK
    return Face(f"{index}{suit}", ink, court.get(rank_of(card), mark), index=index, suit=mark)
