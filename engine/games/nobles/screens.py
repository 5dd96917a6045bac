"""The board and panel of Nobles. They know only what has not yet faded."""

from collections.abc import Sequence

from engine.cards import Emblem, Face, Ink
from engine.games.nobles import pieces as p
from engine.games.nobles.factions import AIMS
from engine.games.nobles.memory import Memory
from engine.games.nobles.narration import NoblesNarrator
from engine.games.nobles.pieces import FAILED_HUNT, KILL, Faction, Noble, Stage
from engine.moves import Move, Seat
from engine.roster import player_line, waiting_for
from engine.scene import Scene, Screens
from engine.screen import (
    BACK,
    Block,
    Buttons,
    Cards,
    Choice,
    Control,
    Field,
    Form,
    Pick,
    Screen,
    Select,
    Tone,
    branch,
)
from engine.text import counted, literal

POWERS = {
    Noble.KING: "Gain 3 points.",
    Noble.QUEEN: "Gain 2 points.",
    Noble.PRINCE: "Gain 1 point.",
    Noble.PROTECTOR: "Nobody may swap with you until your next turn.",
    Noble.INVESTIGATOR: "See a card. Expose an Assassin, Thief or Impersonator for 1 point.",
    Noble.THIEF: "Take 2 points from a player. Your card is replaced.",
    Noble.IMPERSONATOR: "Swap with a player, then you may claim again.",
    Noble.ASSASSIN: f"Name a player's card to kill it for {KILL} points. Miss: yours is replaced.",
    Noble.HERALD: "A player's card is replaced.",
    Noble.BISHOP: "A player gives 2 points to another, not you.",
    Noble.INQUISITOR: "A player must name their own card, or lose it and a turn.",
    Noble.WITCH_HUNTER_GENERAL: (
        f"Name every faction. A Witch Hunter who is right wins; else lose {-FAILED_HUNT} points."
    ),
}
LOOKS = {
    Noble.KING: (Ink.YELLOW, Emblem.CROWN),
    Noble.QUEEN: (Ink.YELLOW, Emblem.TIARA),
    Noble.PRINCE: (Ink.YELLOW, Emblem.CORONET),
    Noble.PROTECTOR: (Ink.BLUE, Emblem.SHIELD),
    Noble.INVESTIGATOR: (Ink.BLUE, Emblem.LENS),
    Noble.THIEF: (Ink.RED, Emblem.KEY),
    Noble.IMPERSONATOR: (Ink.RED, Emblem.MASK),
    Noble.ASSASSIN: (Ink.RED, Emblem.DAGGER),
    Noble.HERALD: (Ink.GREEN, Emblem.TRUMPET),
    Noble.BISHOP: (Ink.PURPLE, Emblem.MITRE),
    Noble.INQUISITOR: (Ink.PURPLE, Emblem.EYE),
    Noble.WITCH_HUNTER_GENERAL: (Ink.BLACK, Emblem.FLAME),
}
BUTTONS: dict[Move, tuple[str, Tone]] = {
    p.Ready(): ("Ready", Tone.GOOD),
    p.Challenge(): ("Challenge", Tone.DANGER),
    p.Allow(): ("Allow", Tone.GOOD),
    p.Look(): ("Look at my card", Tone.PLAIN),
    p.Redraw(): ("Redraw", Tone.PLAIN),
    p.Expose(): ("Expose them +1", Tone.DANGER),
    p.EndTurn(): ("End turn", Tone.GOOD),
}
OPEN_TO_ALL: dict[Stage, list[Move]] = {
    Stage.DEAL: [p.Ready()],
    Stage.CHALLENGES: [p.Challenge(), p.Allow()],
}
TWO_TURNS = 8
"""Lines enough for this turn and the last, so that no swap goes by unseen."""


class NoblesScreens(NoblesNarrator, Screens[p.Options, p.View]):
    primer = (
        "Everyone has one card. Learn them all now: they are about to turn face down, yours too.",
        "On your turn, claim to be any noble and use their power, or look, or redraw.",
        "Then you may swap cards with someone. Nothing here will remind you who has what.",
        "Doubt a claim? Challenge it: you gain a point if it was false, and pay if it was true.",
        "When the deck runs out, the most points wins.",
    )
    crib_label = "The powers"

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("🏰 Nobles · The end", [_table(scene), *_face_up(view)])
        blocks = [_table(scene), *_face_up(view), *_last_shown(scene), _situation(scene)]
        buttons = Buttons(_buttons(OPEN_TO_ALL.get(view.stage, [])))
        return Screen(_title(view), blocks, [buttons], 0 if view.face_up else TWO_TURNS)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return self.board(scene)
        aim = (
            f"🔒 You are with the **{view.faction}**.\n-# {AIMS[view.faction]}"
            if view.faction
            else ""
        )
        question, controls = _decision(scene)
        blocks = [aim, _table(scene), *_face_up(view), *_just_seen(scene), question]
        return Screen(_title(view), blocks, controls, TWO_TURNS)

    def crib(self, options: p.Options) -> str:
        lines = [f"**{noble}** ×{n}: {POWERS[noble]}" for noble, n in options.court.items()]
        lines.append("-# A replaced card goes under the deck, and the top one is drawn unseen.")
        if options.factions:
            lines += [f"**{faction}:** {aim}" for faction, aim in AIMS.items()]
        return "\n".join(lines)


def _title(view: p.View) -> str:
    return f"🏰 Nobles · Round {view.round}"


def _face(noble: Noble) -> Face:
    title = "General" if noble is Noble.WITCH_HUNTER_GENERAL else str(noble)
    return Face(str(noble), *LOOKS[noble], title=title)


def _face_up(view: p.View) -> list[Block]:
    return (
        [Cards("In seat order", [_face(noble) for noble in view.face_up])] if view.face_up else []
    )


