import pytest

from engine.mechanics.dictionary import FOLDER, Words, is_word, listed_in, sayable
from tools import make_word_list


def lines(name):
    return (FOLDER / f"{name}.txt").read_text().split()


@pytest.mark.skipif(not make_word_list.SCOWL.is_dir(), reason="Debian's scowl is not installed")
def test_the_shipped_lists_are_what_the_tool_builds():
    for name, words in make_word_list.lists(make_word_list.SCOWL).items():
        assert lines(name) == sorted(words)


@pytest.mark.parametrize("name", sorted(file.stem for file in FOLDER.glob("*.txt")))
def test_a_list_is_in_order_and_is_searched_from_end_to_end(name):
    words = lines(name)
    assert words == sorted(words) == listed_in(name).matching("[a-z]+")
    assert all(word in listed_in(name) for word in [*words[::997], words[-1]])


def test_only_whole_words_are_found():
    words = Words(b"ant\nants\nbee\n")
    assert not any(text in words for text in ["", "a", "an", "nts", "bees", "zoo", "ant\nants"])
    assert words.matching("[a-z]{3}") == ["ant", "bee"]


def test_both_spellings_count_and_names_and_slurs_do_not():
    assert all(map(is_word, ["colour", "color", "wifi", "cafes", "quixotic"]))
    assert not any(map(is_word, ["london", "zzzq", *lines("slurs")]))


def test_the_bot_says_nothing_coarse():
    assert sayable(["grape", "rape", "raping", "whores", "class"]) == ["grape", "class"]
    settable = lines("common") + lines("uncommon")
    assert sayable(settable) == settable and set(settable) < set(lines("everyday"))
