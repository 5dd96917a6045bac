"""Each role as players meet it: its names, its look, and what it is told and asked."""

from dataclasses import dataclass

from engine.cards import Emblem, Face, Ink
from engine.games.werewolf.pieces import Role
from engine.icons import Icon, Shape, pictured
from engine.words import N_, _


@dataclass(frozen=True, kw_only=True)
class RoleCard:
    """Its words are marked for the catalogue, and shown with `_`."""

    name: str
    a_role: str
    """With its article: "a Villager", "the Seer"."""
    emoji: str
    """Stands in where the icon cannot be shown."""
    ink: Ink
    emblem: Emblem
    power: str
    """For the list of roles."""
    briefing: str
    """For its player, on the first night."""
    question: str
    hint: str
    deed: str
    """Its night's choice in the recap, with `{name}` and `{target}`."""
    by_day: str = ""
    """Reminds its player of a choice that lasts through the day, with `{target}`."""

    @property
    def face(self) -> Face:
        return Face(_(self.name), self.ink, self.emblem, title=_(self.name))

    @property
    def icon(self) -> Icon:
        return Icon(self.emblem, self.ink, shape=Shape.DISC)

    @property
    def mark(self) -> str:
        return pictured([self.icon], self.emoji)

    @property
    def label(self) -> str:
        return f"{self.mark} {_(self.name)}"


ROLES = {
    Role.WEREWOLF: RoleCard(
        name=N_("Werewolf"),
        a_role=N_("a Werewolf"),
        emoji="🐺",
        ink=Ink.RED,
        emblem=Emblem.WOLF,
        power=N_("Kills by night and lies by day. Wins when wolves are half of the living."),
        briefing=N_("Kill by night and lie by day, until wolves are half of the living."),
        question=N_("Who dies tonight?"),
        hint=N_("You may choose nobody."),
        deed=N_("{name} picks {target}."),
    ),
    Role.SEER: RoleCard(
        name=N_("Seer"),
        a_role=N_("the Seer"),
        emoji="🔮",
        ink=Ink.PURPLE,
        emblem=Emblem.EYE,
        power=N_("Learns each night whether one player is a werewolf."),
        briefing=N_("Find the wolves for the village, before they find you."),
        question=N_("Whom will you check?"),
        hint=N_("At dawn you learn if they are a werewolf."),
        deed=N_("{name} checks {target}."),
    ),
    Role.ASSASSIN: RoleCard(
        name=N_("Assassin"),
        a_role=N_("the Assassin"),
        emoji="🗡️",
        ink=Ink.BLACK,
        emblem=Emblem.DAGGER,
        power=N_("May kill each night, unless the wolves come for the Assassin."),
        briefing=N_("You may kill by night, and you win with the village."),
        question=N_("Will you kill tonight?"),
        hint=N_("If in doubt, choose nobody."),
        deed=N_("{name} strikes at {target}."),
    ),
    Role.DUKE: RoleCard(
        name=N_("Duke"),
        a_role=N_("the Duke"),
        emoji="🛡️",
        ink=Ink.BLUE,
        emblem=Emblem.SHIELD,
        power=N_("Guards one player from the wolves each night."),
        briefing=N_("Keep the wolves from one door each night. You win with the village."),
        question=N_("Whom will you guard?"),
        hint=N_("You may guard yourself."),
        deed=N_("{name} guards {target}."),
    ),
    Role.CONTESSA: RoleCard(
        name=N_("Contessa"),
        a_role=N_("the Contessa"),
        emoji="🪭",
        ink=Ink.YELLOW,
        emblem=Emblem.FAN,
        power=N_("Shields another player from the next day's vote."),
        briefing=N_("Whoever you shield cannot be voted out. You win with the village."),
        question=N_("Whom will you shield tomorrow?"),
        hint=N_("The shield holds even if you die tonight."),
        deed=N_("{name} shields {target}."),
        by_day=N_("Today you shield {target}."),
    ),
    Role.VILLAGER: RoleCard(
        name=N_("Villager"),
        a_role=N_("a Villager"),
        emoji="🏠",
        ink=Ink.GREEN,
        emblem=Emblem.HOUSE,
        power=N_("Has a voice and a vote. Wins when every wolf is dead."),
        briefing=N_("Work out who the wolves are, and vote them out."),
        question=N_("Whom do you suspect?"),
        hint=N_("It only counts in the recap, but everyone answers so that no role stands out."),
        deed=N_("{name} suspects {target}."),
    ),
}
