from engine.games.coup.pieces import Card, Challenged
from engine.mechanics.turns import Turns
from tests.engine.tables import told


async def test_two_challenges_in_one_instant_give_one_challenge_and_a_private_answer(night):
    ann, bo, cy = await night.game("coup", 3)
    await night.arrange(turns=Turns(3, 0))
    await ann.slash("coup tax")
    presses = [night.held_press(guest, guest.board, "Challenge") for guest in (bo, cy)]
    results = await night.arrive(*presses)
    [challenge] = told(await night.match(), None, Challenged)
    late = results[1] if challenge.challenger == 1 else results[0]
    assert "Too late" in night.private_answer(late)


async def test_a_swap_keeps_a_pair_typed_with_a_comma(night):
    ann, bo = await night.game("coup", 2)
    hands = [[Card.DUKE, Card.CAPTAIN], [Card.CONTESSA]]
    await night.arrange(turns=Turns(2, 0), hands=hands, deck=[Card.DUKE, Card.ASSASSIN])
    await ann.slash("coup swap")
    await bo.slash("coup allow")
    await ann.slash("coup keep", cards="duke, Duke")
    assert (await night.match()).state.hands[0] == [Card.DUKE, Card.DUKE]
