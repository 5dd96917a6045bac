"""People who play any game by reading its messages and pressing their controls."""

import asyncio
import random
from collections import deque
from typing import NamedTuple

from discord import InteractionResponseType as Answer

from bot.delivery.layout.components import COMPONENTS_V2, Kind
from bot.delivery.layout.custom_ids import Verb
from bot.demo.reading import prefilled, pressables, words
from tests.wire.process import PATIENCE, until
from tests.wire.world import COMMAND, PRESS, SUBMIT

MOST_PRESSES_A_MOVE = 4
MOST_TRIES = 60
LOOKS_BEFORE_DOUBT = 20
"""After so many looks at a hand with nothing to do, they ask for it again."""
WARNING, PAUSED = "⚠️", "⏸️"
WAKING = ("Play here instead", "Wake it", "Take my seat back")


class Attempt(NamedTuple):
    """A move that someone tried to make."""

    data: dict
    accepted: bool
    """They saw it go through. One that they did not see may have gone through all the same."""


def labelled(message, label):
    return message and next((p for p in pressables(message) if p.label == label), None)


def moves_on(message):
    """The controls that belong to the game, which are those with a decision's stamp."""
    return [p for p in pressables(message) if p.custom_id.split(":")[2]] if message else []


class Person:
    def __init__(self, world, channel, *, in_dm=True):
        self.world = world
        self.channel = channel
        self.user = world.add_user(channel.guild)
        self.in_dm = in_dm
        """Otherwise they play from My hand."""
        self.chance = random.Random(self.user.name)
        self.attempts = deque(maxlen=10_000)
        self.drafts = deque(maxlen=MOST_PRESSES_A_MOVE)
        self._idle_looks = 0

    # Reading

    @property
    def board(self):
        return _newest(self.channel, None)

    @property
    def private(self):
        """The newest screen in the channel that only they can see."""
        return _newest(self.channel, self.user)

    @property
    def dm_panel(self):
        return _newest(self.user.dm, None)

    @property
    def panel(self):
        return self.dm_panel if self.in_dm else self.private

    # Acting. Each returns its interaction, once that is answered or has timed out.

    async def slash(self, command, **options):
        name, *sub = command.split()
        given = [
            {"name": option, "type": 4 if isinstance(value, int) else 3, "value": value}
            for option, value in options.items()
        ]
        given = [{"name": sub[0], "type": 1, "options": given}] if sub else given
        data = {"id": str(self.world.bot.id), "type": 1, "name": name, "options": given}
        return await self.interact(self.channel, COMMAND, data)

    async def press(self, message, control):
        data = {"custom_id": control.custom_id, "component_type": Kind.BUTTON}
        if menu := control.menu:
            values = [control.value] if control.value else self._tick(menu)
            data |= {"component_type": Kind.SELECT, "values": values}
        return await self.interact(message.channel, PRESS, data, message)

    async def fill_in(self, opening, text=None, *, changes=None):
        """At random, unless `changes` gives answers by label: then the rest are left alone."""
        form, answers = opening.answer["data"], []
        for question in form["components"]:
            field = question["component"]
            if changes is not None:
                value = changes.get(question["label"], prefilled(question))
                given = {"values": [value]} if "options" in field else {"value": value}
            elif "options" in field:
                given = {"values": self._tick(field)}
            else:
                given = {"value": text or self.chance.choice(["1", "2", "d6", "game"])}
            answer = {"type": field["type"], "custom_id": field["custom_id"], **given}
            answers.append({"type": Kind.LABEL, "component": answer})
        data = {"custom_id": form["custom_id"], "components": answers}
        return await self.interact(opening.channel, SUBMIT, data, opening.pressed)

    async def interact(self, channel, kind, data, pressed=None):
        interaction = self.world.interact(self.user, channel, kind, data, pressed)
        await interaction.answered()
        return interaction

    def _tick(self, menu):
        count = self.chance.randint(menu.get("min_values", 1), menu.get("max_values", 1))
        return [option["value"] for option in self.chance.sample(menu["options"], count)]

    async def insist(self, act, done):
        """Tries again and again, as people do when nothing happens."""
        for _ in range(MOST_TRIES):
            if done():
                return
            await until(lambda: self.world.gateway.connected, "the bot to come online")
            await act()
            for _ in range(40):
                if not done():
                    await asyncio.sleep(0.05)
        raise AssertionError(f"{self.user.name} gave up, at: {self.board and words(self.board)}")

    async def choose(self, message, label):
        """Presses the control with this label, if the message has one."""
        control = labelled(message, label)
        return control and await self.press(message, control)

    async def close_table(self):
        """`/table end`, without waiting for anyone to agree."""
        await self.slash("table end")
        await self.choose(self.private, "Close the table")
        await self.choose(self.private, "Stop anyway")

    async def move(self):
        """Makes a move at random, if their panel offers one. Returns the last interaction."""
        interaction = None
        for _ in range(MOST_PRESSES_A_MOVE):
            if (panel := await self._open_panel()) is None or not (controls := moves_on(panel)):
                break
            control = self.chance.choice(controls)
            interaction = await self.press(panel, control)
            if _answer_to(interaction) is Answer.modal:
                interaction = await self.fill_in(interaction)
            elif not control.order.startswith(Verb.ACT):
                if control.order.startswith(Verb.DRAFT):
                    self.drafts.append(interaction.data)
                continue
            self.attempts.append(Attempt(interaction.data, _went_through(interaction)))
            break
        return interaction

    async def _open_panel(self):
        panel = self.panel
        self._idle_looks = 0 if moves_on(panel) else self._idle_looks + 1
        doubtful = self._idle_looks % LOOKS_BEFORE_DOUBT == LOOKS_BEFORE_DOUBT - 1
        if not self.in_dm and (doubtful or not (panel and _shows_a_hand(panel))):
            await self.choose(self.board, "My hand")
        elif panel and (waking := [p for p in pressables(panel) if p.label in WAKING]):
            await self.press(panel, waking[0])
        return self.panel


