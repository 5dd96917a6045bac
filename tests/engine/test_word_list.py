"""Our words, pasted lists, and not repeating a word."""

import pytest

from engine.chance import Chance
from engine.mechanics.word_list import freshest, our_words, read_list, wrong_length
from engine.moves import Refusal

WORDS = ("apple", "ice cream", "yo-yo", "café")


def test_our_list_is_long_and_holds_the_highwire_words():
    assert len(our_words()) >= 400
    assert {"ladder", "bakery", "bus driver"} <= set(our_words())
    assert read_list("\n".join(our_words())) == our_words()


@pytest.mark.parametrize(
    "pasted",
    [
        "apple, ice cream, yo-yo, café.",
        "\ufeffApple\r\nIce  Cream\r\n\r\nYO-YO\r\nCafe\u0301\r\n",
        "1. apple\n2) ice cream\n3 - yo-yo\n4\tcafé",
        "1. apple 2. ice cream 3. yo-yo 4. café",
        "Our words:\n- apple\n* ice cream\n• yo-yo\n- café",
        "“apple”; ‘ice cream’; 'yo-yo' | \"café\"",
        '["apple", "ice cream", "yo-yo", "café", "CAFE", "icecream"]',
        "```csv\napple,ice cream,yo-yo,café\n```",
        "**apple**\t||ice cream||\t@yo-yo\t`café`",
    ],
)
def test_any_usual_form_gives_the_same_words(pasted):
    assert read_list(pasted) == WORDS


def test_spaces_separate_where_nothing_else_does():
    assert read_list("ant bee cat dog\neel fox") == ("ant", "bee", "cat", "dog", "eel", "fox")


def test_a_refusal_gives_the_number():
    assert "has 4 words, and this game needs 25" in wrong_length(WORDS, 25)
    assert "the most is 500" in wrong_length(our_words(), 25)
    assert wrong_length(WORDS, 4) is None
    with pytest.raises(Refusal, match="the most is 24 letters"):
        read_list("ant, bee, " + "z" * 25)


def test_a_word_is_repeated_only_when_it_must_be():
    drawn = freshest(list("abcdef"), list("zabcd"), 4, Chance("seed"))
    assert (set(drawn[:2]), set(drawn[2:])) == ({"e", "f"}, {"a", "b"})
