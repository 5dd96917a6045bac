import pytest

from bot.conformance.suite import choices_of
from engine.games.farkle import GAME
from engine.games.farkle.pieces import Bank, Banked, Farkled, LastRound, Roll
from engine.games.farkle.scoring import points
from engine.rules import Feat
from engine.scene import Names
from tests.engine.games.farkle.positions import dice, table
from tests.engine.tables import NAMES, refused, time_out, told

SCORES = {
    "1": 100, "5": 50, "1155": 300, "111": 300, "222": 200, "666": 600, "3335": 350,
    "1111": 1000, "22222": 2000, "444441": 2100, "666666": 3000, "123456": 1500,
    "223344": 1500, "222211": 1500, "222333": 2500, "2": 0, "12": 0, "2233": 0, "12345": 0,
}  # fmt: skip


def test_the_scoring_table():
    assert {digits: points(dice(digits)) for digits in SCORES} == SCORES


def test_the_ways_to_set_aside_come_ready_scored():
    panel = GAME.screens.panel(table("123356", at_stake=1000).scene(0, NAMES))
    assert [choice.label for choice in choices_of(panel)] == [
        "Keep 1 5 (+150), roll 4 dice",
        "Keep 1 (+100), roll 5 dice",
        "Bank 1,150",
    ]


def test_only_scoring_dice_of_this_roll_are_kept():
    match = table("123356")
    refused(match, 1, Bank(), "not your turn")
    refused(match, 0, Roll(dice("13")), "must score")
    refused(match, 0, Roll(()), "must score")
    refused(match, 0, Roll(dice("11")), "Your dice are 1 2 3 3 5 6")
    match.check(0, Roll(dice("5")))


def test_a_farkle_loses_the_turns_points_and_no_others():
    farkles = 0
    for seed in range(12):
        match = table("12", at_stake=400, scores=(700, 0), seed=str(seed))
        match.play(0, Roll((1,)))
        if farkled := [e for e in told(match, None, Farkled) if e.lost]:
            farkles += 1
            assert (farkled[0].lost, match.state.at_stake) == (500, 0)
        else:
            assert (match.state.dice, match.state.at_stake) in [((1,), 500), ((5,), 500)]
        assert match.state.scores == [700, 0]
    assert 0 < farkles < 12


def test_only_a_farkle_that_nobody_pressed_for_is_told_to_its_player():
    first, later = Farkled(0, dice("223346"), 0), Farkled(0, dice("23"), 400)
    ann, bob = Names(NAMES, 0, ""), Names(NAMES, 1, "")
    assert "first roll" in GAME.screens.tell_player(first, ann)
    assert not GAME.screens.tell_player(first, bob) and not GAME.screens.tell_player(later, ann)


def test_when_all_six_have_scored_all_six_are_rolled():
    match = table("15", at_stake=400)
    match.play(0, Roll((1, 5)))
    assert (len(match.state.dice), match.state.at_stake, match.awaited()) == (6, 550, [0])


def test_the_opening_holds_only_for_a_first_bank():
    match = table("123346", at_stake=350, opening=500)
    refused(match, 0, Bank(), "500 or more, and you have 450")
    assert match.prompt(0).only_move == Roll((1,))
    time_out(match)
    assert match.state.scores == [0, 0]
    table("123346", at_stake=400, opening=500).check(0, Bank())
    table("123346", scores=(500, 0), opening=500).check(0, Bank())


def test_the_clock_banks():
    match = table("122256", at_stake=100)
    time_out(match)
    assert match.state.scores == [450, 0]


@pytest.mark.parametrize("seed", "abc")
def test_after_the_target_each_other_player_has_one_turn(seed):
    match = table("123346", scores=(4900, 4950, 0), seed=seed)
    match.history.clear()
    while not match.outcome:
        match.play(match.awaited()[0], Bank())
    assert [event.seat for event in told(match, None, Banked | Farkled)] == [0, 1, 2]
    assert told(match, None, LastRound) == [LastRound(0, 5000)]
    assert match.outcome.scores[match.outcome.winners[0]] == max(match.state.scores)


def test_a_tie_is_shared_and_a_game_alone_sets_a_record():
    match = table("123346", scores=(4900, 5000), last_turns=[])
    match.play(0, Bank())
    assert match.outcome.winners == (0, 1)
    match = table("123346", scores=(4900,))
    match.state.turns.round = 10
    match.play(0, Bank())
    assert (match.outcome.winners, match.outcome.feat) == ((), Feat("points-a-turn-to-5000", 500))
