"""Open Table's board and panel."""

from collections.abc import Sequence
from typing import Any

from engine.cards import FACE_DOWN
from engine.games.opentable import controls, narration
from engine.games.opentable import pieces as p
from engine.games.opentable.decks import face_of, short_name, typed_name
from engine.games.opentable.narration import OpenTableNarrator, score_sheet
from engine.moves import Move, Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import BACK, Block, Buttons, Cards, Choice, Screen, Tone
from engine.text import counted, listed


class OpenTableScreens(OpenTableNarrator, Screens[p.Options, p.View]):
    primer = (
        "There are no rules here: agree on a game you know, and the bot is your deck.",
        "The host deals. Your hand is in this panel, and nobody else can see it.",
        "Move whenever you like: draw, play a card, or take the trick.",
        "My cards has face-down play, discarding, passing and showing. Table has the rest.",
        "Every move is announced, hidden cards stay hidden, and you keep your own score.",
    )

    def board(self, scene: Scene[p.View]) -> Screen:
        if scene.outcome:
            return Screen(
                "🃏 Open Table · Closed", [score_sheet(scene) or "The cards are put away."]
            )
        buttons = Buttons([*controls.shared(scene.view), Choice("Roll a die", p.Roll())])
        return Screen(_title(scene.view), _table(scene), [buttons], recent=5)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view, title, hosting = scene.view, _title(scene.view), scene.seat == scene.view.host
        if scene.outcome:
            return self.board(scene)
        hand = [Cards("Your hand", [face_of(card) for card in view.hand])] if view.hand else []
        # Pages about the hand show nothing else, so another's move does not reset an open menu.
        match scene.draft:
            case controls.HAND_PAGE if hand:
                return Screen(title, hand, controls.hand_page(scene), recent=0)
            case p.Play() | p.Discard() | p.Give() | p.Show() as draft if hand:
                picker = controls.card_picker(view, draft)
                return Screen(title, [*hand, _question(draft, scene)], picker, recent=0)
            case controls.TABLE_PAGE:
                return Screen(title, _table(scene), controls.table_page(scene), recent=2)
            case controls.DICE_PAGE:
                return Screen(title, [score_sheet(scene) or "No scores yet."], controls.dice_page())
            case controls.HOST_PAGE if hosting:
                note = "A new hand gathers and shuffles all the cards first. Scores are kept."
                return Screen(title, [note, _stacks(view)], controls.host_page(view), recent=0)
            case p.Close() if hosting:
                buttons = Buttons([Choice("Close the table", p.Close(), Tone.DANGER), BACK])
                return Screen(title, ["Close the table for everyone?"], [buttons], recent=0)
        return Screen(title, [*_table(scene), *hand], controls.front(scene))

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        if field == "spots":
            card = next(laid.card for laid in scene.view.table if laid.spot == value)
            return FACE_DOWN.label if card is None else typed_name(card)
        return typed_name(value) if field == "cards" else str(value)


def _title(view: p.View) -> str:
    return "🃏 Open Table" + (f" · Hand {view.hand_number}" if view.hand_number else "")


def _table(scene: Scene[p.View]) -> list[Block]:
    view = scene.view
    players = (_player(seat, scene) for seat in range(len(view.players)))
    blocks: list[Block] = ["\n".join([*players, _stacks(view)])]
    if view.table:
        faces = [
            face_of(c.card) if c.face_up and c.card is not None else FACE_DOWN for c in view.table
        ]
        blocks.append(Cards("On the table", faces))
    if view.deck == view.deck_size:
        hosting = scene.viewer == view.host
        blocks.append("**You deal.**" if hosting else f"{scene.name(view.host)} deals when ready.")
    return blocks


def _stacks(view: p.View) -> str:
    return f"-# {view.deck} in the deck" + (
        f" · {view.discards} discarded" if view.discards else ""
    )


def _player(seat: Seat, scene: Scene[p.View]) -> str:
    view, player = scene.view, scene.view.players[seat]
    facts = [counted(player.held, "card")]
    if player.pile:
        facts.append(f"{counted(player.tricks, 'trick')} ({player.pile})")
    if player.score:
        facts.append(counted(player.score, "point"))
    lines = [player_line(scene, seat, *facts, mark="🎩" if seat == view.host else "")]
    if before := [laid for laid in view.table if laid.owner == seat]:
        lines.append(f"-# Played: {_played(before)}")
    if player.showing:
        naming = narration.named if seat == scene.viewer else narration.in_full
        lines.append(f"-# Shows: {naming(player.showing)}")
    return "\n".join(lines)


def _played(cards: Sequence[p.Laid]) -> str:
    up = " ".join(short_name(c.card) for c in cards if c.face_up and c.card is not None)
    down = [laid.card for laid in cards if not laid.face_up]
    known = " ".join(short_name(card) for card in down if card is not None)
    hidden = f"🔒 {known}" if known else str(len(down))
    return listed(filter(None, (up, f"{hidden} face down" if down else "")))


def _question(draft: Move, scene: Scene[p.View]) -> str:
    match draft:
        case p.Play(_, face_up):
            deed = "play face up" if face_up else "play face down"
        case p.Give(_, int(to)) | p.Show(_, int(to)) if to in range(len(scene.labels)):
            deed = f"{'pass' if isinstance(draft, p.Give) else 'show'} to {scene.name(to)}"
        case p.Give():
            deed = "pass"
        case p.Show():
            deed = "show to everyone"
        case _:
            deed = "discard"
    return f"Which cards will you {deed}?"
