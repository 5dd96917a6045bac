"""Cards War's cards, and the roles that their suits stand for."""

from enum import StrEnum, auto
from typing import TypeAlias

from engine import cards
from engine.cards import STANDARD_DECK, Suit

# The two decks are numbered apart, so that a menu can tell twin cards from each other.
Card: TypeAlias = int
DECK = range(2 * len(STANDARD_DECK))
CAPTAIN = len(DECK)
"""The general that a black Queen gains. It is no card of the deck."""


def printed(card: Card) -> int:
    """The standard playing card that this is a copy of."""
    return card % len(STANDARD_DECK)


def rank_of(card: Card) -> int:
    return cards.rank_of(printed(card))


def suit_of(card: Card) -> Suit:
    return cards.suit_of(printed(card))


def is_number(card: Card) -> bool:
    return rank_of(card) < cards.JACK


class Camp(StrEnum):
    EVIL = auto()
    JUSTICE = auto()

    @property
    def foe(self) -> "Camp":
        return Camp.JUSTICE if self is Camp.EVIL else Camp.EVIL


def camp_of(card: Card) -> Camp:
    return Camp.JUSTICE if suit_of(card).is_red else Camp.EVIL


class Role(StrEnum):
    WEREWOLF = auto()
    VAMPIRE = auto()
    HUNTER = auto()
    KNIGHT = auto()

    @property
    def suit(self) -> Suit:
        return _SUITS[self]

    @property
    def camp(self) -> Camp:
        return Camp.JUSTICE if self.suit.is_red else Camp.EVIL

    @property
    def is_hardy(self) -> bool:
        """Where lives are varied, the hardy have more of them and the others draw more."""
        return self in (Role.WEREWOLF, Role.KNIGHT)


_SUITS = {
    Role.WEREWOLF: Suit.CLUBS,
    Role.VAMPIRE: Suit.SPADES,
    Role.HUNTER: Suit.DIAMONDS,
    Role.KNIGHT: Suit.HEARTS,
}


class Skill(StrEnum):
    RECRUIT = auto()
    HEAL = auto()
    REVIVE = auto()
    STUN = auto()
    PROMOTE = auto()
    FURY = auto()


_SKILLS = {
    Camp.JUSTICE: {cards.JACK: Skill.RECRUIT, cards.QUEEN: Skill.HEAL, cards.KING: Skill.REVIVE},
    Camp.EVIL: {cards.JACK: Skill.STUN, cards.QUEEN: Skill.PROMOTE, cards.KING: Skill.FURY},
}


def skill_of(card: Card) -> Skill:
    """The skill that a face card has in the hand of its own suit's role."""
    return _SKILLS[camp_of(card)][rank_of(card)]
