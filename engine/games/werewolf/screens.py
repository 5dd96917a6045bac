"""Werewolf's board and panels."""

from collections.abc import Iterable, Sequence
from typing import Any

from engine.games.werewolf import pieces as p
from engine.games.werewolf.pieces import Role
from engine.games.werewolf.recap import WerewolfRecap
from engine.games.werewolf.rules import special_roles
from engine.games.werewolf.village import briefly, findings, unmasked, village
from engine.games.werewolf.words import ICONS, POWERS, REASONS, a_role, face, nature
from engine.moves import Seat
from engine.scene import Scene, Screens
from engine.screen import BACK, Block, Buttons, Cards, Choice, Control, Screen, Select, Tone, branch
from engine.text import counted

QUESTIONS = {
    Role.WEREWOLF: "Who dies tonight?",
    Role.SEER: "Whose true nature will you see?",
    Role.ASSASSIN: "Will you kill tonight?",
    Role.DUKE: "Whom will you guard from the wolves?",
    Role.CONTESSA: "Whom will you shield from tomorrow's vote?",
    Role.VILLAGER: "Whom do you suspect?",
}
HINTS = {
    Role.WEREWOLF: "If wolves pick different players, nobody dies.",
    Role.SEER: "You are told at dawn.",
    Role.ASSASSIN: "You are on the village's side, so you may well choose nobody.",
    Role.DUKE: "You may guard yourself.",
    Role.CONTESSA: "The shield holds even if you die tonight.",
    Role.VILLAGER: "It changes nothing, but the recap will show who guessed well.",
}
SPEAK = Buttons(
    [
        Choice("Claim a role", p.Claim(), draft=True),
        Choice("Claim a vision", p.Report(), draft=True),
        Choice("Accuse", p.Accuse(), draft=True),
        Choice("Defend", p.Defend(), draft=True),
    ]
)


class WerewolfScreens(WerewolfRecap, Screens[p.Options, p.View]):
    primer = (
        "Your role is secret. A few players are werewolves, and they know each other.",
        "Each night everyone makes one private choice, and the wolves choose a victim.",
        "Each day you talk, then vote someone out. Anyone may claim anything.",
        "The Seer checks one player a night. The dead stay silent, but win with their side.",
        "The village wins by killing every wolf; the wolves, by being half of the living.",
    )
    crib_label = "The roles"

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("🌕 Werewolf · Unmasked", [unmasked(scene)])
        if view.night:
            asleep = "The village sleeps. Everyone has a choice to make, in their DM or My hand."
            return Screen(_title(view), [*village(scene), asleep], recent=0)
        controls: list[Control] = [_ballot(view.living, scene), SPEAK]
        return Screen(_title(view), [*village(scene), _standing(scene)], controls, recent=3)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view, secrets = scene.view, scene.view.secrets
        assert secrets
        if scene.outcome:
            return self.board(scene)
        controls: list[Control] = []
        if scene.seat not in view.living:
            question = "💀 **You are dead.** Say nothing to the living. You win if your side does."
        elif view.night:
            question, controls = _night(scene, secrets)
        else:
            question, controls = _day(scene)
        blocks = [*_identity(scene, secrets), *village(scene), question]
        return Screen(_title(view), blocks, controls, recent=2 if view.night else 3)

    def crib(self, options: p.Options) -> str:
        roles = dict.fromkeys([*special_roles(players=5, options=options), Role.VILLAGER])
        return "\n".join(f"{ICONS[role]} **{role}:** {POWERS[role]}" for role in roles)

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        if field == "wolf":
            return nature(value).removeprefix("a ")
        return REASONS.get(value, str(value))


def _title(view: p.View) -> str:
    return f"🌙 Werewolf · Night {view.round}" if view.night else f"☀️ Werewolf · Day {view.round}"


def _identity(scene: Scene[p.View], secrets: p.Secrets) -> list[Block]:
    """By day a line stands in for the card, as the votes and claims need the room."""
    role, night = secrets.role, scene.view.night
    lines = [f"-# {POWERS[role]}" if night else f"🔒 You are {a_role(role)}."]
    if packmates := [wolf for wolf in secrets.pack if wolf != scene.seat]:
        lines.append(f"🔒 Your pack: {scene.names(packmates)}")
    elif secrets.pack:
        lines.append("🔒 You hunt alone.")
    if secrets.visions:
        lines.append(f"🔒 Your visions: {findings(secrets.visions, scene)}")
    shielded = secrets.choices.get(scene.seat)
    if role is Role.CONTESSA and not night and shielded is not None:
        lines.append(f"🔒 Today you shield {scene.name(shielded)}.")
    return [Cards("Your role", [face(role)]) if night else "", "\n".join(lines)]


