"""How playing cards, a hand and a trick look, and why a card cannot be played."""

from collections.abc import Callable, Iterable, Sequence

from engine.cards import STANDARD_DECK, Suit, playing_face
from engine.icons import Icon, pictured
from engine.mechanics.tricks import HEIGHTS, SUITS, Trick, Tricks, in_order, of_suit
from engine.moves import Move
from engine.scene import Names
from engine.screen import Buttons, Cards, Choice
from engine.words import N_, _

CARD_ICONS = tuple(Icon.of(playing_face(card)) for card in STANDARD_DECK)
"""By card. A game that shows them puts them all in `Screens.icons`."""
_MUST_FOLLOW = {
    Suit.CLUBS: N_("Clubs were led, and you must follow suit."),
    Suit.DIAMONDS: N_("Diamonds were led, and you must follow suit."),
    Suit.HEARTS: N_("Hearts were led, and you must follow suit."),
    Suit.SPADES: N_("Spades were led, and you must follow suit."),
}


def card_name(card: int) -> str:
    """Such as "10♥". A slash command takes "10h" for it."""
    return playing_face(card).label


def marked(card: int) -> str:
    """For a line of text: its icon, and its name."""
    return f"{CARD_ICONS[card]} {card_name(card)}"


def in_a_row(cards: Sequence[int]) -> str:
    """Their icons, or else their names."""
    return pictured([CARD_ICONS[card] for card in cards], " ".join(map(card_name, cards)))


def by_suit(cards: Iterable[int]) -> str:
    """A whole hand in one line, as a newspaper prints it: "♠AK4 ♥Q1062 ♦7 ♣J9853"."""
    held = sorted(cards, key=lambda card: -HEIGHTS[card])
    return " ".join(
        f"{suit}{''.join(playing_face(card).index for card in of_suit(held, suit)) or '–'}"
        for suit in reversed(Suit)
    )


def hand_picture(caption: str, cards: Iterable[int], trumps: Suit | None = None) -> Cards:
    return Cards(caption, list(map(playing_face, in_order(cards, trumps))), captioned=False)


def card_buttons(
    cards: Iterable[int], play: Callable[[int], Move], trumps: Suit | None = None
) -> Buttons:
    """A card is one press."""
    held = in_order(cards, trumps)
    return Buttons([Choice(card_name(card), play(card), icon=CARD_ICONS[card]) for card in held])


def last_trick(tricks: Tricks, who: Names) -> str:
    """In small print, or nothing during the first trick."""
    if tricks.last is None:
        return ""
    cards, name = in_a_row(tricks.last.cards), who.name(tricks.winners[-1])
    return "-# " + _("Last trick: {cards} to {name}", cards=cards, name=name)


def objection_to(card: int, hand: Sequence[int], trick: Trick) -> str | None:
    """Why a card cannot be played from this hand to this trick."""
    if card not in hand:
        return _("That card is not in the hand.")
    return None if card in trick.playable(hand) else _(_MUST_FOLLOW[SUITS[trick.cards[0]]])
