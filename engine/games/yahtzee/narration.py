"""Yahtzee's events in words, the result, and the recap with each player's costliest choice."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.yahtzee import pieces as p
from engine.games.yahtzee.card import BOXES, LOWER, UPPER, Box, Card, is_yahtzee, offers
from engine.games.yahtzee.review import Decision, decisions
from engine.games.yahtzee.words import briefly, named
from engine.mechanics.dice import Dice, in_a_line
from engine.moves import Move, Seat
from engine.points import won_with
from engine.scene import Chapter, Honour, Names, Narrator, Scene, most
from engine.screen import Columns
from engine.text import figure
from engine.words import _, ngettext

LEAST_COST_TOLD = 0.05
"""Less would be shown as 0.0."""


class YahtzeeNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        if not isinstance(event, p.Scored):
            return super().narrate(event, who)
        name, box = who.name(event.seat), named(event.box)
        if event.box is Box.YAHTZEE and event.points:
            lines = ["🎉 " + _("{name} scores a **Yahtzee**!", name=name)]
        elif event.points:
            lines = [_("{name} scores {points} in {box}.", name=name, points=event.points, box=box)]
        else:
            lines = [_("{name} takes a zero in {box}.", name=name, box=box)]
        if event.further_yahtzee:
            lines.append("🎉 " + _("Another Yahtzee: **100** more!"))
        if event.earned_bonus:
            lines.append("⭐ " + _("That earns the bonus of 35."))
        return f"{in_a_line(event.dice)} " + "\n".join(lines)

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        winners, total = scene.outcome.winners, max(scene.outcome.scores)
        if not winners:
            return "🎲 " + _("{name} finishes on **{total}**.", name=scene.name(0), total=total)
        return won_with(scene, total)

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        """The winner's last box, and the game's last if that was another."""
        assert scene.outcome
        scored = [event for event in scene.events if isinstance(event, p.Scored)]
        won = [event for event in scored if event.seat in scene.outcome.winners]
        return [self.narrate(e, scene) or "" for e in dict.fromkeys([*won[-1:], *scored[-1:]])]

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Round {number}", number=event.number) if isinstance(event, p.RoundBegan) else None

    def recap(self, scene: Scene[p.View]) -> list[Chapter]:
        made, seats = list(decisions(scene.events)), range(len(scene.view.cards))
        verdicts = [
            _verdict(own, scene) for seat in seats if (own := [d for d in made if d.seat == seat])
        ]
        chapters = [
            Chapter(_("Costliest choices"), verdicts),
            Chapter(_("Score cards"), [score_card(seat, scene) for seat in seats]),
            *self.history(scene),
        ]
        return [chapter for chapter in chapters if chapter.lines]

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        scored = [event for event in scene.events if isinstance(event, p.Scored)]
        yahtzees = (event.seat for event in scored if is_yahtzee(event.dice))
        zeros = (event.seat for event in scored if not event.points)
        clean = tuple(seat for seat, card in enumerate(scene.view.cards) if all(card.boxes))
        return [
            *most(_("Five alike"), yahtzees, _("Yahtzees rolled: {count}")),
            *([Honour(_("Clean card"), clean, _("points in every box"))] if clean else []),
            *most(_("Cold dice"), zeros, _("zeros taken: {count}"), least=4),
        ]


def card_columns(card: Card, dice: Dice = ()) -> Columns:
    """Given dice, each open box shows with a plus what they would score in it."""
    would = offers(dice, card.open_boxes) if dice else {}

    def entry(box: Box) -> str:
        points = card.boxes[box]
        return f"+{would[box]}" if box in would else "·" if points is None else str(points)

    cells = {box: (briefly(box), entry(box)) for box in BOXES}
    left = [*(cells[box] for box in UPPER), (_("Bonus"), str(card.bonus or "·"))]
    return Columns([(*cell, "", *cells[box]) for cell, box in zip(left, LOWER, strict=True)])


def score_card(seat: Seat, scene: Scene[p.View]) -> str:
    card = scene.view.cards[seat]
    heading = " · ".join(filter(None, [scene.name(seat), str(card.total), further_yahtzees(card)]))
    return f"{heading}\n{card_columns(card)}"


def further_yahtzees(card: Card) -> str:
    count = card.further_yahtzees
    return ngettext("{count} extra Yahtzee", "{count} extra Yahtzees", count) if count else ""


def _verdict(own: Sequence[Decision], who: Names) -> str:
    worst = max(own, key=lambda decision: decision.cost)
    name, hand = who.name(worst.seat), worst.hand
    if worst.cost < LEAST_COST_TOLD:
        return "🎯 " + _("{name} made the best choice every time.", name=name)
    situation = _(
        "{name}, round {round}, roll {roll}: {dice}",
        name=name,
        round=worst.round,
        roll=hand.rolls,
        dice=in_a_line(hand.dice),
    )
    cost = _(
        "On average that costs {cost} points. All their choices together cost {total}.",
        cost=figure(worst.cost, 1),
        total=figure(sum(decision.cost for decision in own), 1),
    )
    chose = _("Chosen: {move}", move=_as_words(worst.made))
    best = _("Best: {move}", move=_as_words(worst.best))
    return "\n".join([situation, chose, best, f"-# {cost}"])


def _as_words(move: Move) -> str:
    if isinstance(move, p.Score):
        return named(move.box)
    assert isinstance(move, p.Roll)
    return _("Hold {dice}", dice=in_a_line(move.held)) if move.held else _("Roll all five")