def _night(scene: Scene[p.View], secrets: p.Secrets) -> tuple[str, list[Control]]:
    target = secrets.choices.get(scene.seat)
    chosen = "nobody" if target is None else scene.name(target)
    pack = _pack_picks(scene, secrets) if secrets.power is Role.WEREWOLF else []
    if not scene.prompt:
        return "\n".join([*pack, f"🔒 You chose {chosen}. Dawn comes when everyone is done."]), []
    lines = [f"**{QUESTIONS[secrets.power]}**", f"-# {HINTS[secrets.power]}", *pack]
    buttons = [Choice("Done", p.Done(), Tone.GOOD)]
    if scene.seat in secrets.choices:
        lines.append(f"🔒 Your choice: {chosen}. Press **Done** to settle it.")
    else:
        buttons = [Choice("Done (choose nobody)", p.Done())]
    if scene.moves(p.Follow):
        buttons.append(Choice("Go with the pack", p.Follow()))
    picks = [
        Choice("Nobody" if move.target is None else scene.label(move.target), move)
        for move in scene.moves(p.Choose)
    ]
    return "\n".join(lines), [Select("Choose a player", picks), Buttons(buttons)]


def _pack_picks(scene: Scene[p.View], secrets: p.Secrets) -> list[str]:
    lines = []
    for wolf in secrets.pack:
        if wolf != scene.seat and wolf in scene.view.living:
            target = secrets.choices.get(wolf)
            pick = "has no pick" if target is None else f"picks {briefly([target], scene)}"
            if wolf in secrets.following:
                pick += ", but will go with the pack"
            elif wolf in secrets.done:
                pick += ", and is done"
            lines.append(f"🔒 {briefly([wolf], scene)} {pick}.")
    return lines


def _day(scene: Scene[p.View]) -> tuple[str, list[Control]]:
    may_speak = bool(scene.moves(p.Claim))
    if may_speak and (speech := _speech(scene)):
        question, controls = speech
        return question, [*controls, Buttons([BACK])]
    votes = scene.view.votes
    if scene.seat not in votes:
        mine = "**Who is a werewolf?** Talk, then vote."
    elif (target := votes[scene.seat]) is None:
        mine = "You vote to spare everyone. You can still change it."
    else:
        mine = f"You vote against {scene.name(target)}. You can still change it."
    ballot = _ballot((seat for seat in scene.view.living if seat != scene.seat), scene)
    return f"{_standing(scene)}\n{mine}", [ballot, SPEAK] if may_speak else [ballot]


def _speech(scene: Scene[p.View]) -> tuple[str, list[Control]] | None:
    """The next step of the statement being drafted."""
    match draft := scene.draft:
        case p.Claim():
            roles = Buttons(branch(scene.moves(p.Claim), p.Claim, "role", str))
            return "**Which role do you claim?** Everyone hears. It need not be true.", [roles]
        case p.Report():
            reports = scene.moves(p.Report)
            return "**What do you say you saw, as the Seer?** It need not be true.", [
                Select(
                    f"… is {nature(wolf)}",
                    branch(reports, p.Report(wolf=wolf), "target", scene.label),
                )
                for wolf in (True, False)
            ]
        case p.Accuse() | p.Defend():
            verb = "accuse" if isinstance(draft, p.Accuse) else "defend"
            moves: Sequence[p.Accuse | p.Defend] = scene.moves(type(draft))
            if draft.target is None or draft.target not in {move.target for move in moves}:
                players = branch(moves, type(draft), "target", scene.label)
                return f"**Whom do you {verb}?**", [Select("Choose a player", players)]
            reasons = branch(moves, draft, "reason", REASONS.__getitem__)
            return f"Why do you {verb} {scene.name(draft.target)}?", [Select("Because…", reasons)]
    return None


def _ballot(candidates: Iterable[Seat], scene: Scene[p.View]) -> Select:
    votes = [Choice(scene.label(seat), p.Vote(seat)) for seat in candidates]
    return Select("Vote someone out", [*votes, Choice("Nobody: spare everyone", p.Vote(None))])


def _standing(scene: Scene[p.View]) -> str:
    view = scene.view
    if view.closing is None:
        needed = counted(view.needed, "vote")
        return f"{len(view.votes)} of {len(view.living)} have voted. {needed} close the day."
    target = view.closing.target
    fate = "Everyone is spared" if target is None else f"{scene.name(target)} is condemned"
    return f"⚖️ {fate} in a few seconds, unless votes change."
