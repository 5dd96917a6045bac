"""Coup's board and panel."""

from collections.abc import Sequence

from engine.cards import Emblem, Face, Ink
from engine.games.coup import pieces as p
from engine.games.coup.narration import CoupNarrator
from engine.games.coup.pieces import MUST_COUP_AT, TERMS, Card, Deed, Stage
from engine.moves import Move, Seat
from engine.roster import player_line, waiting_for
from engine.scene import Scene, Screens
from engine.screen import BACK, Buttons, Cards, Choice, Screen, Tone, branch
from engine.text import counted, listed

EFFECTS = {
    Deed.INCOME: "take 1 coin",
    Deed.FOREIGN_AID: "take 2 coins",
    Deed.COUP: "pay 7, and a player loses a card",
    Deed.TAX: "take 3 coins",
    Deed.ASSASSINATE: "pay 3, and a player loses a card",
    Deed.STEAL: "take 2 coins from a player",
    Deed.SWAP: "draw 2 cards, and put any 2 back",
}
STOPPABLE = {
    Deed.FOREIGN_AID: "taking Foreign Aid",
    Deed.ASSASSINATE: "assassinating {}",
    Deed.STEAL: "stealing from {}",
}
POWERS = {
    Card.DUKE: "Tax. Blocks Foreign Aid.",
    Card.ASSASSIN: "Assassinate.",
    Card.CAPTAIN: "Steal. Blocks stealing.",
    Card.AMBASSADOR: "Swap. Blocks stealing.",
    Card.CONTESSA: "Blocks an assassination.",
}
LOOKS = {
    Card.DUKE: (Ink.PURPLE, Emblem.CORONET),
    Card.ASSASSIN: (Ink.BLACK, Emblem.DAGGER),
    Card.CAPTAIN: (Ink.BLUE, Emblem.ANCHOR),
    Card.AMBASSADOR: (Ink.GREEN, Emblem.SCROLL),
    Card.CONTESSA: (Ink.RED, Emblem.FAN),
}
BLUFF = " 🎭 bluff"


class CoupScreens(CoupNarrator, Screens[p.Options, p.View]):
    primer = (
        "You have two secret cards. Lose both and you are out; the last player in wins.",
        "On your turn, take coins or attack. Seven coins buy a Coup, which nothing stops.",
        "The best actions and all blocks claim a card, and you may claim one you do not hold.",
        "Doubt a claim? Challenge it: whichever of you is wrong loses a card.",
        "Your panel marks your bluffs with 🎭. Nobody else sees the mark.",
    )
    crib_label = "The powers"

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            shown = _cards("The winner held", view.last_hand)
            return Screen("👑 Coup · The end", [_table(scene), shown])
        answers = Buttons(_answers(view.answers))
        return Screen(_title(view), [_table(scene), _situation(scene)], [answers])

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return self.board(scene)
        if not view.hand:
            return Screen(_title(view), ["You are out.", _table(scene), _situation(scene)])
        question, choices = _decision(scene)
        drawn = [_cards("You drew", view.drawn)] if view.drawn else []
        powers = "\n".join(
            f"-# **{card}:** {POWERS[card]}" for card in sorted({*view.hand, *view.drawn})
        )
        hand = _cards("Your cards", view.hand)
        return Screen(
            _title(view), [hand, *drawn, powers, _table(scene), question], [Buttons(choices)]
        )

    def crib(self, options: p.Options) -> str:
        lines = []
        for deed, terms in TERMS.items():
            claim = f" ({terms.claims})" if terms.claims else ""
            blockers = listed(map(str, terms.blocked_by), "or")
            block = f" Blocked by the {blockers}." if blockers else ""
            lines.append(f"**{deed}**{claim}: {EFFECTS[deed]}.{block}")
        blocking = (
            "Only its target may block an attack. Anyone may challenge a block."
            if options.rules == "published"
            else "Anyone may block. Only the player who is blocked may challenge it."
        )
        notes = f"-# Three of each card. With {MUST_COUP_AT} coins you must Coup. {blocking}"
        return "\n".join([*lines, notes])


def _title(view: p.View) -> str:
    return f"👑 Coup · Turn {view.number}"


