import re
import signal
import sys
from io import StringIO

import pytest

from bot.cli.demo import demo
from bot.demo.slash import Mistyped, read_command
from engine import record
from tests.bot.cli.results import complaint, said


class Keyboard(StringIO):
    """Types each line. A line in [brackets] is the number of the latest control of that name."""

    def __init__(self, lines, capsys):
        self.lines, self.capsys, self.screen = iter(lines), capsys, ""

    def isatty(self):
        return True

    def readline(self):
        self.screen += self.capsys.readouterr().out
        line = next(self.lines, None)
        if line == "^C":
            signal.raise_signal(signal.SIGINT)
        if line and line.startswith("["):
            line = re.findall(rf"\[(\d+)\] {line[1:-1]}", self.screen)[-1]
        return "" if line is None else f"{line}\n"


@pytest.fixture
def play(home, monkeypatch, capsys):
    def play(key, *lines):
        monkeypatch.setattr(sys, "stdin", keyboard := Keyboard(lines, capsys))
        demo(key, seed="1")
        assert next(keyboard.lines, None) is None, "the demo ended early"
        return " ".join((keyboard.screen + capsys.readouterr().out).split())

    return play


def test_with_no_terminal_it_plays_itself_and_a_seed_repeats_it(gamenight, home):
    first, second = (said(gamenight("demo", "banana", "--seed", 1)) for _ in range(2))
    assert first == second
    assert "#game-night" in first
    assert "Your DMs" in first
    assert not list(home.iterdir())


def test_make_run_with_no_token_says_how_to_get_one_and_plays_werewolf_to_its_end(gamenight):
    output = said(gamenight("start"))
    assert output.startswith("No token is set")
    assert "Night 1" in output
    assert output.endswith("played to its result.")


def test_a_game_with_no_computer_players_gets_simulated_guests(play):
    assert re.search(r"seconds later.*\| Guest [23] ", play("Open Table", "", "q"))


def test_a_table_of_the_wrong_size_is_refused(gamenight):
    assert "5–20 players" in complaint(gamenight("demo", "werewolf", "--players", 3))


def test_numbers_press_controls_and_enter_lets_time_pass(play):
    screen = play("werewolf", "[Nobody]", "", "", "", "q")
    assert re.search(r"Night 1.*Your move >.*seconds later.*Day 1", screen)


def test_a_finished_games_record_is_saved_and_never_replaces_a_file(play, home):
    screen = play("banana", r"[\?]", "[The seal]", "auto", "[Recap]", "[Download]", "[Download]")
    [saved] = home.iterdir()
    assert record.verify(saved.read_bytes(), re.search(r"[0-9a-f]{32}", screen)[0]).outcome
    assert f"{saved.name} was not saved" in screen


def test_slips_are_explained_and_the_game_goes_on(play):
    screen = play("werewolf", "99", "/nope", "/werewolf vote", "/RULES uno", "hello")
    for answer in ("Choose a number from 1 to", "The commands are", "vote player:…", "📖 Uno"):
        assert answer in screen


def test_ctrl_c_at_the_prompt_leaves_at_once(play):
    assert play("werewolf", "^C").endswith("Your move >")


async def test_slash_commands_are_read_as_people_type_them(night):
    def read(line):
        return read_command(line, night.bot.tree)

    assert read("/werewolf vote Guest 2") == ("werewolf vote", {"player": "Guest 2"})
    assert read('/Werewolf  VOTE Player: "Guest 2"') == ("werewolf vote", {"player": "Guest 2"})
    assert read("/uno play card:7") == ("uno play", {"card": "7"})
    assert read("/opentable draw 3") == ("opentable draw", {"count": 3})
    for line, reason in {
        "/opentable draw lots": "whole number",
        "/hand now": "like this: /hand",
        "/table": "/table pause",
    }.items():
        with pytest.raises(Mistyped, match=reason):
            read(line)


def test_a_preset_is_chosen_in_the_lobby(gamenight):
    output = said(gamenight("demo", "coup", "--players", 2, "--seed", 1, "--preset", "published"))
    assert "📜 Published:" in output


def test_a_form_keeps_what_it_holds_when_enter_is_pressed(play):
    rematch = ["auto", "/play uno", "[Settings]"]
    screen = play("banana", *rematch, "[House rules 1]", "", "2", "", "", "", "q")
    assert re.search(r"Enter keeps highwire.*Rules: highwire.*Stacking: on", screen)
