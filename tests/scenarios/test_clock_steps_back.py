"""The system's clock is set back ten minutes in the middle of a game."""

from datetime import timedelta

import discord

from bot.demo.reading import words
from bot.timing import ForwardClock


async def test_presses_are_served_and_turns_still_run_out(night, monkeypatch):
    ann, _ = guests = await night.game("loveletter", 2)
    await ann.slash("help")
    true_time = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: true_time() - timedelta(minutes=10))

    await ann.slash("help")
    assert "too fast" not in words(ann.private)
    dealt = await night.match()
    await night.make(*await night.next_move(guests))
    moved = await night.match()
    assert moved.progress.moment > dealt.progress.moment
    await night.wait(moved.next_timer.length * 1.2)
    assert (await night.match()).progress.moment > moved.progress.moment


def test_the_bot_comes_back_to_the_systems_time_without_ever_going_back():
    readings = [1000, *range(400, 7000, 10)]
    clock = ForwardClock(iter(readings).__next__)
    times = [clock() for _ in readings]
    assert times == sorted(times) and times[2] == 1009
    assert times[-1] == readings[-1]
