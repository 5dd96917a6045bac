"""Plain Boggle for two: which variations to try on each word that is found.

`smart` is held to a person's pace, and so is every strategy here. It knows only everyday words,
spots them as often as `smart` does, and writes no more of them. Trying a variation takes time from
spotting. That time is a guess, and the figure depends on it.
"""

from math import log

from engine.games.boggle import GAME
from engine.games.boggle import pieces as p
from engine.games.boggle.grid import everyday_words
from tests.bench.counters.family import Family

A_MINUTE, A_LETTER, MOST_A_MINUTE = 0.2, 0.65, 10
"""As for `smart`: the chance of spotting a word of three letters, and what a letter does to it."""
SECONDS_TO_TRY = {"plural": 1, "ending": 3, "beginning": 3, "part": 2, "rhyme": 4, "anagram": 5}
NEVER = 99


def is_variation(kind, word, other):
    match kind:
        case "plural":
            return other in (f"{word}s", f"{word}es")
        case "ending":
            return other in (word + ending for ending in ("d", "ed", "r", "er", "ing", "y", "e"))
        case "beginning":
            return other[1:] == word
        case "part":
            return other in word
        case "rhyme":
            return other[1:] == word[1:]
    return sorted(other) == sorted(word)


def seconds_to_spot(word, chance):
    return 60 * log(1 - chance.fraction()) / log(1 - A_MINUTE * A_LETTER ** (len(word) - 3))


def found(habits, view, chance):
    words, written, spent = everyday_words(view.grid), [], 0
    for spotted_at, spotted in sorted((seconds_to_spot(word, chance), word) for word in words):
        fresh = [] if spotted in written else [spotted]
        written += fresh if spotted_at + spent < 60 * view.options.minutes else []
        for word in fresh:
            for kind, seconds in SECONDS_TO_TRY.items():
                if len(word) < getattr(habits, f"tries_{kind}_from"):
                    continue
                spent += seconds
                if spotted_at + spent >= 60 * view.options.minutes:
                    return written
                more = [w for w in words if w not in written and is_variation(kind, word, w)]
                written += more
                fresh += more if habits.varies_variations else []
    return written


def play(habits, seen, chance):
    view = seen.view
    if view.done:
        return None
    if view.words:
        return p.Done()
    words = [word for word in found(habits, view, chance) if len(word) >= habits.writes_from]
    written = words[: MOST_A_MINUTE * view.options.minutes]
    return p.Write(" ".join(written)) if written else p.Done()


FAMILY = Family(
    GAME,
    players=2,
    play=play,
    habits={
        # Each is a word's length.
        **{f"tries_{kind}_from": (NEVER, 3, 4, 5) for kind in SECONDS_TO_TRY},
        "writes_from": (3, 4),
        "varies_variations": (False, True),
    },
    starts=[{}, {"tries_plural_from": 3}, {f"tries_{kind}_from": 4 for kind in SECONDS_TO_TRY}],
    search_games=2000,
    fresh_games=1000,
)
