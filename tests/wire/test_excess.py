"""People who ask for too much, and what the log gives away."""

import asyncio
import time
from statistics import median

import pytest
from msgspec import Raw

from bot.demo.reading import words
from bot.host.play.whispers import LONGEST_WHISPER
from bot.host.tables.limits import MOST_TABLES_PER_SERVER
from tests.wire.people import Person, labelled
from tests.wire.process import until

BURST, PER_SECOND = 40, 4


async def pester(evening, party, count):
    """A stranger presses Join on a table's board, 50 times a second, while its people play."""
    pest, board = Person(evening.world, party.channel), party.board
    join, began = labelled(board, "Join"), time.monotonic()

    async def press():
        async with asyncio.TaskGroup() as presses:
            for _ in range(count):
                presses.create_task(pest.press(board, join))
                await asyncio.sleep(1 / 50)

    pressing, moves = asyncio.create_task(press()), party.moves_seen
    await party.play(enough=lambda: pressing.done() and party.moves_seen > moves)
    await pressing

    def answers(text):
        return [message for message in party.channel.messages.values() if text in words(message)]

    served, throttled = answers("A game is under way"), answers("pressing too fast")
    assert throttled and all(answer.viewer is pest.user for answer in served + throttled)
    assert len(served) <= BURST + PER_SECOND * (time.monotonic() - began)
    assert not evening.standin.limited["global"]
    await evening.all_is_well()


async def test_someone_pressing_fifty_times_a_second_is_throttled_privately(evening):
    await pester(evening, await evening.dealt("loveletter", "Tokens to win: 7"), 120)


@pytest.mark.soak
async def test_how_long_the_others_wait_meanwhile(evening, report):
    party = await evening.dealt("uno", "Points to win: 500", size=4)
    players = [person.user for person in party.people]

    def waits(since):
        theirs = (i for i in evening.world.interactions.values() if i.user in players)
        seconds = [i.answered_at - i.made_at for i in theirs if i.made_at > since and i.answer]
        return {"answers": len(seconds), "median_ms": round(1000 * median(seconds), 1)}

    began = time.monotonic()
    await party.play(enough=lambda: time.monotonic() > began + 20)
    report(pestered=False, **waits(began))
    began = time.monotonic()
    await pester(evening, party, 1000)
    report(pestered=True, **waits(began))


async def test_a_server_has_only_so_many_tables(evening):
    guild = evening.world.add_guild()
    *parties, late = [
        evening.party("uno", size=1, guild=guild) for _ in range(MOST_TABLES_PER_SERVER + 1)
    ]
    await asyncio.gather(*(party.gather() for party in parties))

    def refusals():
        full = f"has {MOST_TABLES_PER_SERVER} tables open"
        return [message for message in late.channel.messages.values() if full in words(message)]

    await late.host.insist(lambda: late.host.slash("play", game="uno"), refusals)
    assert refusals()[0].viewer is late.host.user and not late.board
    await parties[0].host.close_table()
    await late.gather()
    await evening.party("uno").gather()


async def test_a_forged_whisper_is_held_to_the_limit_on_length(evening):
    party = await evening.dealt("werewolf", size=8)
    wolf = await party.whisper("x" * 4000)
    await until(lambda: f"the most is {LONGEST_WHISPER}" in words(wolf.panel), "the refusal")
    assert not any("xxx" in text for _, text in evening.world.posted)


async def test_the_log_holds_no_hand_or_whisper_even_while_things_fail(evening):
    """`Evening` logs at DEBUG, and looks for the tokens after every test."""
    written = set()
    evening.world.watchers.append(lambda message: written.update(words(message).splitlines()))
    party = await evening.dealt("werewolf", size=8)
    with evening.standin.failing(0.2, [429, "reset"]):
        wolf = await party.whisper("eat the baker")
        evening.world.post(wolf.user.dm, {"content": "spare the miller"}, author=wolf.user)
        await until(lambda: any("miller" in text for _, text in evening.world.posted), "the relay")
        with evening.bot.disk_full():
            await party.play(pause=0.05, enough=lambda: "cannot be saved" in evening.bot.output)
    await evening.bot.stop()
    log = evening.bot.output
    assert " DEBUG " in log and written
    assert not [line for line in written if len(line) > 8 and line in log]
    assert not [word for word in ("baker", "miller", "wolf", "seer") if word in log.lower()]


async def test_half_an_emoji_in_a_form_is_refused_and_the_gateway_stays_up(evening):
    """The fast JSON readers refuse such a frame, which would stop the gateway."""
    party = await evening.dealt("werewolf", size=8)
    wolf = await party.whisper(Raw(rb'"\ud83d"'))
    assert "no longer works" in words(wolf.panel)
