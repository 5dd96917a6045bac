"""How long a move takes to reach the other people at its table."""

import sqlite3
import time
from bisect import bisect
from collections import defaultdict
from contextlib import closing

from bot.delivery.layout.components import COMPONENTS_V2
from tests.wire.people import labelled, moves_on

EXPIRIES = """
    SELECT user_id, input.value ->> 'at' FROM log, json_each(CAST(inputs AS TEXT)) AS input
    JOIN (SELECT match_id, user_id FROM players WHERE seat = 0 UNION
          SELECT CAST(record AS TEXT) ->> 'match_id', CAST(record AS TEXT) ->> '$.host.id'
          FROM tables) USING (match_id)
    WHERE input.value ->> 'type' = 'expired'"""


class Lags:
    """Each is timed from its cause: the press that made a move or dealt, or a clock running out."""

    def __init__(self, parties):
        self.alerts = 0
        self._parties = parties
        self._party_in = {place: party for party in parties for place in places_of(party)}
        self._causes = defaultdict(list)
        self._acting = {}
        self._prompted = defaultdict(dict)
        """By party and decision, when each person was first offered its moves."""
        self._boards = defaultdict(list)
        self._began = time.time()

    def acts(self, party, person):
        """What they are shown in answer to their own presses is not a turn prompt."""
        self._acting[party] = person

    def caused_by(self, party, press):
        self._causes[party].append(time.time() - (time.monotonic() - press.made_at))

    def written(self, message):
        if (party := self._party_in.get(message.channel)) is None:
            return
        reader = message.viewer or message.channel.owner
        if not message.flags & COMPONENTS_V2:
            self.alerts += bool(labelled(message, "My hand"))
        elif reader is None:
            self._boards[party].append(time.time())
        elif moves := moves_on(message):
            person = next(person for person in party.people if person.user is reader)
            if person.in_dm == (message.viewer is None):
                decision = party, moves[0].custom_id.split(":")[2]
                is_own = self._acting.get(party) is person
                self._prompted[decision].setdefault(person, (time.time(), is_own))

    def add_expiries(self, database):
        """Only the bot knows when a clock ran out."""
        party_of = {person.user.id: party for party in self._parties for person in party.people}
        with closing(sqlite3.connect(database)) as connection:
            for user_id, at in connection.execute(EXPIRIES):
                if at > self._began:
                    self._causes[party_of[user_id]].append(at)
        for causes in self._causes.values():
            causes.sort()

    @property
    def prompts(self):
        """Until each player who has something new to decide is offered their moves."""
        lags = []
        for (party, _), people in self._prompted.items():
            if cause := self._cause_before(party, min(people.values())[0]):
                lags += [at - cause for at, is_own in people.values() if not is_own]
        return lags

    @property
    def boards(self):
        """Until the board is first written. A move that changes nothing on it is left out."""
        lags = {}
        for party, writes in self._boards.items():
            for at in writes:
                if cause := self._cause_before(party, at):
                    lags.setdefault((party, cause), at - cause)
        return list(lags.values())

    def _cause_before(self, party, at):
        causes = self._causes[party]
        return causes[index - 1] if (index := bisect(causes, at)) else None


def places_of(party):
    return [party.channel, *(person.user.dm for person in party.people)]
