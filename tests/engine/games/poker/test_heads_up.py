import numpy as np
import pytest

from engine.chance import Chance
from engine.games.poker.computer import smart
from engine.games.poker.heads_up.betting import ALL_IN, CALL, DEPTHS, Spot
from engine.games.poker.heads_up.grades import GRADES, MADE, grade
from engine.games.poker.heads_up.rivals import rival_has_a_fault
from engine.games.poker.heads_up.strategy import odds, solved_bet
from engine.games.poker.pieces import AllIn, Call, Check, Fold, Raise
from tests.bench.poker_strength import RIVALS, played
from tests.engine.games.poker.positions import cards, play, table
from tests.engine.tables import choices
from tools.solve_poker import Cards, solve


def spots_from(spot):
    if not spot.is_over:
        yield spot
        for move in spot.moves():
            yield from spots_from(spot.after(move))


@pytest.mark.parametrize("depth", DEPTHS)
def test_the_shipped_solution_fits_the_betting_and_the_grades(depth):
    for spot in Chance("spots").sample(spots_from(Spot(depth)), 200):
        last = odds(spot, GRADES[spot.round] - 1)
        assert len(last) == len(spot.moves())
        assert abs(sum(last) - 9) <= len(last) / 2


def test_the_solver_finds_the_textbook_bluff():
    """The big blind has the best hand or the worst, and may bet the pot at a middling one."""
    leads = np.sign(np.arange(3) - np.arange(3)[:, None])
    dealt = np.array([[0, 0, 0], [0.2, 0, 0.8], [0, 0, 0]])
    river = Spot(3, "cc/cc/cc/", round=3, turn=1, paid=1, price=1, gathered=1)
    solution = solve([river], Cards(dealt, [], [leads] * 4), 300)
    # It bluffs once for every two bets with the best hand, and is called half the time.
    assert river.moves() == [CALL, ALL_IN]
    assert solution[river][:, 1][[0, 2]] == pytest.approx([1, 0.125], abs=0.02)
    assert solution[river.after(ALL_IN)][1] == pytest.approx([0.5, 0.5], abs=0.02)


def test_a_grade_depends_on_the_board_and_on_draws():
    def graded(hole, board):
        return grade(cards(hole), tuple(cards(board)))

    assert graded("AcQc", "KcJc2c") == 0
    assert graded("KsQd", "Kc7d2h") < graded("KsQd", "Kc8c7c2c") < graded("4s3d", "Kc8d9h")
    assert graded("6c5c", "KcJc2d") >= len(MADE) > graded("6c5c", "KcJc2d9h9s")


@pytest.mark.parametrize(("hole", "move"), [("AdKd", Call()), ("Qd7h", Fold())])
def test_it_calls_a_deep_all_in_only_with_a_strong_hand(hole, move):
    match = table(1000, 1000, holes=(hole, "2s2h"))
    play(match, AllIn())
    assert choices(smart, match, 0) == {move}


def test_the_size_of_a_bet_does_not_give_its_hand_away():
    def bets(hole):
        match = table(1000, 1000, holes=("2c2d", hole), board="KcJc8d9h2s")
        play(match, Call(), *[Check()] * 6)
        return choices(smart, match, 1) - {Check()}

    assert len(bets("QsTs") & bets("4d3h")) > 1


@pytest.mark.parametrize(
    ("stacks", "options", "moves", "is_solved"),
    [
        ((1000, 1000), {}, [Raise(53)], True),
        ((5000, 300), {"format": "cash"}, [], True),
        ((5000, 5000), {}, [], False),
        ((1000, 1000, 1000), {}, [], False),
        ((1000, 1000), {"ante": True}, [], False),
        ((1000, 1000), {}, [Raise(150), Call(), Raise(20)], False),
    ],
)
def test_the_solution_is_used_only_where_it_fits(stacks, options, moves, is_solved):
    match = table(*stacks, **options)
    play(match, *moves)
    seen = match.observation(match.state.hand.turn)
    assert (solved_bet(seen, Chance("fits")) is not None) == is_solved


@pytest.mark.parametrize("name", ["always-call", "always-raise", "always-all-in", "smart"])
def test_a_crude_rival_is_found_out_and_a_sound_one_is_not(name):
    verdicts = []

    def watching(seen, chance):
        verdicts.append(rival_has_a_fault(seen))
        return smart(seen, chance)

    played([watching, RIVALS.get(name, smart)], "faults", format="cash", hands=10)
    assert not verdicts[0]
    assert verdicts[-1] == (name != "smart")
