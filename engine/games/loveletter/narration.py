"""Love Letter's events in words: as they happen, and in the recap."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.loveletter import pieces as p
from engine.games.loveletter.pieces import Card
from engine.moves import Seat
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import counted, listed

DELIVERIES = (
    "A letter slips under the Princess's door.",
    "The Princess breaks a seal, and smiles.",
    "One letter finds its way up the tower stairs.",
    "The Princess reads by candlelight.",
)


class LoveLetterNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.RoundBegan(number, starter):
                return f"Round {number} is dealt. {who.name(starter)} starts."
            case p.Discarded(seat, play):
                return f"{who.name(seat)} plays the {play.card}{_aim(seat, play, who)}."
            case p.Missed():
                return "Wrong guess."
            case p.Saw(_, holder, card):
                return f"🔒 You see that {who.name(holder)} holds the **{card}**."
            case p.Tied():
                return "Their cards are equal, so both stay in."
            case p.Dropped(seat, card):
                return f"{who.name(seat)} discards the {card} and draws again."
            case p.Traded(_, gave, got):
                return f"🔒 You give up the **{gave}** and get the **{got}**."
            case p.WentOut(seat, card):
                return f"{who.name(seat)} is out, holding the {card}."
            case p.RoundEnded():
                return _round_result(event, who)
        return super().narrate(event, who)

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        winners = scene.outcome.winners
        verb = "wins" if len(winners) == 1 else "share"
        tokens = counted(scene.view.goal, "token")
        return f"🏆 {scene.names(winners)} {verb} the Princess's heart, with {tokens}."

    def heading(self, event: Event, who: Names) -> str | None:
        return f"Round {event.number}" if isinstance(event, p.RoundBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Drew(seat, card):
                return f"-# {who.name(seat)} draws the {card}."
            case p.Saw(seat, holder, card):
                return f"{who.name(seat)} sees that {who.name(holder)} holds the {card}."
            case p.Bluffed(seat, kept):
                return f"🎭 A bluff: {who.name(seat)} has no King or Prince, but the {kept}."
            case p.Traded(seat, _, got):
                return f"{who.name(seat)} gets the {got}."
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        guessers, caught, player = [], [], 0
        for event in scene.events:
            match event:
                case p.Discarded(seat):
                    player = seat
                case p.WentOut(seat, cause=Card.GUARD):
                    guessers.append(player)
                    caught.append(seat)
        return [
            *most("Sharpest guard", guessers, "right guesses: {}"),
            *most("Open book", caught, "named by a Guard {} times", least=2),
        ]


def _aim(seat: Seat, play: p.Play, who: Names) -> str:
    if play.target is None:
        aimless = play.card in (Card.HANDMAID, Card.COUNTESS, Card.PRINCESS)
        return "" if aimless else ", with nobody to target"
    target = "themselves" if play.target == seat else who.name(play.target)
    return f" on {target}" + (f", guessing {play.guess}" if play.guess else "")


def _round_result(ended: p.RoundEnded, who: Names) -> str:
    verb = "takes" if len(ended.winners) == 1 else "each take"
    shown = listed(f"{who.name(seat)} the {card}" for seat, card in ended.shown)
    how = f"The deck is empty, and all show: {shown}." if shown else "Everyone else is out."
    delivery = who.vary(DELIVERIES, ended.number)
    return f"{how} {delivery} {who.names(ended.winners)} {verb} a token."
