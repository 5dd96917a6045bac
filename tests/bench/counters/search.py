"""Finds the strategy of a family that does best against `smart`.

One game says little, so the search first lets every game count towards every habit in it. Then
whole strategies are compared on the same deals, and the worse half is dropped until one is left.
"""

from math import ceil, exp, log2
from statistics import fmean

from engine.chance import Chance

GENERATIONS = 12
LEARNING_RATE = 12
"""How far a generation's results move the odds of a habit."""
NEIGHBOURS = 11


def best_counter(family, games, seed):
    chance = Chance(f"search/{seed}")
    learnt = likeliest_habits(family, games * 2 // 5, chance, f"learn/{seed}")
    known = [learnt, *map(family.complete, family.starts)]
    leader = best_of(family, known, games // 5, f"known/{seed}")
    nearby = [neighbour(family, leader, chance) for _ in range(NEIGHBOURS)]
    return best_of(family, [leader, *nearby], games * 2 // 5, f"nearby/{seed}")


def likeliest_habits(family, games, chance, deals):
    """Each game draws its own habits, and those that win are drawn more often."""
    odds = {name: dict.fromkeys(values, 1.0) for name, values in family.habits.items()}
    for generation in range(GENERATIONS):
        drawn = [
            {name: chance.weighted([*each], [*each.values()]) for name, each in odds.items()}
            for _ in range(max(1, games // GENERATIONS))
        ]
        shares = [
            family.share(family.player(habits), f"{deals}/{generation}", number)
            for number, habits in enumerate(drawn)
        ]
        mean = fmean(shares)
        for habits, share in zip(drawn, shares, strict=True):
            for name, value in habits.items():
                odds[name][value] *= exp(LEARNING_RATE * (share - mean) / len(drawn))
    return {name: max(each, key=each.get) for name, each in odds.items()}


def neighbour(family, habits, chance):
    """The same strategy with one or two habits changed."""
    changed = chance.sample(family.habits, 1 + chance.below(2))
    return habits | {
        name: chance.choice([value for value in family.habits[name] if value != habits[name]])
        for name in changed
    }


def best_of(family, strategies, games, deals):
    wins = dict.fromkeys(range(len(strategies)), 0)
    rounds = ceil(log2(len(strategies)))
    for round_ in range(rounds):
        each = max(1, games // rounds // len(wins))
        for index in wins:
            wins[index] += family.wins(family.player(strategies[index]), f"{deals}/{round_}", each)
        kept = sorted(wins, key=wins.get, reverse=True)[: ceil(len(wins) / 2)]
        wins = {index: wins[index] for index in kept}
    return strategies[next(iter(wins))]
