import pytest

from engine.chance import Chance
from engine.games.werewolf import GAME, deals
from engine.games.werewolf.balance import EVEN, lean
from engine.games.werewolf.keys import tidy_roles


@pytest.mark.parametrize("roles", ["party", "sleuths", "chaos"])
def test_by_the_weights_a_preset_is_near_even_at_every_size(roles):
    for players in range(7, 17):
        dealt = deals.cards(players, GAME.options(roles=roles), Chance("seed"))
        assert abs(lean(dealt, players)) <= 1.5 * EVEN


@pytest.mark.parametrize(
    ("custom", "words"),
    [
        ("werewolf 4", "favour the wolves."),
        ("werewolf 3, serial_killer", "favour the wolves or a lone killer."),
        ("werewolf, seer, witch, healer, mason 2", "favour the village."),
    ],
)
def test_the_lobby_says_which_side_a_list_favours(custom, words):
    assert GAME.screens.balance(10, GAME.options(roles="custom", custom=custom)).endswith(words)


def test_the_lobby_says_nothing_of_a_preset():
    assert GAME.screens.balance(10, GAME.options(roles="party")) == ""


@pytest.mark.parametrize("typed", ["fox 2", "Fox x2", "2x fox", "fox, fox"])
def test_the_x_of_a_fox_is_not_read_as_times(typed):
    assert tidy_roles(typed) == tidy_roles(tidy_roles(typed)) == "fox 2"
