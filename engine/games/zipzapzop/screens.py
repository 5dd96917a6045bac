"""Zip Zap Zop's board and panel.

During a run the board keeps its lines and its buttons where they are, since thumbs are already
on their way, and the panels keep still, so that the board has Discord to itself.
"""

from collections.abc import Sequence

from engine.cards import Emblem, Face, Ink
from engine.games.zipzapzop import pieces as p
from engine.games.zipzapzop.narration import ZipZapZopNarrator, spelt_out
from engine.games.zipzapzop.pieces import Card, Ending, Phase, card_at
from engine.moves import Seat
from engine.roster import player_line
from engine.scene import Offer, Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Control, Screen, Tone
from engine.text import counted, listed, shortened

TITLE = "⚡ Zip Zap Zop"
FACES = {
    Card.ZIP: Face("ZIP", Ink.YELLOW, Emblem.BOLT, "ZIP"),
    Card.ZAP: Face("ZAP", Ink.RED, Emblem.FLAME, "ZAP"),
    Card.ZOP: Face("ZOP", Ink.BLUE, Emblem.STAR, "ZOP"),
}
SLOWER = {3: 5, 5: 10}
READY = Buttons([Choice("Ready", p.Ready(), Tone.GOOD)])


class ZipZapZopScreens(ZipZapZopNarrator, Screens[p.Options, p.View]):
    primer = (
        "You all play together. Your card is a secret: ZIP, ZAP or ZOP.",
        "The cards must fall in that order, round and round, until all are played.",
        "On your turn, press the name of a player who you think holds the next card.",
        "Be quick: you have only a few seconds, and the buttons are on the board.",
        "Never say what you hold. Press Wave when your card is wanted next.",
    )

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if view.ended:
            return Screen(TITLE, [self.result(scene), _times(scene), _left_over(scene)], recent=0)
        if view.phase is Phase.READY:
            brief = f"Look at your hand, then press Ready. {view.options.seconds} seconds a turn."
            return Screen(TITLE, [brief, _players(scene)], [READY], recent=0)
        return Screen(TITLE, [_players(scene), _call(scene)], _keypad(scene), recent=0)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if view.ended:
            return self.board(scene)
        dealt = [event.hand for event in scene.events if isinstance(event, p.Dealt)][-1]
        cues = (f"**{card_at(card - 1)}** is being laid" for card in sorted(set(dealt)))
        blocks: list[Block] = [
            Cards("You were dealt", [FACES[card] for card in dealt]),
            f"Still to play: {spelt_out(view.hands[scene.seat])}." if len(dealt) > 1 else "",
            f"Keep it to yourself. Wave when {listed(cues, 'or')}.",
            "The run is played on the board, in the table's channel.",
        ]
        return Screen(TITLE, blocks, [READY] if scene.moves(p.Ready) else [], recent=0)

    def offers(self, scene: Scene[p.View]) -> Sequence[Offer]:
        ended, slower = scene.view.ended, SLOWER.get(scene.view.options.seconds)
        if slower and ended and ended.ending is Ending.LATE:
            return [Offer(f"Try {slower} seconds a turn", "seconds", str(slower))]
        return ()


def _players(scene: Scene[p.View]) -> str:
    view, lines = scene.view, []
    for seat, count in enumerate(view.counts):
        cards = counted(count, "card") if view.options.deal == "all" else ""
        lines.append(player_line(scene, seat, cards, turn=view.turn, mark=_mark(seat, view)))
    return "\n".join(lines)


def _mark(seat: Seat, view: p.View) -> str:
    done = seat in view.ready if view.phase is Phase.READY else not view.counts[seat]
    return "✅" if done else "👋" if seat in view.waving else ""


def _call(scene: Scene[p.View]) -> str:
    view, length = scene.view, len(scene.view.chain)
    assert view.turn is not None
    if view.phase is Phase.COUNTDOWN:
        order = f"Get set. Wave if you hold {Card.ZAP}."
    elif None in view.targets:
        order = "The last card!"
    else:
        order = f"**Go!** Who has {card_at(length + 1)}?"
    last = f" · last turn {view.chain[-1].seconds:.2f} s" if view.chain else ""
    chain = f"Chain {length} of {length + sum(view.counts)}{last}"
    return f"## {card_at(length)}: {scene.name(view.turn)}\n{order}\n-# {chain}"


def _keypad(scene: Scene[p.View]) -> list[Control]:
    view = scene.view
    players = [
        Choice(
            shortened(scene.label(seat), 16),
            p.Lay(seat),
            Tone.GOOD if seat in view.waving else Tone.PLAIN,
            enabled=seat in view.targets,
        )
        for seat in range(len(view.counts))
    ]
    last, wave = (
        Choice("⚡ Lay the last card", p.Lay(), Tone.GOOD),
        Choice("👋 Wave", p.Wave(), Tone.MAIN),
    )
    return [Buttons(players), Buttons([last if None in view.targets else wave])]


def _times(scene: Scene[p.View]) -> str:
    chain = scene.view.chain
    return "\n".join(
        f"`{laid.card} {laid.seconds:.2f} s` {scene.name(laid.seat)}" for laid in chain
    )


def _left_over(scene: Scene[p.View]) -> str:
    held = [
        f"{scene.name(seat)} {spelt_out(hand)}" for seat, hand in scene.view.hands.items() if hand
    ]
    return f"-# Still in hand: {' · '.join(held)}" if held else ""
