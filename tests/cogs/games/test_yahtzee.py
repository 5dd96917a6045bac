from engine.games.yahtzee.pieces import Hand


async def test_together_one_players_roll_leaves_anothers_press_good_and_two_presses_roll_once(
    night,
):
    ann, bo = await night.game("yahtzee", 2, settings=["Turns: together"])
    await night.arrange(hands=[Hand((1, 2, 6, 6, 6))] * 2)
    presses = [night.held_press(guest, guest.panel, "Hold 6 6 6") for guest in (ann, ann, bo)]
    await night.arrive(*presses)
    hands = (await night.match()).state.hands
    assert [(hand.rolls, hand.held) for hand in hands] == [(2, (6, 6, 6))] * 2
