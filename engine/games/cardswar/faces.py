"""How Cards War's cards, roles and skills look and are named."""

from collections.abc import Iterable

from engine.cards import Emblem, Face, Ink, playing_face
from engine.games.cardswar.armies import Army
from engine.games.cardswar.deck import CAPTAIN, Camp, Card, Role, Skill, printed
from engine.icons import Icon, pictured
from engine.words import N_, NP_, _, pgettext

CAMP_MARKS = {Camp.EVIL: "🌙", Camp.JUSTICE: "☀️"}
CAMP_NAMES = {Camp.EVIL: N_("Evil"), Camp.JUSTICE: N_("Justice")}
ROLE_NAMES = {
    Role.WEREWOLF: NP_("a role", "Werewolf"),
    Role.VAMPIRE: N_("Vampire"),
    Role.HUNTER: N_("Hunter"),
    Role.KNIGHT: N_("Knight"),
}
THE_ROLE = {
    Role.WEREWOLF: N_("the **Werewolf**"),
    Role.VAMPIRE: N_("the **Vampire**"),
    Role.HUNTER: N_("the **Hunter**"),
    Role.KNIGHT: N_("the **Knight**"),
}
ROLE_EMBLEMS = {
    Role.WEREWOLF: Emblem.WOLF,
    Role.VAMPIRE: Emblem.FANGS,
    Role.HUNTER: Emblem.BOW,
    Role.KNIGHT: Emblem.SHIELD,
}
SKILL_NAMES = {
    Skill.RECRUIT: N_("Recruit"),
    Skill.HEAL: N_("Heal"),
    Skill.REVIVE: N_("Revive"),
    Skill.STUN: N_("Stun"),
    Skill.PROMOTE: N_("Promote"),
    Skill.FURY: N_("Fury"),
}
SKILLS = {
    Skill.RECRUIT: N_("Gain three soldiers."),
    Skill.HEAL: N_("A living player gains a life."),
    Skill.REVIVE: N_("A fallen player returns, with one life."),
    Skill.STUN: N_("Another player misses their next turn."),
    Skill.PROMOTE: N_("Gain a Captain, who leads three, alone or beside a general."),
    Skill.FURY: N_("This turn's attack takes two lives."),
}


def face(card: Card) -> Face:
    if card == CAPTAIN:
        return Face(
            pgettext("a card in Cards War", "Captain"),
            Ink.PURPLE,
            Emblem.SWORD,
            pgettext("a card in Cards War", "Captain"),
        )
    return playing_face(printed(card))


def icon(card: Card) -> Icon:
    return Icon.of(face(card))


def camp_name(camp: Camp) -> str:
    return _(CAMP_NAMES[camp])


def role_name(role: Role) -> str:
    return f"{_(ROLE_NAMES[role])} {role.suit}"


def role_words(role: Role) -> dict[str, str]:
    """The placeholders of a sentence that says who someone is."""
    return {"the_role": _(THE_ROLE[role]), "camp": camp_name(role.camp)}


def role_icon(role: Role) -> Icon:
    ink = Ink.RED if role.suit.is_red else Ink.BLACK
    return Icon(ROLE_EMBLEMS[role], ink, suit=Emblem[role.suit.name])


def spelt_out(cards: Iterable[Card], between: str = " ") -> str:
    return between.join(face(card).label for card in cards) or _("nothing")


def army_name(army: Army) -> str:
    generals, soldiers = spelt_out(army.generals, " + "), spelt_out(army.soldiers)
    return _("{generals} leading {soldiers}", generals=generals, soldiers=soldiers)


def army_pictured(army: Army) -> str:
    return pictured([icon(card) for card in army.generals + army.soldiers], army_name(army))
