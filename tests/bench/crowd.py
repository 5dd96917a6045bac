"""Many tables on the stand-in, each making a move at a steady interval."""

import asyncio
import gc
import random
import time
from contextlib import contextmanager
from itertools import chain, pairwise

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
    """Presses on, through any steps back, until a move is made. Returns whether one could be."""
    attempts = len(person.attempts)
    while len(person.attempts) == attempts:
        if not await person.move():
            return False
    return True


def places_of(party):
    return [party.channel, *(person.user.dm for person in party.people)]


class Crowd:
    def __init__(self, standin, parties):
        self.standin = standin
        self.parties = parties
        self.moves = 0
        self.deals = 0
        self.stalls = 0
        """Times when nobody at a table had anything to press."""
        self._party_in = {place: party for party in parties for place in places_of(party)}
        self._moved_at = {}
        self._lags = {}
        self._began = 0
        standin.world.watchers.append(self._written)

    async def woken(self):
        """Waits for the restart to have moved every table's countdown."""
        began = time.monotonic()
        await until(lambda: all(p.board.written_at > began for p in self.parties), "the boards")
        await quiet(self.standin)

    async def play(self, interval, rounds):
        self.moves = self.deals = self.stalls = 0
        self._moved_at, self._lags, self._began = {}, {}, time.monotonic()
        acts = [lambda party=party: self._take_turn(party) for party in self.parties]
        await at_intervals(acts, interval, rounds)

    @property
    def presses(self):
        interactions = self.standin.world.interactions.values()
        return [press for press in interactions if press.made_at > self._began]

    @property
    def lags(self):
        """For each move, the time until the last thing that its table was sent before the next."""
        return list(self._lags.values())

    async def _take_turn(self, party):
        board, host = party.board, party.host
        self._moved_at[party] = time.monotonic()
        if control := labelled(board, "Rematch"):
            await host.press(board, control)
        elif control := labelled(board, "Start"):
            await host.press(board, control)
            self.deals += 1
            for person in party.people:
                if not person.in_dm:
                    await person.choose(party.board, "My hand")
        else:
            mover = max(party.people, key=lambda person: len(moves_on(person.panel)))
            if await one_move(mover):
                self.moves += 1
            else:
                self.stalls += 1

    def _written(self, message):
        party = self._party_in.get(message.channel)
        if moved_at := self._moved_at.get(party):
            self._lags[party, moved_at] = message.written_at - moved_at
