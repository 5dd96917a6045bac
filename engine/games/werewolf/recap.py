"""The story of a finished game, with nothing held back."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.werewolf import pieces as p
from engine.games.werewolf.narration import WerewolfNarrator
from engine.games.werewolf.pieces import Role
from engine.games.werewolf.words import ICONS, a_role, nature
from engine.scene import Honour, Names, Scene, most

MOST_SHARERS = 3
"""An honour that half the village shares is none."""
DEEDS = {
    Role.WEREWOLF: "picks",
    Role.SEER: "looks into",
    Role.ASSASSIN: "strikes at",
    Role.DUKE: "guards",
    Role.CONTESSA: "shields",
    Role.VILLAGER: "suspects",
}


class WerewolfRecap(WerewolfNarrator):
    def heading(self, event: Event, who: Names) -> str | None:
        match event:
            case p.NightFell(number):
                return f"Night {number}"
            case p.Dawned(number):
                return f"Day {number}"
        return None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Dealt(roles):
                return "\n".join(f"{ICONS[r]} {who.name(s)}: {r}" for s, r in enumerate(roles))
            case p.NightFell(quiet=quiet):
                return "A quiet night, on which nobody can die." if quiet else None
            case p.Chose(seat, power, target):
                whom = "nobody" if target is None else who.name(target)
                return f"{ICONS[power]} {who.name(seat)} {DEEDS[power]} {whom}."
            case p.Hunted(int(victim), guarded):
                thwarted = ", but the Duke is at the door" if guarded else ""
                return f"The wolves attack {who.name(victim)}{thwarted}."
            case p.Hunted():
                return "The wolves settle on no victim, and go hungry."
            case p.Foiled(victim):
                return f"With wolves at the Assassin's door, {who.name(victim)} escapes the blade."
            case p.Saw(finding):
                return f"The Seer learns that {who.name(finding.target)} is {nature(finding.wolf)}."
            case p.Dawned(deaths=deaths):
                return f"Dead at dawn: {who.names(death.seat for death in deaths) or 'nobody'}."
            case p.Said(seat) if isinstance(who, Scene) and _is_bluff(event, who):
                return (
                    f"{self.narrate(event, who)} 🎭 A bluff, from {a_role(who.view.roles[seat])}."
                )
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        roles = scene.view.roles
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
            *most("Second sight", seers, "visions of a wolf: {}"),
            *most("Wolf hunter", hunters, "votes against wolves: {}", least=2),
            *most("Keenest nose", noses, "suspected a wolf on {} nights", least=2),
            *most("Night watch", guards, "attacks turned away: {}"),
            *most("Silver tongue", bluffers, "bluffs told: {}", least=2),
            *most("No honour among wolves", traitors, "votes against the pack: {}"),
        ]
        return [honour for honour in earned if len(honour.seats) <= MOST_SHARERS]


def _is_bluff(said: p.Said, story: Scene[p.View]) -> bool:
    match said.statement:
        case p.Claim(role):
            return role is not story.view.roles[said.seat]
        case p.Report(int(target), wolf):
            return p.Saw(p.Finding(said.seat, target, wolf)) not in story.events
    return False
