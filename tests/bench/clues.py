"""How well the computers' clues work for a guesser that is built from another model.

    pip install sentence-transformers wordllama
    python -m tests.bench.clues [--games 200] [--print-clues 100]

Neither guesser's model is in the table of associations. Each takes the words nearest to the
clue, as many as its number says, and never holds back.
"""

from argparse import ArgumentParser
from collections import Counter
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean, stdev

import numpy as np
import wordllama
from sentence_transformers import SentenceTransformer

from engine.chance import Chance
from engine.games.codenames import GAME, computer
from engine.games.codenames import pieces as p
from engine.inputs import Setup
from engine.match import Match
from engine.mechanics.word_list import our_words
from engine.selfplay import play_out


def vectors_from(embed):
    ours = dict(zip(our_words(), embed(list(our_words())), strict=True))

    @cache
    def vector(word):
        found = ours[word] if word in ours else embed([word])[0]
        return found / np.linalg.norm(found)

    return vector


def player(vector, spymaster, seen, chance):
    view = seen.view
    if view.clue is None:
        return spymaster(seen, chance)
    if view.guesses == view.clue.number:
        return p.Pass()
    best = max(view.showing, key=lambda place: vector(view.words[place]) @ vector(view.clue.word))
    return p.Guess(best) if view.pointing else p.Point(best)


def games(vector, spymaster, count, seed):
    for number in range(count):
        match = Match.deal(GAME, Setup(f"{seed}/{number}", 4, p.Options()))
        play_out(match, [partial(player, vector, spymaster)] * 4, Chance(seed, number))
        yield [entry.event for entry in match.history]


def interval(values):
    return f"{fmean(values):.3f} ± {1.96 * stdev(values) / len(values) ** 0.5:.3f}"


def report(name, played):
    turns = Counter()
    for game, events in enumerate(played):
        for event in events:
            if isinstance(event, p.TurnBegan):
                turn = game, event.number
                turns[turn] = 0
            elif isinstance(event, p.Guessed):
                turns[turn] += event.owner is event.team
    lost = [getattr(events[-1], "owner", None) is p.Owner.ASSASSIN for events in played]
    print(f"{name}: own words a turn {interval(list(turns.values()))}, assassin {interval(lost)}")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", default="clues")
    parser.add_argument("--print-clues", type=int, default=0)
    given = parser.parse_args()
    llama = wordllama.WordLlama.load(cache_dir=Path(wordllama.__file__).parent)
    models = {
        "all-MiniLM-L6-v2": SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2").encode,
        "WordLlama": llama.embed,
    }
    for name, embed in models.items():
        played = list(games(vectors_from(embed), computer.smart, given.games, given.seed))
        report(name, played)
    events = [event for game in played for event in game]
    clues = [
        f"{clue.word}: {', '.join(meant.words)}"
        for clue, meant in pairwise(events)
        if isinstance(meant, p.Meant)
    ]
    print(*clues[: given.print_clues], sep="\n")


if __name__ == "__main__":
    main()
