"""Tables that are already under way, written straight into a database and the stand-in.

Discord's limits make dealing a thousand tables the work of minutes, which is not what is measured.
"""

import time
from contextlib import asynccontextmanager
from itertools import count

from msgspec import json

from bot.app import create_bot
from bot.art import icon_name
from bot.delivery.layout.components import EPHEMERAL, fingerprint
from bot.delivery.sync.destinations.destination import BURIED
from bot.delivery.sync.ledger import Posted
from bot.delivery.sync.table_delivery import TableDelivery
from bot.delivery.transport.emojis import icons_of
from bot.delivery.transport.refusals.drafts import Attached
from bot.delivery.transport.rest import TOKEN_LIFE, Token
from bot.host import pauses
from bot.host.calls import Call, Person
from bot.host.play import moves
from bot.host.seating import lobby
from bot.host.table import Table
from bot.host.tables import deadlines, persistence
from bot.host.tables.limits import MOST_TABLES_PER_SERVER
from bot.settings import Settings
from bot.store import tables
from engine.chance import Chance
from engine.clocks import Pace
from engine.computer import at_random
from engine.games import catalogue
from engine.match import Match
from tests.wire.people import Party
from tests.wire.world import PRESS, Interaction, snowflake

GAMES = ("loveletter", "uno", "coup", "nobles")
SEATS = 4
SECONDS_A_MOVE = 10
LONGEST_HEAD_START = 100
"""In moves."""


class Seeder:
    def __init__(self, world, database, with_tokens):
        self.world = world
        self.with_tokens = with_tokens
        self.bot = create_bot(Settings("", database))
        self.statements = []
        self._chance = Chance("seeding")
        self._numbers = count(1)
        self._dealer = moves.Dealer(lambda: str(next(self._numbers)), self._numbers.__next__, ())
        self._seated = 0

    @classmethod
    @asynccontextmanager
    async def filling(cls, process, *, with_tokens=True):
        seeder = cls(process.standin.world, process.database, with_tokens)
        yield seeder
        await seeder.bot.database.open()
        await seeder.bot.database.commit(*seeder.statements)
        await seeder.bot.database.close()

    def upload_icons(self):
        """As a bot that has run before has them."""
        for name in map(icon_name, icons_of(catalogue().values())):
            emoji = {"id": str(snowflake()), "name": name, "user": self.world.bot.json()}
            self.world.emojis[name] = emoji

    def lobby(self, key):
        party, table = self._gather(key, Pace.NORMAL)
        return self._store(party, table)

    def game(self, key, pace=Pace.RELAXED, *, paused=False):
        """At a random point of its play."""
        party, table = self._deal(key, pace)
        log = self._play_on(table.match, LONGEST_HEAD_START)
        table.match = Match.replay(
            table.game, table.match.setup, log[: self._chance.below(len(log))]
        )
        if pace is Pace.DAYS:
            deadlines.nudge(table)
        if paused:
            pauses.pause(table, pauses.BY_THE_HOST, time.time())
        return self._store(party, table)

    def result(self, key):
        party, table = self._deal(key, Pace.NORMAL)
        self._play_on(table.match, 10_000)
        return self._store(party, table)

    def _gather(self, key, pace):
        if self._seated % MOST_TABLES_PER_SERVER == 0:
            self._guild = self.world.add_guild()
        self._seated += 1
        party, now = Party(self.world, key, SEATS, guild=self._guild), time.time()
        people = [Person(person.user.id, person.user.name) for person in party.people]
        table = Table(
            next(self._numbers), self._guild.id, party.channel.id, people[0], key, now, now
        )
        table.pace = pace
        for person in people:
            lobby.sit(table, person)
        return party, table

    def _deal(self, key, pace):
        party, table = self._gather(key, pace)
        self._dealer.deal(table, Call(table.host, time.time(), table.channel_id), time.time())
        return party, table

    def _play_on(self, match, moves):
        while not match.outcome and len(match.log) < moves:
            if awaited := match.awaited():
                move = at_random(match.observation(awaited[0]), self._chance)
                match.play(awaited[0], move, match.setup.at)
            else:
                match.tick(match.setup.at)
        return match.log

    def _store(self, party, table):
        before = table.copy()
        before.match_id = 0
        if table.match:
            moves.publish(table, 0)
        table.notices, table.revision = [], 1
        due = table.match.next_timer.due if table.is_live else deadlines.closing_time(table)
        ledger = json.encode(self._deliver(party, table))
        self.statements += persistence.changes(before, table, due)
        self.statements.append(tables.save_ledger(table.id, ledger, table.revision, None))
        return party

    def _deliver(self, party, table):
        """Puts each message on the stand-in, with the token that play so far would have left it."""
        delivery = TableDelivery(self.bot.delivery.services, table, on_close=lambda _: None)
        delivery.ledger.pictures = True
        age = table.match.progress.steps * SECONDS_A_MOVE if table.match else 0
        recent = self.with_tokens and table.is_live and table.pace is not Pace.DAYS
        self._post(
            delivery.board, party.channel, party.host.user, age % TOKEN_LIFE if recent else None
        )
        delivery.board.slot.message.buried_under = table.notices_made % BURIED
        for person in party.people if table.match else ():
            user = person.user
            if recent and not person.in_dm:
                self._post(delivery.hand(user.id), party.channel, user, 0, EPHEMERAL)
            self._post(delivery.dm(user.id), user.dm, user, 0 if recent and person.in_dm else None)
        for slot in delivery.ledger.slots.values():
            slot.told = table.notices_made
        return delivery.ledger

    def _post(self, destination, channel, user, token_age, flags=0):
        if (wanted := destination.wanted()) is None:
            return
        posted = destination.slot.message = Posted(0, wanted.edition, final=wanted.final)
        destination.slot.channel_id = channel.id
        if token_age is not None:
            press = Interaction(user, channel, PRESS, {}, None, answer={"type": 6})
            self.world.interactions[press.token] = press
            posted.token = Token(press.token, time.time() + TOKEN_LIFE - token_age)
            destination.keep_token(posted.token)
        # What a DM should show depends on the tokens.
        payload = destination.wanted().payload
        posted.digest = payload.digest
        body = payload.body | {"flags": payload.body["flags"] | flags}
        message = self.world.post(channel, body, list(payload.pictures), to=user)
        posted.id = message.id
        posted.pictures = {
            name: Attached(fingerprint(faces), message.files[name])
            for name, faces in payload.pictures.items()
        }
        if token_age is not None:
            press.original = message
