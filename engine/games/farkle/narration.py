"""Farkle's events in words, the result and the honours."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.farkle import pieces as p
from engine.games.farkle.scoring import ways
from engine.mechanics.dice import in_a_line
from engine.moves import Seat
from engine.points import won_with
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import figure
from engine.words import _, ngettext


class FarkleNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.RolledOn(seat, dice, aside) if aside == dice:
                hot = _("{name} has scored with all six, and rolls on.", name=who.name(seat))
                return f"{in_a_line(dice, aside)} 🔥 {hot}"
            case p.RolledOn(seat, dice, aside):
                kept = in_a_line(aside, aside)
                return _("{name} keeps {dice} and rolls on.", name=who.name(seat), dice=kept)
            case p.Farkled(seat, dice, lost):
                words = (
                    _("Farkle! {name} loses {points}.", name=who.name(seat), points=figure(lost))
                    if lost
                    else _("Farkle! Nothing for {name}.", name=who.name(seat))
                )
                return f"{in_a_line(dice)} 💥 {words}"
            case p.Banked(seat, dice, points):
                banks = _("{name} banks {points}.", name=who.name(seat), points=figure(points))
                return f"{in_a_line(dice, ways(dice)[0])} 💰 {banks}"
            case p.LastRound(seat, score):
                return "🏁 " + _(
                    "{name} has **{points}**. Everyone else has one turn to beat it.",
                    name=who.name(seat),
                    points=figure(score),
                )
        return super().narrate(event, who)

    def tell_player(self, event: Event, who: Names) -> str | None:
        """A first roll is made for them, so its farkle would pass unseen."""
        if isinstance(event, p.Farkled) and event.seat == who.viewer and not event.lost:
            passed = _("Nothing in your first roll scored, so that turn is over.")
            return f"{in_a_line(event.dice)} 💥 {passed}"
        return None

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        winners, points = scene.outcome.winners, figure(max(scene.outcome.scores))
        if not winners:
            return "🎲 " + ngettext(
                "{name} reaches **{points}** in {count} turn.",
                "{name} reaches **{points}** in {count} turns.",
                scene.view.round,
                name=scene.name(0),
                points=points,
            )
        return won_with(scene, points)

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        """The winner's last bank, and the game's last turn if that was another."""
        assert scene.outcome
        ends = [event for event in scene.events if isinstance(event, p.Banked | p.Farkled)]
        won = [e for e in ends if isinstance(e, p.Banked) and e.seat in scene.outcome.winners]
        return [self.narrate(e, scene) or "" for e in dict.fromkeys([*won[-1:], *ends[-1:]])]

    def heading(self, event: Event, who: Names) -> str | None:
        if isinstance(event, p.LastRound):
            return _("The last round")
        return _("Round {number}", number=event.number) if isinstance(event, p.RoundBegan) else None

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        banks = [(e.seat, e.points) for e in scene.events if isinstance(e, p.Banked)]
        losses = [(e.seat, e.lost) for e in scene.events if isinstance(e, p.Farkled)]
        hot = (e.seat for e in scene.events if isinstance(e, p.RolledOn) and e.aside == e.dice)
        return [
            *_largest(_("Best turn"), banks, _("banked at once: {points}")),
            *_largest(_("One roll too many"), losses, _("lost at once: {points}")),
            *most(_("Hot dice"), hot, _("times that all six scored: {count}"), least=2),
        ]


def _largest(title: str, amounts: Sequence[tuple[Seat, int]], reason: str) -> list[Honour]:
    top = max((amount for _seat, amount in amounts), default=0)
    seats = tuple(sorted({seat for seat, amount in amounts if amount == top}))
    return [Honour(title, seats, reason.format(points=figure(top)))] if top else []
