from bot.demo.reading import words
from engine.games.opentable.pieces import Deal


async def held(night):
    return [len(player.hand) for player in (await night.match()).state.players]


async def test_a_latecomer_is_dealt_in_at_the_next_hand_and_a_leaver_is_not(night):
    ann, bob = await night.game("opentable", 2)
    await night.make(ann, Deal(3))
    cyd = night.guest("Cyd")
    await cyd.press(cyd.board, "Join")
    assert "dealt in next hand" in words(cyd.panel)
    await bob.slash("table leave")
    await ann.slash("opentable redeal", count=5)
    assert await held(night) == [5, 0, 5]
    assert "Cyd" in words(ann.board)
    assert not any("now the host" in said for said in night.said())

    await bob.press(bob.board, "Join")
    await ann.slash("opentable redeal", count=2)
    assert await held(night) == [2, 2, 2]
    await ann.slash("opentable close")
    await cyd.press(cyd.board, "Rematch")
    assert len((await night.table()).sitters) == 3


async def test_at_a_full_table_the_next_in_line_sits_when_someone_leaves(night):
    ann, bob, *_ = await night.game("opentable", 10)
    late = night.guest("Late")
    await late.press(late.board, "Join")
    await late.press(late.private, "Deal me in next game")
    assert len((await night.table()).chairs) == 10
    await bob.slash("table leave")
    await bob.press(bob.board, "Join")
    await ann.slash("opentable deal", count=1)
    assert await held(night) == [1, 0, *[1] * 9]


async def test_a_latecomer_at_a_deserted_table_becomes_its_host(night):
    (ann,) = await night.game("opentable", 1)
    await ann.slash("table leave")
    bob = night.guest()
    await bob.press(bob.board, "Join")
    await bob.slash("opentable deal", count=4)
    assert await held(night) == [0, 4]


async def test_someone_who_was_removed_gets_no_new_seat(night):
    await night.game("opentable", 2)
    cyd = night.guest()
    async with night.bot.host.tables.changing((await night.table()).id) as table:
        table.kicked.append(cyd.id)
    await cyd.press(cyd.board, "Join")
    assert "removed" in words(cyd.private)
    assert await held(night) == [0, 0]


async def test_the_host_is_not_announced_as_the_new_host(night):
    ann, _ = await night.game("opentable", 2)
    await ann.slash("table host", player=ann.member)
    assert "is the host already" in words(ann.private)
    assert not any("now the host" in said for said in night.said())
