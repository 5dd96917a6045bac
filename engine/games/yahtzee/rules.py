"""The rules of Yahtzee."""

from typing import Self

from engine.clocks import Clock
from engine.events import EVERYONE, TimedOut, Viewer
from engine.games.yahtzee import pieces as p
from engine.games.yahtzee.card import DICE, Box, Card, offers
from engine.games.yahtzee.objections import objection
from engine.inputs import Setup
from engine.mechanics.dice import Dice, thrown
from engine.mechanics.turns import Rounds
from engine.moves import Move, Prompt, Seat
from engine.rules import Feat, Outcome, Rules, Tally
from engine.step import Step

ROLL = Clock("roll", 60)


class Yahtzee(Rules[p.Options, p.View]):
    together: bool
    turns: Rounds
    cards: list[Card]
    hands: list[p.Hand | None]

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        players, together = setup.players, setup.options.turns == "together"
        turns = Rounds.from_anyone(players, step.chance)
        game = cls(together, turns, [Card()] * players, [None] * players)
        step.tell(p.RoundBegan(1), to=EVERYONE)
        game.begin_turn(step)
        return game

    def begin_turn(self, step: Step) -> None:
        """There is nothing to decide before the first roll, so it is made at once."""
        for seat in range(len(self.cards)) if self.together else [self.turns.current]:
            self.roll(seat, (), 1, step)
        step.open(ROLL)

    def prompt(self, seat: Seat) -> Prompt | None:
        hand = self.hands[seat]
        return Prompt(p.legal_moves(self.cards[seat], hand), pause=(1.5, 2.5)) if hand else None

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Roll(held, after):
                self.roll(seat, held, after + 1, step)
                if self.together:
                    step.start(ROLL)  # One player's roll must not make another's press too late.
                else:
                    step.open(ROLL)
            case p.Score(box):
                self.score(seat, box, step)
                if not any(self.hands):
                    self.end_turn(step)

    def expire(self, clock: str, step: Step) -> None:
        for seat, hand in enumerate(self.hands):
            if hand:
                step.tell(TimedOut(seat), to=EVERYONE)
                points = offers(hand.dice, self.cards[seat].open_boxes)
                self.score(seat, max(points, key=points.__getitem__), step)
        self.end_turn(step)

    def roll(self, seat: Seat, held: Dice, number: int, step: Step) -> None:
        hand = self.hands[seat] = p.Hand(thrown(DICE - len(held), step.chance, held), number, held)
        step.tell(p.Rolled(seat, hand), to=EVERYONE)

    def score(self, seat: Seat, box: Box, step: Step) -> None:
        hand, before = self.hands[seat], self.cards[seat]
        assert hand
        card = self.cards[seat] = before.scored(box, hand.dice)
        self.hands[seat] = None
        bonus, further = card.bonus > before.bonus, card.further_yahtzees > before.further_yahtzees
        step.tell(p.Scored(seat, hand.dice, box, card.boxes[box] or 0, bonus, further), to=EVERYONE)

    def end_turn(self, step: Step) -> None:
        if self.outcome():
            return
        number = self.turns.round
        if self.together:
            self.turns.round += 1
        else:
            self.turns.advance()
        if self.turns.round > number:
            step.tell(p.RoundBegan(self.turns.round), to=EVERYONE)
        self.begin_turn(step)

    def outcome(self) -> Outcome | None:
        if any(None in card.boxes for card in self.cards):
            return None
        totals = tuple(card.total for card in self.cards)
        yahtzees = tuple(
            Tally(seat, p.YAHTZEES, 1 + card.further_yahtzees)
            for seat, card in enumerate(self.cards)
            if card.has_yahtzee
        )
        if len(totals) == 1:
            return Outcome((), totals, yahtzees, Feat(p.SOLO_RECORD, totals[0]))
        winners = tuple(seat for seat, total in enumerate(totals) if total == max(totals))
        return Outcome(winners, totals, yahtzees)

    def view(self, viewer: Viewer) -> p.View:
        return p.View(self.together, self.turns.round, tuple(self.cards), tuple(self.hands))
