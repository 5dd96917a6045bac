import re
from hashlib import sha256
from itertools import permutations

import pytest

from engine.chance import Chance
from engine.games.fourletters import GAME
from engine.games.fourletters.dictionary import COARSE, Dictionary, built_in, shipped
from engine.games.fourletters.pieces import Options, Spell
from engine.games.fourletters.spelling import best_word, points_for
from engine.highwire.deck import DECK
from engine.inputs import Setup
from engine.match import Match
from tests.engine.games.fourletters.positions import holding
from tests.engine.tables import deal
from tools.measure_hands import share_that_spell


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("full", "dde63f56c3b3068e"),
        ("everyday", "9992ea2adc41e0ad"),
        ("added", "7c13d6889fdac9cd"),
        ("slurs", "3b310cd5cc6911e0"),
    ],
)
def test_the_lists_that_judged_saved_games_never_change(name, digest):
    listing = "".join(f"{word}\n" for word in sorted(shipped(name)))
    assert sha256(listing.encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("source", ["full", "everyday"])
def test_everyday_words_that_scowl_lacks_are_known(source):
    words = deal(GAME, 1, dictionary=source).state.dictionary.words
    assert words >= {"cafe", "tech", "meds", "carb", "wifi", "chai", "dojo", "udon", "geek"}
    assert all(re.fullmatch("[a-z]{4}", word) for word in words)
    assert not words & shipped("slurs")


@pytest.mark.parametrize(("version", "strikes"), [(1, 1), (2, 0)])
def test_a_game_keeps_the_words_that_it_was_dealt_with(version, strikes):
    match = Match.deal(GAME, Setup("seed", 1, Options(rounds=5), version=version))
    match = holding(match, "TA ME DL BO SO")
    match.play(0, Spell("meds"))
    assert match.state.strikes == [strikes]


def test_the_manual_counts_the_words_rightly():
    assert f"full ({len(built_in('full')):,} words)" in GAME.manual
    assert f"everyday ({len(built_in('everyday')):,})" in GAME.manual


def test_the_bot_says_only_polite_everyday_words():
    sayable = set(Dictionary("full", added=True).sayable.values())
    assert len(sayable) > 500
    assert sayable <= built_in("everyday") - COARSE


def test_five_random_cards_nearly_always_spell_something():
    assert share_that_spell("everyday", hands=1000) > 0.99


def test_scoring_agrees_with_trying_every_order_of_the_letters():
    chance, dictionary = Chance("brute force"), Dictionary("full", added=True)
    sayable = built_in("everyday") - COARSE
    for _ in range(15):
        hand, best = chance.sample(range(55), 5), {}
        tiles = [(letter.lower(), card) for card in hand for letter in DECK[card].letters]
        for order in permutations(tiles, 4):
            if (word := "".join(letter for letter, _ in order)) in sayable:
                points = sum(DECK[card].pips for card in {card for _, card in order})
                best[word] = max(best.get(word, 0), points)
        assert {word: points_for(word, hand) for word in best} == best
        assert best_word(hand, dictionary.sayable).points == max(best.values())
