"""Zip Zap Zop's board and panel.

During a run the board keeps its lines and its buttons where they are, since thumbs are already
on their way, and the panels keep still, so that the board has Discord to itself.
"""

from collections.abc import Sequence

from engine.cards import Emblem, Face, Ink
from engine.games.zipzapzop import pieces as p
from engine.games.zipzapzop.narration import ZipZapZopNarrator, spelt_out, timed
from engine.games.zipzapzop.pieces import Card, Ending, Phase, card_at
from engine.icons import CARD_BACK, Icon, pictured
from engine.moves import Seat
from engine.roster import player_line
from engine.scene import Offer, Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Control, Screen, Tone
from engine.text import listed, literal, shortened
from engine.words import N_, _, ngettext

LOOKS = {
    Card.ZIP: (Ink.YELLOW, Emblem.BOLT),
    Card.ZAP: (Ink.RED, Emblem.FLAME),
    Card.ZOP: (Ink.BLUE, Emblem.STAR),
}
ICONS = {card: Icon(emblem, ink) for card, (ink, emblem) in LOOKS.items()}
SLOWER = {3: 5, 5: 10}
LONGEST_NAME = 14
"""A longer one would wrap, and move the buttons."""


class ZipZapZopScreens(ZipZapZopNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("You all play together. Your card is a secret: ZIP, ZAP or ZOP."),
        N_("The cards must fall in that order, round and round, until all are played."),
        N_("On your turn, press the name of a player who you think holds the next card."),
        N_("Be quick: you have only a few seconds, and the buttons are on the board."),
        N_("Never say what you hold. Press Wave when your card is wanted next."),
    )
    icons = (CARD_BACK, *ICONS.values())

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if view.ended:
            return Screen(_title(), [_times(scene), _left_over(scene)])
        if view.phase is Phase.READY:
            brief = ngettext(
                "Look at your hand, then press **Ready**. A turn lasts {count} second.",
                "Look at your hand, then press **Ready**. A turn lasts {count} seconds.",
                view.options.seconds,
            )
            return Screen(_title(), [_players(scene), brief], [_ready()], recent=0)
        return Screen(_title(), [_players(scene), _call(scene)], _keypad(scene), recent=0)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if view.ended:
            return self.board(scene)
        dealt = [event.hand for event in scene.events if isinstance(event, p.Dealt)][-1]
        faces = [Face(str(card), *LOOKS[card], str(card)) for card in dealt]
        cues = listed((f"**{card}**" for card in sorted(set(dealt))), "or")
        left = _("Still to play: {cards}.", cards=spelt_out(view.hands[scene.seat]))
        blocks: list[Block] = [
            Cards(_("You were dealt"), faces, captioned=False),
            left if len(dealt) > 1 else "",
            _("Tell nobody. **Wave** when the board asks who has {cards}.", cards=cues),
            _("The run is played on the board."),
        ]
        return Screen(_title(), blocks, [_ready()] if scene.moves(p.Ready) else [], recent=0)

    def offers(self, scene: Scene[p.View]) -> Sequence[Offer]:
        ended, slower = scene.view.ended, SLOWER.get(scene.view.options.seconds)
        if slower and ended and ended.ending is Ending.LATE:
            label = ngettext("Try {count} second a turn", "Try {count} seconds a turn", slower)
            return [Offer(label, "seconds", str(slower))]
        return ()


def _title() -> str:
    return "⚡ " + _("Zip Zap Zop")


def _ready() -> Buttons:
    return Buttons([Choice(_("Ready"), p.Ready(), Tone.GOOD)])


def _short_name(seat: Seat, scene: Scene[p.View]) -> str:
    return shortened(scene.label(seat), LONGEST_NAME)


def _players(scene: Scene[p.View]) -> str:
    view, lines = scene.view, []
    for seat, count in enumerate(view.counts):
        cards = pictured([CARD_BACK] * count, ngettext("{count} card", "{count} cards", count))
        facts = [cards] if count and view.options.deal == "all" else []
        lines.append(player_line(scene, seat, *facts, turn=view.turn, mark=_mark(seat, view)))
    return "\n".join(lines)


def _mark(seat: Seat, view: p.View) -> str:
    done = seat in view.ready if view.phase is Phase.READY else not view.counts[seat]
    return "✅" if done else "👋" if seat in view.waving else ""


def _call(scene: Scene[p.View]) -> str:
    view, length = scene.view, len(scene.view.chain)
    assert view.turn is not None
    if view.phase is Phase.COUNTDOWN:
        order = _("Get set. Who has **{card}**?", card=card_at(length + 1))
    elif None in view.targets:
        order = _("**Go!** The last card!")
    else:
        order = _("**Go!** Who has **{card}**?", card=card_at(length + 1))
    name = literal(_short_name(view.turn, scene))
    return f"{_chain(view)}\n## {name} · {card_at(length)}\n{order}"


def _chain(view: p.View) -> str:
    length, left = len(view.chain), sum(view.counts)
    icons = [ICONS[laid.card] for laid in view.chain] + [CARD_BACK] * left
    return pictured(icons, _("Chain: {length} of {cards}", length=length, cards=length + left))


def _keypad(scene: Scene[p.View]) -> list[Control]:
    view = scene.view
    players = [
        Choice(
            _short_name(seat, scene),
            p.Lay(seat),
            Tone.GOOD if seat in view.waving else Tone.PLAIN,
            enabled=seat in view.targets,
        )
        for seat in range(len(view.counts))
    ]
    last = Choice("⚡ " + _("Lay the last card"), p.Lay(), Tone.GOOD)
    wave = Choice("👋 " + _("Wave"), p.Wave(), Tone.MAIN)
    return [Buttons(players), Buttons([last if None in view.targets else wave])]


def _times(scene: Scene[p.View]) -> str:
    lines = []
    for laid in scene.view.chain:
        card = pictured([ICONS[laid.card]], str(laid.card))
        lines.append(f"{card} {scene.name(laid.seat)} · {timed(laid.seconds)}")
    return "\n".join(lines)


def _left_over(scene: Scene[p.View]) -> str:
    hands = scene.view.hands.items()
    held = " · ".join(f"{scene.name(seat)} {spelt_out(hand)}" for seat, hand in hands if hand)
    return "-# " + _("Still in hand: {hands}", hands=held) if held else ""
