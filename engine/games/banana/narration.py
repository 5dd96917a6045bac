"""Win, Lose, Banana's events in words: as they happen, and in the recap."""

from collections.abc import Sequence

from engine.events import Event, TimedOut
from engine.games.banana import pieces as p
from engine.games.banana.pieces import Card
from engine.games.banana.rules import debtor
from engine.scene import Honour, Names, Narrator, Scene

PLEAS = (
    "I have the banana. Would I lie about fruit?",
    "It is yellow, it is bent, and it is in my hand.",
    "Pick me. I am peeling it as we speak.",
    "I swear on my potassium.",
    "Look me in the eye. This is the face of a banana owner.",
    "Whatever you hear from that one, the banana is mine.",
)


class BananaNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Flipped(seat, place, card):
                return f"{who.name(seat)} turns over the {place} card: **{card}**."
            case p.Revealed(seat):
                return f"🏆 {who.name(seat)} holds WIN. You other two: make your case!"
            case p.Pleaded(seat):
                return f"{who.name(seat)}: “{who.vary(PLEAS, seat)}”"
            case p.Believed(seat, target, card):
                return f"{who.name(seat)} picks {who.name(target)}, who holds **{card}**."
            case TimedOut(seat):
                return f"{who.name(seat)} ran out of time, so luck picks."
        return None

    def result(self, scene: Scene[p.View]) -> str:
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

    def heading(self, event: Event, who: Names) -> str | None:
        return "The pleading" if isinstance(event, p.Revealed) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.LaidOut(cards):
                return f"From the left: {', '.join(map(str, cards))}."
            case p.Dealt(seat, card):
                return f"{who.name(seat)} is dealt **{card}**."
            case p.Revealed():
                return None
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        view = scene.view
        if view.believed is None or any(isinstance(event, TimedOut) for event in scene.events):
            return ()
        if view.cards[view.believed] is Card.BANANA:
            return [Honour("A nose for fruit", (view.turn,), "found the banana")]
        return [Honour("Silver tongue", (view.believed,), "passed LOSE off as a banana")]


def _fate(flip: p.Flipped, scene: Scene[p.View]) -> str:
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
