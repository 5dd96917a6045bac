"""Uno's house rules at a real table."""

from bot.demo.reading import words
from engine.games.uno.deck import Colour
from engine.mechanics.turns import Turns
from tests.engine.games.uno.positions import FILLER, cards, counts, turn


async def lay_out(night, *hands):
    await night.arrange(
        hands=[cards(hand) for hand in hands],
        discards=cards("Red 5"),
        colour=Colour.RED,
        turns=Turns(len(hands), 0),
    )


async def test_being_jumped_over_is_not_a_missed_turn(night):
    people = await night.game("uno", 3, settings=["Jumping in: on"])
    await lay_out(night, FILLER, f"Red 5, {FILLER}", FILLER)
    await people[1].slash("uno play", card="red 5")
    table = await night.table()
    assert (counts(table.match), turn(table.match)) == ([3, 3, 3], 2)
    assert "jumps in!" in words(people[0].board)
    assert [chair.misses for chair in table.chairs] == [0, 0, 0]


async def test_a_seven_and_its_trade_can_be_typed(night):
    people = await night.game("uno", 3, settings=["Sevens and zeros: on"])
    await lay_out(night, f"Red 7, {FILLER}", FILLER, "Blue 1, Blue 2")
    await people[0].slash("uno play", card="red 7")
    await people[0].slash("uno trade", player=(await night.table()).names[2])
    assert counts(await night.match()) == [2, 3, 3]


async def test_friends_who_choose_one_pair_sit_opposite(night):
    people = await night.lobby("uno", 2, 2, settings=["Teams: pairs"])
    for guest in people:
        await guest.press(guest.board, "Owls")
    await people[0].press(people[0].board, "Start")
    table = await night.table()
    assert [table.seat_of(guest.id) for guest in people] == [1, 3]
    assert "partner" in words(people[0].panel)
