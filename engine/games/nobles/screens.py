"""The board and panel of Nobles. They know only what has not yet faded."""

from collections.abc import Sequence

from engine.events import TimedOut
from engine.games.nobles import pieces as p
from engine.games.nobles.factions import AIMS
from engine.games.nobles.memory import Memory
from engine.games.nobles.narration import NoblesNarrator, claim_in_words
from engine.games.nobles.pieces import Faction, Noble, Stage
from engine.games.nobles.rules import MOST_ROUNDS
from engine.games.nobles.words import POWERS, face, icon, the_faction
from engine.icons import pictured
from engine.moves import Move, Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import (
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
    back,
    branch,
)
from engine.text import labelled, labelled_in_bold, listed, literal
from engine.words import N_, NP_, _, ngettext

BUTTONS: dict[Move, tuple[str, Tone]] = {
    p.Ready(): (N_("Ready"), Tone.GOOD),
    p.Challenge(): (NP_("verb: call a claim a lie", "Challenge"), Tone.DANGER),
    p.Allow(): (N_("Allow"), Tone.GOOD),
    p.Look(): (N_("Look at my card"), Tone.PLAIN),
    p.Redraw(): (N_("Redraw"), Tone.PLAIN),
    p.Expose(): (N_("Expose +1"), Tone.DANGER),
    p.EndTurn(): (N_("End turn"), Tone.GOOD),
}
OPEN_TO_ALL: dict[Stage, list[Move]] = {
    Stage.DEAL: [p.Ready()],
    Stage.CHALLENGES: [p.Challenge(), p.Allow()],
}
STAKES = {
    "point": N_("Challenge: +1 if right, −1 if wrong."),
    "turn": N_("Challenge: +1 if right, or miss a turn."),
    "half": N_("Challenge: +1 if right, or lose half your points."),
}
WORTH_REMEMBERING = (p.Dealt, p.Shown, p.Swapped, p.Replaced, p.Killed, p.Missed, TimedOut)
BLUFF, DECIDING = "🎭", "💭"


class NoblesScreens(NoblesNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("Everyone has one card. Learn them all: they soon turn face down, yours too."),
        N_("On your turn, claim to be any noble and use their power, or look, or redraw."),
        N_("Then you may swap cards with someone. Nothing will remind you who has what."),
        N_(
            "Doubt a claim? Challenge it: you gain a point if it was false, and pay if it was true."
        ),
        N_("When the deck runs out, the most points wins."),
    )
    crib_label = N_("The powers")
    icons = tuple(icon(noble, killed=killed) for noble in Noble for killed in (False, True))

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("🏰 " + _("Nobles · The end"), [_table(scene)])
        blocks = [_table(scene), self._news(scene, 3), _situation(scene)]
        buttons = Buttons(_buttons(OPEN_TO_ALL.get(view.stage, [])))
        return Screen(_title(view), blocks, [buttons], recent=0)

    def panel(self, scene: Scene[p.View]) -> Screen:
        if scene.outcome:
            return self.board(scene)
        question, controls = _decision(scene)
        card = _card_in_sight(scene)
        news = self._news(scene, 1 if card else 3)
        blocks = [_faction(scene.view), *card, _table(scene), news, question]
        return Screen(_title(scene.view), blocks, controls, recent=0)

    def crib(self, options: p.Options) -> str:
        court = options.court.items()
        lines = [
            labelled(f"{icon(noble)} **{noble}** ×{n}", _(POWERS[noble])) for noble, n in court
        ]
        lines.append("-# " + _("A replaced card goes under the deck, and another is drawn unseen."))
        if options.factions:
            lines += [labelled_in_bold(faction, _(aim)) for faction, aim in AIMS.items()]
        return "\n".join(lines)

    def _news(self, scene: Scene[p.View], room: int) -> str:
        """The latest event, and before it those that show or move a card, which points must not
        crowd out. A claim that is still open is told by the question."""
        if scene.view.stage is Stage.DEAL:
            return ""
        events = [event for event in scene.events if not isinstance(event, p.Milled)]
        if is_open := scene.view.stage is Stage.CHALLENGES:
            events, room = events[:-1], min(room, 2)
        told = [(event, words) for event in events if (words := self.narrate(event, scene))]
        lines = [f"-# {words}" for e, words in told[:-1] if isinstance(e, WORTH_REMEMBERING)]
        for latest, words in told[-1:]:
            # The picture tells a player of their own look.
            if not (isinstance(latest, p.Looked) and latest.seat == scene.viewer):
                lines.append(f"-# {words}" if is_open else words)
        return "\n".join(f"> {line}" for line in lines[-room:])


