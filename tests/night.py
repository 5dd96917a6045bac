"""An evening on SimCord: the real cogs, host and database, with people to play."""

import re

import discord

from bot.delivery.layout.components import Kind, parts
from bot.demo.guest import Guest
from bot.demo.reading import prefilled, pressables, words
from bot.host.table import Phase
from engine import saving
from engine.chance import Chance
from engine.computer import Level, at_random
from engine.moves import Need
from tests.engine.tables import arrange

PRESS, SUBMIT = 3, 5
ALERT_MARKS = ("🔔", "🎯")
SEAL = re.compile(r"Seal (\w{32})")


class Night:
    def __init__(self, offline):
        self.offline = offline
        self.env = offline.env
        self.guild = self.env.create_guild("Friends")
        self.channel = self.guild.create_text_channel("games")
        self.guests = []
        self.chance = Chance("night")

    @property
    def bot(self):
        return self.offline.bot

    def guest(self, name=None, *, channel=None, user=None, **permissions):
        user = user or self.env.create_user(name or f"P{len(self.guests)}")
        allowed = discord.Permissions(**permissions)
        roles = [self.guild.create_role("role", permissions=allowed)] if permissions else []
        member = self.guild.add_member(user, roles=roles)
        self.guests.append(Guest(self.offline, member, channel or self.channel))
        return self.guests[-1]

    def again(self, guest, channel):
        """The same person, looking at another channel."""
        return Guest(self.offline, guest.member, channel)

    async def lobby(self, key, people, computers=0, *, settings=(), channel=None):
        """`people` is a number or a list of guests. `settings` are labels, such as "Pace: days"."""
        if isinstance(people, int):
            people = [self.guest(channel=channel) for _ in range(people)]
        host, *others = people
        await host.slash("play", game=key)
        for guest in others:
            await guest.press(guest.board, "Join")
        settings = [*settings, *[f"Computer players: {computers}"] * bool(computers)]
        if settings:
            await host.press(host.board, "Settings")
        for label in settings:
            await choose_setting(host, label)
        return people

    async def game(self, key, people, computers=0, **lobby):
        people = await self.lobby(key, people, computers, **lobby)
        await people[0].press(people[0].board, "Start")
        assert (await self.table(people[0].channel)).phase is Phase.PLAYING, words(
            people[0].private
        )
        return people

    async def table(self, channel=None):
        return await self.offline.table((channel or self.channel).id)

    async def match(self):
        return (await self.table()).match

    async def end(self, host, then="Close the table"):
        """`/table end`, without waiting for anyone to agree."""
        await host.slash("table end")
        result = await host.press(host.private, then)
        if "Stop anyway" in labels(host.private):
            result = await host.press(host.private, "Stop anyway")
        return result

    async def kick(self, host, name):
        await host.slash("table kick", player=name)
        return await host.press(host.private, "Remove")

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def wait_out_the_clock(self):
        due = (await self.match()).next_timer.due
        await self.wait(due - self.offline.now)

    async def make(self, guest, move):
        """Make a move with the controls in the guest's DM."""
        await guest.make(move, await self.table(guest.channel), lambda: guest.panel)

    async def next_move(self, guests):
        """One of the guests and a sensible move for them, if any has one to make."""
        table = await self.table(guests[0].channel)
        player = table.computer_players.get(Level.EASY, at_random)
        for guest in self.chance.shuffled(guests):
            seat = table.seat_of(guest.id)
            if seat in table.sitters and (prompt := table.match.prompt(seat)):
                if prompt.need is Need.OPTIONAL and self.chance.happens(0.5):
                    continue
                seen = table.match.observation(seat, self.offline.now)
                if move := player(seen, self.chance):
                    return guest, move
        return None

    async def play(self, guests, make=None, *, until=lambda table: False, pause=0):
        """Play on to the result, or until something holds of the table."""
        for _ in range(3000):
            table = await self.table(guests[0].channel)
            if table.phase is not Phase.PLAYING or until(table):
                return table
            if turn := await self.next_move(guests):
                await (make or self.make)(*turn)
            if pause or not turn:
                await self.wait(pause or 5)
        raise AssertionError("the game did not end")

    async def arrange(self, channel=None, **fields):
        """Set fields of the game's state in the database, and restart on it."""
        table = await self.table(channel)
        saved = saving.snapshot(arrange(table.match, **fields))
        await self.bot.database.commit(
            ("UPDATE matches SET snapshot = ? WHERE id = ?", (saved, table.match_id))
        )
        await self.offline.restart()

    def requests(self):
        """A function that gives the requests that the bot has made since now."""
        start = len(self.env.http_requests)
        return lambda: self.env.http_requests[start:]

    def close_dms(self, guest):
        self.offline.close_dms(guest.member)

    def said(self, channel=None):
        """The plain messages that everyone in a channel can see, but for a deal's and alerts."""
        texts = self.announced(channel)
        return [text for text in texts if not SEAL.search(text) and not is_alert(text)]

    def seal(self):
        return SEAL.findall("\n".join(self.announced()))[-1]

    def announced(self, channel=None):
        messages = self.offline.messages((channel or self.channel).id, None)
        return [
            message.content for message in messages if message.content and not message.is_ephemeral
        ]

    def held_press(self, guest, message, label):
        """A press that has been made, but has not reached the bot: see `arrive`."""
        pressable = next(p for p in pressables(message) if p.label == label)
        values = [pressable.value] if pressable.value else None
        return self.forged_press(guest, message, pressable.custom_id, values)

    def forged_press(self, guest, message, custom_id, values=None):
        data = {"custom_id": custom_id, "component_type": 2 if values is None else 3}
        data |= {} if values is None else {"values": values}
        return self.offline.interaction(guest.id, message.channel_id, PRESS, data, message)

    async def arrive(self, *held):
        """These interactions reach the bot in the same instant."""
        for _, payload in held:
            self.env.backend.emit("INTERACTION_CREATE", payload)
        await self.env.settle()
        assert all(result.acknowledged for result, _ in held)
        return [result for result, _ in held]

    def private_answer(self, result):
        """What an interaction was told, which must have been for its maker alone."""
        answer = (result.followups or [result.response])[-1]
        message = self.env.backend.get_message(answer.channel_id, answer.id)
        assert (
            message.is_ephemeral or self.env.backend.get_channel(answer.channel_id).guild_id is None
        )
        return words(message)


