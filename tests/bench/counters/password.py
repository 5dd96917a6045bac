"""A Password pair with habits: how it picks a clue, when it withholds one, and how it guesses.

Four is the smallest table with two teams. Nothing plain can give a clue, so the pair goes by
`smart`'s table of associations, and misjudges a link as much as `smart` does.
"""

from collections import Counter
from functools import cache
from itertools import islice

from engine.games.password import GAME
from engine.games.password import pieces as p
from engine.mechanics.associations import associations
from engine.mechanics.clues import clash, is_fair
from engine.mechanics.typed import folded
from engine.mechanics.word_list import our_words
from tests.bench.counters.family import Family

BLUR = 0.7
NEVER = -99


@cache
def spellings():
    return {folded(word): word for word in our_words()}


def suggested(habits, view, clue):
    """How strongly this clue, with those before it, suggests each word not yet ruled out."""
    weights = {tried.clue: habits.an_earlier_clue for tried in view.attempts if tried.clue}
    links = Counter()
    for word, weight in (weights | {clue: 1}).items():
        for target, link in associations().suggested_by(word).items():
            links[target] += weight * min(link, habits.sure_at)
    for word in (clue, *weights, *(tried.guess for tried in view.attempts)):
        del links[folded(word)]
    return links


def give(habits, view):
    password = folded(view.password)
    said = [word for tried in view.attempts for word in (tried.clue, tried.guess) if word]
    fair = (c for c in associations().clues_for(password) if is_fair(c, [view.password, *said]))
    worth, margin = {}, {}
    for clue in islice(fair, habits.clues_tried):
        links = suggested(habits, view, clue)
        link = links.pop(password, 0)
        rival = max(links.values())
        worth[clue], margin[clue] = link - habits.minds_other_words * rival, link - rival
    best = max(worth, key=worth.get, default=None)
    # A clue that falls short helps the other team, who guess next.
    return p.Pass() if best is None or margin[best] < habits.withholds_under else p.Clue(best)


def guess(habits, view, chance):
    links = suggested(habits, view, view.clue)
    blurred = {word: link + chance.between(-BLUR, BLUR) for word, link in links.items()}
    clues = [view.clue, *(tried.clue for tried in view.attempts if tried.clue)]
    words = (spellings()[word] for word in sorted(blurred, key=blurred.get, reverse=True))
    word = next((word for word in words if not any(clash(clue, [word]) for clue in clues)), None)
    return p.Guess(word) if word else p.Pass()


def play(habits, seen, chance):
    return guess(habits, seen.view, chance) if seen.view.clue else give(habits, seen.view)


FAMILY = Family(
    GAME,
    players=4,
    teams=True,
    play=play,
    habits={
        "clues_tried": (24, 1, 8),
        "minds_other_words": (0.3, 0, 0.6, 1),
        "withholds_under": (NEVER, -0.5, 0, 0.5),
        "an_earlier_clue": (1, 0, 0.5),
        "sure_at": (6, 5, 11),
    },
    starts=[{}, {"clues_tried": 1}, {"minds_other_words": 1, "sure_at": 11}],
    search_games=1200,
    fresh_games=800,
)