class Party:
    """The people at one table. The first is its host, and every other one plays from My hand."""

    def __init__(self, world, key, size, *, guild=None, settings=()):
        self.key = key
        self.settings = settings
        """Labels, such as "Pace: quick"."""
        self.channel = world.add_channel(guild or world.add_guild())
        self.people = [Person(world, self.channel, in_dm=n % 2 == 0) for n in range(size)]
        self.host = self.people[0]

    @property
    def board(self):
        return self.host.board

    @property
    def finished(self):
        return bool(labelled(self.board, "Rematch"))

    @property
    def in_lobby(self):
        return bool(labelled(self.board, "Start"))

    @property
    def moves_tried(self):
        return sum(len(person.attempts) for person in self.people)

    @property
    def moves_seen(self):
        return sum(attempt.accepted for person in self.people for attempt in person.attempts)

    async def gather(self):
        host = self.host
        await host.insist(lambda: host.slash("play", game=self.key), lambda: self.in_lobby)
        await asyncio.gather(*map(self._join, self.people[1:]))
        for label in self.settings:
            await self._set(label)

    async def _join(self, person):
        await person.insist(
            lambda: person.choose(self.board, "Join"),
            lambda: f"**{person.user.name}**" in words(self.board),
        )

    async def _set(self, label):
        host = self.host
        question, _, answer = label.partition(": ")

        def section():
            sections = words(host.private).split("\n\n") if host.private else []
            return next((text for text in sections if f"\n{question}: **" in text), "")

        async def send_the_form():
            heading = next(line for line in section().splitlines() if line.startswith("**"))
            opening = await host.choose(host.private, heading.strip("*"))
            if _answer_to(opening) is Answer.modal:
                await host.fill_in(opening, changes={question: answer})

        await host.insist(lambda: host.choose(self.board, "Settings"), section)
        await host.insist(send_the_form, lambda: f"{question}: **{answer}**" in section())

    async def start(self):
        host = self.host
        await host.insist(lambda: host.choose(self.board, "Start"), lambda: not self.in_lobby)

    async def deal(self):
        await self.gather()
        await self.start()

    async def resume(self):
        await until(lambda: PAUSED in words(self.board), "the board to say that it is paused")
        await self.host.insist(
            lambda: self.host.slash("table resume"), lambda: PAUSED not in words(self.board)
        )

    async def whisper(self, text):
        """Someone who has a Whisper button in their DM uses it. Returns who."""

        def able():
            return [person for person in self.people if labelled(person.dm_panel, "Whisper")]

        [speaker, *_] = await until(able, "a Whisper button")
        speaker.in_dm = True
        for _ in range(MOST_TRIES):
            opening = await speaker.choose(speaker.panel, "Whisper")
            if _answer_to(opening) is Answer.modal:
                await speaker.fill_in(opening, text)
                return speaker
        raise AssertionError("the form never opened")

    async def play(self, *, pause=0.3, enough=lambda: False, patience=PATIENCE):
        """Everyone plays at once, to the result or until there has been enough."""

        async def play(person):
            while not (self.finished or enough()):
                await person.move()
                await asyncio.sleep(person.chance.uniform(0.5, 1.5) * pause)

        async with asyncio.timeout(patience):
            await asyncio.gather(*map(play, self.people))


def _newest(channel, viewer):
    screens = (m for m in reversed(channel.messages.values()) if m.flags & COMPONENTS_V2)
    return next((message for message in screens if message.viewer is viewer), None)


def _shows_a_hand(message):
    return not words(message).startswith("### ⚙️") and not labelled(message, "Wake it")


def _answer_to(interaction):
    return interaction.answer and Answer(interaction.answer["type"])


def _went_through(interaction):
    if _answer_to(interaction) is not Answer.message_update:
        return False
    return WARNING not in str(interaction.answer["data"])
