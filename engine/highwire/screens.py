"""The deck away from any table: a card or a word, ready to show."""

from engine.chance import Chance
from engine.highwire.deck import DECK, Kind
from engine.screen import Block, Cards, Screen
from engine.words import N_, NP_, _

KINDS = {
    Kind.PLACE: NP_("noun", "Place"),
    Kind.OBJECT: NP_("noun", "Object"),
    Kind.OCCUPATION: N_("Occupation"),
    Kind.RELATIONSHIP: N_("Relationship"),
    Kind.ADJECTIVE: N_("Adjective"),
    Kind.EMOTION: N_("Emotion"),
}


def drawn_card(chance: Chance) -> Screen:
    card = chance.choice(DECK)
    also = f"{_(card.legacy)}\n" + _("Uno: {card}", card=_(card.uno))
    words = (_("{kind}: {word}", kind=_(KINDS[k]), word=_(word)) for k, word in card.words.items())
    blocks: list[Block] = [Cards(_("The card"), [card.face]), also]
    return Screen("🎪 " + _("The Highwire deck"), [*blocks, "\n".join(f"-# {w}" for w in words)])


def drawn_word(kind: Kind, chance: Chance) -> Screen:
    return Screen(f"🎭 {_(KINDS[kind])}", [f"**{_(chance.choice(DECK).words[kind])}**"])
