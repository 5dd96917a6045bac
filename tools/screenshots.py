"""Photographs SimCord's preview of each game at phone width: `make screenshots`.

Each game's sheets and the heights of its board and panel go to build/screens, and the README's
picture to docs. The preview has only a dark theme, so the light sheet is the same page recoloured.
It needs Chromium on the PATH.
"""

import argparse
import asyncio
import json
import shutil
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from io import BytesIO
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageDraw
from playwright.async_api import Page, ViewportSize, async_playwright
from simcord import ChannelHandle
from simcord.backend.models import Message

from bot.cli.demo import find_language
from bot.delivery.transport.emojis import icons_of
from bot.demo.guest import Guest
from bot.demo.offline import NO_RATE_LIMIT, Offline, locale_of, trusting_previewed_pictures
from bot.settings import Settings
from engine.game import AnyGame
from engine.games import catalogue, find
from engine.games.opentable import pieces as opentable
from engine.match import Match
from engine.words import ENGLISH, language_for
from tests.night import Night

PHONE: dict[str, Any] = {"width": 390, "height": 1800}
WINDOW = ViewportSize(width=1000, height=2100)
GAP = 12
BACKDROPS = {"dark": "#1e1f22", "light": "#d4d7dc"}
MOST_HEIGHT = {"board": 480, "panel": 600}
STILL = "* { transition: none !important; }"
LIGHT = """
:root, :root * {
  --discord-bg: #fff; --component-surface: #f6f6f7; --component-border: #dcdde0;
  --discord-text: #28282d; --discord-subtle: #5c5e66; --discord-muted: #5c5e66;
  --button-alt: #e4e4e7; --button-secondary-surface: #e4e4e7; --discord-control: #ebebed;
  --code-surface: #e8e9f3; --code-text: #28282d; --input-placeholder: #5c5e66;
}
html, body, #preview-app, #focused-content { background: #fff !important; color: #28282d; }
.message-content, .text-display, .button-style-2, .mention { color: #28282d !important; }
"""
STYLES = {"dark": STILL, "light": LIGHT}
ONLY_FONTS_IN_USE = "document.fonts.load = async () => []; document.fonts.check = () => true;"
"""The preview would read 30 MB of fonts for each picture, mostly of scripts that it never shows."""
NAME_THE_CHANNEL = """([mention, name]) => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(mention, name);
}"""
"""In a DM the preview shows a channel's id, where Discord shows its name."""
SHEETS, README_PICTURE = Path("build/screens"), Path("docs/screenshots.png")
FOR_THE_README = (("werewolf", "board"), ("coup", "panel"), ("uno", "panel"))
HEIGHTS = SHEETS / "heights.json"
MOVES_IN = 14
TELLING: dict[str, Callable[[Match], bool]] = {
    "banana": lambda match: True,
    "boggle": lambda match: bool(match.state.words[0]),
    "hangman": lambda match: match.state.misses > 0 and match.awaited() == [0],
    "bridge": lambda match: len(match.state.hands[0]) < 12 and match.awaited() == [0],
    "cardswar": lambda match: match.state.view(None).round > 1 and 0 in match.awaited(),
    "codenames": lambda match: match.state.turn > 2 and 1 in match.state.pointing,
    "password": lambda match: len(match.state.attempts) > 0 and 0 in match.awaited(),
    "charades": lambda match: len(match.state.attempts) > 1,
    "fourletters": lambda match: len(match.state.hands[0]) == 4 and match.awaited() == [0],
    "slap": lambda match: match.state.view(None).pile > 4,
    "spades": lambda match: (
        match.state.tricks.left < 11 and match.state.tricks.current.leader == match.state.turn == 0
    ),
    "war": lambda match: match.state.battles > 3,
    "werewolf": lambda match: len(match.state.votes) >= 3,
    "zipzapzop": lambda match: bool(match.state.view(None).targets),
}
"""The moment to photograph, in games that a count of moves would miss."""

Shots = dict[str, Image.Image]


class Album:
    """One game's pictures, by theme. Each is a whole message, from the bot's name downwards."""

    def __init__(self, page: Page, *, quick: bool) -> None:
        self._page = page
        self.quick = quick
        self.emojis: dict[str, tuple[str, bytes]] = {}
        self.shots: dict[str, Shots] = {"dark": {}} if quick else {"dark": {}, "light": {}}

    async def take(self, name: str, guest: Guest, message: Message) -> None:
        in_dm = message.channel_id != guest.channel.id
        channel: ChannelHandle = guest.member.user.dm_channel if in_dm else guest.channel
        async with guest.offline.env.preview(
            channel,
            viewers=[guest.actor_for(message)],
            assets=self.emojis,
            display="fixed",
            **PHONE,
        ) as preview:
            await preview.show(guest.offline.handle(message))
            await self._page.goto(preview.url, wait_until="commit", timeout=0)
            await self._page.wait_for_function(
                "() => window.simcordPreview?.ready", timeout=120_000
            )
            await self._page.evaluate("document.fonts.ready.then(() => null)")
            named = [f"<#{guest.channel.id}>", f"#{guest.channel.name}"]
            await self._page.evaluate(NAME_THE_CHANNEL, named)
            box = await self._page.locator("#focused-content").bounding_box()
            assert box and box["height"] < PHONE["height"], f"The {name} is too tall to measure."
            box["y"], box["height"] = ceil(box["y"]), round(box["height"])
            for theme, shots in self.shots.items():
                await self._page.add_style_tag(content=STYLES[theme])
                png = await self._page.screenshot(clip=box)
                shots[name] = Image.open(BytesIO(png)).convert("RGB")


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
    await night.make(people[-1], opentable.Bet(5))
    await night.make(people[-1], opentable.PassTurn(0))


