"""Love Letter's board and panel."""

from engine.cards import Emblem, Face, Ink
from engine.games.loveletter.narration import LoveLetterNarrator
from engine.games.loveletter.pieces import COPIES, Card, Options, Play, RoundBegan, Saw, View
from engine.moves import Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import BACK, Block, Buttons, Cards, Choice, Control, Screen, Tone, branch
from engine.text import counted, listed

EFFECTS = {
    Card.GUARD: "Guess a player's card. If you are right, they are out.",
    Card.PRIEST: "Look at a player's card.",
    Card.BARON: "Compare cards with a player. The lower is out.",
    Card.HANDMAID: "Nobody can target you until your next turn.",
    Card.PRINCE: "A player, or you, discards and draws again.",
    Card.KING: "Trade cards with a player.",
    Card.COUNTESS: "Must go if held with the King or a Prince.",
    Card.PRINCESS: "Discard her and you are out.",
}
LOOKS = {
    Card.GUARD: (Ink.RED, Emblem.HELM),
    Card.PRIEST: (Ink.BLUE, Emblem.CANDLE),
    Card.BARON: (Ink.GREEN, Emblem.SCALES),
    Card.HANDMAID: (Ink.BLUE, Emblem.SHIELD),
    Card.PRINCE: (Ink.YELLOW, Emblem.CORONET),
    Card.KING: (Ink.YELLOW, Emblem.CROWN),
    Card.COUNTESS: (Ink.PURPLE, Emblem.FAN),
    Card.PRINCESS: (Ink.RED, Emblem.TIARA),
}


class LoveLetterScreens(LoveLetterNarrator, Screens[Options, View]):
    primer = (
        "You hold one card. On your turn you draw a second and play one of the two.",
        "Each card has a power: guess a card, peek, duel, hide or swap.",
        "Be the last one in, or hold the highest card when the deck runs out.",
        "Discards stay face up, so count them: there are only sixteen cards.",
        "Each round you win earns a token. Collect enough and the game is yours.",
    )
    crib_label = "The cards"

    def board(self, scene: Scene[View]) -> Screen:
        view = scene.view
        if scene.outcome:
            scores = (player_line(scene, s, counted(n, "token")) for s, n in enumerate(view.tokens))
            return Screen("💌 Love Letter · The end", ["\n".join(scores)])
        return Screen(_title(view), [*_table(scene), _waiting(scene)])

    def panel(self, scene: Scene[View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return self.board(scene)
        if not view.hand:
            return Screen(_title(view), ["You are out until the next round.", *_table(scene)])
        question, controls = _decision(scene)
        effects = "\n".join(f"-# **{card}:** {EFFECTS[card]}" for card in sorted(set(view.hand)))
        hand = Cards("Your hand", [_face(card) for card in view.hand])
        blocks = [hand, effects, *_table(scene), _last_look(scene), question]
        return Screen(_title(view), blocks, controls, recent=5)

    def crib(self, options: Options) -> str:
        return "\n".join(f"**{_label(card)}** ×{COPIES[card]}: {EFFECTS[card]}" for card in Card)


def _title(view: View) -> str:
    return f"💌 Love Letter · Round {view.round}"


def _label(card: Card) -> str:
    return f"{card} ({card.value})"


def _face(card: Card) -> Face:
    return Face(_label(card), *LOOKS[card], title=str(card), index=str(card.value))


def _table(scene: Scene[View]) -> list[Block]:
    view = scene.view
    blocks: list[Block] = ["\n".join(_player(seat, scene) for seat in range(len(view.tokens)))]
    aside = f" Set aside: {listed(map(str, view.face_up))}." if view.face_up else ""
    blocks.append(f"-# {counted(view.deck, 'card')} in the deck.{aside}")
    return blocks


def _player(seat: Seat, scene: Scene[View]) -> str:
    view, mark, status = scene.view, "", ""
    if seat in view.out:
        mark, status = "💔", "out"
    elif seat in view.protected:
        mark, status = "🛡️", "protected"
    tokens, played = f"{view.tokens[seat]}/{view.goal} tokens", view.discards[seat]
    note = f"Discards: {', '.join(map(str, played))}" if played else ""
    return player_line(scene, seat, tokens, status, turn=view.turn, mark=mark, note=note)


def _last_look(scene: Scene[View]) -> str:
    """With four players, a look has scrolled out of the latest events by the next turn."""
    for event in reversed(scene.events):
        if isinstance(event, RoundBegan):
            break
        if isinstance(event, Saw) and event.holder not in scene.view.out:
            return f"-# 🔒 When you last looked, {scene.name(event.holder)} held the {event.card}."
    return ""


def _waiting(scene: Scene[View]) -> str:
    return f"{scene.name(scene.view.turn)} is choosing a card."


def _decision(scene: Scene[View]) -> tuple[str, list[Control]]:
    plays, draft = scene.moves(Play), scene.draft
    if not plays:
        return _waiting(scene), []
    if not isinstance(draft, Play):
        cards = [
            Choice("Princess (you go out)", choice.action, Tone.DANGER)
            if choice.action == Play(Card.PRINCESS)
            else choice
            for choice in branch(plays, Play, "card", _label)
        ]
        return "**Your turn.** Which card will you play?", [Buttons(cards)]
    if draft.target is None or draft.target not in {play.target for play in plays}:
        targets = branch(plays, draft, "target", scene.label)
        return f"**{draft.card}:** on whom?", [Buttons([*targets, BACK])]
    guesses = branch(plays, draft, "guess", str)
    return f"**Guard:** what does {scene.name(draft.target)} hold?", [Buttons([*guesses, BACK])]