def is_alert(text):
    return text.startswith(ALERT_MARKS) and ("waiting for you" in text or "aimed at you" in text)


def alerts(messages):
    return [message for message in messages if is_alert(message.content or "")]


def but_alerts(messages):
    return [message for message in messages if not is_alert(message.content or "")]


def shows_a_hand(message):
    return any(part["type"] == Kind.GALLERY for part in parts(message.components))


def labels(message):
    return [pressable.label for pressable in pressables(message)]


async def submit(guest, form, answers):
    """Open a form on the guest's private page, change these answers by label, and send it."""
    page = guest.private
    return await _send(guest, page, await guest.press(page, form), answers)


async def choose_setting(guest, label):
    """Press the control with this label, or give an answer such as "Pace: days" in its form."""
    page = guest.private
    if label in labels(page):
        return await guest.press(page, label)
    question, _, answer = label.partition(": ")
    for section in words(page).split("\n\n"):
        if f"\n{question}: **" in section:
            heading = next(line for line in section.splitlines() if line.startswith("**"))
            return await submit(guest, heading.strip("*"), {question: answer})
    assert "Next ▶" in labels(page), f"No setting is called {question!r}"
    await guest.press(page, "Next ▶")
    return await choose_setting(guest, label)


async def _send(guest, page, shown, answers):
    questions = shown.modal["components"]
    assert answers.keys() <= {question["label"] for question in questions}
    return await guest.fill_in(
        page, shown, [answers.get(q["label"], prefilled(q)) for q in questions]
    )
