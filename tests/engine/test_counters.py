"""The search for a counter to `smart`, and the families that it searches."""

from dataclasses import replace

import pytest

from engine.chance import Chance
from engine.computer import Level
from engine.games import farkle
from engine.games.farkle.pieces import Bank, Roll
from tests.bench.counters import families
from tests.bench.counters.family import Family
from tests.bench.counters.search import best_counter

FAMILIES = families()


class Lottery(Family):
    """Each habit that is set to 3 adds to the chance of winning, and no game is played."""

    def share(self, challenger, deals, number):
        (habits,) = challenger.args
        right = sum(getattr(habits, name) == 3 for name in "abc")
        return float(Chance(deals, number).happens(0.3 + 0.15 * right))


def test_the_search_finds_the_three_habits_that_matter_among_ten():
    family = Lottery(farkle.GAME, 2, print, dict.fromkeys("abcdefghij", range(5)))
    found = best_counter(family, 3000, "1")
    assert [found[name] for name in "abc"] == [3, 3, 3]


def banks_at(least, seen):
    enough = seen.view.bankable >= least and seen.prompt.of(Bank)
    return Bank() if enough else seen.prompt.of(Roll)[0]


def test_the_search_finds_a_weakness_planted_in_smart():
    greedy = replace(farkle.GAME, computers={Level.SMART: lambda seen, _: banks_at(4000, seen)})
    family = Family(
        greedy,
        players=2,
        play=lambda habits, seen, _: banks_at(habits.least, seen),
        habits={"least": (4000, 400)},
        options={"points": 2500},
    )
    found = best_counter(family, 300, "1")
    assert found == {"least": 400}
    assert family.wins(family.player(found), "fresh", 20) >= 14


def test_computers_know_that_an_allied_challenger_is_a_person():
    family, people = FAMILIES["werewolf"], set()

    def watchful(seen, chance):
        people.add(tuple(seen.people))
        return family.smart(seen, chance)

    watched = replace(family, game=replace(family.game, computers={Level.SMART: watchful}))
    watched.share(family.smart, "1", 3)
    assert people == {(3,)}


@pytest.mark.parametrize("key", FAMILIES)
def test_a_strategy_with_random_habits_plays_a_legal_game(key):
    family, chance, moves = FAMILIES[key], Chance(key), []
    player = family.player({name: chance.choice(each) for name, each in family.habits.items()})

    def recorded(seen, chance):
        moves.append(player(seen, chance))
        return moves[-1]

    family.share(recorded, "legal", 0)  # The match refuses an illegal move.
    assert any(move is not None for move in moves)


@pytest.mark.parametrize("key", FAMILIES)
def test_a_start_names_only_habits_of_its_family(key):
    family = FAMILIES[key]
    assert {name for start in family.starts for name in start} <= family.habits.keys()
