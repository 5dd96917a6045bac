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


async def test_an_examination_and_an_embezzlement_by_slash_command(night):
    people = await night.game("coup", 2, settings=["Fifth card: inquisitor", "Factions: on"])
    state = (await night.match()).state
    seat = 1 - state.actor
    first, second = people[state.actor], people[seat]
    await first.slash("coup examine", player=second.name)
    await second.slash("coup allow")
    await second.slash("coup show", card=str(state.hands[seat][0]).lower())
    await first.slash("coup replace")
    await second.slash("coup convert", player=second.name)
    await first.slash("coup embezzle")
    await second.slash("coup allow")
    state = (await night.match()).state
    assert (state.coins[1 - seat], state.coins[seat], state.reserve) == (2, 1, 0)
