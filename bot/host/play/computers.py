"""Computer players' turns at one table."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bot.host.play.timed_actions import NothingToDo, TimedAction
from bot.host.play.workers import WorkerFailed, Workers
from bot.host.table import Table
from bot.timing import Scheduler
from engine.chance import Chance
from engine.computer import Computer, Observation, Slow
from engine.moves import Move, Refusal, Seat
from engine.thinking import Thinking

BEFORE_THE_CLOCK = 1
"""Thinking is cut short this many seconds before the decision would time out."""

log = logging.getLogger(__name__)


@dataclass
class Question:
    """What a slow player has been asked. Its move appears when `due`, however soon it answers."""

    due: float
    steps: int
    """How far the match had got."""
    answered: bool = False
    move: Move | None = None


class ComputerTurns:
    def __init__(self, chance: Chance, workers: Workers, scheduler: Scheduler) -> None:
        self._chance = chance
        self._workers = workers
        self._scheduler = scheduler
        self._thinking = Thinking(chance)
        self._questions: dict[Seat, Question] = {}

    def table_changed(self, before: Table, table: Table) -> None:
        if table.number != before.number:
            self._thinking = Thinking(self._chance)
        if table.stamp != before.stamp or not table.is_live:
            self._questions.clear()

    def next_actions(self, table: Table, now: float) -> list[TimedAction]:
        match = table.running
        if not table.computer_players:
            return []
        first = self._thinking.plan(match, set(match.seats) - set(table.sitters), now)
        for seat in self._questions.keys() - self._thinking.ready.keys():
            del self._questions[seat]  # A person has the seat, or it has nothing left to decide.
        if first is None:
            return []
        player = table.computer_players[table.game.nearest_level(table.level)]
        if isinstance(player, Slow):
            return [self._slow_action(player, seat, now) for seat in self._thinking.ready]
        ready, seat = first
        return [TimedAction(ready, partial(self._choose_and_play, player, seat, now))]

    def _choose_and_play(self, player: Computer[Any], seat: Seat, now: float, table: Table) -> None:
        prompted = table.running.prompt(seat)
        move = player(_observation(table, seat, now), self._chance) if prompted else None
        self._play(move, seat, now, table)

    def _play(self, move: Move | None, seat: Seat, now: float, table: Table) -> None:
        if move is None or (move.speech and seat in table.minded):
            self._thinking.rest(table.running, seat, now)
            raise NothingToDo
        self._thinking.moved(seat)
        try:
            table.running.play(seat, move, now)
        except Refusal as refusal:
            raise RuntimeError("A computer player chose an illegal move") from refusal
        table.chairs[seat].computer_moved = True

    # Slow players

    def _slow_action(self, slow: Slow[Any], seat: Seat, now: float) -> TimedAction:
        if question := self._questions.get(seat):
            return TimedAction(question.due, partial(self._play_answer, slow, seat, now))
        ready = self._thinking.ready[seat]
        return TimedAction(ready - slow.seconds, partial(self._ask, slow, seat, now))

    def _ask(self, slow: Slow[Any], seat: Seat, now: float, table: Table) -> None:
        match = table.running
        if match.prompt(seat) and (timer := match.main_timer):
            deadline = min(now + slow.seconds, timer.due - BEFORE_THE_CLOCK)
            due = max(self._thinking.ready[seat], deadline)
            question = self._questions[seat] = Question(due, match.progress.steps)
            seen, chance = _observation(table, seat, now), Chance(str(self._chance.fraction()))
            self._scheduler.spawn(self._await_answer(slow, question, table, seen, chance))
        else:
            self._thinking.moved(seat)
        raise NothingToDo

    async def _await_answer(
        self,
        slow: Slow[Any],
        question: Question,
        table: Table,
        seen: Observation[Any],
        chance: Chance,
    ) -> None:
        """Runs outside the table's lock, on a copy of the table that nothing else has."""
        try:
            async with self._workers.borrow() as worker:
                if self._questions.get(seen.seat) is not question:
                    return
                move = await worker.ask(slow, seen, chance)
                if move is not None and not _is_legal(table, seen.seat, move):
                    raise WorkerFailed("it chose an illegal move")
        except WorkerFailed as failure:
            log.warning("A computer player of %s failed: %s", table.game_key, failure)
        else:
            question.answered, question.move = True, move

    def _play_answer(self, slow: Slow[Any], seat: Seat, now: float, table: Table) -> None:
        question = self._questions.pop(seat)
        move = question.move
        if not question.answered or (move is not None and not _is_legal(table, seat, move)):
            self._choose_and_play(slow.fallback, seat, now, table)
        elif move is None and question.steps != table.running.progress.steps:
            # It chose to wait, and something has happened since: it looks again after a pause.
            self._thinking.moved(seat)
            raise NothingToDo
        else:
            self._play(move, seat, now, table)


def _observation(table: Table, seat: Seat, now: float) -> Observation[Any]:
    seen = table.running.observation(seat, now, set(table.sitters))
    return replace(seen, minding=True) if seat in table.minded else seen


def _is_legal(table: Table, seat: Seat, move: Move) -> bool:
    with suppress(Refusal):
        table.running.check(seat, move)
        return True
    return False