def _title(view: p.View) -> str:
    if not view.options.mill:
        return "🏰 " + _(
            "Nobles · Round {number} of {last} · Deck {cards}",
            number=view.round,
            last=MOST_ROUNDS,
            cards=view.deck,
        )
    return "🏰 " + ngettext(
        "Nobles · {count} card to go", "Nobles · {count} cards to go", view.deck
    )


# What only this player sees


def _faction(view: p.View) -> str:
    if not view.faction:
        return ""
    sworn = _("You are with {the_faction}.", the_faction=the_faction(view.faction))
    return f"🔒 {sworn}\n-# {_(AIMS[view.faction])}"


def _card_in_sight(scene: Scene[p.View]) -> list[Block]:
    if scene.view.face_up:
        return [Cards(_("Your card"), [face(scene.view.face_up[scene.seat])])]
    saw = next((e for e in reversed(scene.events) if isinstance(e, p.Saw)), None)
    if saw is None:
        return []
    caption = (
        _("Remember this: your card")
        if saw.holder == scene.seat
        else _("Remember this: {name}'s card", name=literal(scene.label(saw.holder)))
    )
    return [Cards(f"🔒 {caption}", [face(saw.noble)])]


# The table


def _table(scene: Scene[p.View]) -> str:
    seats = range(len(scene.view.points))
    if not scene.outcome:
        return "\n".join(_player(seat, scene) for seat in seats)
    scores = scene.outcome.scores or scene.view.points
    return "\n".join(_final_line(seat, scene) for seat in sorted(seats, key=lambda s: -scores[s]))


def _player(seat: Seat, scene: Scene[p.View]) -> str:
    view = scene.view
    mark = DECIDING * (view.stage in OPEN_TO_ALL and seat in view.awaited)
    if view.stage is Stage.DEAL:
        noble = view.face_up[seat]
        return player_line(scene, seat, f"{icon(noble)} {noble}", mark=mark)
    facts = [_points(view.points[seat]), _kills(view.piles[seat])]
    facts += ["🛡️ " + _("safe")] * (seat in view.protected)
    facts += [_("misses a turn")] * (seat in view.forfeits)
    return player_line(scene, seat, *facts, turn=view.turn, mark=mark)


def _final_line(seat: Seat, scene: Scene[p.View]) -> str:
    view, noble = scene.view, scene.view.face_up[seat]
    points, note = view.points[seat], ""
    if view.reckoning:
        bonus = view.reckoning.bonuses[seat]
        points += bonus
        note = f"{view.reckoning.factions[seat]}{f' {bonus:+}' if bonus else ''}"
    return player_line(scene, seat, _points(points), pictured([icon(noble)], str(noble)), note=note)


def _points(points: int) -> str:
    return ngettext("{count} point", "{count} points", points)


def _kills(pile: Sequence[Noble]) -> str:
    if not pile:
        return ""
    words = _("killed {cards}", cards=listed(map(str, pile)))
    return "🗡️" + pictured([icon(noble, killed=True) for noble in pile], f" {words}")


# What is being decided


def _situation(scene: Scene[p.View]) -> str:
    view = scene.view
    name = scene.names(view.awaited)
    match view.stage:
        case Stage.DEAL:
            return _("**Learn the cards.** They turn face down when everyone is ready.")
        case Stage.CHALLENGES if view.claim:
            return f"{icon(view.claim.noble)} {claim_in_words(view.turn, view.claim, scene)}"
        case Stage.INQUISITION:
            return _("{name} must name their own card.", name=name)
        case Stage.HUNT:
            return _("{name} is naming everyone's faction.", name=name)
        case Stage.SWAP:
            return _("{name} may swap cards.", name=name)
    return _("{name} is choosing a move.", name=name)


