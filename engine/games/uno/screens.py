"""Uno's board and panel."""

from typing import Any

from engine.games.uno import narration
from engine.games.uno import pieces as p
from engine.games.uno.deck import DRAW_FOUR, WILDS, Card, colour_of, name_of
from engine.games.uno.faces import MARKS, face, marked
from engine.games.uno.narration import UnoNarrator
from engine.moves import Move, Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import BACK, Block, Buttons, Cards, Choice, Screen, Tone
from engine.text import counted


class UnoScreens(UnoNarrator, Screens[p.Options, p.View]):
    primer = (
        "Be the first to get rid of all your cards.",
        "On your turn, play a card of the top card's colour or rank, or a wild.",
        "If nothing fits, draw one. Your panel offers only what you may do.",
        "A Wild Draw 4 is a bluff if you hold a matching card, and can be challenged.",
        "Press **Uno!** before your next-to-last card, or someone may **Catch** you.",
    )
    crib_label = "The cards"

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            ended = [event for event in scene.events if isinstance(event, p.WentOut)][-1]
            last = Cards("The winning card", [face(view.top)])
            blocks: list[Block] = [last, _players(scene), narration.left_holding(ended, scene)]
            return Screen(_title(view), blocks)
        moves: list[Move] = [] if view.accused is None else [p.Accept(), p.Challenge()]
        if view.silent is not None:
            moves += [p.Call(), p.Catch()]
        elif view.counts[view.turn] == 2 and view.turn not in view.called and not view.owed:
            moves.append(p.Call())
        buttons = Buttons([_button(move, scene) for move in moves])
        return Screen(_title(view), [*_table(scene), _waiting(scene)], [buttons])

    def panel(self, scene: Scene[p.View]) -> Screen:
        if scene.outcome:
            return self.board(scene)
        view, draft = scene.view, scene.draft
        plays = scene.moves(p.Play)
        hand = Cards(f"Your hand ({len(view.hand)})", [face(card) for card in view.hand])
        question = _question(scene) if view.turn == scene.seat else _waiting(scene)
        wild = draft.card if isinstance(draft, p.Play) and draft.card in WILDS else None
        if colours := [_colour_button(play, view) for play in plays if play.card == wild]:
            question, choices = "**Your wild:** which colour do you name?", [*colours, BACK]
        else:
            choices = [_card_button(card, view) for card in sorted({play.card for play in plays})]
        moves = scene.prompt.moves if scene.prompt else ()
        others = [_button(move, scene) for move in moves if not isinstance(move, p.Play)]
        blocks = [*_table(scene), hand, question]
        return Screen(_title(view), blocks, [Buttons(choices), Buttons(others)], recent=5)

    def crib(self, options: p.Options) -> str:
        published = options.rules == "published"
        matching = "a card of the colour in force" if published else "a matching colour or rank"
        lines = [
            "**Skip:** the next player misses a turn.",
            "**Reverse:** play turns the other way. With two players it is a Skip.",
            "**Draw 2:** the next player draws two and misses a turn.",
            "**Wild:** goes on anything, and you name the colour.",
            "**Wild Draw 4:** a Wild, and the next player draws four and misses a turn. "
            f"It is a bluff if you hold {matching}.",
            "**Challenge:** a bluffer draws the four instead. If it was honest, you draw six.",
            f"**Catch:** a player silent on one card draws {'two' if published else 'four'}.",
        ]
        if options.stacking:
            lines.append("**Stacking:** answer a Draw card with its like, and the sum moves on.")
        if options.points:
            lines.append("**Points:** numbers at face value, actions 20, wilds 50.")
        return "\n".join(lines)

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        return name_of(value) if field == "card" else str(value)


def _title(view: p.View) -> str:
    goal = view.options.points
    return f"🌈 Uno · Round {view.round} · first to {goal}" if goal else "🌈 Uno"


def _table(scene: Scene[p.View]) -> list[Block]:
    view = scene.view
    way = "⬇️ Play runs down · " if view.direction > 0 else "⬆️ Play runs up · "
    footnote = f"-# {way if len(view.counts) > 2 else ''}{view.deck} in the deck"
    return [f"{_players(scene)}\n{footnote}", Cards("Top card", [face(view.top, view.colour)])]


def _players(scene: Scene[p.View]) -> str:
    return "\n".join(_player(seat, scene) for seat in range(len(scene.view.counts)))


def _player(seat: Seat, scene: Scene[p.View]) -> str:
    view = scene.view
    points = counted(view.scores[seat], "point") if view.options.points else ""
    call = "📣 Uno!" if seat in view.called and not scene.outcome else ""
    cards = counted(view.counts[seat], "card")
    return player_line(scene, seat, cards, points, call, turn=view.turn)


def _waiting(scene: Scene[p.View]) -> str:
    view, name = scene.view, scene.name(scene.view.turn)
    if view.accused is not None:
        return f"{name} may challenge {scene.name(view.accused)}, or draw {view.owed}."
    if view.owed:
        return f"{name} must stack a Draw 2, or draw {view.owed}."
    if view.has_drawn:
        return f"{name} is looking at the card they drew."
    return f"{name} to play on {MARKS[view.colour]} {view.colour}."


def _question(scene: Scene[p.View]) -> str:
    view, can_play = scene.view, bool(scene.moves(p.Play))
    if view.accused is not None:
        return (
            f"**You face {view.owed} cards.** Was {scene.name(view.accused)} hiding a match? "
            f"Challenge, and if so they draw the {view.owed}. If not, you draw {view.owed + 2}."
        )
    if view.owed:
        return f"**You face {view.owed} cards.** " + (
            "Stack a Draw 2 to pass them on." if can_play else "You have no Draw 2 to stack."
        )
    if view.drawn is not None:
        return f"**You drew {marked(view.drawn)}.** It {'fits' if can_play else 'does not fit'}."
    return "**Your turn.** " + ("Play a card." if can_play else "Nothing fits, so draw.")


def _card_button(card: Card, view: p.View) -> Choice:
    if card == DRAW_FOUR and view.matches:
        return Choice(f"{marked(card)} (a bluff)", p.Play(card), draft=True)
    return Choice(marked(card), p.Play(card), draft=card in WILDS)


def _colour_button(play: p.Play, view: p.View) -> Choice:
    held = sum(colour_of(card) is play.colour for card in view.hand)
    return Choice(f"{MARKS[play.colour]} {str(play.colour).title()} ({held} held)", play)


def _button(move: Move, scene: Scene[p.View]) -> Choice:
    view = scene.view
    match move:
        case p.Call():
            return Choice("📣 Uno!", move, Tone.GOOD)
        case p.Catch() if view.silent is not None:
            return Choice(f"Catch {scene.label(view.silent)}", move, Tone.DANGER)
        case p.Challenge():
            return Choice("Challenge", move, Tone.DANGER)
        case p.Accept():
            return Choice(f"Draw {view.owed}", move, Tone.MAIN)
    return Choice("Keep it" if isinstance(move, p.Keep) else "Draw a card", move, Tone.MAIN)
