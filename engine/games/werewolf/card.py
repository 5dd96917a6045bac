"""What is printed on a role's card: its words, its look, and the categories that it is in."""

from collections.abc import Mapping
from typing import ClassVar

from engine.cards import Emblem, Face, Ink
from engine.games.werewolf.pieces import Note, Role, Side
from engine.icons import Icon, Shape, pictured
from engine.moves import Seat
from engine.words import _


class RoleCard:
    """Its words are marked for the catalogue, and shown with `_`."""

    name: str
    a_role: str
    """With its article: "a Villager", "the Seer"."""
    emoji: str
    """Stands in where the icon cannot be shown."""
    ink = Ink.GREEN
    emblem: Emblem
    power: str
    """Its entry in the list of roles."""
    briefing: str
    """For its player, who may never have played."""
    question = ""
    """What it is asked at night. A role with no question says whom it suspects."""
    hint = ""
    deed = ""
    """Its night's choice in the recap, with `{name}` and `{target}`."""
    by_day = ""
    """Reminds its player of a choice that lasts through the day, with `{target}`."""
    spared: tuple[str, ...] = ()
    """Ways to say that it has saved `{name}` from the vote."""
    labels: ClassVar[Mapping[str, str]] = {}
    """What each of its further powers is called, by key."""
    notes: ClassVar[Mapping[str, str]] = {}
    """The words for each `Note`, with `{name}` and `{a_role}`. Its others are `{names}`, or
    `{target}` and `{rest}`. A shield has "guarded", and a role that ends the game has "won"."""

    side = Side.VILLAGE
    wolf = False
    """It is a member of the pack."""
    seen_as_wolf = False
    plain = False
    """It has no aura."""
    told_as: Role | None = None
    """The role that its player believes they have."""
    killer = False
    """While it lives, neither the village nor the wolves can win."""
    wakes_late = False
    """It acts in a step of its own, after the others have chosen."""
    shoots_when_dying = False
    minds_attacker = False
    """It makes it matter which wolf attacks."""
    learns_by = ""
    """The further power whose target it learns about, if not that of its question."""
    sleeps_when_quiet = False
    fills_vacancy = False
    """It changes role only after all others have."""
    least, most = 1, 20
    """How many a deal may hold, if it holds any."""
    needs: Role | None = None
    """It cannot work unless this role is dealt too."""

    def __init__(self, role: Role) -> None:
        self.role = role

    def note(self, what: str, seat: Seat, *others: Seat, shown: Role | None = None) -> Note:
        return Note(self.role, what, seat, others, shown)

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

    @property
    def entry(self) -> str:
        return f"{self.mark} **{_(self.name)}** · {_(self.power)}"
