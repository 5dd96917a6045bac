"""`create_bot` as another program would use it: default settings, and SimCord as it comes."""

import threading

import simcord

from bot.app import create_bot
from bot.settings import Settings


async def test_a_bot_with_default_settings_deals_survives_a_crash_and_lets_go(tmp_path):
    def new_bot():
        settings = Settings(token="offline", database=tmp_path / "new" / "games.db")
        return create_bot(
            settings, idle=lambda wait, *, reason: env.external_wait(wait, reason=reason)
        )

    threads, bots = set(threading.enumerate()), [new_bot(), new_bot()]
    env = simcord.Env(bots[0], shard_count=1)
    await env.start()
    try:
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        people = [guild.add_member(env.create_user(f"P{n}")) for n in range(12)]
        for person in people:
            await person.slash(channel, "werewolf start")
        await people[0].click(channel.history()[-1], label="Start")
        await env.restart_bot(bots[1])
        for person in people:
            assert (await person.slash(channel, "werewolf done")).ephemeral
        assert any("Day 1" in message.content for message in channel.history())
        assert all(person.user.dm_channel.history() for person in people)
        env.raise_errors()
    finally:
        await env.shutdown()
        for bot in bots:
            await bot.close()
    for thread in set(threading.enumerate()) - threads:
        # Every bot in a process shares the event loop's threads, and the one that draws.
        if not thread.name.startswith(("asyncio", "pictures")):
            thread.join(10)
            assert not thread.is_alive()


async def test_a_bot_that_was_never_started_can_be_closed(settings):
    bot = create_bot(settings)
    await bot.close()
    assert not settings.database.exists()