async def play(night: Night, game: AnyGame, album: Album) -> None:
    album.emojis = await night.offline.upload_emojis(icons_of([game]))
    seats = min(game.seats[-1], game.seats[0] + 2)
    words = game.nearest_language(language_for(night.offline.locale))
    computers = seats // 2 if game.computers_in(words) else 0
    people = [night.guest(f"Guest {number + 1}") for number in range(seats - computers)]
    you, *_ = await night.lobby(game.key, people)
    for _ in range(computers):
        await you.press(you.board, "Add computer")
    await album.take("lobby", you, you.board)
    await you.press(you.board, "Start")
    if game.key == "opentable":
        await lay_a_trick(night, people)
    else:
        is_telling = TELLING.get(game.key, is_well_under_way)
        await night.play(people, until=lambda table: is_telling(table.running), pause=1)
    await album.take("board", you, you.board)
    await album.take("panel", you, you.panel)
    for thread in night.offline.threads_of(you.id) if not album.quick else ():
        inside = night.again(you, thread)
        await album.take("room", inside, inside.board)
    await night.play(people)
    await album.take("result", you, you.board)


def side_by_side(pictures: list[Image.Image], theme: str = "dark") -> Image.Image:
    width = sum(picture.width + GAP for picture in pictures) + GAP
    height = max(picture.height for picture in pictures) + 4 * GAP
    sheet, left = Image.new("RGB", (width, height), BACKDROPS[theme]), GAP
    for picture in pictures:
        sheet.paste(picture, (left, GAP))
        left += picture.width + GAP
    label = "Simulated: SimCord's preview, not Discord"
    label += ", recoloured as a light theme" if theme == "light" else ""
    ImageDraw.Draw(sheet).text((GAP, height - 2 * GAP), label, "#80848e", font_size=14)
    return sheet


@asynccontextmanager
async def browser_page(chromium: str) -> AsyncIterator[Page]:
    quiet = [
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=quiet)
        page = await browser.new_page(viewport=WINDOW, bypass_csp=True, reduced_motion="reduce")
        await page.add_init_script(ONLY_FONTS_IN_USE)
        with trusting_previewed_pictures():
            yield page


async def photograph(game: AnyGame, album: Album, language: str = ENGLISH) -> None:
    with TemporaryDirectory() as folder:
        database = Path(folder, "screens.db")
        settings = Settings("offline", database, requests_per_second=NO_RATE_LIMIT, seed="3")
        async with Offline.running(settings, locale_of(language)) as offline:
            night = Night(offline)
            await offline.env.settle()
            await play(night, game, album)
    for theme, shots in album.shots.items():
        name = game.key if theme == "dark" else f"{game.key}-{theme}"
        name += "" if language == ENGLISH else f"-{language}"
        side_by_side(list(shots.values()), theme).save(SHEETS / f"{name}.png")


def record_heights(key: str, shots: Shots) -> None:
    measured = {part: shots[part].height for part in MOST_HEIGHT}
    heights = json.loads(HEIGHTS.read_text()) if HEIGHTS.exists() else {}
    HEIGHTS.write_text(json.dumps(heights | {key: measured}, indent=2, sort_keys=True) + "\n")
    said = (
        f"{part} {height} px" + f" (over {MOST_HEIGHT[part]})" * (height > MOST_HEIGHT[part])
        for part, height in measured.items()
    )
    print(f"{key}: {', '.join(said)}", flush=True)


async def main() -> None:
    parser = argparse.ArgumentParser(description="Photograph games at phone width.")
    parser.add_argument("games", nargs="*", help="their keys (default: every game)")
    parser.add_argument("--quick", action="store_true", help="dark only, and no private rooms")
    parser.add_argument("--language", default=ENGLISH, metavar="CODE", help="such as es or pt_BR")
    asked = parser.parse_args()
    language = find_language(asked.language)
    games = [find(key) for key in asked.games] or list(catalogue().values())
    chromium = shutil.which("chromium") or sys.exit("Chromium is not on the PATH: install it.")
    taken: dict[str, Shots] = {}
    async with browser_page(chromium) as page:
        for game in games:
            album = Album(page, quick=asked.quick)
            await photograph(game, album, language)
            taken[game.key] = album.shots["dark"]
            record_heights(
                game.key if language == ENGLISH else f"{game.key}-{language}", taken[game.key]
            )
    if language == ENGLISH and all(key in taken for key, _ in FOR_THE_README):
        sheet = side_by_side([taken[key][part] for key, part in FOR_THE_README])
        sheet.save(README_PICTURE, optimize=True)


if __name__ == "__main__":
    SHEETS.mkdir(parents=True, exist_ok=True)
    asyncio.run(main())
