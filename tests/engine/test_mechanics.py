import pytest

from engine.mechanics.teams import Position, seated
from engine.mechanics.typed import is_guess_of, words_in
from engine.screen import Columns

RED, BLUE = Position("red", "Red"), Position("blue", "Blue")


@pytest.mark.parametrize(
    ("wishes", "order"),
    [
        (["", "", "", ""], [0, 1, 2, 3]),
        (["red", "red", "", ""], [0, 2, 1, 3]),
        (["", "blue", "blue", "blue"], [0, 1, 3, 2]),
        (["gone", "", "", "red"], [3, 0, 1, 2]),
    ],
)
def test_wishes_for_a_team_are_met_in_order(wishes, order):
    assert seated([RED, BLUE, RED, BLUE], wishes) == order


def test_words_are_read_as_a_phone_types_them():
    typed = "\ufeff“Café”,  DON’T;\r\nŒuvre\u00a0straße."
    assert words_in(typed) == ["cafe", "dont", "oeuvre", "strasse"]


def test_a_guess_may_be_plural_but_not_another_word():
    right = [
        ("ice cream", "Ice-creams!"),
        ("berry", "berries"),
        ("wolf", "Wolves"),
        ("box", "boxes"),
    ]
    assert all(is_guess_of(*pair) for pair in right)
    assert not any(is_guess_of(*pair) for pair in [("cat", "cart"), ("cat", ""), ("glass", "glas")])


def test_a_name_cannot_break_out_of_columns():
    assert str(Columns([["```\n@x", "B"], ["1", "22"]])) == "```\n''' @x B\n1      22\n```"
