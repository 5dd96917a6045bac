"""Seat 0 wins a scripted game, in ways that differ by one move."""

import pytest

from engine.games.coup.pieces import Act, Allow, Block, Deed
from tests.engine.earning import earners
from tests.engine.games.coup.positions import ASSASSIN, CAPTAIN, CONTESSA, DUKE, all_allow, table


def won_by_coups(match):
    while not match.outcome:
        [seat] = match.awaited()
        match.state.coins[seat] = 0 if seat else 7
        match = match.copy()
        coups = [act for act in match.prompt(seat).of(Act) if act.deed is Deed.COUP]
        match.play(seat, coups[0] if coups else Act(Deed.INCOME))
    return earners(match)


@pytest.mark.parametrize(
    ("rivals", "card", "earning"),
    [(3, DUKE, [0]), (3, CAPTAIN, None), (2, DUKE, None)],
    ids=["a true Duke", "one bluff", "too few players"],
)
def test_a_win_without_a_bluff(rivals, card, earning):
    match = table([card, CAPTAIN], *[[ASSASSIN]] * rivals)
    match.play(0, Act(Deed.TAX))
    all_allow(match)
    assert won_by_coups(match).get("honest_win") == earning


@pytest.mark.parametrize(("card", "key"), [(CONTESSA, "honest_win"), (DUKE, "false_contessa")])
def test_a_block_can_be_a_bluff_too(card, key):
    match = table([card, CAPTAIN], *[[ASSASSIN]] * 3)
    match.play(0, Act(Deed.INCOME))
    match.play(1, Act(Deed.ASSASSINATE, 0))
    for seat in match.awaited():
        match.play(seat, Allow() if seat else Block(CONTESSA))
    all_allow(match)
    assert won_by_coups(match) == {key: [0], "untouched": [0]}
