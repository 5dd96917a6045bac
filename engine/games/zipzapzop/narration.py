"""Zip Zap Zop's events in words: as they happen, and in the recap."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.zipzapzop.pieces import Began, Card, Cut, Dealt, Ended, Ending, Laid, View, Waved
from engine.moves import Seat
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import figure
from engine.words import N_, _

CHEERS = (N_("Not a beat missed!"), N_("Like clockwork!"), N_("Sparks fly!"))


class ZipZapZopNarrator(Narrator[View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case Cut():
                return _("The run was interrupted, so it does not count. Here are new cards.")
            case Began(starter):
                return _("{name} starts.", name=who.name(starter))
            case Waved(seat):
                return "-# " + _("{name} waves.", name=who.name(seat))
            case Laid(seat, card, target, seconds):
                play = {"name": who.name(seat), "card": card, "time": timed(seconds)}
                if target is None:
                    return _("{name} lays {card}, in {time}.", **play)
                before = who.name(target)
                return _("{name} lays {card} before {target}, in {time}.", target=before, **play)
            case Ended():
                return _ending(event, who)
        return None

    def secret(self, scene: Scene[View]) -> str:
        return spelt_out(scene.view.hands[scene.seat])

    def result(self, scene: Scene[View]) -> str:
        length, left = len(scene.view.chain), sum(scene.view.counts)
        if not left:
            return "🎉 " + _("**A full chain of {length}!**", length=length)
        return "💥 " + _(
            "**A chain of {length} out of {cards}.**", length=length, cards=length + left
        )

    def last_move(self, scene: Scene[View]) -> list[str]:
        assert scene.view.ended
        return [_ending(scene.view.ended, scene)]

    def heading(self, event: Event, who: Names) -> str | None:
        if isinstance(event, Cut):
            return _("A new deal")
        return _("The run") if isinstance(event, Began) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case Dealt(seat, hand):
                return _("{name} holds {cards}.", name=who.name(seat), cards=spelt_out(hand))
            case Waved(seat, wanted):
                return "-# " + _("{name} waves for {card}.", name=who.name(seat), card=wanted)
        return self.narrate(event, who)

    def honours(self, scene: Scene[View]) -> Sequence[Honour]:
        false_waves = _false_waves(scene.events)
        honours = most(_("False dawn"), false_waves, _("waves without the card: {count}"))
        if len(scene.view.chain) > 1:
            best = min(scene.view.chain, key=lambda laid: laid.seconds)
            honours.insert(0, Honour(_("Quickest thumb"), (best.seat,), timed(best.seconds)))
        return honours


def spelt_out(hand: Sequence[Card]) -> str:
    return ", ".join(map(str, hand)) or _("nothing")


def timed(seconds: float) -> str:
    taken = figure(seconds, 2)
    # Translators: s is short for seconds.
    return _("{seconds} s", seconds=taken)


def _ending(ended: Ended, who: Names) -> str:
    if ended.ending is Ending.TRIUMPH:
        return _(who.vary(CHEERS, 0))
    play = {"name": who.name(ended.seat), "card": ended.due}
    if ended.ending is Ending.LACKING:
        return _("{name} has no {card}.", **play)
    if ended.seconds is None:
        return _("Time ran out on {name}'s {card}.", **play)
    return _("{name}'s {card} came just too late, at {time}.", time=timed(ended.seconds), **play)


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
