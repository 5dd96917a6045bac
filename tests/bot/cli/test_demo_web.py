"""`gamenight demo --web`: over HTTP as its page would ask, and in Chromium."""

import asyncio
import json
import re
import shutil
from contextlib import asynccontextmanager, suppress
from itertools import count
from time import monotonic

import aiohttp
import pytest

from bot.demo.web import serving
from engine.games import find
from tests.bot.cli.results import complaint


class Page:
    def __init__(self, http):
        self.http, self.sequence = http, count(1)

    async def poll(self):
        self.state = await (await self.http.get("/api/state")).json()
        return json.dumps(self.state["messages"], ensure_ascii=False)

    async def press(self, label):
        button = [part for part in parts(self.state["messages"]) if part.get("label") == label][-1]
        number = next(self.sequence)
        body = {
            "protocol_version": 3,
            "kind": "click",
            "sequence": number,
            "request_id": str(number),
            "generation": self.state["context"]["generation"],
            "bot_generation": self.state["botGeneration"],
            "published_revision": self.state["publishedRevision"],
            "control_key": button["control_key"],
            "target_id": button["control_key"].split(":")[1],
        }
        return await (await self.http.post("/api/action", json=body)).json()


def parts(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from parts(item)


@asynccontextmanager
async def opened(preview):
    address, key = preview.url.split("/#")
    assert address.startswith("http://127.0.0.1:")
    headers = {"X-Simcord-Capability": key, "Origin": address}
    async with aiohttp.ClientSession(address, headers=headers, raise_for_status=True) as http:
        state = await (await http.post("/api/pages", json={})).json()
        http.headers["X-Simcord-Context"] = state["context"]["id"]
        yield Page(http)


async def test_a_game_is_played_from_the_page_and_the_computer_moves_by_itself():
    two_seconds_a_poll = count(step=2).__next__
    async with (
        serving(find("banana"), 2, "1", now=two_seconds_a_poll) as preview,
        opened(preview) as page,
    ):
        await page.poll()
        assert (await page.press("Start"))["settlement"] == "settled"
        assert "Rematch" not in await page.poll()
        await page.press("My hand")
        polls = count()
        while "Rematch" not in await page.poll():
            if any(part.get("label") == "Left" for part in parts(page.state["messages"])):
                await page.press("Left")
            assert next(polls) < 6, "the computer has not moved"


async def test_a_press_waits_for_an_update_that_is_under_way():
    async with serving(find("banana"), 2, "1", now=lambda: 0) as preview, opened(preview) as page:
        await page.poll()
        *_, answer = await asyncio.gather(page.poll(), page.poll(), page.press("Start"))
        assert answer["settlement"] == "settled"


def test_auto_is_for_the_terminal(gamenight):
    assert "cannot go with --web" in complaint(gamenight("demo", "--web", "--auto"))


@pytest.mark.browser
async def test_coup_is_played_to_its_result_in_chromium(tmp_path):
    from playwright.async_api import TimeoutError, async_playwright

    chromium = shutil.which("chromium") or pytest.fail("Chromium is not on the PATH: install it.")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    async with (
        serving(find("coup"), 2, "1", now=lambda: 2 * monotonic()) as preview,
        async_playwright() as playwright,
        asyncio.timeout(120),
    ):
        browser = await playwright.chromium.launch(executable_path=chromium, args=quiet)
        page = await browser.new_page(viewport={"width": 1100, "height": 900})
        await page.goto(preview.url)
        await page.get_by_role("button", name="Start", exact=True).click()
        await page.get_by_role("button", name="My hand").last.click()
        hand = page.locator("article", has_text="Only you can see this").last
        moves = re.compile(r"Challenge|Income|Assassin$|Captain$")
        move = hand.get_by_role("button", name=moves, disabled=False).first
        presses = 0
        while not await page.get_by_role("button", name="Rematch").count():
            with suppress(TimeoutError):
                await move.click(timeout=1000)
                presses += 1
        pictures = page.locator("article img")
        while not await pictures.evaluate_all("all => all.every(each => each.naturalWidth)"):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        await page.screenshot(path=tmp_path / "result.png")
        assert presses > 1
        assert not await page.get_by_text("waiting for you").count(), "a press was lost"
        await browser.close()
