import pytest

from engine.games.werewolf import GAME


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
