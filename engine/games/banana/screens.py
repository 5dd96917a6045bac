"""The board and panel of Win, Lose, Banana."""

from engine.cards import FACE_DOWN, Emblem, Face, Ink
from engine.games.banana.narration import BananaNarrator
from engine.games.banana.pieces import Believe, Card, Flip, Options, Place, Plead, View
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Screen, Tone

TITLE = "🍌 Win, Lose, Banana"
FACES = {
    None: FACE_DOWN,
    Card.WIN: Face("WIN", Ink.GREEN, Emblem.TROPHY, "Win"),
    Card.LOSE: Face("LOSE", Ink.RED, Emblem.SKULL, "Lose"),
    Card.BANANA: Face("BANANA", Ink.YELLOW, Emblem.BANANA, "Banana"),
}
ADVICE = {
    Card.WIN: "Hear them both out. Find the banana, and you and its holder win.",
    Card.LOSE: "Lie. Pass this off as the banana, and you win alone.",
    Card.BANANA: "Tell the truth, and make it sound true. If you are believed, you both win.",
}


class BananaScreens(BananaNarrator, Screens[Options, View]):
    primer = (
        "There are three cards: WIN, LOSE and BANANA.",
        "With one or two players, pick a card. BANANA means that you are owed one.",
        "With three, you each get a card, and WIN is revealed.",
        "The other two both claim the banana, and the holder of WIN picks one.",
        "Right, and WIN and BANANA win together. Wrong, and LOSE wins alone.",
    )

    def board(self, scene: Scene[View]) -> Screen:
        if scene.outcome:
            return Screen(TITLE, [self.result(scene), *_table(scene)], recent=0)
        return Screen(TITLE, [*_table(scene), _question(scene)], [Buttons(_choices(scene))])

    def panel(self, scene: Scene[View]) -> Screen:
        if scene.outcome:
            return self.board(scene)
        blocks = _table(scene)
        if _dealt_out(scene.view) and (card := scene.view.cards[scene.seat]) is not None:
            blocks = [Cards("Your card", [FACES[card]]), ADVICE[card]]
        moves = scene.prompt.moves if scene.prompt else ()
        mine = [choice for choice in _choices(scene) if choice.action in moves]
        return Screen(TITLE, [*blocks, _question(scene)], [Buttons(mine)])


def _dealt_out(view: View) -> bool:
    return view.players == len(view.cards)


def _table(scene: Scene[View]) -> list[Block]:
    view = scene.view
    cards = Cards("On the table", [FACES[card] for card in view.cards])
    if not _dealt_out(view):
        return [cards]
    labels = enumerate("" if card is None else str(card) for card in view.cards)
    return ["\n".join(player_line(scene, *held, turn=view.turn) for held in labels), cards]


def _question(scene: Scene[View]) -> str:
    picker = scene.name(scene.view.turn)
    return f"{picker}, who has the banana?" if _dealt_out(scene.view) else f"{picker}, pick a card."


def _choices(scene: Scene[View]) -> list[Choice]:
    view = scene.view
    if not _dealt_out(view):
        face_down = [place for place in Place if view.cards[place] is None]
        return [Choice(str(place).title(), Flip(place), Tone.MAIN) for place in face_down]
    suspects = [seat for seat in range(view.players) if seat != view.turn]
    picks = [Choice(f"Pick {scene.label(seat)}", Believe(seat), Tone.MAIN) for seat in suspects]
    return [*picks, Choice("🍌 I have the banana!", Plead(), Tone.GOOD)]
