"""Games from other packages, installed as pip leaves them: a `.dist-info` on the path."""

import sys
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.demo.reading import words
from bot.host.table import Phase
from engine import games
from engine.clocks import DAY
from engine.games import catalogue, skipped
from engine.games.loveletter.pieces import Card
from engine.plugins import BOT_COMMANDS, GROUP

EXAMPLE = Path(__file__).parents[2] / "examples/gamenight-highcard"
PREAMBLE = """
import sys, types
from dataclasses import replace
from engine.api import *
from gamenight_highcard import GAME as HIGH, Keep, pieces
def like(**changes): return replace(HIGH, **{"key": "odd", "title": "Odd", **changes})
"""


class Site:
    def __init__(self, folder):
        self.folder = folder

    def install(self, package, entries):
        info = self.folder / f"{package.replace('-', '_')}-1.0.dist-info"
        info.mkdir(exist_ok=True)
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1.0\n")
        lines = [f"[{GROUP}]", *map(" = ".join, entries.items())]
        (info / "entry_points.txt").write_text("\n".join(lines))
        games._found.cache_clear()

    def install_example(self):
        project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
        self.install(project["name"], project["entry-points"][GROUP])

    def uninstall_example(self):
        self.install("gamenight-highcard", {})

    def install_odd(self, source):
        (self.folder / "odd.py").write_text(PREAMBLE + source)
        self.install("odd-games", {"odd": "odd:GAME"})


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    site = Site(tmp_path / "site")
    site.folder.mkdir()
    monkeypatch.syspath_prepend(site.folder)
    site.install_example()
    yield site
    sys.modules.pop("odd", None)
    games._found.cache_clear()


async def test_the_example_is_offered_and_played_by_its_slash_commands(night):
    offered = await night.guest().member.autocomplete(night.channel, "play", "game", "high")
    assert [choice["name"] for choice in offered] == ["High Card (2–6 players)"]
    ann, bo = await night.game("highcard", 2)
    await ann.slash("highcard swap")
    await bo.slash("highcard keep")
    assert "wins with" in words(night.guests[0].board)


@pytest.mark.parametrize("card", [7, 8])
async def test_the_example_awards_its_achievement(night, card):
    ann, bo = await night.game("highcard", 2)
    await night.arrange(cards=[card, 2])
    await ann.slash("highcard keep")
    await bo.slash("highcard keep")
    assert (f"{ann.name}: **Nerves of steel**" in words(ann.board)) is (card == 7)


@pytest.mark.parametrize(
    ("command", "said"),
    [("demo highcard --auto --seed 1", "wins with"), ("simulate highcard --games 5", "High Card")],
)
def test_the_example_plays_beside_a_broken_game(site, home, command, said):
    site.install_odd("import missing_library")
    result = CliRunner().invoke(app, command)
    assert result.exit_code == 0 and said in result.stdout
    assert result.stderr.splitlines()[0] == skipped()[0]


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_whoever_runs_the_bot_is_told_of_a_broken_game(site, home, command):
    site.install_odd("import missing_library")
    assert CliRunner().invoke(app, command).output.count(skipped()[0]) == 1


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("import missing_library", "No module named 'missing_library'"),
        ("raise ValueError('two\\nlines')", "ValueError: two lines"),
        ("sys.exit(3)", "SystemExit: 3"),
        ("GAME = 7", "odd:GAME is not a Game"),
        ("GAME = like(key='Odd One')", "its key 'Odd One' must be"),
        ("GAME = like(key='uno')", "its key is in use by Uno"),
        ("GAME = like(key='highcard')", "its key is in use by High Card"),
        ("GAME = like(title='love letter')", "its title is in use by Love Letter"),
        ("GAME = like(key='play')", "in use by the command /play"),
        ("GAME = like(seats=range(0))", "its seats"),
        ("GAME = like(verbs={'Keep It': verb('Keep', Keep)})", "the name 'Keep It'"),
        ("GAME = like(verbs={'start': verb('Keep', Keep)})", "a verb called 'start'"),
        ("GAME = like(verbs={'keep': verb('k' * 101, Keep)})", "the description of 'keep'"),
        ("GAME = like(verbs={'keep': verb('Keep', Keep, card=Text('Which'))})", "fills 'card'"),
        ("GAME = like(verbs={f'v{n}': verb('Keep', Keep) for n in range(25)})", "25 verbs"),
        ("GAME = like(achievements=2 * HIGH.achievements)", "functions of the same name"),
        ("GAME = like(achievements=[achievement('t' * 31, 'Win.')(max)])", "achievement 'max'"),
        ("import json; GAME = like(pieces=json)", "no manual.md"),
    ],
)
def test_a_broken_game_is_skipped_with_one_line(site, source, why):
    before = dict(catalogue())
    site.install_odd(source)
    [line] = skipped()
    assert line.startswith("Skipped the game odd from odd-games: ") and why in line
    assert catalogue() == before


