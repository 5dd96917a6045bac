"""The story of a game: as far as one viewer knows it, or with nothing held back."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.werewolf import pieces as p
from engine.games.werewolf.narration import WerewolfNarrator
from engine.games.werewolf.pieces import Role
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.words import power_label, worded
from engine.moves import Seat
from engine.scene import Chapter, Honour, Names, Scene, most
from engine.words import N_, _

SEEN_AS_WOLF = N_("{name} sees {target} as a werewolf.")
SEEN_AS_INNOCENT = N_("{name} sees {target} as not a werewolf.")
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
            case p.Dawned(deaths=()):
                return _("Nobody is dead at dawn.")
            case p.Dawned(deaths=deaths):
                return _("Dead at dawn: {names}.", names=who.names(death.seat for death in deaths))
            case p.Said(seat) if isinstance(who, Scene) and _is_bluff(event, who):
                bluff = _("A bluff, from {a_role}.", a_role=_(ROLES[_dealt(who)[seat]].a_role))
                return f"{self.narrate(event, who)} 🎭 {bluff}"
        told = _of_the_night(event, who) or self.narrate(event, who)
        return told or next(filter(None, (c.recall(event, who) for c in ROLES.values())), None)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        roles = _dealt(scene)
        wolves = {seat for seat, role in enumerate(roles) if ROLES[role].wolf}
        choices: list[p.Chose] = []
        hunters, traitors, noses, seers, guards, bluffers = [], [], [], [], [], []
        for event in scene.events:
            if isinstance(event, p.Chose):
                choices.append(event)
            match event:
                case p.NightFell():
                    choices = []
                case p.Became(seat, role) if ROLES[role].wolf:
                    wolves.add(seat)
                case p.Judged(votes=votes):
                    voters = [voter for voter, target in votes if target in wolves]
                    hunters += [voter for voter in voters if voter not in wolves]
                    traitors += [voter for voter in voters if voter in wolves]
                case p.Chose(seat, Role.VILLAGER, target) if (
                    target in wolves and seat not in wolves
                ):
                    noses.append(seat)
                case p.Saw(p.Finding(seer, target, True)) if target in wolves:
                    seers.append(seer)
                case p.Hunted(victim, True, by):
                    guards += [c.seat for c in choices if (c.power, c.target) == (by, victim)]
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


def _of_the_night(event: Event, who: Names) -> str | None:
    match event:
        case p.Chose(seat, power, int(target)):
            card = ROLES[power]
            return f"{card.mark} {_(card.deed, name=who.name(seat), target=who.name(target))}"
        case p.Chose(seat, power):
            return f"{ROLES[power].mark} " + _("{name} chooses nobody.", name=who.name(seat))
        case p.Used(seat, role, key, target):
            used = _("{name}: {power}", name=who.name(seat), power=power_label(role, key))
            return f"{ROLES[role].mark} {used}" + (
                "" if target is None else f" → {who.name(target)}"
            )
        case p.Blocked(seat) if seat != who.viewer:
            return _("{name} is blocked, and does nothing.", name=who.name(seat))
        case p.Learnt(note) if note.seat == who.viewer:
            return f"🔒 {worded(note, who)}"
        case p.Learnt(note):
            words = worded(note, who, brief=True)
            return "🔒 " + _("To {name}: {words}", name=who.name(note.seat), words=words)
        case p.Noted(note):
            return worded(note, who)
        case p.Became(seat, role):
            a_role = _(ROLES[role].a_role)
            became = _("{name} becomes {a_role}.", name=who.name(seat), a_role=a_role)
            return f"{ROLES[role].mark} {became}"
        case p.Hunted(int(victim), True, by):
            return worded(ROLES[by].note("guarded", victim), who)
        case p.Hunted(int(victim)):
            return _("The wolves attack {name}.", name=who.name(victim))
        case p.Hunted():
            return _("The wolves settle on no victim, and go hungry.")
        case p.Saw(p.Finding(seer, target, wolf)) if seer != who.viewer:
            seen = SEEN_AS_WOLF if wolf else SEEN_AS_INNOCENT
            return _(seen, name=who.name(seer), target=who.name(target))
    return None


def _dealt(scene: Scene[p.View]) -> tuple[Role, ...]:
    """Every seat's role, which only a recap's scene holds."""
    first = scene.events[0]
    return first.roles if isinstance(first, p.Dealt) else ()


def _held(seat: Seat, scene: Scene[p.View]) -> set[Role]:
    """Each role that a player has had, or believed they had."""
    dealt = _dealt(scene)[seat]
    later = (e.role for e in scene.events if isinstance(e, p.Became) and e.seat == seat)
    return {dealt, ROLES[dealt].told_as or dealt, *later}


def _is_bluff(said: p.Said, scene: Scene[p.View]) -> bool:
    if not _dealt(scene):
        return False
    match said.statement:
        case p.Claim(role):
            return role not in _held(said.seat, scene)
        case p.Report(int(target), wolf):
            return p.Saw(p.Finding(said.seat, target, wolf)) not in scene.events
    return False
