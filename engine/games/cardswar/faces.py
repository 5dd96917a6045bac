"""How Cards War's cards, roles and skills look and are named."""

from collections.abc import Iterable

from engine.cards import Emblem, Face, Ink, playing_face
from engine.games.cardswar.armies import Army
from engine.games.cardswar.deck import CAPTAIN, Camp, Card, Role, Skill, printed

CAMP_MARKS = {Camp.EVIL: "🌙", Camp.JUSTICE: "☀️"}
ROLE_EMBLEMS = {
    Role.WEREWOLF: Emblem.WOLF,
    Role.VAMPIRE: Emblem.FANGS,
    Role.HUNTER: Emblem.BOW,
    Role.KNIGHT: Emblem.SHIELD,
}
SKILLS = {
    Skill.RECRUIT: "Gain three soldiers.",
    Skill.HEAL: "A living player gains a life.",
    Skill.REVIVE: "A fallen player returns, with one life.",
    Skill.STUN: "Another player misses their next turn.",
    Skill.PROMOTE: "Gain a Captain, who leads three or adds three places to a general's.",
    Skill.FURY: "This turn's attack takes two lives.",
}


def face(card: Card) -> Face:
    if card == CAPTAIN:
        return Face("Captain", Ink.PURPLE, Emblem.SWORD, "Captain")
    return playing_face(printed(card))


def role_name(role: Role) -> str:
    return f"{role.title()} {role.suit}"


def role_face(role: Role) -> Face:
    ink = Ink.RED if role.suit.is_red else Ink.BLACK
    return Face(role.title(), ink, ROLE_EMBLEMS[role], role.title(), suit=Emblem[role.suit.name])


def spelt_out(cards: Iterable[Card], between: str = " ") -> str:
    return between.join(face(card).label for card in cards) or "nothing"


def army_name(army: Army) -> str:
    return f"{spelt_out(army.generals, ' and ')} leading {spelt_out(army.soldiers)}"