async def test_no_game_can_take_the_name_of_any_command(night):
    commands = {command.name for command in night.bot.tree.get_commands()}
    assert commands - catalogue().keys() == BOT_COMMANDS, "list it in engine/plugins.py"


async def without_the_game(night, site):
    site.uninstall_example()
    await night.offline.restart()


async def test_a_table_waits_for_its_game_to_come_back(night, site):
    ann, bo = await night.game("highcard", 2)
    await ann.slash("highcard swap")
    before = await night.match()
    await without_the_game(night, site)
    assert "no longer installed" in night.private_answer(await bo.press(bo.panel, "Keep"))
    assert "no longer installed" in night.private_answer(await bo.slash("play", game="uno"))
    await night.wait(10 * DAY)
    await night.offline.restart()
    site.install_example()
    await night.offline.restart()
    await night.wait(5)
    assert (await night.match()).state == before.state
    await bo.press(bo.panel, "Keep")
    assert (await night.table()).phase is Phase.RESULT


async def test_its_players_can_play_elsewhere_and_its_host_can_close_it(night, site):
    ann, bo = await night.game("highcard", 2)
    await without_the_game(night, site)
    elsewhere = night.guild.create_text_channel("elsewhere")
    await night.game("loveletter", [night.again(ann, elsewhere)], 1)
    assert "Love Letter" in night.private_answer(await ann.member.user.slash("hand"))
    assert "Only the host" in night.private_answer(await bo.slash("table end"))
    assert "closed" in night.private_answer(await night.end(ann))
    assert await night.bot.database.rows("SELECT game FROM matches") == [("loveletter",)]
    await night.offline.restart()
    await night.game("uno", [ann, bo])


async def test_results_outlast_their_game_and_can_be_erased(night, site):
    ann, bo = people = await night.game("highcard", 2)
    await night.play(people)
    await without_the_game(night, site)
    assert "no longer installed" in night.private_answer(await ann.press(ann.board, "Recap"))
    await ann.slash("stats")
    assert "highcard: " in words(ann.sees()[-1])
    await ann.slash("leaderboard")
    assert "won 1 of 1" in words(ann.sees()[-1])
    await bo.slash("privacy")
    await bo.press(bo.private, "Erase…")
    await bo.press(bo.private, "Erase everything")
    assert "I have forgotten you" in words(bo.private)
    assert await night.table() is None


async def test_deleting_its_channel_closes_the_table(night, site):
    await night.lobby("highcard", 2)
    await without_the_game(night, site)
    await night.bot.host.channel_deleted(night.channel.id)
    assert await night.bot.database.rows("SELECT id FROM tables") == []


async def test_a_moves_fields_become_its_commands_options(night, site):
    site.install_odd(
        "from engine.games.loveletter import GAME as LOVE\n"
        "GAME = replace(LOVE, key='odd', title='Odd', verbs={})"
    )
    await night.offline.restart()
    ann, bo, _ = await night.game("odd", 3)
    turns = (await night.match()).state.turns
    turns.current = 0
    await night.arrange(hands=[[Card.GUARD, Card.BARON], [Card.PRIEST], [Card.KING]], turns=turns)
    await ann.slash("odd play", card="guard", player=bo.name, guess="priest")
    assert (await night.match()).state.turns.out == [1]
