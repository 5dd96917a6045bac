import pytest

from engine.events import TimedOut
from engine.games.banana import GAME
from engine.games.banana.pieces import Believe, Card, Dealt, Flip, Place, Plead, Revealed
from engine.mechanics.turns import Turns
from engine.moves import Refusal
from engine.rules import Outcome, Tally
from tests.engine.tables import NAMES, arrange, deal, time_out, told

WIN, LOSE, BANANA = map(Flip, Place)


def table(players):
    """From the left, or by seat: WIN, LOSE, BANANA. Seat 0 picks first."""
    return arrange(deal(GAME, players), cards=list(Card), turns=Turns(players, 0))


def result(match):
    return GAME.screens.result(match.scene(None, NAMES))


@pytest.mark.parametrize(
    ("flips", "winners", "owing", "words"),
    [
        ([WIN], (0,), [], "wins"),
        ([LOSE], (), [], "loses"),
        ([BANANA], (), [0], "owes themselves"),
        ([LOSE, WIN], (1,), [], "**P1** wins"),
        ([WIN, BANANA], (0,), [0], "**P0** owes **P1**"),
        ([BANANA, LOSE], (), [1], "**P1** owes **P0**"),
    ],
)
def test_only_win_wins_and_a_banana_is_owed_by_the_other_player(flips, winners, owing, words):
    match = table(len(flips))
    for seat, flip in enumerate(flips):
        match.play(seat, flip)
    debts = tuple(Tally(seat, "bananas-owed") for seat in owing)
    assert match.outcome == Outcome(winners, tallies=debts)
    assert words in result(match)


def test_two_pick_in_turn_from_the_cards_that_are_left():
    match = table(2)
    with pytest.raises(Refusal, match="not your turn"):
        match.play(1, WIN)
    match.play(0, LOSE)
    with pytest.raises(Refusal, match="taken"):
        match.play(1, LOSE)
    assert match.state.view(1).cards == (None, Card.LOSE, None)


def test_three_each_get_a_card_and_win_is_revealed():
    match = deal(GAME, 3)
    cards = match.state.cards
    assert [told(match, seat, Dealt) for seat in range(3)] == [
        [Dealt(seat, card)] for seat, card in enumerate(cards)
    ]
    assert told(match, None, Revealed) == [Revealed(cards.index(Card.WIN))]
    assert set(match.state.view(None).cards) == {None, Card.WIN}
    assert match.main_timer.length == 120


@pytest.mark.parametrize(
    ("target", "winners", "honour"), [(2, (0, 2), "A nose for fruit"), (1, (1,), "Silver tongue")]
)
def test_the_banana_shares_the_win_and_lose_takes_it_alone(target, winners, honour):
    match = table(3)
    match.play(0, Believe(target))
    assert match.outcome == Outcome(winners)
    assert "eat a banana" in result(match)
    assert [given.title for given in GAME.screens.honours(match.story(NAMES))] == [honour]


@pytest.mark.parametrize(
    ("players", "seat", "move", "reason"),
    [
        (3, 1, Believe(2), "Only the holder of WIN"),
        (3, 0, Believe(0), "other two"),
        (3, 0, Plead(), "you hold WIN"),
        (3, 0, WIN, "already dealt"),
        (2, 0, Believe(1), "three players"),
    ],
)
def test_a_move_that_is_not_yours_is_refused(players, seat, move, reason):
    with pytest.raises(Refusal, match=reason):
        table(players).play(seat, move)


@pytest.mark.parametrize("players", GAME.seats)
def test_a_timeout_picks_at_random(players):
    winners = set()
    for seed in range(20):
        match = arrange(
            deal(GAME, players, seed=str(seed)), cards=list(Card), turns=Turns(players, 0)
        )
        while not match.outcome:
            time_out(match)
        assert told(match, None, TimedOut)
        winners.add(match.outcome.winners)
    assert len(winners) > 1


@pytest.mark.parametrize("players", GAME.seats)
def test_a_game_sends_no_message_of_its_own(players):
    match = deal(GAME, players)
    while not match.outcome:
        time_out(match)
    assert not any(entry.event.loud for entry in match.history)
    timed_out, pick = GAME.screens.last_move(match.scene(None, NAMES))
    assert "ran out of time" in timed_out and "picks" in pick
