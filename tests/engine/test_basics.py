"""Chance, text, options and the match's clocks."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.chance import Chance
from engine.clocks import DAY, Clock, Pace, Timer
from engine.games.loveletter import GAME as LOVE_LETTER
from engine.games.werewolf.pieces import Options
from engine.inputs import Expired
from engine.mechanics.turns import Rounds
from engine.moves import Refusal
from engine.options import resolve
from engine.text import listed, literal
from tests.engine.tables import NAMES, deal


def test_draws_are_the_same_on_every_python():
    chance = Chance("seed", 7)
    assert (chance.shuffled(range(8)), chance.below(1000)) == ([5, 7, 4, 3, 0, 1, 6, 2], 351)


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(Chance("even", step).shuffled("abc")) for step in range(3000))
    assert len(orders) == 6 and all(420 < count < 580 for count in orders.values())


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Plain Name 2", "Plain Name 2"),
        ("# big\n- list", "\\# big - list"),
        ("1. first", "1\\. first"),
        ("<t:1:R> <#1> ||x||", "\\<t\\:1\\:R\\> \\<\\#1\\> \\|\\|x\\|\\|"),
        ("discord.gg/x", "discord.gg\\/x"),
        ("a\u202eb", "ab"),
    ],
)
def test_text_is_shown_literally(typed, shown):
    assert literal(typed) == shown


@settings(derandomize=True, max_examples=200, database=None, deadline=None)
@given(st.text("\\*_~|`[]<>#@:/ \nab"))
def test_no_markup_survives(typed):
    assert re.findall("[a-z]", literal(typed)) == re.findall("[a-z]", typed)
    unescaped = re.sub(r"\\.", "", literal(typed))
    assert not re.search(r"[\\*_~|`\[\]<>#\n]|@(?!\u200b)", unescaped)


def test_lists_read_as_english():
    assert [listed("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_options_are_read_as_people_type_them():
    typed = {" Duke ": "ON", "first-night": "'quiet'", "wolves": " 2"}
    assert resolve(Options, typed) == Options(wolves=2, duke=True, first_night="quiet")


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [({"witch": "on"}, "no house rule called “witch”"), ({"duke": "2"}, "Choose off or on")],
)
def test_a_wrong_option_is_named(typed, refusal):
    with pytest.raises(Refusal, match=refusal):
        resolve(Options, typed)


def test_paces_scale_all_but_fixed_clocks():
    assert [Clock("turn", 60).length(pace) for pace in Pace] == [30, 60, 180, DAY]
    assert {Clock("bell", 60, paced=False).length(pace) for pace in Pace} == {60}


def test_a_clock_that_began_during_a_stop_gets_back_only_its_share():
    timer = Timer(Clock("turn", 60), since=100, length=60, running=True)
    assert timer.after_stop(stopped=50, resumed=110).deadline == 170


def test_the_gate_refuses_what_no_game_could_take():
    match = deal(LOVE_LETTER, 2)
    with pytest.raises(Refusal, match="not running"):
        match.apply(Expired(0, "no such clock"))
    with pytest.raises(Refusal, match="when the game is over"):
        match.story(NAMES)
    with pytest.raises(Refusal, match="takes 2–4 players, not 5"):
        deal(LOVE_LETTER, 5)


def test_a_round_begins_at_the_starters_seat_even_when_they_are_out():
    turns = Rounds(3, current=1, starter=1)
    assert [(turns.advance(), turns.round) for _ in range(3)] == [(2, 1), (0, 1), (1, 2)]
    turns.out.append(1)
    assert [(turns.advance(), turns.round) for _ in range(3)] == [(2, 2), (0, 2), (2, 3)]
