"""The rules of War."""

from typing import Self

from engine.cards import STANDARD_DECK
from engine.clocks import Clock
from engine.events import EVERYONE, Viewer
from engine.games.war import pieces as p
from engine.games.war.pieces import FACE_DOWN_IN_A_WAR, MOST_BATTLES, Turned
from engine.inputs import Setup
from engine.mechanics.tricks import HEIGHTS
from engine.moves import Move, Need, Prompt, Seat
from engine.rules import Outcome, Rules
from engine.step import Step

BATTLE = Clock("battle", 6, paced=False, grace=0, shown=False)


class War(Rules[p.Options, p.View]):
    once: bool
    stacks: list[list[int]]
    winnings: list[list[int]]
    last: p.Fought | None = None

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        deck, each = step.chance.shuffled(STANDARD_DECK), len(STANDARD_DECK) // setup.players
        stacks = [deck[seat * each :][:each] for seat in range(setup.players)]
        # The whole game is one decision, so that a press is never too late.
        step.open(BATTLE)
        return cls(setup.options.length == "once", stacks, [[] for stack in stacks])

    @property
    def battles(self) -> int:
        return self.last.number if self.last else 0

    def holding(self, seat: Seat) -> int:
        return len(self.stacks[seat]) + len(self.winnings[seat])

    def to_fight_with(self, seat: Seat) -> int:
        return len(self.stacks[seat]) if self.once else self.holding(seat)

    @property
    def fighters(self) -> list[Seat]:
        return [seat for seat in range(len(self.stacks)) if self.to_fight_with(seat)]

    def prompt(self, seat: Seat) -> Prompt:
        return Prompt((p.Battle(), p.PlayOut()), Need.OPTIONAL)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        if isinstance(move, p.PlayOut):
            step.tell(p.PlayedOut(seat), to=EVERYONE)
            while not self.outcome():
                self.battle(step)
        else:
            self.battle(step)

    def expire(self, clock: str, step: Step) -> None:
        self.battle(step)

    def battle(self, step: Step) -> None:
        fighters = self.fighters
        table: list[int] = []
        rounds = [tuple(self.turn_up(seat, 0, table, step) for seat in fighters)]
        while len(tied := _highest(rounds[-1])) > 1 and any(
            self.to_fight_with(t.seat) for t in tied
        ):
            rounds.append(tuple(self.go_to_war(turned, table, step) for turned in tied))
        winners = tuple(turned.seat for turned in tied)
        for share, seat in enumerate(winners):
            self.winnings[seat] += table[share :: len(winners)]
        self.last = p.Fought(self.battles + 1, tuple(rounds), winners, len(table))
        step.tell(self.last, to=EVERYONE)
        for seat in fighters:
            if not self.holding(seat):
                step.tell(p.WentOut(seat), to=EVERYONE)
        step.start(BATTLE)

    def go_to_war(self, tied: Turned, table: list[int], step: Step) -> Turned:
        """A player short of cards turns up their last. With none, the tied card stands."""
        left = self.to_fight_with(tied.seat)
        if not left:
            return tied
        return self.turn_up(tied.seat, min(FACE_DOWN_IN_A_WAR, left - 1), table, step)

    def turn_up(self, seat: Seat, face_down: int, table: list[int], step: Step) -> Turned:
        for _ in range(face_down + 1):
            if not self.stacks[seat]:
                self.stacks[seat], self.winnings[seat] = (
                    step.chance.shuffled(self.winnings[seat]),
                    [],
                )
            table.append(self.stacks[seat].pop())
        return Turned(seat, table[-1])

    def outcome(self) -> Outcome | None:
        if len(self.fighters) > 1 and self.battles < MOST_BATTLES:
            return None
        cards = tuple(map(self.holding, range(len(self.stacks))))
        return Outcome(tuple(seat for seat, held in enumerate(cards) if held == max(cards)), cards)

    def view(self, viewer: Viewer) -> p.View:
        to_turn, won = tuple(map(len, self.stacks)), tuple(map(len, self.winnings))
        return p.View(self.once, to_turn, won, self.last)


def _highest(turned: tuple[Turned, ...]) -> list[Turned]:
    best = max(HEIGHTS[each.card] for each in turned)
    return [each for each in turned if HEIGHTS[each.card] == best]
