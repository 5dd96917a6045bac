from engine.cards import JACK, Suit, playing_card
from engine.games.slap.pieces import Took
from tests.engine.tables import told


async def jack_showing(night):
    people = await night.game("slap", 2)
    await night.arrange(stacks=[[1, 2, playing_card(JACK, suit)] for suit in (Suit(2), Suit(3))])
    for guest in people:
        await guest.press(guest.board, "Ready")
    await night.wait_out_the_clock()
    return people


async def test_the_first_slap_wins_though_it_arrives_half_a_second_after_a_later_one(night):
    quick, slow = await jack_showing(night)
    first = night.held_press(quick, quick.board, "Slap!")
    await night.wait(0.2)
    await slow.press(slow.board, "Slap!")
    await night.wait(0.5)
    await night.arrive(first)
    await night.wait_out_the_clock()
    [took] = told(await night.match(), None, Took)
    assert took.seat == 0 and 0.1 < took.margin < 0.3


async def test_a_press_for_a_card_that_has_gone_costs_nothing(night):
    late, _ = await jack_showing(night)
    press = night.held_press(late, late.board, "Slap!")
    await night.wait_out_the_clock()
    await night.arrive(press)
    assert (await night.match()).state.slaps == []
