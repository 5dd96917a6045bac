"""Evenings in the pseudo-language: nothing that the host sends may still be in English.

Each game's own words are checked, more closely, by tests/engine/test_wording.py.
"""

import ast
import re
from pathlib import Path

import pytest

from bot.delivery.layout.components import parts
from bot.delivery.layout.icons import fits
from bot.demo.reading import pressables
from bot.host.plans.times import zones
from engine import words
from engine.games import catalogue
from engine.pseudo import disguised
from tests.pseudo import pseudo_language, unmarked

SHOWN = ("content", "label", "placeholder", "description", "title", "name")
SAYS_SOMETHING = {"Refusal", "Choice", "Form", "Select", "Screen", "announce", "message", "close"}


@pytest.fixture
def night(night, monkeypatch):
    """SimCord says that everyone's locale is en-US."""
    monkeypatch.setitem(words._catalogues, "en-US", words._catalogues[pseudo_language()])
    words.language_for.cache_clear()
    yield night
    words.language_for.cache_clear()


def shown_in(body):
    if isinstance(body, list):
        for item in body:
            yield from shown_in(item)
    elif isinstance(body, dict):
        for key, value in body.items():
            if key in SHOWN and isinstance(value, str):
                yield value
            elif key not in ("emoji", "attachments"):
                yield from shown_in(value)


def check(requests, allowed):
    bodies = [request.json.get("data", request.json) for request in requests if request.json]
    assert all(fits(body) and len(list(parts(body.get("components", [])))) <= 40 for body in bodies)
    texts = sorted({re.sub(r"\b[0-9a-f]{32}\b", "", text) for text in shown_in(bodies)})
    assert len(texts) > 30
    assert [(missed, text) for text in texts if (missed := unmarked(text, allowed))][:4] == []


async def browse(night, guest, opening, seen):
    """Press one control of each kind on a private page, and on the pages behind it."""
    await opening
    page = guest.private
    for control in pressables(page):
        kind = re.split(r"[,\]]", control.order)[0]
        if kind not in seen and not control.is_checklist:
            seen.add(kind)
            values = [control.value] if control.value else None
            press = night.forged_press(guest, page, control.custom_id, values)
            await browse(night, guest, night.arrive(press), seen)


@pytest.mark.parametrize(("key", "computers"), [("coup", 1), ("werewolf", 3), ("kingassassin", 4)])
async def test_an_evening(night, key, computers):
    requests, seen = night.requests(), {'a["erase"', 'a["openlobby"', 'a["sitout"'}
    host, friend = people = [night.guest(), night.guest()]
    await host.slash("play", game=key)
    await friend.press(friend.board, disguised("Join"))
    for _ in range(computers):
        await host.press(host.board, disguised("Add computer"))
    await browse(night, friend, friend.press(friend.board, disguised("How to play")), seen)
    await host.press(host.board, disguised("Settings"))
    await host.press(host.board, disguised("Start"))
    for label in ("History", "Join"):
        await friend.press(friend.board, disguised(label))
    for command in ("table pause", "table resume", "table skip", "table leave"):
        await (friend if command == "table leave" else host).slash(command)
    await night.wait_out_the_clock()
    await friend.press(friend.board, disguised("Join"))
    table = await night.play(people)
    await browse(night, host, host.press(host.board, disguised("Recap")), seen)
    await friend.slash("hand")
    check(requests(), [*table.names, key])


async def test_the_pages_away_from_a_table(night):
    requests, seen = night.requests(), {'a["openlobby"'}
    manager = night.guest(manage_guild=True)
    commands = ("help", "play", "stats", "settings", "notify", "alerts", "orders", "privacy")
    for command in commands:
        await browse(night, manager, manager.slash(command), seen)
    for command in ("leaderboard", "hand", "table show", "deck roll"):
        await manager.slash(command)
    languages = [*words.languages(), *map(words.language_name, words.languages())]
    check(requests(), [*catalogue(), night.channel.name, *languages, *zones.COMMON])


def test_no_refusal_notice_or_control_is_given_unmarked_words():
    """It reaches the sentences that an evening would rarely meet."""

    def unmarked_in(node):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from [node.value] * bool(re.search(r"[A-Z][a-z]|[a-z] [a-z]", node.value))
        elif not isinstance(node, ast.Call | ast.Subscript):
            for child in ast.iter_child_nodes(node):
                yield from unmarked_in(child)

    root, calls = Path(__file__).parents[2], []
    for folder in ("bot/host", "bot/screens", "bot/delivery", "cogs", "engine/games"):
        for path in (root / folder).rglob("*.py"):
            nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            calls += [(path.name, node) for node in nodes if isinstance(node, ast.Call)]
    saying = [c for c in calls if ast.unparse(c[1].func).rpartition(".")[2] in SAYS_SOMETHING]
    assert len(saying) > 300
    assert [
        (name, *unmarked_in(arg))
        for name, call in saying
        for arg in call.args
        if any(unmarked_in(arg))
    ] == []
