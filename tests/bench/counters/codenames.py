"""A Codenames pair with habits: how much its clues dare, and how far its guesser goes.

Four is the smallest table with two teams. Nothing plain can give a clue, so the pair goes by
`smart`'s table of associations, and misjudges a link as much as `smart` does. Two people would
agree less about words than this pair does.
"""

from engine.games.codenames import GAME
from engine.games.codenames import pieces as p
from engine.mechanics.associations import associations
from engine.mechanics.clues import is_fair
from engine.mechanics.typed import folded
from tests.bench.counters.family import Family

BLUR = 0.4
NEVER = 99


def give(habits, view):
    """The clue that links most of its words more strongly than it links any other."""
    table, showing = associations(), view.showing
    words, owners = [folded(view.words[at]) for at in showing], [view.owners[at] for at in showing]
    own = [word for word, owner in zip(words, owners, strict=True) if owner is view.team]
    daring = habits.dares_at_the_end * (view.left[view.team.rival] <= habits.the_end_is_at)
    margins = {
        p.Owner.ASSASSIN: habits.clear_of_the_assassin,
        view.team.rival: habits.clear_of_rivals,
    }

    def meant(clue):
        links = list(zip(table.strengths(clue, words), owners, strict=True))
        others = (link + margins.get(owner, 0) for link, owner in links if owner is not view.team)
        bar = max(habits.least_link, *others) - daring
        ours = sorted((link for link, owner in links if owner is view.team), reverse=True)
        clear = [link for link in ours[: habits.most_meant] if link > bar]
        return len(clear), (clear or ours)[len(clear) - 1 if clear else 0] - bar

    clues = {clue for word in own for clue in table.clues_for(word)[: habits.clues_tried]}
    for (number, _), clue in sorted(((meant(clue), clue) for clue in clues), reverse=True):
        if is_fair(clue, (view.words[at] for at in showing)):
            return p.Clue(clue, max(1, number))
    return p.Pass()


def guess(habits, seen, chance):
    view = seen.view
    if seen.seat in view.pointing:
        return p.Guess(view.pointing[seen.seat])
    clues, enough = [view.clue.word], habits.guesses_from
    if view.guesses >= view.clue.number:
        clues = [e.word for e in seen.events if isinstance(e, p.Clued) and e.team is view.team]
        is_last_turn = view.left[view.team.rival] <= habits.guesses_blind_at
        enough = -NEVER if is_last_turn else habits.guesses_once_more_from
    words = [folded(view.words[at]) for at in view.showing]
    strengths = zip(*(associations().strengths(clue, words) for clue in clues), strict=True)
    links = dict(zip(view.showing, map(max, strengths), strict=True))
    best = max(links, key=lambda at: links[at] + chance.between(-BLUR, BLUR))
    return p.Point(best) if not view.guesses or links[best] >= enough else p.Pass()


def play(habits, seen, chance):
    return guess(habits, seen, chance) if seen.view.clue else give(habits, seen.view)


FAMILY = Family(
    GAME,
    players=4,
    teams=True,
    play=play,
    habits={
        "clues_tried": (96, 24),
        "most_meant": (4, 2, 3, 9),
        "least_link": (2.3, 1.5, 3),
        "clear_of_the_assassin": (1, 0.5, 2),
        "clear_of_rivals": (0.3, 0, 1),
        "the_end_is_at": (2, 1, 3),
        "dares_at_the_end": (0, 0.5, 1),
        "guesses_from": (1.9, 0, 2.5),
        "guesses_once_more_from": (NEVER, 2.5, 3.2),
        "guesses_blind_at": (0, 1, 2),
    },
    starts=[{}, {"most_meant": 2, "least_link": 3}, {"least_link": 1.5, "guesses_from": 0}],
    search_games=200,
    fresh_games=200,
)
