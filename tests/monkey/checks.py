"""What must hold after anything that the monkey does. None of it knows any game."""

from types import SimpleNamespace

from msgspec.structs import replace

from bot.delivery.layout.components import Layout
from bot.demo.reading import pressables, words
from bot.host.table import Phase
from engine.icons import resolved

OVERDUE = 60
"""Seconds after which a clock that has run out should have been acted on."""
SHORTEST_SECRET = 12
"""A shorter line could be in the channel by chance."""


class Checks:
    def __init__(self, night, logged_errors):
        self.night = night
        self.logged_errors = logged_errors
        self.match_id = 0
        self.read = set()
        """Public messages, as they read when they were last checked."""
        self.public = set()
        self.private = set()
        self.events = 0
        self.whispers = set()
        self.names = []

    async def run(self):
        table = await self.night.table()
        self.no_errors()
        self.all_answered()
        self.not_stuck(table)
        self.no_secrets(table)

    def no_errors(self):
        assert not self.logged_errors, "An error was logged:\n" + self.logged_errors[0]
        self.night.env.raise_errors()

    def all_answered(self):
        interactions = self.night.env.backend.interactions.values()
        assert all(i.responded for i in interactions), "An interaction was not answered"

    def not_stuck(self, table):
        if table is None:
            return
        if table.is_live:
            late = self.night.offline.now - table.match.next_timer.due
            assert late < OVERDUE, f"The table is stuck: its clock ran out {late:.0f} seconds ago"
        controls = (p.custom_id for message in self.channel() for p in pressables(message))
        assert any(f":{table.id:x}:" in id_ for id_ in controls), "The table is stuck: no board"

    def no_secrets(self, table):
        """The rules say what is private. The bot must have put none of it in the channel."""
        # A fixed seed deals the same cards again after a restart, and a result shows them all.
        running = (m for m in self.channel() if all(p.label != "Recap" for p in pressables(m)))
        texts = {(message.id, words(message)) for message in running}
        new, self.read = [text for _, text in texts - self.read], texts
        if table:
            self.whispers |= {said.line for said in table.whispers}
        secrets = set(self.whispers)
        playing = table is not None and table.phase is Phase.PLAYING
        # A game that has just been stopped or finished shows its secrets as the next is dealt.
        if playing and self.match_id in (0, table.match_id):
            secrets |= self.private_lines(table)
        else:
            self.public, self.private, self.events = set(), set(), 0
        self.match_id = table.match_id if playing else 0
        for text in new:
            leaked = [secret for secret in secrets if secret in text]
            assert not leaked, f"A secret is in the channel: {leaked[0]!r} in {text!r}"

    def private_lines(self, table):
        """Those of a hand or a private event that the game has never shown to everyone."""
        match, screens, everyone = table.match, table.game.screens, table.scene(None)
        scenes = [table.scene(seat) for seat in match.seats]
        self.public |= lines_of(screens.board(everyone))
        for scene in scenes:
            self.private |= lines_of(screens.panel(scene))
        if table.names != self.names:
            self.names, self.events = table.names, 0
        for entry in match.history[self.events :]:
            if entry.audience is None:
                self.public |= lines(screens.narrate(entry.event, everyone))
                for scene in scenes:
                    self.public |= lines(screens.tell_player(entry.event, scene))
            else:
                for scene in (scene for scene in scenes if entry.reaches(scene.viewer)):
                    self.private |= lines(screens.narrate(entry.event, scene))
                    self.private |= lines(screens.tell_player(entry.event, scene))
        self.events = len(match.history)
        shown = "\n".join([*self.public, *(chair.bold_name for chair in table.chairs)])
        return {line for line in self.private if len(line) >= SHORTEST_SECRET and line not in shown}

    def channel(self):
        messages = self.night.offline.messages(self.night.channel.id, None)
        return [message for message in messages if not message.is_ephemeral]


def lines(text):
    plain = resolved(text or "").replace("\N{VARIATION SELECTOR-15}", "")
    return {line.strip() for line in plain.splitlines()}


def lines_of(screen):
    """As Discord would show it, with pictures and without. A picture is read as its alt text."""
    layouts = (Layout(pictures=pictures) for pictures in (True, False))
    bodies = (layout.message(replace(screen, controls=())).body for layout in layouts)
    return lines(
        "\n".join(
            words(SimpleNamespace(content="", components=body["components"])) for body in bodies
        )
    )
