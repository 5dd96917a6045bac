"""The deck away from any table: a card, a roll or a word, ready to show."""

from engine.chance import Chance
from engine.highwire.deck import DECK, Kind
from engine.highwire.dice import described, roll, unrollable
from engine.moves import Refusal
from engine.screen import Cards, Screen


def drawn_card(chance: Chance) -> Screen:
    card = chance.choice(DECK)
    also = f"{card.legacy}\nUno: {card.uno}"
    words = "\n".join(f"-# {kind.title()}: {word}" for kind, word in card.words.items())
    return Screen("🎪 The Highwire deck", [Cards("The card", [card.face]), also, words])


def rolled_dice(dice: int, sides: int, chance: Chance) -> Screen:
    if reason := unrollable(dice, sides):
        raise Refusal(reason)
    return Screen("🎲 The dice", [described(roll(dice, sides, chance), sides)])


def drawn_word(kind: Kind, chance: Chance) -> Screen:
    return Screen(f"🎭 {kind.title()}", [f"**{chance.choice(DECK).words[kind]}**"])
