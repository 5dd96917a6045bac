from statistics import mean

from engine.cards import ACE, KING, Suit, playing_card
from engine.games.war import GAME
from engine.games.war.pieces import Battle, PlayOut, WentOut
from tests.engine.tables import NAMES, arrange, deal, time_out, told


def table(*stacks, **options):
    """Each player's ranks, from the top."""
    cards = [
        [playing_card(rank, Suit(seat)) for rank in ranks[::-1]]
        for seat, ranks in enumerate(stacks)
    ]
    return arrange(deal(GAME, len(stacks), **options), stacks=cards)


def won(match):
    return list(map(len, match.state.winnings))


def test_an_ace_is_high_and_anyone_may_turn_the_cards():
    match = table([KING, 2], [ACE, 3], [5, 4])
    match.play(2, Battle())
    assert won(match) == [0, 3, 0]


def test_a_battle_comes_by_itself_and_old_buttons_still_work():
    match = table([9, 2], [3, 3])
    moment = match.progress.moment
    time_out(match)
    assert (won(match), match.progress.moment) == ([2, 0], moment)


def test_only_those_tied_go_to_war_with_three_cards_down():
    match = table([9, ACE, ACE, ACE, 2, 5], [9, 3, 4, 5, 6, 7], [8, KING])
    match.play(0, Battle())
    assert won(match) == [0, 11, 0]
    assert "**War!** **P1** takes 11 cards." in GAME.screens.board(match.scene(None, NAMES)).blocks


def test_a_player_short_of_cards_turns_up_their_last():
    match = table([9, 2, KING], [9, 3, 4, 5, 6, 7])
    match.play(0, Battle())
    assert match.outcome.scores == (8, 1)


def test_a_player_with_no_cards_fights_with_the_card_that_tied():
    match = table([9], [9, 3, 4, 5, 6])
    match.play(0, Battle())
    assert match.outcome.scores == (6, 0)
    assert told(match, None, WentOut) == [WentOut(1)]


def test_a_last_tie_is_shared():
    match = table([9], [9])
    match.play(0, Battle())
    assert match.outcome.winners == (0, 1)


def test_winnings_are_played_only_in_the_long_game():
    short, long = (table([9], [3, 2], length=length) for length in ("once", "last-card"))
    for match in (short, long):
        match.play(0, Battle())
    assert short.outcome.scores == (2, 1)
    assert long.outcome is None


def test_the_long_game_lasts_as_long_as_others_have_found():
    """About 233 battles with no limit, and so a little fewer with ours."""
    battles = []
    for seed in range(150):
        match = deal(GAME, 2, str(seed), length="last-card")
        match.play(0, PlayOut())
        assert max(match.outcome.scores) == 52 or match.state.battles == 500
        battles.append(match.state.battles)
    assert 185 < mean(battles) < 255 and max(battles) == 500
