"""The rules of Farkle."""

from typing import Self

from engine.clocks import Clock
from engine.events import EVERYONE, TimedOut, Viewer
from engine.games.farkle import pieces as p
from engine.games.farkle.objections import objection
from engine.games.farkle.scoring import DICE, best_ways, left_to_roll, points, ways
from engine.inputs import Setup
from engine.mechanics.dice import Dice, thrown
from engine.mechanics.turns import Rounds
from engine.moves import Move, Prompt, Seat
from engine.rules import Feat, Outcome, Rules
from engine.step import Step

ROLL = Clock("roll", 45)


class Farkle(Rules[p.Options, p.View]):
    options: p.Options
    turns: Rounds
    scores: list[int]
    dice: Dice = ()
    at_stake: int = 0
    last_turns: list[Seat] | None = None
    over: bool = False

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        turns = Rounds.from_anyone(setup.players, step.chance)
        game = cls(setup.options, turns, [0] * setup.players)
        step.tell(p.RoundBegan(1), to=EVERYONE)
        game.roll(DICE, step)
        return game

    @property
    def may_bank(self) -> bool:
        view = self.view(None)
        return view.bankable >= view.least_bank

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat != self.turns.current:
            return None
        best = best_ways(self.dice)
        return Prompt(
            [*map(p.Roll, best), *[p.Bank()] * self.may_bank],
            pause=(2, 3),
            also_legal=[p.Roll(aside) for aside in ways(self.dice) if aside not in best],
        )

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        if isinstance(move, p.Roll):
            self.at_stake += points(move.aside)
            step.tell(p.RolledOn(seat, self.dice, move.aside, self.at_stake), to=EVERYONE)
            self.roll(left_to_roll(self.dice, move.aside), step)
        else:
            self.bank(step)
            self.pass_the_dice(step)

    def expire(self, clock: str, step: Step) -> None:
        step.tell(TimedOut(self.turns.current), to=EVERYONE)
        if self.may_bank:
            self.bank(step)
        self.pass_the_dice(step)

    def roll(self, count: int, step: Step) -> None:
        self.dice = thrown(count, step.chance)
        if ways(self.dice):
            step.open(ROLL)
        else:
            step.tell(p.Farkled(self.turns.current, self.dice, self.at_stake), to=EVERYONE)
            self.pass_the_dice(step)

    def bank(self, step: Step) -> None:
        seat, banked = self.turns.current, self.view(None).bankable
        self.scores[seat] += banked
        step.tell(p.Banked(seat, self.dice, banked), to=EVERYONE)
        if self.last_turns is None and self.scores[seat] >= self.options.points:
            self.last_turns = self.turns.others(seat)
            if self.last_turns:
                step.tell(p.LastRound(seat, self.scores[seat]), to=EVERYONE)

    def pass_the_dice(self, step: Step) -> None:
        """There is nothing to decide before a turn's first roll, so it is made at once."""
        self.at_stake = 0
        if self.last_turns == []:
            self.over = True
            return
        number, seat = self.turns.round, self.turns.advance()
        if self.last_turns:
            self.last_turns.remove(seat)
        elif self.turns.round > number:
            step.tell(p.RoundBegan(self.turns.round), to=EVERYONE)
        self.roll(DICE, step)

    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        scores, top = tuple(self.scores), max(self.scores)
        if len(scores) == 1:
            record = Feat(p.SOLO_RECORDS[self.options.points], top // self.turns.round)
            return Outcome((), scores, feat=record)
        return Outcome(tuple(seat for seat, score in enumerate(scores) if score == top), scores)

    def view(self, viewer: Viewer) -> p.View:
        return p.View(
            self.options,
            self.turns.round,
            self.turns.current,
            tuple(self.scores),
            self.dice,
            self.at_stake,
            None if self.last_turns is None else tuple(self.last_turns),
        )
