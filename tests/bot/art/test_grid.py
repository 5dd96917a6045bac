"""A grid is a picture where it can be, and text where it cannot."""

from io import BytesIO

from PIL import Image

from bot.art import grid_picture
from bot.delivery.layout.components import Layout
from bot.delivery.layout.plainer import without_pictures
from engine.api import Cell, Emblem, Grid, Ink, Screen


def laid_out(grid, pictures):
    return Layout(pictures=pictures).message(Screen("", [grid]))


def test_a_refused_picture_leaves_the_same_text_as_no_picture():
    grid = Grid(((Cell("Qu"), Cell("A")), (Cell("B"), Cell("C"))))
    pictured = laid_out(grid, pictures=True)
    assert list(pictured.pictures.values()) == [grid]
    text = laid_out(grid, pictures=False).body["components"]
    assert without_pictures(pictured.body)["components"] == text
    assert text[0]["components"][0]["content"] == "```\nQu A\nB  C\n```"


def test_letters_that_the_font_lacks_are_shown_as_text():
    assert not laid_out(Grid(((Cell("寿司"),),)), pictures=True).pictures


def test_cells_differ_without_their_ink():
    cells = [
        Cell("Bank", Ink.RED),
        Cell("Bank", Ink.RED, Emblem.TRIANGLE),
        Cell("Bank", Ink.RED, Emblem.SKULL),
    ]
    pictures = {grid_picture(Grid(((cell,) * 5,) * 5)) for cell in cells}
    assert [Image.open(BytesIO(png)).size for png in pictures] == [(600, 360)] * 3
