"""Plain Four Letters for two: drafting for pips, vowels and handy letters, or to spite the rival.

`smart` is held to the everyday words, and so is every strategy here. A strategy does what a person
could: it looks for a word in the cards that it can see, and imagines no cards to come.
"""

from engine.games.fourletters import GAME
from engine.games.fourletters import pieces as p
from engine.games.fourletters.spelling import best_word, letters_of, pips_of
from tests.bench.counters.family import Family

VOWELS, HANDY, AWKWARD = "aeiou", "lnrstdp", "jqvxz"


def liking(habits, cards, words):
    letters = letters_of(cards)
    vowels = sum(letter in VOWELS for letter in letters)
    worth = habits.a_pip * pips_of(cards) + habits.a_vowel * min(vowels, habits.vowels_wanted)
    worth += habits.a_handy_letter * len(set(letters) & set(HANDY))
    worth -= habits.an_awkward_letter * sum(letter in AWKWARD for letter in letters)
    worth -= habits.a_repeat * (len(letters) - len(set(letters)))
    if len(cards) < habits.looks_for_words_from:
        return worth
    word = best_word(cards, words)
    if len(cards) == p.HAND_SIZE:
        return word.points if word else -habits.a_strike
    return worth + (habits.a_word + habits.a_point * word.points if word else 0)


def play(habits, seen, chance):
    view, words = seen.view, seen.view.dictionary.sayable
    hand, theirs = view.hands[seen.seat], view.hands[1 - seen.seat]
    if not view.offer:
        best = best_word(hand, words)
        return p.Spell(best.text) if best else p.Pass()
    worth = {card: liking(habits, [*hand, card], words) for card in view.offer}
    spite = habits.spite_at_the_last if len(theirs) == p.HAND_SIZE - 1 else habits.spite
    if spite and len(theirs) == len(hand) and len(view.offer) > 2:
        to_them = {card: liking(habits, [*theirs, card], words) for card in view.offer}
        for card in view.offer:
            worth[card] -= spite * max(to_them[left] for left in view.offer if left != card)
    return p.Take(max(worth, key=worth.get))


FAMILY = Family(
    GAME,
    players=2,
    play=play,
    habits={
        "a_pip": (1, 0.5, 2),
        "a_vowel": (3, 0, 1.5, 6),
        "vowels_wanted": (2, 1, 3),
        "a_handy_letter": (1, 0, 2),
        "an_awkward_letter": (2, 0, 5),
        "a_repeat": (0, 1, 2),
        "looks_for_words_from": (4, 3, 5),
        "a_word": (0, 3, 8),
        "a_point": (0.3, 0, 1),
        "a_strike": (5, 0, 15),
        "spite": (0, 0.5, 1),
        "spite_at_the_last": (1, 0, 0.5),
    },
    starts=[
        {},
        {"a_vowel": 0, "a_handy_letter": 0, "an_awkward_letter": 0, "looks_for_words_from": 5},
        {"spite": 1, "a_vowel": 1.5},
    ],
    search_games=1000,
    fresh_games=600,
)
