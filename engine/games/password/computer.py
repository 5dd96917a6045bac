"""Computer givers and guessers, who go by the table of associations."""

from collections import defaultdict
from functools import cache
from itertools import islice

from engine.chance import Chance
from engine.computer import Observation
from engine.games.password import pieces as p
from engine.mechanics.associations import associations
from engine.mechanics.clues import clash, is_fair
from engine.mechanics.typed import folded
from engine.mechanics.word_list import our_words
from engine.moves import Move

SECONDS = 1.5
PEOPLE_FIRST = 0.7
"""The share of the clock for which a computer leaves the guess to the people on its team."""
CLUES_TRIED = 24
SURE = 6
"""A link any stronger than this is no easier to guess."""


def smart(seen: Observation[p.View], chance: Chance) -> Move | None:
    return _guess(seen, 0.7, chance) if seen.view.clue else _clue(seen.view, 2, chance)


def easy(seen: Observation[p.View], chance: Chance) -> Move | None:
    return _guess(seen, 3, chance) if seen.view.clue else _clue(seen.view, 8, chance)


def _clue(view: p.View, among_best: int, chance: Chance) -> Move:
    """A clue that suggests the password strongly, and little else."""
    table, password = associations(), folded(view.password)
    said = [word for tried in view.attempts for word in (tried.clue, tried.guess) if word]
    fair = (clue for clue in table.clues_for(password) if is_fair(clue, [view.password, *said]))
    clues = list(islice(fair, CLUES_TRIED))

    def worth(clue: str) -> float:
        (link,) = table.strengths(clue, [password])
        others = (s for word, s in table.suggested_by(clue).items() if word not in (clue, password))
        return link - max(others) / 3

    if not clues:
        return p.Pass(stumped=not table.knows(password))
    return p.Clue(chance.choice(sorted(clues, key=worth, reverse=True)[:among_best]))


def _guess(seen: Observation[p.View], blur: float, chance: Chance) -> Move | None:
    """The word of our list that all the clues together suggest most."""
    view = seen.view
    if seen.time_used < PEOPLE_FIRST and any(seat in seen.people for seat in view.guessers):
        return None
    if not associations().knows(view.clue):
        return p.Pass(stumped=True)
    clues = [view.clue, *(tried.clue for tried in view.attempts if tried.clue)]
    wrong = {folded(tried.guess) for tried in view.attempts}
    links: dict[str, float] = defaultdict(float)
    for clue in clues:
        for word, link in associations().suggested_by(clue).items():
            links[word] += min(link, SURE)
    blurred = {word: link + chance.between(-blur, blur) for word, link in links.items()}
    for word in sorted(blurred, key=blurred.__getitem__, reverse=True):
        if word not in wrong and not any(clash(clue, [_spelt()[word]]) for clue in clues):
            return p.Guess(_spelt()[word])
    return p.Pass()


@cache
def _spelt() -> dict[str, str]:
    return {folded(word): word for word in our_words()}
