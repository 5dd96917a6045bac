import subprocess
import sys

from pytest import approx

from bot.standings.ratings import rate
from bot.standings.results import Placing, Rating, Result, Verdict, placings, streaks
from engine.games import catalogue
from engine.inputs import Setup
from engine.match import Match
from engine.rules import Outcome

WON, LOST, DRAWN, ABANDONED = Verdict


def ended(key, players, outcome):
    game = catalogue()[key]
    match = Match.deal(game, Setup("seed", players, game.options()))
    match.outcome = outcome(match.state)
    return match, placings(match, [(seat + 1, seat) for seat in match.seats])


def gains(placed):
    after = rate(Result(1, 1, "game", len(placed), 0, placed, rated=True))
    return {key.user_id: rating.mu - Rating().mu for key, rating in after.items()}


def test_scores_rank_those_who_did_not_win():
    _, placed = ended("loveletter", 4, lambda _: Outcome((2,), (1, 3, 4, 1)))
    assert [placing.rank for placing in placed] == [2, 1, 0, 2]
    assert [placing.verdict for placing in placed] == [LOST, LOST, WON, LOST]


def test_a_side_is_rated_as_one_team_and_roles_are_kept():
    match, placed = ended("werewolf", 9, lambda s: Outcome(tuple(filter(s.is_wolf, range(9)))))
    gained = gains(placed)
    wolves = [seat for seat in match.seats if match.state.is_wolf(seat)]
    assert len({placing.team for placing in placed}) == 2
    assert [seat for seat in match.seats if gained[seat + 1] > 0] == wolves
    assert {placed[seat].role.lower() for seat in wolves} == {"werewolf"}


def test_a_large_team_gains_as_much_for_a_win_as_a_small_one():
    def sides(village_rank):
        village = [Placing(n, "village", village_rank, WON) for n in range(1, 8)]
        return gains(village + [Placing(n, "wolves", 1 - village_rank, WON) for n in (8, 9)])

    assert sides(0)[1] == approx(sides(1)[9])
    assert sides(0)[1] > 0.5


def test_beating_a_stronger_player_is_worth_more():
    def beating(mu):
        return gains([Placing(1, "a", 0, WON), Placing(2, "b", 1, LOST, rating=Rating(mu))])[1]

    assert beating(35) > beating(25) > beating(15) > 0


def test_a_streak_survives_a_draw_but_not_a_loss_or_walking_out():
    assert streaks([WON, WON, DRAWN, WON, LOST, WON]) == (1, 3)
    assert streaks([WON, ABANDONED]) == (0, 1)


def test_starting_the_bot_does_not_import_openskill():
    check = "import sys, bot.app, cogs.standings; sys.exit('openskill' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
