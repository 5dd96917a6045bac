import re
from io import BytesIO

from PIL import Image

from bot.art import icon_name, icon_png
from bot.delivery.transport.emojis import icons_of
from engine.cards import Emblem, Face, Ink, playing_face
from engine.games import catalogue
from engine.icons import CARD_BACK, COIN, Icon, Shape

SKIP = Face("", Ink.RED, Emblem.SKIP, suit=Emblem.CIRCLE)
DIFFERENT = [
    CARD_BACK,
    COIN,
    *(Icon.of(playing_face(card)) for card in (0, 9, 39, 52)),
    *(Icon(mark, Ink.RED, n) for mark in (Emblem.STAR, Emblem.SQUARE) for n in ("", "7", "+2")),
    Icon.of(SKIP),
    Icon.of(SKIP, spent=True),
    Icon.of(Face("", Ink.RED, Emblem.SKIP, suit=Emblem.STAR)),
    Icon.of(Face("", Ink.RED, Emblem.REVERSE, suit=Emblem.CIRCLE)),
    *(Icon(Emblem.CROWN, Ink.YELLOW, n, s) for n in ("", "6") for s in (Shape.CARD, Shape.DISC)),
    *(Icon.of(Face("", die=pips)) for pips in range(1, 7)),
]


def test_icons_fill_their_square_and_differ_in_picture_and_name():
    pngs = set(map(icon_png, DIFFERENT))
    assert len(pngs) == len(set(map(icon_name, DIFFERENT))) == len(DIFFERENT)
    for png in pngs:
        image = Image.open(BytesIO(png))
        left, top, right, bottom = image.getbbox()
        assert image.size == (128, 128) and min(right - left, bottom - top) >= 120
        assert image.getpixel((0, 0))[3] == 0


def test_the_games_icons_have_names_that_discord_accepts_and_fit_its_allowance():
    names = set(map(icon_name, [*DIFFERENT, *icons_of(catalogue().values())]))
    assert all(re.fullmatch(r"\w{2,32}", name, re.ASCII) for name in names)
    assert len(names) <= 2000
