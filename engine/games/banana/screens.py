"""Everything Win, Lose, Banana says."""

from collections.abc import Sequence

from engine.cards import FACE_DOWN, Emblem, Face, Ink
from engine.events import Event
from engine.games.banana.pieces import (
    Believe,
    Believed,
    Card,
    Dealt,
    Flip,
    Flipped,
    LaidOut,
    Options,
    Place,
    Plead,
    Pleaded,
    Revealed,
    TimedOut,
    View,
)
from engine.games.banana.rules import debtor
from engine.scene import Cast, Honour, Scene, Screens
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
PLEAS = (
    "I have the banana. Would I lie about fruit?",
    "It is yellow, it is bent, and it is in my hand.",
    "Pick me. I am peeling it as we speak.",
    "I swear on my potassium.",
    "Look me in the eye. This is the face of a banana owner.",
    "Whatever you hear from that one, the banana is mine.",
)


class BananaScreens(Screens[Options, View]):
    primer = (
        "There are three cards: WIN, LOSE and BANANA.",
        "With one or two players, pick a card. BANANA means that you are owed one.",
        "With three, you each get a card, and WIN is revealed.",
        "The other two both claim the banana, and the holder of WIN picks one.",
        "Right, and WIN and BANANA win together. Wrong, and LOSE wins alone.",
    )

    def board(self, scene: Scene[View]) -> Screen:
        if scene.outcome:
            return Screen(TITLE, [_table(scene), self.result(scene)], recent=0)
        return Screen(TITLE, [_table(scene), _question(scene)], [Buttons(_choices(scene))])

    def panel(self, scene: Scene[View]) -> Screen:
        if scene.outcome:
            return self.board(scene)
        blocks = [_table(scene)]
        if _dealt_out(scene.view) and (card := scene.view.cards[scene.seat]) is not None:
            blocks = [Cards("Your card", [FACES[card]]), ADVICE[card]]
        moves = scene.prompt.moves if scene.prompt else ()
        mine = [choice for choice in _choices(scene) if choice.action in moves]
        return Screen(TITLE, [*blocks, _question(scene)], [Buttons(mine)])

    def narrate(self, event: Event, cast: Cast) -> str | None:
        match event:
            case Flipped(seat, place, card):
                return f"{cast.name(seat)} turns over the {place} card: **{card}**."
            case Revealed(seat):
                return f"🏆 {cast.name(seat)} holds WIN. You other two: make your case!"
            case Pleaded(seat):
                return f"{cast.name(seat)}: “{cast.vary(PLEAS, seat)}”"
            case Believed(seat, target, card):
                return f"{cast.name(seat)} picks {cast.name(target)}, who holds **{card}**."
            case TimedOut(seat):
                return f"{cast.name(seat)} ran out of time, so luck picks."
        return None

    def result(self, scene: Scene[View]) -> str:
        view = scene.view
        assert scene.outcome
        if view.believed is None:
            return "\n".join(_fate(flip, scene) for flip in view.flips)
        judge, believed = scene.name(view.turn), scene.name(view.believed)
        if view.cards[view.believed] is Card.BANANA:
            verdict = f"{judge} trusts {believed}, who has the banana. They both win!"
        else:
            verdict = f"{judge} trusts {believed}, who holds LOSE. {believed} wins alone!"
        return f"{verdict}\n🍌 Now go and eat a banana, all of you."

    def heading(self, event: Event, cast: Cast) -> str | None:
        return "The pleading" if isinstance(event, Revealed) else None

    def recall(self, event: Event, cast: Cast) -> str | None:
        match event:
            case LaidOut(cards):
                return f"From the left: {', '.join(map(str, cards))}."
            case Dealt(seat, card):
                return f"{cast.name(seat)} is dealt **{card}**."
            case Revealed():
                return None
        return self.narrate(event, cast)

    def honours(self, scene: Scene[View]) -> Sequence[Honour]:
        view = scene.view
        if view.believed is None or any(isinstance(event, TimedOut) for event in scene.events):
            return ()
        if view.cards[view.believed] is Card.BANANA:
            return [Honour("A nose for fruit", (view.turn,), "found the banana")]
        return [Honour("Silver tongue", (view.believed,), "passed LOSE off as a banana")]


def _dealt_out(view: View) -> bool:
    return view.players == len(view.cards)


def _table(scene: Scene[View]) -> Block:
    view = scene.view
    if not _dealt_out(view):
        return Cards("On the table", [FACES[card] for card in view.cards])
    hands = (f"{scene.name(seat)} · {FACES[card].label}" for seat, card in enumerate(view.cards))
    return "\n".join(hands)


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


def _fate(flip: Flipped, scene: Scene[View]) -> str:
    name, owing = scene.name(flip.seat), debtor(flip.seat, scene.view.players)
    match flip.card:
        case Card.WIN:
            return f"🏆 {name} picks WIN, and wins."
        case Card.LOSE:
            return f"💀 {name} picks LOSE, and loses."
        case Card.BANANA if owing == flip.seat:
            return f"🍌 {name} picks BANANA, and owes themselves one."
        case Card.BANANA:
            return f"🍌 {name} picks BANANA, so {scene.name(owing)} owes them one."
