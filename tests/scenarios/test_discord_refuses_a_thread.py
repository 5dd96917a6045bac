"""Rooms, when Discord will not make, fill or delete their threads."""

import pytest

from bot.delivery.layout.components import COMPONENTS_V2
from bot.host.table import Phase
from tests.scenarios.refusing import UNHEARD_OF, Refusing, asking_to_wait, told


def makes_a_thread(request):
    return request.is_a("POST */threads")


async def play_three_rounds(night):
    """With no time spent waiting for rooms."""
    for minutes in 3, 2, 1:
        assert not (await night.match()).awaits_delivery
        await night.wait(minutes * 60 + 31)
    assert (await night.table()).phase is Phase.RESULT


@pytest.mark.parametrize(("code", "cause"), [(60003, "two-factor"), (UNHEARD_OF, str(UNHEARD_OF))])
async def test_threads_cannot_be_deleted(night, monkeypatch, code, cause):
    discord = Refusing(
        monkeypatch, lambda r: r.method == "DELETE" and r.path.count("/") == 2, 403, code
    )
    host, *_ = await night.game("kingassassin", 6)
    await play_three_rounds(night)
    assert len(discord.refused) == 6
    assert sum(cause in text for text in told(host)) == 1
    threads = [channel for channel in night.env.backend.channels.values() if channel.is_thread]
    assert [thread.thread_metadata.archived for thread in threads] == [True] * 6


async def test_threads_cannot_be_made(night, monkeypatch):
    discord = Refusing(monkeypatch, makes_a_thread, 400, UNHEARD_OF)
    await night.game("kingassassin", 6)
    await play_three_rounds(night)
    assert len(discord.refused) == 6
    assert sum(str(UNHEARD_OF) in text and "My hand" in text for text in night.said()) == 1


async def test_making_a_thread_must_wait_for_minutes(night, monkeypatch):
    asking_to_wait(monkeypatch, makes_a_thread, 219)
    requests = night.requests()
    await night.game("kingassassin", 6)
    until = round(night.offline.now + 219)
    assert not (await night.match()).awaits_delivery
    assert sum(f"wait until <t:{until}:T>" in text for text in night.said()) == 1
    await night.wait(218)
    assert not any(request.path.endswith("/threads") for request in requests())
    await night.wait(2)
    assert [thread.name[-7:] for thread in night.channel.threads] == ["round 2"] * 2


async def test_deleting_a_thread_must_wait_for_minutes(night, monkeypatch):
    await night.game("kingassassin", 6)
    asking_to_wait(monkeypatch, lambda r: r.method == "DELETE" and r.path.count("/") == 2, 100)
    await night.wait(212)
    assert not (await night.match()).awaits_delivery and len(night.channel.threads) == 3
    await night.wait(100)
    assert len(night.channel.threads) == 2


async def test_members_are_added_too_slowly_for_a_crowd(night):
    """One mention calls them in, and the board does not wait for each to be added."""
    people, requests = await night.lobby("kingassassin", 12), night.requests()
    await people[0].press(people[0].board, "Start")
    called = []
    for thread in night.channel.threads:
        call, board, *rest = (r for r in requests() if r.path.startswith(f"/channels/{thread.id}/"))
        called += call.json["allowed_mentions"]["users"]
        assert board.json["flags"] & COMPONENTS_V2
        added = [r.path.rpartition("/")[2] for r in rest if r.method == "PUT"]
        assert added == call.json["allowed_mentions"]["users"]
    assert sorted(called) == sorted(str(guest.id) for guest in people)
