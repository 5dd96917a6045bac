"""Scripted games that earn an achievement, each beside one that just fails to."""

import pytest

from engine.games.werewolf.pieces import Choose, Use
from tests.engine.earning import earners
from tests.engine.games.werewolf.positions import day, sleep, table


@pytest.mark.parametrize(("target", "earning"), [(0, [1]), (2, None)], ids=["wolf", "villager"])
def test_the_hunters_shot_wins_the_game(target, earning):
    match = sleep(table("werewolf hunter villager*5"), {0: 1})
    match.play(1, Choose(target))
    if not match.outcome:
        day(match, 0)
    assert 1 in match.outcome.winners
    assert earners(match).get("hunters_shot") == earning


def test_a_shot_that_leaves_another_wolf_does_not():
    match = sleep(table("werewolf*2 hunter villager*5"), {0: 2, 1: 2})
    match.play(2, Choose(0))
    assert "hunters_shot" not in earners(day(match, 1))


@pytest.mark.parametrize(("guarded", "earning"), [(2, [1]), (3, None)])
def test_the_healer_protects_the_very_victim(guarded, earning):
    match = sleep(table("werewolf healer villager*5"), {0: 2, 1: guarded})
    assert earners(day(match, 0)).get("guarded") == earning


@pytest.mark.parametrize(
    ("saves", "poisoned", "earning"), [(True, 0, [1]), (False, 0, None), (True, 3, None)]
)
def test_the_witch_uses_both_potions_well(saves, poisoned, earning):
    potions = [(1, Use("save", 2))] * saves + [(1, Use("poison", poisoned))]
    match = sleep(table("werewolf witch villager*5"), {0: 2}, late=potions)
    if not match.outcome:
        day(match, 0)
    assert earners(match).get("both_potions") == earning
