from bot.demo.reading import words
from engine.games.spades.pieces import Bid
from tests.night import labels


async def test_friends_who_choose_one_team_sit_opposite(night):
    ann, bob, cat = await night.lobby("spades", 3, 1)
    for guest in (ann, bob):
        await guest.press(guest.board, "Orange team")
    await cat.press(cat.board, "Orange team")
    assert "Others have chosen that already" in words(cat.private)
    await ann.press(ann.board, "Start")
    table = await night.table()
    assert [table.seat_of(guest.id) for guest in (cat, ann, bob)] == [0, 1, 3]
    assert table.match.state.side(1) == table.match.state.side(3) == "orange"

    await night.arrange(dealer=0)
    await night.make(ann, Bid(9))
    await night.arrange(bids={1: 9, 2: 1})
    await bob.slash("spades bid", tricks=" NIL ")
    assert (await night.match()).state.bids[3] == 0


async def test_a_solo_lobby_offers_no_teams(night):
    (host,) = await night.lobby("spades", 1, settings=["Teams: solo"])
    assert "Blue team" not in labels(host.board)
