"""Carries out people's standing orders at one table."""

from functools import partial

from bot.host.play import alerts
from bot.host.play.timed_actions import TimedAction
from bot.host.table import Table
from engine.alerts import answered_openly
from engine.chance import Chance
from engine.moves import Move, Refusal, Seat
from engine.standing_orders import ordered_move
from engine.thinking import Thinking


def ordered_moves(table: Table) -> dict[Seat, Move]:
    """The moves that standing orders are about to make."""
    match, moves = table.running, {}
    for seat in table.sitters:
        if (orders := table.orders_of(seat)) and match.prompt(seat):
            moves[seat] = ordered_move(orders, match.observation(seat))
    return {seat: move for seat, move in moves.items() if move is not None}


class OrderedTurns:
    """An order waits as a computer player would, for a time that says nothing of the cards."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._thinking = Thinking(chance)

    def table_changed(self, table: Table) -> None:
        if not table.is_live:
            self._thinking = Thinking(self._chance)

    def next_actions(self, table: Table, now: float) -> list[TimedAction]:
        moves = ordered_moves(table)
        if (first := self._thinking.plan(table.running, moves, now)) is None:
            return []
        ready, seat = first
        return [TimedAction(ready, partial(self._play, seat, moves[seat], now))]

    def _play(self, seat: Seat, move: Move, now: float, table: Table) -> None:
        """It is no sign that its player is there, so nothing is noted of their presence."""
        self._thinking.moved(seat)
        match = table.running
        table.chairs[seat].moved_by_order = True
        try:
            if answered_openly(match, seat, table.orders_of(seat)):
                match.play(seat, move, now)
            else:
                # To the table, this must look just like a press.
                alerts.play_and_note(table, seat, move, now)
        except Refusal as refusal:
            raise RuntimeError("A standing order chose an illegal move") from refusal
