from engine.computer import at_random
from engine.games.cardswar import GAME
from engine.games.cardswar import pieces as p
from engine.games.cardswar.beliefs import ally_odds
from engine.games.cardswar.computer import easy, smart
from engine.inputs import Setup
from engine.selfplay import series
from tests.engine.games.cardswar.positions import attack, defend, table, use
from tests.engine.tables import choices


def shown(match, *seats):
    for seat in seats:
        match.state.show_role(seat)
    return match.copy()


def test_neither_level_attacks_a_known_ally():
    match = shown(table("K♦ 9♠ 8♠"), 2)
    for player in (easy, smart):
        assert {move.target for move in choices(player, match, 0)} == {1, 3}


def test_smart_finds_its_ally_by_elimination():
    assert ally_odds(shown(table(), 1, 3).observation(0)) == {0: 1, 1: 0, 2: 1, 3: 0}


def test_smart_suspects_whoever_attacks_it_after_it_has_shown_its_role():
    match = table("", "J♦ 2♦")
    match.play(0, p.Reveal())
    match.play(0, p.Pass())
    match.play(1, attack(0, "J♦", "2♦"))
    odds = ally_odds(match.observation(0))
    assert odds[1] < odds[2] == odds[3]


def test_smart_feints_at_a_player_who_cannot_defend():
    match = shown(table("J♦ 10♠ 9♠ A♥", lives=(4, 4, 4, 0)), 1, 2, 3)
    assert choices(smart, match, 0) == {attack(1, "J♦", "A♥")}


def test_smart_revives_its_ally_and_never_its_enemy():
    match = shown(table("", "K♦", turn=1, lives=(0, 4, 4, 0)), 0, 3)
    assert choices(smart, match, 1) == {use("K♦", 3)}


def test_smart_defends_its_last_life_with_all_it_has():
    match = table("K♠ 9♣ 8♣ 7♣ 6♣", "J♦ 3♦ 2♦ A♦", lives=(4, 1, 4, 4))
    match.play(0, attack(1, "K♠", "9♣"))
    assert choices(smart, match, 1) == {defend("J♦", "3♦ 2♦")}


def test_smart_wins_among_three_random_players():
    games = series(GAME, Setup("1", 4, p.Options()), 120, [smart, *[at_random] * 3])
    assert sum(seating.index(0) in match.outcome.winners for match, seating in games) >= 75


def test_four_smart_players_fight_the_war_out():
    games = series(GAME, Setup("1", 4, p.Options()), 15, [smart])
    assert sum(match.state.turns.round < p.ROUNDS for match, _ in games if match.outcome) == 15
