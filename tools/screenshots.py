"""Photographs SimCord's preview of each game at phone width: `make screenshots`.

Each game's lobby, board, panel and result go to build/screens, and the README's picture to docs.
It needs Chromium on the PATH.
"""

import asyncio
import shutil
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import AsyncMock, patch

from PIL import Image, ImageDraw
from playwright.async_api import BrowserType, async_playwright
from simcord import ChannelHandle
from simcord.backend.models import Message

from bot.demo.guest import Guest
from bot.demo.offline import NO_RATE_LIMIT, Offline
from bot.settings import Settings
from engine.game import AnyGame
from engine.games import catalogue, find
from engine.games.opentable import pieces as opentable
from engine.match import Match
from tests.night import Night

PHONE = 390, 1400
GAP, BACKDROP = 12, "#1e1f22"
SHEETS, README_PICTURE = Path("build/screens"), Path("docs/screenshots.png")
FOR_THE_README = (("werewolf", "board"), ("coup", "panel"), ("uno", "panel"))
MOVES_IN = 14
TELLING: dict[str, Callable[[Match], bool]] = {
    "banana": lambda match: True,
    "cardswar": lambda match: match.state.view(None).round > 1 and 0 in match.awaited(),
    "zipzapzop": lambda match: bool(match.state.view(None).targets),
}
"""The moment to photograph, in games that a count of moves would miss."""

Shots = dict[str, Image.Image]


async def photograph(night: Night, guest: Guest, message: Message) -> Image.Image:
    in_dm = message.channel_id != guest.channel.id
    channel: ChannelHandle = guest.member.user.dm_channel if in_dm else guest.channel
    viewers = [guest.actor_for(message)]
    async with night.env.preview(channel, viewers=viewers) as preview:
        target = night.offline.handle(message)
        capture = await preview.screenshot(target=target, viewport=PHONE, allow_incomplete=True)
    return Image.open(BytesIO(capture.png or b"")).convert("RGB")


def is_well_under_way(match: Match) -> bool:
    seats = len(match.seats)
    moves = min(MOVES_IN, 2 * match.game.minutes) + 2 * seats * (seats > 6)
    return match.progress.steps >= moves and (0 in match.awaited() or not match.awaited())


async def lay_a_trick(night: Night, people: list[Guest]) -> None:
    """Open Table has no rules to follow, so random moves would show nothing like a game."""
    await night.make(people[0], opentable.Deal(5))
    for seat, guest in enumerate(people[1:], start=1):
        hand = (await night.match()).state.view(seat).hand
        await night.make(guest, opentable.Play(hand[:1]))


async def play(night: Night, game: AnyGame) -> Shots:
    seats = min(game.seats[-1], game.seats[0] + 2)
    computers = seats // 2 if game.computers else 0
    people = [night.guest(f"Guest {number + 1}") for number in range(seats - computers)]
    you, *_ = await night.lobby(game.key, people, computers)
    shots = {"lobby": await photograph(night, you, you.board)}
    await you.press(you.board, "Start")
    if game.key == "opentable":
        await lay_a_trick(night, people)
    else:
        is_telling = TELLING.get(game.key, is_well_under_way)
        await night.play(people, until=lambda table: is_telling(table.running), pause=1)
    shots["board"] = await photograph(night, you, you.board)
    shots["panel"] = await photograph(night, you, you.panel)
    for thread in night.offline.threads_of(you.id):
        inside = night.again(you, thread)
        shots["room"] = await photograph(night, inside, inside.board)
    await night.play(people)
    shots["result"] = await photograph(night, you, you.board)
    return shots


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width = sum(picture.width + GAP for picture in pictures) + GAP
    height = max(picture.height for picture in pictures) + 4 * GAP
    sheet, left = Image.new("RGB", (width, height), BACKDROP), GAP
    for picture in pictures:
        sheet.paste(picture, (left, GAP))
        left += picture.width + GAP
    label = "Simulated: SimCord's preview, not Discord"
    ImageDraw.Draw(sheet).text((GAP, height - 2 * GAP), label, "#b5bac1", font_size=14)
    return sheet


@asynccontextmanager
async def one_browser(chromium: str) -> AsyncIterator[None]:
    """Each preview would launch and close a browser of its own. Lend them all this one."""
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=quiet)
        lent = AsyncMock(new_context=browser.new_context)
        with patch.object(BrowserType, "launch", AsyncMock(return_value=lent)):
            yield


async def photograph_all(games: list[AnyGame]) -> None:
    taken: dict[str, Shots] = {}
    for game in games:
        with TemporaryDirectory() as folder:
            database = Path(folder, "screens.db")
            settings = Settings("offline", database, requests_per_second=NO_RATE_LIMIT, seed="3")
            async with Offline.running(settings) as offline:
                night = Night(offline)
                await offline.env.settle()
                taken[game.key] = await play(night, game)
        side_by_side(list(taken[game.key].values())).save(SHEETS / f"{game.key}.png")
    if all(key in taken for key, _ in FOR_THE_README):
        sheet = side_by_side([taken[key][part] for key, part in FOR_THE_README])
        sheet.save(README_PICTURE, optimize=True)


async def main() -> None:
    games = [find(key) for key in sys.argv[1:]] or list(catalogue().values())
    chromium = shutil.which("chromium") or sys.exit("Chromium is not on the PATH: install it.")
    async with one_browser(chromium):
        await photograph_all(games)


if __name__ == "__main__":
    SHEETS.mkdir(parents=True, exist_ok=True)
    asyncio.run(main())
