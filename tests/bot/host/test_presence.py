"""Away means away."""

import pytest

from bot.demo.reading import words
from engine.computer import Level
from engine.games import catalogue
from engine.games.banana.pieces import Plead
from engine.games.coup.pieces import Act, Deed
from tests.night import labels


async def is_away(night, guest):
    table = await night.table()
    return table.chairs[table.seat_of(guest.id)].away


@pytest.mark.parametrize("sign", ["chat", "command", "press", "dm"])
async def test_any_sign_of_life_keeps_the_seat(night, sign):
    people = await night.game("werewolf", 5)
    await night.wait_out_the_clock()
    talker, silent = people[1:3]
    revision = (await night.table()).revision
    if sign == "chat":
        await talker.member.send(night.channel, "It was not me")
    elif sign == "command":
        await talker.slash("stats")
    elif sign == "press":
        await talker.press(talker.board, "History")
    else:
        await talker.member.user.send_dm("Hello?")
    assert (await night.table()).revision == revision
    await night.wait_out_the_clock()
    assert not await is_away(night, talker)
    assert await is_away(night, silent)


async def test_talk_in_another_channel_shows_nothing(night):
    _, talker, *_ = await night.game("werewolf", 5)
    await night.wait_out_the_clock()
    await talker.member.send(night.guild.create_text_channel("general"), "Anyone for lunch?")
    await night.wait_out_the_clock()
    assert await is_away(night, talker)


async def test_a_day_that_ends_early_counts_and_the_next_night_does_not_wait(night):
    host, idle, *others = await night.game("werewolf", 5)
    await night.wait_out_the_clock()
    for guest in others:
        await guest.member.send(night.channel, "Here")
    await host.slash("table skip")
    assert f"<@{idle.id}> seems to be away. A computer plays on." in night.said()
    dusk = night.offline.now
    await night.play([host, *others], until=lambda table: not table.match.state.night)
    assert night.offline.now - dusk < 30


async def test_a_secret_decision_counts_alike_whoever_was_asked(night):
    await night.game("werewolf", 7)
    await night.arrange(done=[1, 2])
    match = await night.match()
    assert match.prompt(3) and not match.prompt(1)
    await night.wait_out_the_clock()
    assert {chair.misses for chair in (await night.table()).chairs} == {1}


async def test_a_standing_order_is_no_sign_of_life(night):
    host, idle = night.guest(), night.guest()
    await idle.slash("orders")
    await idle.press(
        idle.private, next(label for label in labels(idle.private) if "Allow" in label)
    )
    await night.game("coup", [host, idle])
    for _ in range(2):
        table = await night.table()
        if table.match.prompt(0):
            await night.make(host, Act(Deed.TAX))
            await night.wait(5)
            assert (await night.table()).chairs[1].moved_by_order
        await night.wait_out_the_clock()
    assert await is_away(night, idle)


async def test_a_minded_seat_is_marked_until_it_is_taken_back(night):
    host, friend = await night.game("loveletter", 2, 1)
    await friend.slash("table leave")
    assert f"🤖 **{friend.name}**" in words(host.board)
    assert "🤖 **Cogbot**" not in words(host.board)
    await friend.press(friend.board, "Join")
    assert "🤖" not in words(host.board)


async def test_a_computer_never_speaks_in_a_persons_name(night, monkeypatch):
    told = []

    def chatterbox(seen, chance):
        told.append(seen.minding)
        return Plead()

    monkeypatch.setitem(catalogue()["banana"].computers, Level.SMART, chatterbox)
    people = await night.game("banana", 3)
    picker = (await night.match()).state.picker
    await people[picker - 1].slash("table leave")
    await night.wait(30)
    assert told and all(told)
    assert not (await night.match()).state.pleaders


async def test_others_private_orders_do_not_keep_an_absent_players_seat(night):
    await night.game("poker", 3)
    for _ in range(20):
        if not any(chair.away for chair in (await night.table()).chairs):
            await night.wait_out_the_clock()
    assert any(chair.away for chair in (await night.table()).chairs)
