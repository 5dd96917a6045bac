"""People who ask for too much, and what the log gives away."""

import asyncio
import time

from bot.demo.reading import words
from bot.host.host import MOST_TABLES_PER_SERVER
from bot.host.whispers import LONGEST_WHISPER
from tests.wire.people import labelled
from tests.wire.process import until

BURST, PER_SECOND = 40, 4


async def test_someone_pressing_fifty_times_a_second_is_throttled_privately(evening):
    party = await evening.dealt("loveletter", "Tokens to win: 7")
    await evening.all_is_well()
    pest = evening.party("uno", guild=party.channel.guild).host
    board, join = party.board, labelled(party.board, "Join")
    presses, began = [], time.monotonic()

    async def pester():
        for _ in range(120):
            presses.append(asyncio.create_task(pest.press(board, join)))
            await asyncio.sleep(1 / 50)

    pestering = asyncio.create_task(pester())
    await party.play(pause=0.1, enough=lambda: pestering.done() and party.moves_seen > 5)
    answers = [press.original for press in await asyncio.gather(*presses) if press.answer]
    assert all(answer.viewer is pest.user for answer in answers if answer is not board)
    served = [answer for answer in answers if "A game is under way" in words(answer)]
    assert len(served) <= BURST + PER_SECOND * (time.monotonic() - began)
    assert any("pressing too fast" in words(answer) for answer in answers)
    assert not evening.standin.limited["global"]
    assert await evening.audit.moves_astray(party) == []


async def test_a_server_has_only_so_many_tables(evening):
    guild = evening.world.add_guild()
    *parties, late = [
        evening.party("uno", size=1, guild=guild) for _ in range(MOST_TABLES_PER_SERVER + 1)
    ]
    await asyncio.gather(*(party.gather() for party in parties))
    refusal = await late.host.slash("play", game="uno")
    await until(lambda: words(refusal.original), "the refusal")
    assert f"has {MOST_TABLES_PER_SERVER} tables open" in words(refusal.original)
    assert refusal.original.viewer is late.host.user and not late.board
    await parties[0].host.slash("table end")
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
    with evening.standin.failing(0.3, [429, 503, "reset"]):
        wolf = await party.whisper("eat the baker")
        evening.world.post(wolf.user.dm, {"content": "spare the miller"}, author=wolf.user)
        with evening.bot.disk_full():
            await party.play(pause=0.05, enough=lambda: "cannot be saved" in evening.bot.output)
    await evening.bot.stop()
    log = evening.bot.output
    assert " DEBUG " in log and "spare the miller" in written
    assert not [line for line in written if len(line) > 8 and line in log]
    assert not [word for word in ("baker", "miller", "wolf", "seer") if word in log.lower()]
