"""Alone at an Open Table, someone makes a move between bursts of other requests."""

from collections import Counter

from bot.demo.reading import words
from bot.host import reports


async def answers(guest, *commands):
    """How many of each were refused and served. The simulator's clock stands still."""
    counts = Counter()
    for command in commands:
        await guest.slash(command)
        text = words(guest.sees()[-1])
        counts["refused" if "too fast" in text or "a lot to look up" in text else command] += 1
    return counts


async def test_their_own_moves_do_not_clear_the_limit(night):
    [pest] = await night.game("opentable", 1)
    await night.wait(10)
    counts = await answers(pest, *["opentable gather", *["help"] * 14] * 4)
    assert counts["refused"] == 60 - 40
    await night.wait(1)
    assert await answers(pest, *["help"] * 5) == {"help": 4, "refused": 1}


async def test_dear_requests_have_a_lower_limit_that_no_move_clears(night):
    pest, friend = await night.game("opentable", 2)
    counts = Counter()
    for _ in range(3):
        await friend.slash("opentable roll")
        counts += await answers(pest, "opentable gather", *["leaderboard", "stats", "privacy"] * 3)
    assert counts["refused"] == 27 - reports.BURST and counts["opentable gather"] == 3
    assert pest.sees()[-1].is_ephemeral
    assert await answers(friend, "leaderboard") == {"leaderboard": 1}
    await night.wait(reports.SECONDS_EACH + 0.1)
    assert await answers(pest, "stats", "stats") == {"stats": 1, "refused": 1}
