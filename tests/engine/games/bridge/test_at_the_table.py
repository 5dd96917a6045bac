"""Bridge through Discord: partners, two-press bids, a computer's contract, and the file."""

import pytest

from bot.demo.reading import words
from engine.chance import Chance
from engine.computer import Level
from engine.games.bridge import GAME
from engine.games.bridge import pieces as p
from engine.games.bridge.auction import Auction
from tests.engine.games.bridge.notation import bid_out, calls, hand

DEAL = "987.876.876.8765 65.543.T954.QJT9 AKQJT.AK2.AK2.32 432.QJT9.QJ3.AK4"
HANDS = list(map(hand, DEAL.split()))


async def test_a_person_plays_a_computers_contract_claims_and_takes_the_file(night):
    (ann,) = await night.game("bridge", 1, 3, settings=["Deals: 1"])
    await night.arrange(hands=HANDS, auction=Auction(2, calls("1S P")))
    await ann.press(ann.panel, "4")
    await ann.press(ann.panel, "4♠")
    while not (match := await night.match()).state.handed_over:
        await (night.make(ann, p.Pass()) if match.prompt(0) else night.wait(2))
    assert "AKQJ10" in words(ann.panel)
    await ann.press(ann.panel, "Claim")
    await ann.press(ann.panel, "0")
    await night.wait(5)
    assert "goes down" in words(ann.board)
    await ann.press(ann.board, "Recap")
    result = await ann.press(ann.private, ".pbn")
    assert "It shows every card" in night.private_answer(result)


async def test_people_choose_to_be_partners(night):
    ann, bob = await night.lobby("bridge", 2, 2)
    for guest in (ann, bob):
        await guest.press(guest.board, "East–West")
    await ann.press(ann.board, "Start")
    table = await night.table()
    assert [table.seat_of(guest.id) for guest in (ann, bob)] == [1, 3]


async def test_a_game_with_no_expert_neither_offers_one_nor_fails_on_one(night):
    (ann,) = await night.lobby("banana", 1, 1)
    await ann.press(ann.board, "Settings")
    form = await ann.press(ann.private, "Table")
    assert "smart" in str(form.modal) and "expert" not in str(form.modal)
    assert (await night.table()).game.nearest_level(Level.EXPERT) is Level.SMART


@pytest.mark.judges
async def test_the_expert_thinks_in_a_worker_and_the_recap_gives_par(night):
    pytest.importorskip("endplay")
    (ann,) = await night.game("bridge", 1, 3, settings=["Deals: 1", "Computers: expert"])
    assert (await night.table()).level is Level.EXPERT
    await night.arrange(hands=HANDS, auction=Auction(0, calls("1N P P")))
    table = await night.table()
    async with night.bot.host.tables.workers.borrow() as worker:
        match = bid_out(table.match.copy(), "P")
        move = await worker.ask(GAME.computers[Level.EXPERT], match.observation(1), Chance("lead"))
    match.check(1, move)
    await night.play([ann], until=lambda table: table.match.state.may_claim)
    await night.make(ann, p.Claim(0))
    await night.play([ann])
    await ann.press(ann.board, "Recap")
    while "### Par" not in words(ann.private):
        await ann.press(ann.private, "Next ▶")
    assert "At the table: E–W" in words(ann.private)