def _last_shown(scene: Scene[p.View]) -> list[Block]:
    shown = [event for event in scene.events if isinstance(event, p.Shown)]
    return [
        Cards(f"Shown by {literal(scene.label(event.holder))}", [_face(event.noble)])
        for event in shown[-1:]
    ]


def _just_seen(scene: Scene[p.View]) -> list[Block]:
    seen = [event for event in scene.events if isinstance(event, p.Saw)]
    return [Cards("🔒 Remember this", [_face(event.noble)]) for event in seen]


def _table(scene: Scene[p.View]) -> str:
    lines = [_player(seat, scene) for seat in range(len(scene.view.points))]
    if not scene.outcome:
        lines.append(f"-# {counted(scene.view.deck, 'card')} in the deck.")
    return "\n".join(lines)


def _player(seat: Seat, scene: Scene[p.View]) -> str:
    view, points = scene.view, scene.view.points[seat]
    if view.stage is Stage.DEAL:
        return player_line(scene, seat, str(view.face_up[seat]), turn=view.turn)
    notes = [str(view.face_up[seat])] if scene.outcome else []
    if view.piles[seat]:
        notes.append(f"Killed: {', '.join(map(str, view.piles[seat]))}")
    if view.reckoning:
        bonus = view.reckoning.bonuses[seat]
        points += bonus
        notes.append(f"{view.reckoning.factions[seat]}{f' {bonus:+}' if bonus else ''}")
    facts = [counted(points, "point")]
    if not scene.outcome:
        facts += ["🛡️ protected"] if seat in view.protected else []
        facts += ["loses a turn"] if seat in view.forfeits else []
    return player_line(scene, seat, *facts, turn=view.turn, note=" · ".join(notes))


def _situation(scene: Scene[p.View]) -> str:
    view = scene.view
    awaited, waiting = scene.names(view.awaited), waiting_for(view.awaited, scene)
    match view.stage:
        case Stage.DEAL:
            return f"Learn the cards: they are about to turn face down.\n{waiting}"
        case Stage.CHALLENGES if view.claim:
            doubt = f"Is {scene.name(view.turn)} really the **{view.claim.noble}**?"
            return f"{doubt}\n-# {POWERS[view.claim.noble]}\n{waiting}"
        case Stage.INQUISITION:
            return f"{awaited} must name their own card."
        case Stage.HUNT:
            return f"{awaited} is naming everyone's faction."
        case Stage.SWAP:
            return f"{awaited} may swap cards with someone."
    return f"{awaited} is choosing: claim, look or redraw."


def _buttons(moves: Sequence[Move]) -> list[Choice]:
    return [Choice(label, move, tone) for move, (label, tone) in BUTTONS.items() if move in moves]


def _decision(scene: Scene[p.View]) -> tuple[str, list[Control]]:
    if not scene.prompt:
        return _situation(scene), []
    claims, buttons = scene.moves(p.Claim), _buttons(scene.prompt.moves)
    if claims and isinstance(scene.draft, p.Claim):
        return _aiming(claims, scene.draft, scene)
    match scene.view.stage:
        case Stage.ACTION:
            question = "**Your turn.** Claim to be a noble, look at your card or redraw."
            return question, [_claims(claims, scene), Buttons(buttons)]
        case Stage.SWAP:
            swaps = [
                Choice(f"Swap: {scene.label(swap.target)}", swap, Tone.MAIN)
                for swap in scene.moves(p.Swap)
            ]
            question = "**Claim again,** swap" if claims else "**Swap cards** with someone, unseen,"
            return f"{question} or end your turn.", [
                _claims(claims, scene),
                Buttons(swaps + buttons),
            ]
        case Stage.INQUISITION:
            answers = [Choice(str(answer.noble), answer) for answer in scene.moves(p.Confess)]
            question = "**Who are you?** A wrong answer costs you your card and your next turn."
            return question, [Select("I am the…", answers)]
        case Stage.HUNT:
            return "**Name every other player's faction.**", [Buttons([_hunt(scene)])]
    return _situation(scene), [Buttons(buttons)]


def _claims(claims: list[p.Claim], scene: Scene[p.View]) -> Select:
    """Bluffs are marked from what the table can still see, so the marks remember nothing."""
    possible = Memory(scene.view, scene.events).chances(scene.seat)
    choices = []
    for choice in branch(claims, p.Claim, "noble", str):
        assert isinstance(choice.action, p.Claim)
        noble = choice.action.noble
        label = choice.label if noble in possible else f"{choice.label} 🎭 bluff"
        choices.append(Choice(label, choice.action, draft=choice.draft, note=POWERS[noble]))
    return Select("Claim to be the…", choices)


def _aiming(
    claims: list[p.Claim], draft: p.Claim, scene: Scene[p.View]
) -> tuple[str, list[Control]]:
    if draft.target is None:
        targets = branch(claims, draft, "target", scene.label)
        return f"**{draft.noble}:** {POWERS[draft.noble]} Who?", [Buttons([*targets, BACK])]
    if draft.noble is Noble.BISHOP:
        receivers = branch(claims, draft, "receiver", scene.label)
        return "**Bishop:** who gets their 2 points?", [Buttons([*receivers, BACK])]
    guesses = Select("They are the…", branch(claims, draft, "guess", str))
    return "**Assassin:** which card do they hold?", [guesses, Buttons([BACK])]


def _hunt(scene: Scene[p.View]) -> Form:
    picks = [Pick(str(faction), faction.value) for faction in Faction]
    others = (seat for seat in range(len(scene.view.points)) if seat != scene.seat)
    fields = [Field("factions", scene.label(seat), picks) for seat in others]
    return Form("Name the factions", p.Accuse(), fields, Tone.DANGER)
