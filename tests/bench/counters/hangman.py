"""Plain Hangman for two: an order of letters, and when to try a word.

`smart` is held to a person's pace, and so is every strategy here: it knows only everyday words,
and thinks of those that fit only once half of the letters show. Until then it goes by habit.
"""

from collections import Counter

from engine.games.hangman import GAME
from engine.games.hangman import pieces as p
from engine.games.hangman.words import pattern_of
from engine.mechanics.dictionary import listed_in
from tests.bench.counters.family import Family

VOWELS = "aeiou"
ORDERS = {
    "of print": "etaoinshrdlcumwfgypbvkjxqz",
    "of the dictionary": "eiartnoslcupdmhgybfvwkxzqj",
    "vowels first": "eaioutrnslcdpmhgybfvwkxzqj",
    "consonants first": "rtnsleaiocdpmuhgybfvwkxzqj",
}
ENDINGS = ("tion", "ing", "ment", "ate", "ly", "er", "al")


def by_habit(habits, view, unused):
    for ending in ENDINGS if habits.completes_endings else ():
        pairs = list(zip(view.shown[-len(ending) :], ending, strict=True))
        missing = [letter for shown, letter in pairs if shown != letter]
        fits = all(
            shown == letter or (shown == p.BLANK and letter in unused) for shown, letter in pairs
        )
        if fits and 0 < 2 * len(missing) <= len(ending):
            return missing[0]
    vowels = sum(letter in VOWELS for letter in view.shown)
    has_enough = vowels >= habits.enough_vowels * len(view.shown)
    return min(unused, key=lambda letter: has_enough and letter in VOWELS)


def play(habits, seen, chance):
    view = seen.view
    unused = [letter for letter in ORDERS[habits.order] if letter not in view.named]
    if view.shown.count(p.BLANK) > habits.thinks_with_blanks * len(view.shown):
        return p.Letter(by_habit(habits, view, unused))
    fitting = listed_in(habits.thinks_of).matching(pattern_of(view.shown, view.named))
    words = [word for word in fitting if word not in view.tried]
    holding = Counter(letter for word in words for letter in set(word))
    best = max(unused, key=holding.__getitem__)
    among = habits.tries_among if view.misses_left > 1 else habits.tries_at_the_last_among
    is_sure_to_hit = habits.takes_sure_letters and holding[best] == len(words) > 1
    if 0 < len(words) <= among and not is_sure_to_hit:
        return p.Try(chance.choice(words))
    return p.Letter(best)


FAMILY = Family(
    GAME,
    players=2,
    play=play,
    habits={
        "order": tuple(ORDERS),
        "enough_vowels": (1, 0.2, 0.3, 0.4),
        "completes_endings": (False, True),
        "thinks_with_blanks": (0.5, 0.35),
        # A regular has noticed that the bot sets common words, and no plurals or tenses.
        "thinks_of": ("common", "everyday"),
        "tries_among": (2, 1, 3, 5),
        "tries_at_the_last_among": (2, 1, 5),
        "takes_sure_letters": (True, False),
    },
    starts=[
        {},
        {"order": "vowels first", "thinks_of": "everyday", "tries_among": 1},
        {"order": "of the dictionary", "enough_vowels": 0.3, "completes_endings": True},
    ],
    search_games=2000,
    fresh_games=1200,
)
