"""The story of a game: as far as one viewer knows it, or with nothing held back."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.werewolf import pieces as p
from engine.games.werewolf.narration import WerewolfNarrator
from engine.games.werewolf.pieces import Role
from engine.games.werewolf.roles import ROLES
from engine.scene import Chapter, Honour, Names, Scene, most
from engine.words import _

MOST_SHARERS = 3
"""An honour that half the village shares is none."""


class WerewolfRecap(WerewolfNarrator):
    def history(self, scene: Scene[p.View]) -> list[Chapter]:
        chapters = super().history(scene)
        if secrets := scene.view.secrets:
            card = ROLES[secrets.role]
            you = _("You are **{a_role}**.", a_role=_(card.a_role))
            chapters.insert(0, Chapter(_("The deal"), [f"{card.mark} {you} {_(card.briefing)}"]))
        return chapters

    def heading(self, event: Event, who: Names) -> str | None:
        match event:
            case p.NightFell(number):
                return _("Night {number}", number=number)
            case p.Dawned(number):
                return _("Day {number}", number=number)
        return None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Dealt(roles):
                return "\n".join(f"{ROLES[r].label} · {who.name(s)}" for s, r in enumerate(roles))
            case p.NightFell(quiet=quiet):
                return _("A quiet night, on which nobody can die.") if quiet else None
            case p.Chose(seat, power, int(target)):
                card = ROLES[power]
                return f"{card.mark} {_(card.deed, name=who.name(seat), target=who.name(target))}"
            case p.Chose(seat, power):
                return f"{ROLES[power].mark} " + _("{name} chooses nobody.", name=who.name(seat))
            case p.Hunted(int(victim), guarded=True):
                name = who.name(victim)
                return _("The wolves attack {name}, but the Duke is at the door.", name=name)
            case p.Hunted(int(victim)):
                return _("The wolves attack {name}.", name=who.name(victim))
            case p.Hunted():
                return _("The wolves settle on no victim, and go hungry.")
            case p.Foiled(victim):
                name = who.name(victim)
                return _("With wolves at the Assassin's door, {name} escapes the blade.", name=name)
            case p.Saw(p.Finding(seer, target, wolf)) if seer != who.viewer:
                if wolf:
                    return _("The Seer learns that {name} is a werewolf.", name=who.name(target))
                return _("The Seer learns that {name} is not a werewolf.", name=who.name(target))
            case p.Dawned(deaths=()):
                return _("Nobody is dead at dawn.")
            case p.Dawned(deaths=deaths):
                return _("Dead at dawn: {names}.", names=who.names(death.seat for death in deaths))
            case p.Said(seat) if isinstance(who, Scene) and _is_bluff(event, who):
                bluff = _("A bluff, from {a_role}.", a_role=_(ROLES[_dealt(who)[seat]].a_role))
                return f"{self.narrate(event, who)} 🎭 {bluff}"
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        roles = _dealt(scene)
        wolves = {seat for seat, role in enumerate(roles) if role is Role.WEREWOLF}
        hunters, traitors, noses, seers, guards, bluffers = [], [], [], [], [], []
        for event in scene.events:
            match event:
                case p.Judged(votes=votes):
                    voters = [voter for voter, target in votes if target in wolves]
                    hunters += [voter for voter in voters if voter not in wolves]
                    traitors += [voter for voter in voters if voter in wolves]
                case p.Chose(seat, Role.VILLAGER, target) if (
                    target in wolves and seat not in wolves
                ):
                    noses.append(seat)
                case p.Saw(p.Finding(seer, wolf=True)):
                    seers.append(seer)
                case p.Hunted(guarded=True):
                    guards.append(roles.index(Role.DUKE))
                case p.Said(seat) if _is_bluff(event, scene):
                    bluffers.append(seat)
        earned = [
            *most(_("Second sight"), seers, _("visions of a wolf: {count}")),
            *most(_("Wolf hunter"), hunters, _("votes against wolves: {count}"), least=2),
            *most(_("Keenest nose"), noses, _("nights suspecting a wolf: {count}"), least=2),
            *most(_("Night watch"), guards, _("attacks turned away: {count}")),
            *most(_("Silver tongue"), bluffers, _("bluffs told: {count}"), least=2),
            *most(_("No honour among wolves"), traitors, _("votes against the pack: {count}")),
        ]
        return [honour for honour in earned if len(honour.seats) <= MOST_SHARERS]


def _dealt(scene: Scene[p.View]) -> tuple[Role, ...]:
    """Every seat's role, which only a recap's scene holds."""
    first = scene.events[0]
    return first.roles if isinstance(first, p.Dealt) else ()


def _is_bluff(said: p.Said, scene: Scene[p.View]) -> bool:
    if not (roles := _dealt(scene)):
        return False
    match said.statement:
        case p.Claim(role):
            return role is not roles[said.seat]
        case p.Report(int(target), wolf):
            return p.Saw(p.Finding(said.seat, target, wolf)) not in scene.events
    return False
