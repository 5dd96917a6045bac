import re
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from bot.art import picture
from bot.art.palette import PAPER
from bot.art.sprites import packed
from engine.cards import FACE_DOWN, JOKER, Emblem, Face, Ink, playing_face
from engine.mechanics.dice import die_face

CHARACTER = Face("Seer", Ink.PURPLE, Emblem.EYE, "Seer", "3")
COLOURED = Face("red 7", Ink.RED, index="7", suit=Emblem.CIRCLE)
MANY_PURPOSE = Face("card", index="Q", suit=Emblem.CLUBS, domino=(3, 9), letters="EW", die=4)
EACH_KIND = [CHARACTER, COLOURED, MANY_PURPOSE, playing_face(11), playing_face(JOKER), FACE_DOWN]


def seen(*faces):
    return Image.open(BytesIO(picture(faces))).convert("RGBA")


def test_a_die_by_itself_is_square():
    left, top, right, bottom = seen(die_face(4)).getchannel("A").getbbox()
    assert abs((right - left) - (bottom - top)) <= 2


def cards_in(image):
    """Count the opaque stretches along the middle of each row of cards."""
    alpha = image.getchannel("A")
    rows = re.finditer(b"\1+", bytes(alpha.getprojection()[1]))
    middles = [sum(row.span()) // 2 for row in rows]
    lines = [alpha.crop((0, y, alpha.width, y + 1)).tobytes() for y in middles]
    return sum(len(re.findall(b"\xff+", line)) for line in lines)


def test_every_emblem_has_a_drawing_of_its_own():
    pictures = {picture([Face("", emblem=emblem)] * 7) for emblem in Emblem}
    assert len(pictures) == len(Emblem)


@pytest.mark.parametrize(
    ("face", "changes"),
    [
        (CHARACTER, {"title": "Sage", "index": "4", "ink": Ink.RED, "suit": Emblem.STAR}),
        (COLOURED, {"index": "1", "ink": Ink.BLUE, "emblem": Emblem.SKIP}),
        (replace(COLOURED, emblem=Emblem.WILD), {"index": "+4", "suit": Emblem.STAR}),
        (playing_face(11), {"index": "K", "suit": Emblem.SPADES, "emblem": Emblem.CROWN}),
        (MANY_PURPOSE, {"index": "K", "suit": Emblem.SPADES, "letters": "EV", "die": 5}),
    ],
)
def test_each_part_of_a_face_shows(face, changes):
    for name, value in changes.items():
        assert picture([replace(face, **{name: value})]) != picture([face]), name


@pytest.mark.parametrize("pips", range(10))
def test_a_domino_has_as_many_pips_as_it_says(pips):
    def pale_area(count):
        card = seen(replace(MANY_PURPOSE, domino=(count, 0))).convert("L")
        return sum(level * pixels for level, pixels in enumerate(card.histogram()))

    one_pip = (pale_area(9) - pale_area(0)) / 9
    assert round((pale_area(pips) - pale_area(0)) / one_pip) == pips


def test_suits_differ_in_shape_even_in_the_largest_hand():
    def shapes(suit):
        return seen(*[replace(COLOURED, suit=suit)] * 108).convert("1", dither=Image.Dither.NONE)

    suits = [Emblem.CIRCLE, Emblem.SQUARE, Emblem.STAR, Emblem.TRIANGLE]
    assert len({shapes(suit).tobytes() for suit in suits}) == len(suits)


def test_a_long_title_stays_on_its_card():
    card = seen(replace(CHARACTER, title="The Wandering Ambassador of Wales"))
    left, _, right, bottom = card.getbbox()
    for x in (left + 5, right - 6):
        margin = card.crop((x, bottom - 38, x + 1, bottom - 13))
        assert margin.getcolors() == [(25, (*PAPER, 255))]


@pytest.mark.parametrize("face", [COLOURED, CHARACTER])
def test_any_hand_shows_every_card_in_a_shape_that_suits_a_phone(face):
    for count in (*range(1, 11), 20, 21, 22, 35, 36, 45, 46, 63, 64, 107, 108):
        image = seen(*[face] * count)
        assert image.width == 600 and 200 <= image.height <= 700
        assert cards_in(image) == count


@pytest.mark.parametrize("face", [COLOURED, CHARACTER])
def test_up_to_seven_cards_are_at_most_110_pixels_high_on_a_phone(face):
    assert max(seen(*[face] * count).height for count in range(1, 8)) <= 2 * 110


def test_titles_can_have_accents():
    letters = "áàâäãåąæçćčďéèêëęěğíìîïıłñńňóòôöõøőœřśšşßťúùûüůűýźżžÉÑÖŁİ"
    missing = "\N{SNOWMAN}"
    drawn = {picture([replace(CHARACTER, title=letter)] * 5) for letter in letters + missing}
    assert len(drawn) == len(letters) + 1


def test_cards_come_in_the_order_given():
    changed = ImageChops.difference(seen(CHARACTER, FACE_DOWN), seen(COLOURED, FACE_DOWN))
    assert changed.getbbox(alpha_only=False)[2] <= changed.width / 2


def test_a_picture_holds_nothing_but_pixels():
    png = picture(EACH_KIND)
    assert set(Image.open(BytesIO(png)).info) == {"transparency"}
    assert picture([replace(face, label="a secret") for face in EACH_KIND]) == png


def test_threads_drawing_at_once_get_the_same_bytes_as_one_alone():
    hands = [[face] for face in EACH_KIND] * 2
    alone = list(map(picture, hands))
    packed.cache_clear()
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(picture, hands)) == alone


def test_seven_cards_are_a_small_upload():
    assert len(picture([replace(COLOURED, index=str(n)) for n in range(7)])) < 16_000


def test_no_cards_is_an_error():
    with pytest.raises(ValueError, match="at least one card"):
        picture([])
