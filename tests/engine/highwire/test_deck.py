from collections import Counter
from itertools import combinations_with_replacement
from string import ascii_uppercase

import pytest

from engine.cards import JOKER, playing_face
from engine.chance import Chance
from engine.highwire.deck import DECK, Kind
from engine.highwire.screens import drawn_card, drawn_word
from engine.mechanics.dice import described, roll, rolled_dice
from engine.moves import Refusal
from engine.words import in_language
from tests.pseudo import pseudo_language, unmarked


def test_each_domino_of_the_double_nine_set_is_on_one_card():
    dominoes = sorted(card.face.domino for card in DECK)
    assert dominoes == list(combinations_with_replacement(range(10), 2))


def test_each_card_has_its_own_two_letters_and_every_letter_is_there():
    assert {len(card.letters) for card in DECK} == {2}
    assert len({frozenset(card.letters) for card in DECK}) == 55
    assert {letter for card in DECK for letter in card.letters} == set(ascii_uppercase)


def test_the_playing_cards_are_a_standard_deck_and_three_jokers():
    assert [card.number for card in DECK] == list(range(55))
    plain = Counter(card.face.label.split()[0] for card in DECK)
    assert plain == {**{playing_face(card).label: 1 for card in range(JOKER)}, "Joker": 3}


def test_die_faces_are_as_even_as_55_allows():
    faces = Counter(card.face.die for card in DECK)
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert set(faces.values()) == {9, 10}


def test_legacy_ranks_make_up_five_games():
    games = Counter(card.legacy.split(":")[0] for card in DECK)
    assert games == {"Love Letter": 16, "Coup": 15, "Werewolf": 9, "Banana": 3, "Zip Zap Zop": 12}


def test_uno_faces_are_thirteen_of_each_colour_and_three_wilds():
    colours = Counter(card.uno.split()[0] for card in DECK)
    assert colours == {"Red": 13, "Yellow": 13, "Green": 13, "Blue": 13, "Wild": 3}
    assert [face for face, n in Counter(card.uno for card in DECK).items() if n > 1] == ["Wild"]


@pytest.mark.parametrize("kind", Kind)
def test_no_word_is_on_two_cards(kind):
    assert len({card.words[kind] for card in DECK} - {""}) == 55


def test_a_face_says_in_words_all_that_its_picture_shows():
    face = DECK[0].face
    assert (face.index, face.letters, face.domino, face.die) == ("A", "HE", (1, 8), 1)
    assert face.label == "A♣ HE 1-8 ⚀"


def test_a_drawn_card_comes_with_everything_printed_on_it():
    screen = drawn_card(Chance("draw"))
    (card,) = [card for card in DECK if [card.face] == screen.blocks[0].faces]
    text = "\n".join(map(str, screen.blocks))
    assert all(fact in text for fact in (card.legacy, card.uno, *card.words.values()))


@pytest.mark.parametrize("kind", Kind)
def test_a_drawn_word_is_of_the_kind_asked_for(kind):
    (word,) = drawn_word(kind, Chance(kind)).blocks
    assert word.strip("*") in {card.words[kind] for card in DECK}


def test_dice_are_even():
    faces = Counter(roll(60_000, 6, Chance("dice")))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    # Rolling by the cards' own faces would give about 10,900 ones.
    assert all(9_650 < count < 10_350 for count in faces.values())


def test_a_roll_shows_its_working():
    assert described([4], 6) == "1 die: **4**"
    assert described([17, 3], 20) == "2 dice of 20 sides: 17 + 3 = **20**"


@pytest.mark.parametrize(
    ("dice", "sides", "reason"),
    [(0, 6, "1 to 20 dice"), (21, 6, "1 to 20 dice"), (1, 1, "sides"), (1, 101, "sides")],
)
def test_impossible_dice_are_refused(dice, sides, reason):
    with pytest.raises(Refusal, match=reason):
        rolled_dice(dice, sides, Chance("dice"))


def test_every_word_comes_through_the_catalogue():
    chance = Chance("words")
    with in_language(pseudo_language()):
        screens = [drawn_card(chance) for _ in range(200)]
        screens += [drawn_word(kind, chance) for kind in Kind]
        screens += [rolled_dice(dice, sides, chance) for dice in (1, 2) for sides in (6, 20)]
        said = " ".join(str(part) for screen in screens for part in (screen.title, *screen.blocks))
    assert unmarked(said, [card.letters for card in DECK]) == []
