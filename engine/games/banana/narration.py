"""Win, Lose, Banana's events in words: as they happen, and in the recap."""

from collections.abc import Sequence

from engine.events import Event, TimedOut
from engine.games.banana import pieces as p
from engine.games.banana.pieces import Card, Place
from engine.games.banana.rules import debtor
from engine.scene import Honour, Names, Narrator, Scene
from engine.words import N_, _

FLIPS = {
    Place.LEFT: N_("{name} picks the left card: **{card}**."),
    Place.MIDDLE: N_("{name} picks the middle card: **{card}**."),
    Place.RIGHT: N_("{name} picks the right card: **{card}**."),
}
PLEAS = (
    N_("{name}: “I have the banana. Would I lie about fruit?”"),
    N_("{name}: “It is yellow, it is bent, and it is in my hand.”"),
    N_("{name}: “Pick me. I am peeling it as we speak.”"),
    N_("{name}: “I swear on my potassium.”"),
    N_("{name}: “This is the face of a banana owner.”"),
    N_("{name}: “Whatever you hear, the banana is mine.”"),
)


class BananaNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Flipped(seat, place, card):
                return _(FLIPS[place], name=who.name(seat), card=card)
            case p.Pleaded(seat):
                return _(who.vary(PLEAS, seat), name=who.name(seat))
            case p.Believed(seat, target, card):
                names = {"name": who.name(seat), "target": who.name(target)}
                return _("{name} picks {target}, who holds **{card}**.", card=card, **names)
            case TimedOut(seat):
                return _("{name} ran out of time, so luck picks.", name=who.name(seat))
        return None

    def forecast(self, scene: Scene[p.View]) -> str:
        return _("If {name} does not pick, luck will.", name=scene.name(scene.view.turn))

    def secret(self, scene: Scene[p.View]) -> str:
        card = scene.view.cards[scene.seat]
        return str(card) if scene.view.dealt_out else ""

    def result(self, scene: Scene[p.View]) -> str:
        view = scene.view
        assert scene.outcome
        if view.believed is None:
            flips = sorted(view.flips, key=lambda flip: flip.card)
            return "\n".join(_fate(flip, scene) for flip in flips)
        winners = scene.names(scene.outcome.winners)
        if view.cards[view.believed] is Card.BANANA:
            verdict = _("{names} both win!", names=winners)
        else:
            verdict = _("{name} wins alone!", name=winners)
        return f"🏆 {verdict}\n🍌 " + _("Now all go and eat a banana.")

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        *earlier, pick = scene.events
        events = [*(event for event in earlier[-1:] if isinstance(event, TimedOut)), pick]
        return [self.narrate(event, scene) or "" for event in events]

    def heading(self, event: Event, who: Names) -> str | None:
        return _("The pleading") if isinstance(event, p.Revealed) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.LaidOut(cards):
                return _("From the left: {cards}.", cards=", ".join(map(str, cards)))
            case p.Dealt(seat, card):
                return _("{name} is dealt **{card}**.", name=who.name(seat), card=card)
            case p.Revealed(seat):
                return _("{name} shows WIN, and must find the banana.", name=who.name(seat))
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        view = scene.view
        if view.believed is None or any(isinstance(event, TimedOut) for event in scene.events):
            return ()
        if view.cards[view.believed] is Card.BANANA:
            return [Honour(_("A nose for fruit"), (view.turn,), _("found the banana"))]
        return [Honour(_("Silver tongue"), (view.believed,), _("passed LOSE off as a banana"))]


def _fate(flip: p.Flipped, scene: Scene[p.View]) -> str:
    name, owing = scene.name(flip.seat), debtor(flip.seat, scene.view.players)
    match flip.card:
        case Card.WIN:
            return "🏆 " + _("{name} wins!", name=name)
        case Card.LOSE:
            return "💀 " + _("{name} loses.", name=name)
        case Card.BANANA if owing == flip.seat:
            return "🍌 " + _("{name} owes themselves a banana.", name=name)
        case Card.BANANA:
            return "🍌 " + _("{debtor} owes {name} a banana.", debtor=scene.name(owing), name=name)