def _buttons(moves: Sequence[Move]) -> list[Choice]:
    return [
        Choice(_(label), move, tone) for move, (label, tone) in BUTTONS.items() if move in moves
    ]


def _decision(scene: Scene[p.View]) -> tuple[str, list[Control]]:
    if not scene.prompt:
        return _situation(scene), []
    claims, buttons = scene.moves(p.Claim), _buttons(scene.prompt.moves)
    if isinstance(draft := scene.draft, p.Claim) and any(c.noble is draft.noble for c in claims):
        return _aiming(claims, draft, scene)
    match scene.view.stage:
        case Stage.ACTION:
            question = _("**Your turn.** Who will you be?")
            return question, [_claims(claims, scene), Buttons(buttons)]
        case Stage.CHALLENGES:
            stakes = _(STAKES[scene.view.options.wrong_challenge])
            return f"{_situation(scene)}\n-# {stakes}", [Buttons(buttons)]
        case Stage.SWAP:
            swaps = [
                Choice(f"🔄 {scene.label(s.target)}", s, Tone.MAIN) for s in scene.moves(p.Swap)
            ]
            controls: list[Control] = [_claims(claims, scene), Buttons(swaps + buttons)]
            if claims:
                return _("**Claim again,** or swap cards?"), controls
            if swaps:
                return _("**Swap cards** with someone?"), controls
            return _("Everyone else is safe from swaps."), controls
        case Stage.INQUISITION:
            answers = [Choice(str(a.noble), a, icon=icon(a.noble)) for a in scene.moves(p.Confess)]
            question = _("**Who are you?** A wrong answer costs your card and your next turn.")
            return question, [Select(_("I am…"), answers)]
        case Stage.HUNT:
            return _("**Name every other player's faction.**"), [Buttons([_hunt(scene)])]
    return _situation(scene), [Buttons(buttons)]


def _claims(claims: list[p.Claim], scene: Scene[p.View]) -> Select:
    """Bluffs are marked from what the table can still see, so the marks remember nothing."""
    possible = Memory(scene.view, scene.events).chances(scene.seat)
    choices = []
    for choice in branch(claims, p.Claim, "noble", str):
        claim = choice.action
        assert isinstance(claim, p.Claim)
        label, noble = choice.label, claim.noble
        if claim.target is not None:
            label += f" → {scene.label(claim.target)}"
        if noble not in possible:
            label += f" {BLUFF} " + _("bluff")
        note = _(POWERS[noble])
        choices.append(Choice(label, claim, draft=choice.draft, note=note, icon=icon(noble)))
    return Select(_("Claim a noble…"), choices)


def _aiming(
    claims: list[p.Claim], draft: p.Claim, scene: Scene[p.View]
) -> tuple[str, list[Control]]:
    if draft.target is None:
        targets = branch(claims, draft, "target", scene.label)
        question = _("**{noble}:** choose a player.", noble=draft.noble)
        return f"{question}\n-# {_(POWERS[draft.noble])}", [Buttons([*targets, back()])]
    if draft.noble is Noble.BISHOP:
        receivers = branch(claims, draft, "receiver", scene.label)
        return _("**Bishop:** who gets their 2 points?"), [Buttons([*receivers, back()])]
    guesses = Select(_("They are…"), branch(claims, draft, "guess", str, icon))
    return _("**Assassin:** which card do they hold?"), [guesses, Buttons([back()])]


def _hunt(scene: Scene[p.View]) -> Form:
    picks = [Pick(str(faction), faction.value) for faction in Faction]
    others = (seat for seat in range(len(scene.view.points)) if seat != scene.seat)
    fields = [Field("factions", scene.label(seat), picks) for seat in others]
    return Form(_("Name the factions"), p.Accuse(), fields, Tone.DANGER)
