"""Many tables on the stand-in, each making a move at a steady interval."""

import asyncio
import gc
import random
import time
from contextlib import contextmanager
from itertools import chain, pairwise

from tests.bench.lags import Lags
from tests.wire.people import labelled, moves_on
from tests.wire.process import until

QUIET_SECONDS = 1


async def at_intervals(acts, interval, rounds):
    """Calls each act once a round, at a moment of its own that is drawn afresh each round."""
    began = time.monotonic()

    async def repeat(number, act):
        chance = random.Random(number)
        phase = chance.random()
        for round_ in range(rounds):
            moment = round_ + (phase + chance.uniform(0, 0.1)) / 1.1
            await asyncio.sleep(began + moment * interval - time.monotonic())
            await act()

    await asyncio.gather(*(repeat(number, act) for number, act in enumerate(acts)))


@contextmanager
def no_collections():
    """A pause in the stand-in would be counted against the bot."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def steady(read, seconds):
    """Waits until a reading has stayed the same for so long."""
    readings = chain([None], iter(read, None))
    changes = (before != after for before, after in pairwise(readings))
    await until(lambda: not next(changes), "the bot to rest", every=seconds)


async def quiet(standin):
    await steady(standin.requests.total, QUIET_SECONDS)


async def one_move(person):
    """Presses on, through any steps back, until a move is made. Returns its press, if one was."""
    attempts, press = len(person.attempts), None
    while len(person.attempts) == attempts:
        if not (press := await person.move()):
            break
    return press


class Crowd:
    def __init__(self, standin, parties):
        self.standin = standin
        self.parties = parties
        self._begin_counting()
        standin.world.watchers.append(lambda message: self.lags.written(message))

    def _begin_counting(self):
        self.moves = 0
        self.refused = 0
        """Moves that were tried and did not go through."""
        self.deals = 0
        self.stalls = 0
        """Times when nobody at a table had anything to press."""
        self.lags = Lags(self.parties)
        self._began = time.monotonic()

    async def woken(self, trickle=1):
        """Waits for the restart to have moved every table's countdown.

        That is over when a second has fewer requests than `trickle`: clocks run out meanwhile.
        """
        began = time.monotonic()
        await until(lambda: all(p.board.written_at > began for p in self.parties), "the boards")
        await steady(lambda: self.standin.requests.total() // trickle, QUIET_SECONDS)

    async def play(self, interval, rounds):
        self._begin_counting()
        acts = [lambda party=party: self._take_turn(party) for party in self.parties]
        await at_intervals(acts, interval, rounds)

    @property
    def presses(self):
        interactions = self.standin.world.interactions.values()
        return [press for press in interactions if press.made_at > self._began]

    async def _take_turn(self, party):
        board, host = party.board, party.host
        if control := labelled(board, "Rematch") or labelled(board, "Start"):
            self.lags.acts(party, host)
            self.lags.caused_by(party, await host.press(board, control))
            self.deals += 1
            return
        mover = max(party.people, key=lambda person: len(moves_on(person.panel)))
        self.lags.acts(party, mover)
        if press := await one_move(mover):
            self.lags.caused_by(party, press)
            self.moves += mover.attempts[-1].accepted
            self.refused += not mover.attempts[-1].accepted
        else:
            self.stalls += 1
