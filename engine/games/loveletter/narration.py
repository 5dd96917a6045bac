"""Love Letter's events in words: as they happen, and in the recap."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.loveletter.pieces import (
    Bluffed,
    Card,
    Discarded,
    Drew,
    Dropped,
    Missed,
    Play,
    RoundBegan,
    RoundEnded,
    Saw,
    Tied,
    Traded,
    View,
    WentOut,
)
from engine.moves import Seat
from engine.scene import Cast, Honour, Narrator, Scene, most
from engine.text import counted, listed

DELIVERIES = (
    "A letter slips under the Princess's door.",
    "The Princess breaks a seal, and smiles.",
    "One letter finds its way up the tower stairs.",
    "The Princess reads by candlelight.",
)


class LoveLetterNarrator(Narrator[View]):
    def narrate(self, event: Event, cast: Cast) -> str | None:
        match event:
            case RoundBegan(number, starter):
                return f"Round {number} is dealt. {cast.name(starter)} starts."
            case Discarded(seat, play):
                return f"{cast.name(seat)} plays the {play.card}{_aim(seat, play, cast)}."
            case Missed():
                return "Wrong guess."
            case Saw(_, holder, card):
                return f"🔒 You see that {cast.name(holder)} holds the **{card}**."
            case Tied():
                return "Their cards are equal, so both stay in."
            case Dropped(seat, card):
                return f"{cast.name(seat)} discards the {card} and draws again."
            case Traded(_, gave, got):
                return f"🔒 You give up the **{gave}** and get the **{got}**."
            case WentOut(seat, card):
                return f"{cast.name(seat)} is out, holding the {card}."
            case RoundEnded():
                return _round_result(event, cast)
        return super().narrate(event, cast)

    def result(self, scene: Scene[View]) -> str:
        assert scene.outcome
        winners = scene.outcome.winners
        verb = "wins" if len(winners) == 1 else "share"
        tokens = counted(scene.view.goal, "token")
        return f"🏆 {scene.names(winners)} {verb} the Princess's heart, with {tokens}."

    def heading(self, event: Event, cast: Cast) -> str | None:
        return f"Round {event.number}" if isinstance(event, RoundBegan) else None

    def recall(self, event: Event, cast: Cast) -> str | None:
        match event:
            case Drew(seat, card):
                return f"-# {cast.name(seat)} draws the {card}."
            case Saw(seat, holder, card):
                return f"{cast.name(seat)} sees that {cast.name(holder)} holds the {card}."
            case Bluffed(seat, kept):
                return f"🎭 A bluff: {cast.name(seat)} has no King or Prince, but the {kept}."
            case Traded(seat, _, got):
                return f"{cast.name(seat)} gets the {got}."
        return self.narrate(event, cast)

    def honours(self, scene: Scene[View]) -> Sequence[Honour]:
        guessers, caught, player = [], [], 0
        for event in scene.events:
            match event:
                case Discarded(seat):
                    player = seat
                case WentOut(seat, cause=Card.GUARD):
                    guessers.append(player)
                    caught.append(seat)
        return [
            *most("Sharpest guard", guessers, "right guesses: {}"),
            *most("Open book", caught, "named by a Guard {} times", least=2),
        ]


def _aim(seat: Seat, play: Play, cast: Cast) -> str:
    if play.target is None:
        aimless = play.card in (Card.HANDMAID, Card.COUNTESS, Card.PRINCESS)
        return "" if aimless else ", with nobody to target"
    target = "themselves" if play.target == seat else cast.name(play.target)
    return f" on {target}" + (f", guessing {play.guess}" if play.guess else "")


def _round_result(ended: RoundEnded, cast: Cast) -> str:
    verb = "takes" if len(ended.winners) == 1 else "each take"
    shown = listed(f"{cast.name(seat)} the {card}" for seat, card in ended.shown)
    how = f"The deck is empty, and all show: {shown}." if shown else "Everyone else is out."
    delivery = cast.vary(DELIVERIES, ended.number)
    return f"{how} {delivery} {cast.names(ended.winners)} {verb} a token."
