import tomllib

from bot.demo.reading import words
from engine.games.poker.pieces import Acted, Call, Deed, Fold, HandBegan
from tests.engine.tables import told
from tests.night import labels

CASH = ["Format: cash", "Hands: 10"]


async def on_turn_first(night, people):
    turn = (await night.match()).state.hand.turn
    return people[turn:] + people[:turn]


async def test_orders_are_carried_out_after_a_pause_and_nobody_else_sees_them(night):
    first, small, big = await on_turn_first(night, await night.game("poker", 3))
    board = words(first.board)
    await small.press(small.panel, "Will call 10")
    await big.press(big.panel, "Will check or fold")
    assert "You will call 10" in words(small.panel) and words(first.board) == board
    await night.make(first, Call())
    assert len(told(await night.match(), None, Acted)) == 1
    await night.wait(10)
    deeds = [event.deed for event in told(await night.match(), None, Acted)]
    assert deeds == [Deed.CALL, Deed.CALL, Deed.CHECK]
    await big.press(big.panel, "Options")
    options = words(big.dms[-1])
    assert "Your options" in options and "Standing orders" not in options


async def test_another_amount_is_typed_and_a_wrong_one_says_what_would_do(night):
    first, other = await on_turn_first(night, await night.game("poker", 2))
    await first.slash("poker raise", to=25)
    assert "least that you can make it is 40" in words(first.private)
    await first.fill_in(first.panel, await first.press(first.panel, "Raise…"), [" 77 "])
    assert "Call 57" in labels(other.panel)


async def test_a_cash_table_deals_a_latecomer_in_beside_a_computer_and_a_leaver_out(night):
    ann, bob = await night.game("poker", 2, 1, settings=CASH)
    cyd = night.guest("Cyd")
    await cyd.press(cyd.board, "Join")
    assert "dealt in at the next hand" in words(cyd.panel)
    await bob.slash("table leave")

    async def fold(guest, move):
        await guest.slash("poker fold")

    await night.play([ann, cyd], fold, until=lambda table: table.match.state.number > 1)
    assert set(told(await night.match(), None, HandBegan)[1].seats) == {0, 2, 3}
    assert "Cyd" in words(ann.board)


async def test_the_recap_offers_the_hands_as_a_file(night):
    people = await night.game("poker", 2, settings=CASH)
    await night.arrange(number=10)
    first, _ = await on_turn_first(night, people)
    await night.make(first, Fold())
    await first.press(first.board, "Recap")
    await first.press(first.private, ".phhs")
    [file] = first.private.attachments
    assert file["filename"].endswith(".phhs")
    hands = tomllib.loads(night.env.backend.cdn.get(file["url"]).decode())
    assert hands["1"]["finishing_stacks"] == [1010, 990]
