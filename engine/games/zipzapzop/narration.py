"""Zip Zap Zop's events in words: as they happen, and in the recap."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.zipzapzop.pieces import Began, Card, Cut, Dealt, Ended, Ending, Laid, View, Waved
from engine.moves import Seat
from engine.scene import Honour, Names, Narrator, Scene, most

CHEERS = ("Not a beat missed!", "Like clockwork!", "Sparks fly!")


class ZipZapZopNarrator(Narrator[View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case Cut():
                return "The run was interrupted, so it does not count. Here are new cards."
            case Began(starter):
                return f"{who.name(starter)} starts."
            case Waved(seat):
                return f"-# {who.name(seat)} waves."
            case Laid(seat, card, target, seconds):
                where = "" if target is None else f" before {who.name(target)}"
                return f"{who.name(seat)} lays {card}{where}, in {seconds:.2f} s."
            case Ended(Ending.TRIUMPH):
                return f"Every card is down. {who.vary(CHEERS, 0)}"
            case Ended(Ending.LACKING, seat, due):
                return f"{who.name(seat)} has no {due}."
            case Ended(Ending.LATE, seat, due, None):
                return f"Time ran out on {who.name(seat)}'s {due}."
            case Ended(Ending.LATE, seat, due, seconds):
                return f"{who.name(seat)}'s {due} came just too late, at {seconds:.2f} s."
        return None

    def result(self, scene: Scene[View]) -> str:
        view = scene.view
        assert view.ended
        length, cards = len(view.chain), len(view.chain) + sum(view.counts)
        headline = "🎉 **A full chain" if length == cards else "💥 **A chain"
        return f"{headline} of {length} out of {cards}.** {self.narrate(view.ended, scene)}"

    def heading(self, event: Event, who: Names) -> str | None:
        if isinstance(event, Cut):
            return "A new deal"
        return "The run" if isinstance(event, Began) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case Dealt(seat, hand):
                return f"{who.name(seat)}: {spelt_out(hand)}"
            case Waved(seat, wanted):
                return f"-# {who.name(seat)} waves, with {wanted} wanted."
        return self.narrate(event, who)

    def honours(self, scene: Scene[View]) -> Sequence[Honour]:
        honours = most("False dawn", _false_waves(scene.events), "waves without the card: {}")
        if len(scene.view.chain) > 1:
            best = min(scene.view.chain, key=lambda laid: laid.seconds)
            honours.insert(0, Honour("Quickest thumb", (best.seat,), f"{best.seconds:.2f} s"))
        return honours


def spelt_out(hand: Sequence[Card]) -> str:
    return ", ".join(map(str, hand)) or "nothing"


def _false_waves(events: Sequence[Event]) -> list[Seat]:
    hands: dict[Seat, list[Card]] = {}
    wavers = []
    for event in events:
        match event:
            case Dealt(seat, hand):
                hands[seat] = list(hand)
            case Laid(seat, card):
                hands[seat].remove(card)
            case Waved(seat, wanted) if wanted not in hands[seat]:
                wavers.append(seat)
    return wavers
