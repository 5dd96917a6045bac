from itertools import permutations

import pytest

from engine.chance import Chance
from engine.games.fourletters import GAME
from engine.games.fourletters.dictionary import COARSE, Dictionary, shipped
from engine.games.fourletters.spelling import best_word, points_for
from engine.highwire.deck import DECK
from tools import make_word_list
from tools.measure_hands import share_that_spell


@pytest.mark.skipif(not make_word_list.SCOWL.is_dir(), reason="Debian's scowl is not installed")
@pytest.mark.parametrize(("name", "level"), make_word_list.LEVELS.items())
def test_the_shipped_lists_are_scowl_without_the_slurs(name, level):
    extracted = make_word_list.four_letter_words(make_word_list.SCOWL, level)
    assert shipped(name) == extracted - shipped("slurs")


def test_the_manual_counts_the_words_rightly():
    assert f"full ({len(shipped('full')):,} words)" in GAME.manual
    assert f"everyday ({len(shipped('everyday')):,})" in GAME.manual


def test_the_bot_says_only_polite_everyday_words():
    sayable = set(Dictionary("full").sayable.values())
    assert len(sayable) > 500
    assert sayable <= shipped("everyday") - COARSE


def test_five_random_cards_nearly_always_spell_something():
    assert share_that_spell("everyday", hands=1000) > 0.99


def test_scoring_agrees_with_trying_every_order_of_the_letters():
    chance, dictionary = Chance("brute force"), Dictionary("full")
    sayable = shipped("everyday") - COARSE
    for _ in range(15):
        hand, best = chance.sample(range(55), 5), {}
        tiles = [(letter.lower(), card) for card in hand for letter in DECK[card].letters]
        for order in permutations(tiles, 4):
            if (word := "".join(letter for letter, _ in order)) in sayable:
                points = sum(DECK[card].pips for card in {card for _, card in order})
                best[word] = max(best.get(word, 0), points)
        assert {word: points_for(word, hand) for word in best} == best
        assert best_word(hand, dictionary.sayable).points == max(best.values())
