"""One game in the demo, from the lobby to the result."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from simcord import InteractionResult, SetupError
from simcord.backend.models import Message

from bot.delivery.layout.components import Json
from bot.demo.guest import Guest
from bot.demo.offline import NO_RATE_LIMIT, Offline, locale_of
from bot.demo.reading import Pressable, prefilled, pressables
from bot.demo.slash import Mistyped, read_command
from bot.demo.terminal import Terminal
from bot.host.table import Phase, Table
from bot.settings import Settings
from engine.chance import Chance
from engine.computer import Level, at_random
from engine.game import AnyGame
from engine.moves import Need
from engine.options import Preset
from engine.text import counted
from engine.words import ENGLISH

T = TypeVar("T")
PATIENCE, IDLE_PATIENCE = 20, 300
"""Seconds of the game that one wait lets pass if nothing needs you sooner: when there is a move
that you could make, and when there is none."""
FRIENDS_PAUSE = 3
HELP = """\
  a number     presses that control
  Enter        lets time pass, which otherwise stands still
  /command     runs a slash command, such as /rules or /hand; / lists them
  other words  are sent to the bot by DM, as a whisper
  auto         has the rest of the game played for you
  q            quits, and ? shows this again"""


async def play_demo(
    game: AnyGame,
    players: int,
    seed: str,
    *,
    auto: bool,
    preset: Preset | None = None,
    language: str = ENGLISH,
) -> None:
    async with gathered(game, players, seed, preset, language) as evening:
        await evening.start(game, preset)
        await (evening.watch() if auto else evening.take_part())


@asynccontextmanager
async def gathered(
    game: AnyGame, players: int, seed: str, preset: Preset | None, language: str = ENGLISH
) -> AsyncIterator["Evening"]:
    """The bot on an offline Discord, with a full lobby."""
    with TemporaryDirectory() as folder:
        database = Path(folder, "demo.db")
        settings = Settings("offline", database, requests_per_second=NO_RATE_LIMIT, seed=seed)
        async with Offline.running(settings, locale_of(language)) as offline:
            evening = Evening(offline, Chance(f"demo/{seed}"))
            await evening.gather(game, players, preset)
            yield evening
            offline.env.raise_errors()


class Evening:
    def __init__(self, offline: Offline, chance: Chance) -> None:
        self.offline = offline
        self._chance = chance
        self._terminal = Terminal(offline)
        self._guild = offline.env.create_guild("Demo")
        self._channel = self._guild.create_text_channel("game-night")
        self.you = self._guest("Guest 1")
        self._friends: list[Guest] = []

    def _guest(self, name: str) -> Guest:
        member = self._guild.add_member(self.offline.env.create_user(name))
        return Guest(self.offline, member, self._channel)

    async def gather(self, game: AnyGame, players: int, preset: Preset | None = None) -> None:
        you = self.you
        await self.offline.env.settle()
        await you.slash("play", game=game.key)
        table = await self._table()
        for number in range(2, players + 1):
            if table and table.computer_players:
                await you.press(you.board, "Add computer")
            else:
                self._friends.append(friend := self._guest(f"Guest {number}"))
                await friend.press(friend.board, "Join")
        if preset:
            await you.press(you.board, "Settings")
            await you.press(you.private, preset.title)

    async def start(self, game: AnyGame, preset: Preset | None) -> None:
        you = self.you
        self._terminal.say(f"You are {you.name}, and you type /play {game.key}")
        if preset:
            self._terminal.say(f"You press Settings, and then {preset.title}.")
        self._draw()
        self._terminal.say("You press Start.")
        await you.press(you.board, "Start")

    async def watch(self) -> None:
        """Your seat is played for you, through its real controls."""
        stamp = ""
        while (table := await self._table()) and table.is_live:
            if table.stamp != stamp:
                self._draw(panel=not stamp or self._needs_you(table))
                stamp = table.stamp
            if not await self._move_for(self.you):
                await self._let_a_second_pass()
        self._draw(panel=False)
        if table and table.phase is Phase.RESULT:
            self._terminal.say("The game has been played to its result.")

    async def take_part(self) -> None:
        if await self._is_idle():
            await self._wait()
        self._draw()
        self._terminal.say(HELP)
        while True:
            controls = self._controls()
            self._terminal.offer([pressable for _, pressable in controls])
            try:
                typed = self._terminal.ask(await self._hint())
                if typed.lower() in ("q", "quit", "exit"):
                    return
                await self._obey(typed, controls)
            except EOFError:
                return
            except (Mistyped, SetupError) as mistake:
                self._terminal.say(str(mistake))
            self._draw()

    async def _hint(self) -> str:
        table = await self._table()
        if table is None or table.phase is not Phase.PLAYING:
            return "A number, or q to quit"
        if table.seat_of(self.you.id) in table.running.awaited():
            return "Your move"
        return "Enter lets time pass"

    async def _obey(self, typed: str, controls: list[tuple[Message, Pressable]]) -> None:
        before = await self._table()
        if not typed:
            self._terminal.say(f"{counted(await self._wait(), 'second')} later…")
            return
        if typed.lower() in ("?", "help"):
            self._terminal.say(HELP)
        elif typed.lower() == "auto":
            await self.watch()
        elif typed.isdecimal():
            await self._press(*_numbered(typed, controls))
        elif typed.startswith("/"):
            name, options = read_command(typed, self.offline.bot.tree)
            await self.you.slash(name, **options)
        else:
            await self.you.member.send_dm(typed)
        after = await self._table()
        if before and after and after.stamp != before.stamp and await self._is_idle():
            await self._wait()

    async def _press(self, message: Message, pressable: Pressable) -> None:
        ticked = (
            self._ask_for(pressable.menu["options"])
            if pressable.menu and pressable.is_checklist
            else []
        )
        shown: InteractionResult = await self.you.use(message, pressable, ticked)
        if shown.modal:
            answers = [self._answer(question) for question in shown.modal["components"]]
            await self.you.fill_in(message, shown, answers)

        for answer in filter(None, [shown.response, *shown.followups]):
            # A screen's attachments are its pictures; a plain message's are downloads.
            for attachment in answer.attachments if answer.content else ():
                self._save(attachment.filename, attachment.url)

    def _answer(self, question: Json) -> str:
        self._terminal.say(question["label"])
        options, current = question["component"].get("options"), prefilled(question)
        ask = "Which one" if options else "Your answer"
        ask += f" (Enter keeps {current})" if current else ""
        typed = self._ask_which(options, ask) if options else self._terminal.ask(ask)
        if current and not typed:
            return current
        return str(_numbered(typed, options)["value"]) if options else typed

    def _save(self, filename: str, url: str) -> None:
        try:
            with Path(filename).open("xb") as file:
                file.write(self.offline.env.backend.cdn.get(url) or b"")
        except OSError as error:
            self._terminal.say(f"{filename} was not saved ({error.strerror}).")
        else:
            self._terminal.say(f"Saved {filename} in this folder.")

    def _ask_for(self, options: list[dict[str, str]]) -> list[str]:
        typed = self._ask_which(options, "Which numbers").replace(",", " ")
        return [_numbered(number, options)["value"] for number in dict.fromkeys(typed.split())]

    def _ask_which(self, options: list[dict[str, str]], question: str) -> str:
        self._terminal.offer([Pressable(option["label"], "") for option in options])
        return self._terminal.ask(question)

    async def _wait(self) -> int:
        """Returns how many seconds passed."""
        before = await self._table()
        for seconds in count(1):
            await self._let_a_second_pass()
            table = await self._table()
            if not (table and before and table.is_live):
                break
            if await self._is_idle():
                if seconds >= IDLE_PATIENCE:
                    break
            elif seconds >= PATIENCE or (table.stamp != before.stamp and self._needs_you(table)):
                break
        return seconds

    async def _is_idle(self) -> bool:
        """The game is going on, and there is no move that you could make."""
        table = await self._table()
        if table is None or not table.is_live:
            return False
        seat = table.seat_of(self.you.id)
        return seat is None or table.running.prompt(seat) is None

    async def _let_a_second_pass(self) -> None:
        await self.offline.env.advance_time(1)
        if self._friends:
            await self._move_for(self._chance.choice(self._friends))

    async def let_time_pass(self, seconds: float) -> None:
        """With the other guests moving no faster than a person could follow."""
        await self.offline.env.advance_time(seconds)
        if self._friends and self._chance.happens(seconds / FRIENDS_PAUSE):
            await self._move_for(self._chance.choice(self._friends))

    async def _move_for(self, guest: Guest) -> bool:
        table = await self._table()
        if table is None or not table.is_live or (seat := table.seat_of(guest.id)) is None:
            return False
        prompt = table.running.prompt(seat)
        if prompt is None or (prompt.need is Need.OPTIONAL and self._chance.happens(0.7)):
            return False
        player = table.computer_players.get(Level.SMART, at_random)
        seen = table.running.observation(seat, self.offline.now)
        if (move := player(seen, self._chance)) is None:
            return False
        await guest.make(move, table, lambda: guest.panel)
        return True

    def _needs_you(self, table: Table) -> bool:
        return table.seat_of(self.you.id) in table.running.awaited() or not table.running.awaited()

    async def _table(self) -> Table | None:
        return await self.offline.table(self._channel.id)

    def _places(self) -> list[tuple[str, list[Message]]]:
        you = self.you
        channels = [self._channel, *self.offline.threads_of(you.id)]
        return [*((f"#{c.name}", you.sees(c)) for c in channels), ("Your DMs", you.dms)]

    def _draw(self, *, panel: bool = True) -> None:
        for place, messages in self._places():
            for message in sorted(messages, key=lambda message: not message.content):
                if message.author_id == self.you.id:
                    continue
                if panel or message.content or place.startswith("#"):
                    self._terminal.draw(message, place)

    def _controls(self) -> list[tuple[Message, Pressable]]:
        """Those of the newest screen in each place, DMs first, and each only once."""
        found: dict[tuple[str, str], tuple[Message, Pressable]] = {}
        for _, messages in reversed(self._places()):
            for private in (True, False):
                screens = [m for m in messages if m.is_ephemeral == private and not m.content]
                for message in screens[-1:]:
                    for pressable in pressables(message):
                        found.setdefault((pressable.label, pressable.order), (message, pressable))
        return list(found.values())


def _numbered(typed: str, items: Sequence[T]) -> T:
    if typed.lstrip("0") not in map(str, range(1, len(items) + 1)):
        raise Mistyped(f"Choose a number from 1 to {len(items)}.")
    return items[int(typed) - 1]
