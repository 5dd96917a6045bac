from engine.computer import at_random
from engine.games.coup import GAME
from engine.games.coup.computer import smart
from engine.games.coup.pieces import Act, Allow, Block, Bluffed, Challenge, Deed, Lose
from engine.inputs import Setup
from engine.selfplay import series
from tests.bench import coup_strength
from tests.engine.games.coup.positions import ASSASSIN, CAPTAIN, CONTESSA, DUKE, all_allow, table
from tests.engine.tables import arrange, choices


def test_smart_takes_a_winning_coup():
    assert choices(smart, table([DUKE, CAPTAIN], [CONTESSA], coins=[7, 7]), 0) == {
        Act(Deed.COUP, 1)
    }


def test_smart_challenges_a_claim_when_it_can_see_every_copy():
    match = arrange(table([CAPTAIN], [DUKE, DUKE]), lost=[[DUKE], []])
    match.play(0, Act(Deed.TAX))
    assert choices(smart, match, 1) == {Challenge()}


def test_smart_never_lets_an_assassin_have_its_last_card():
    match = table([ASSASSIN, DUKE], [CAPTAIN])
    match.play(0, Act(Deed.ASSASSINATE, 1))
    assert Allow() not in choices(smart, match, 1)


def test_smart_keeps_the_contessa_when_an_assassin_is_still_to_be_blocked():
    match = table([ASSASSIN, DUKE], [DUKE, CONTESSA])
    match.play(0, Act(Deed.ASSASSINATE, 1))
    match.play(1, Challenge())
    assert choices(smart, match, 1) == {Lose(DUKE)}


def test_smart_does_not_walk_into_the_same_block_twice():
    match = table([CAPTAIN, DUKE], [CAPTAIN, CONTESSA])
    match.play(0, Act(Deed.STEAL, 1))
    match.play(1, Block(CAPTAIN))
    all_allow(match)
    match.play(1, Act(Deed.INCOME))
    assert Act(Deed.STEAL, 1) not in choices(smart, match, 0)


def test_smart_beats_random_and_bluffs_on_the_way():
    games = list(series(GAME, Setup("1", 2, GAME.options()), 300, [smart, at_random]))
    assert sum(seating[match.outcome.winners[0]] == 0 for match, seating in games) >= 0.85 * 300
    assert any(
        isinstance(entry.event, Bluffed) and seating[entry.event.seat] == 0
        for match, seating in games
        for entry in match.history
    )


def test_smart_beats_the_smart_of_the_first_release():
    assert coup_strength.wins("1.0.0", Setup("1", 2, GAME.options()), 200) >= 110


def test_a_table_of_smart_players_does_not_stall():
    games = series(GAME, Setup("1", 6, GAME.options()), 3, [smart])
    assert sum(match.state.number for match, _ in games) < 3 * 90
