from engine.cards import ACE, JACK, QUEEN, Suit, playing_card
from engine.games.slap import GAME
from engine.games.slap.pieces import Phase, Ready, Slap, Took
from engine.icons import resolved
from engine.inputs import Delivered
from engine.mechanics.turns import Turns
from tests.engine.tables import NAMES, arrange, deal, refused, time_out, told


def table(*stacks, **options):
    """Each player's ranks, from the top. Seat 0's first card is showing."""
    cards = [
        [playing_card(rank, Suit(seat)) for rank in ranks[::-1]]
        for seat, ranks in enumerate(stacks)
    ]
    match = deal(GAME, len(stacks), **options)
    match = arrange(match, stacks=cards, forfeits=[], turns=Turns(len(stacks), 0))
    for seat in match.seats:
        match.play(seat, Ready())
    return wait(match)


def wait(match, clocks=1):
    for _ in range(clocks):
        if match.awaits_delivery:
            match.apply(Delivered(0))
        time_out(match)
    return match


def counts(match):
    return match.state.view(None).counts


def test_the_next_card_waits_until_the_last_has_been_delivered():
    assert table([2, 3], [4, 5]).awaits_delivery


def test_the_earliest_slap_wins_whenever_it_arrives():
    match = table([JACK, 2], [3], [4])
    board = GAME.screens.board(match.scene(None, NAMES))
    match.play(1, Slap(), at=10.3)
    match.play(2, Slap(), at=10.8, lag=0.7)
    assert GAME.screens.board(match.scene(None, NAMES)) == board
    assert match.next_timer.due == 11.3
    time_out(match)
    assert told(match, None, Took) == [Took(2, 1, playing_card(JACK, Suit.CLUBS), margin=0.2)]


def test_a_wrong_slap_costs_one_card_however_often_it_is_pressed():
    match = table([5, JACK], [3, 4, 6])
    match.play(1, Slap())
    match.play(1, Slap())
    assert counts(match) == (1, 2)
    wait(match, 2).play(0, Slap())
    assert counts(wait(match)) == (4, 1)


def test_a_player_with_no_cards_slaps_back_in_once():
    match = table([JACK], [JACK, 2, 3], [4, 5, 6])
    match.play(0, Slap())
    assert counts(wait(match)) == (1, 3, 3)
    wait(match).play(1, Slap())
    refused(wait(match), 0, Slap(), "You are out")


def test_a_wrong_slap_with_no_cards_puts_a_player_out():
    match = table([5], [3, 4])
    match.play(0, Slap())
    assert match.outcome.winners == (1,)


def test_a_pile_that_nobody_takes_is_dealt_again():
    match = wait(table([2], [3]), 2)
    assert (counts(match), match.state.phase) == ((1, 1), Phase.PAUSE)


def test_most_cards_wins_after_three_minutes():
    match = arrange(table([2, 3, 4], [5]), seconds=178)
    assert wait(match).outcome is None
    assert wait(match).outcome.winners == (0,)


def test_the_board_keeps_its_lines_and_its_button():
    def shape():
        board = GAME.screens.board(match.scene(None, [name * 9 for name in NAMES]))
        lines = resolved("\n".join(board.blocks)).replace("*", "").splitlines()
        assert max(map(len, lines)) <= 32
        return len(lines), board.controls

    match = table([5, JACK, 2], [3, 4, 6])
    first = shape()
    for slapper in (1, None, 0, None):
        if slapper is not None:
            match.play(slapper, Slap())
        wait(match)
        assert shape() == first


class TestRatscrew:
    def test_a_pair_and_a_sandwich_are_slapped_but_a_jack_is_not(self):
        for first, second, turns in (([7, 2], [7, 3], 1), ([7, 7, 2], [2, 3], 2)):
            match = wait(table(first, second, rules="ratscrew"), turns)
            match.play(1, Slap())
            assert told(wait(match), None, Took)[0].cards == turns + 1
        match = table([JACK, 2], [3, 4], rules="ratscrew")
        match.play(1, Slap())
        assert counts(match) == (1, 1)

    def test_a_demand_that_is_not_met_takes_the_pile(self):
        match = wait(table([QUEEN, 2], [3, 4, 5], [6], rules="ratscrew"), 3)
        assert counts(match) == (4, 1, 1)

    def test_another_court_card_passes_the_demand_on(self):
        match = wait(table([ACE, 2], [3, JACK, 5], [6, 7], rules="ratscrew"), 4)
        assert counts(match) == (1, 5, 1)