def _cards(caption: str, cards: Sequence[Card]) -> Cards:
    return Cards(caption, [Face(str(card), *LOOKS[card], title=str(card)) for card in cards])


def _table(scene: Scene[p.View]) -> str:
    return "\n".join(_player(seat, scene) for seat in range(len(scene.view.coins)))


def _player(seat: Seat, scene: Scene[p.View]) -> str:
    view = scene.view
    note = f"Lost: {', '.join(map(str, view.lost[seat]))}" if view.lost[seat] else ""
    if not view.influence[seat]:
        return player_line(scene, seat, "out", mark="💀", note=note)
    holdings = counted(view.influence[seat], "card"), counted(view.coins[seat], "coin")
    return player_line(scene, seat, *holdings, turn=view.turn, note=note)


def _situation(scene: Scene[p.View]) -> str:
    view = scene.view
    awaited = scene.names(view.awaited)
    if view.act is None:
        return f"{awaited} is choosing an action."
    if view.stage is Stage.LOSS:
        return f"{awaited} is choosing a card to lose."
    if view.stage is Stage.SWAP:
        return f"{awaited} is choosing which cards to keep."
    return f"{_doubt(view.act, scene)}\n{waiting_for(view.awaited, scene)}"


def _doubt(act: p.Act, scene: Scene[p.View]) -> str:
    """What an open window asks. The claim itself is the last of the latest events."""
    view = scene.view
    if view.claim is None:
        target = "" if act.target is None else scene.name(act.target)
        return f"Does anyone stop {scene.name(view.turn)} {STOPPABLE[act.deed].format(target)}?"
    claimant, card = view.claim
    return f"Does {scene.name(claimant)} really hold the **{card}**?"


def _answers(moves: Sequence[Move], hand: Sequence[Card] = tuple(Card)) -> list[Choice]:
    """Blocks come last, so that Challenge and Allow stay side by side."""
    return [_answer(move, hand) for move in sorted(moves, key=lambda m: isinstance(m, p.Block))]


def _answer(move: Move, hand: Sequence[Card]) -> Choice:
    match move:
        case p.Challenge():
            return Choice("Challenge", move, Tone.DANGER)
        case p.Block(card):
            return Choice(f"Block as {card}{'' if card in hand else BLUFF}", move, Tone.MAIN)
    return Choice("Allow", move, Tone.GOOD)


def _decision(scene: Scene[p.View]) -> tuple[str, list[Choice]]:
    view = scene.view
    if not scene.prompt:
        card = view.waiting_block
        waiting = f"\n🔒 Your block as {card} waits until all have answered." if card else ""
        return _situation(scene) + waiting, []
    if view.stage is Stage.ACTION:
        return _action(scene)
    if view.stage is Stage.LOSS:
        losses = [Choice(f"Lose {move.card}", move, Tone.DANGER) for move in scene.moves(p.Lose)]
        return "**You must lose a card.** Which one?", losses
    if view.stage is Stage.SWAP:
        keeps = [Choice(" + ".join(map(str, k.cards)), k, Tone.MAIN) for k in scene.moves(p.Keep)]
        return "**What will you keep?** The other two go back.", keeps
    question = _situation(scene)
    if view.claim and not view.unseen(view.claim[1]):
        question += f"\n🔒 You can see every {view.claim[1]}, so this is a bluff."
    return question, _answers(scene.prompt.moves, view.hand)


def _action(scene: Scene[p.View]) -> tuple[str, list[Choice]]:
    acts, draft = scene.moves(p.Act), scene.draft
    if isinstance(draft, p.Act):
        targets = branch(acts, draft, "target", scene.label)
        return f"**{draft.deed}:** {EFFECTS[draft.deed]}. Who?", [*targets, BACK]

    def label(deed: Deed) -> str:
        terms = TERMS[deed]
        price = f" −{terms.cost}" if terms.cost else f" +{terms.coins}" if terms.coins else ""
        return f"{deed}{price}{'' if terms.claims in (None, *scene.view.hand) else BLUFF}"

    forced = scene.view.coins[scene.seat] >= MUST_COUP_AT
    question = "You are too rich to do anything but Coup." if forced else "What will you do?"
    return f"**Your turn.** {question}", branch(acts, p.Act, "deed", label)
