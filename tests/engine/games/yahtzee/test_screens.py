from types import SimpleNamespace

import pytest

from bot.conformance.suite import choices_of, pages
from engine.events import EVERYONE, Entry
from engine.games.yahtzee import GAME
from engine.games.yahtzee.card import Box
from engine.games.yahtzee.pieces import Roll, Rolled, Score
from engine.icons import resolved
from engine.mechanics.dice import selections, throws
from engine.moves import Refusal
from tests.engine.games.yahtzee.positions import dice, table
from tests.engine.tables import NAMES, time_out


def panel(match):
    return GAME.screens.panel(match.scene(0, NAMES))


def test_each_open_box_shows_what_it_would_score():
    assert str(panel(table("33355", fives=15, chance=22)).blocks[0]).splitlines()[1:-1] == [
        "Ones   +0  3 of a kind +19",
        "Twos   +0  4 of a kind +0",
        "Threes +9  Full house  +25",
        "Fours  +0  Sm straight +0",
        "Fives  15  Lg straight +0",
        "Sixes  +0  Yahtzee     +0",
        "Bonus  ·   Chance      22",
    ]


def test_every_hold_also_rolls_and_is_within_three_presses():
    """A menu takes two: one to open it, and one to choose."""
    for rolled in [dice("12356"), *list(throws(5))[::9]]:
        found = pages(table(rolled), 0)
        choices = [c for screen in found.values() for c in choices_of(screen) if not c.draft]
        held = {c.action.held for c in choices if isinstance(c.action, Roll)}
        assert held == set(selections(rolled)[:-1])
        assert len(found) == (2 if len(set(rolled)) == 5 else 1)


def test_likely_moves_are_buttons():
    buttons = panel(table("23345")).controls[0].choices
    assert [b.label for b in buttons] == ["Hold 2 3 4 5", "Hold 3 3", "Small straight +30"]


@pytest.mark.parametrize("typed", ["335", "3 3 5", " 5, 3 and 3.", "“3-3-5”", "３３５"])
def test_dice_are_typed_in_any_usual_way(typed):
    scene = table("13356").scene(0, NAMES)
    move = GAME.verbs["hold"].move(SimpleNamespace(game=GAME), scene, {"dice": typed})
    assert move == Roll(dice("335"), 1)


def test_typed_dice_are_suggested_or_refused():
    scene, hold, at = table("33335").scene(0, NAMES), GAME.verbs["hold"], SimpleNamespace(game=GAME)
    assert hold.suggest(at, scene, "held", {"dice": "53"}) == ["3 3 3 5", "3 3 5", "3 5"]
    for typed in ("sixes", "3 7"):
        with pytest.raises(Refusal, match="numbers that the dice show"):
            hold.move(at, scene, {"dice": typed})


def test_the_recap_tells_the_costliest_choice_and_leaves_out_the_clock():
    match = table("23456")
    match.history[:] = [Entry(Rolled(0, match.state.hands[0]), EVERYONE)]
    match.play(0, Score(Box.TWOS))
    time_out(match)
    (verdict,) = GAME.screens.recap(match.story(NAMES, stopped=True))[0].lines
    assert resolved(verdict).splitlines()[:3] == [
        "**P0**, round 1, roll 1: 2 3 4 5 6",
        "Chosen: Twos",
        "Best: Large straight",
    ]
