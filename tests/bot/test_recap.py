import json

import pytest

from bot.delivery.layout.components import Layout
from bot.demo.reading import parts, words
from bot.screens.recap import SendRecord, ShowRecap, recap_pages
from engine import record
from engine.games import catalogue
from engine.screen import Buttons, Choice
from tests.engine.records import finished
from tests.night import labels

AWKWARD_NAMES = [f"{seat:02}".ljust(32, "_") for seat in range(30)]
"""The longest, and twice as long once escaped."""
LONGEST = {
    "cardswar": {"lives": "8"},
    "fourletters": {"rounds": "50"},
    "kingassassin": {"rounds": "5"},
    "loveletter": {"tokens": "7"},
    "nobles": {"mill": "on", "factions": "on"},
    "uno": {"points": "500"},
}


async def banana(night):
    return await night.game("banana", [night.guest(name) for name in ("Ada", "Brian", "Chloe")])


async def download(night, guest):
    await guest.press(guest.board, "Recap")
    await guest.press(guest.private, "Download")
    [file] = guest.private.attachments
    return file["filename"], night.env.backend.cdn.get(file["url"])


def press_for(night, guest, match_id):
    [row] = Layout().rows(Buttons([Choice("Download", SendRecord(match_id))]))
    return night.forged_press(guest, guest.board, row["components"][0]["custom_id"])


@pytest.mark.parametrize("key", catalogue())
def test_every_page_of_a_long_game_fits_discord_and_nothing_is_left_out(key):
    game = catalogue()[key]
    match = finished(key, game.seats[-1], **LONGEST.get(key, {}))
    names = AWKWARD_NAMES[: len(match.seats)]
    pages = recap_pages(match, names)
    for number in range(len(pages)):
        screen = ShowRecap(2**63 - 1, number).screen(game.title, pages)
        shown = list(parts(Layout().message(screen).body["components"]))
        ids = [part["custom_id"] for part in shown if "custom_id" in part]
        assert sum(len(part.get("content", "")) for part in shown) <= 4000
        assert len(shown) <= 40
        assert len(set(ids)) == len(ids)
        assert max(map(len, ids)) <= 100
        assert all(len(part.get("options", ())) <= 25 for part in shown)
    book, place = "\n".join(pages), 0
    for chapter in game.screens.recap(match.story(names)):
        for line in chapter.lines:
            place = book.index(line.strip(), place) + len(line.strip())


async def test_the_record_of_a_hosted_game_matches_the_seal_announced_at_the_deal(night):
    people = await night.game("coup", [night.guest(name) for name in ("Ada", "Brian")])
    seal = night.seal()
    table = await night.play(people)
    filename, content = await download(night, night.guest("Onlooker"))
    assert record.verify(content, seal).outcome == table.match.outcome
    assert filename == f"coup-{seal[:8]}.json"
    private = [night.guild.id, night.channel.id, *(g.id for g in people), *table.names]
    assert not [each for each in private if str(each) in content.decode()]


async def test_a_record_holds_through_a_restart_a_pause_and_timeouts(night):
    guest, other = await night.game("loveletter", 2, settings=["Tokens to win: 2"])
    await night.wait_out_the_clock()
    await night.offline.restart(after=120)
    await guest.slash("table pause")
    await guest.slash("table resume")
    table = await night.play([guest, other])
    _, content = await download(night, guest)
    assert {"expired", "resumed"} <= {given["type"] for given in json.loads(content)["inputs"]}
    assert record.verify(content).history == table.match.history


async def test_the_record_cannot_be_had_before_the_end(night):
    guest, *_ = await banana(night)
    [result] = await night.arrive(press_for(night, guest, (await night.table()).match_id))
    assert "when the game is over" in night.private_answer(result)
    assert not guest.private.attachments


async def test_a_record_that_is_gone_says_so(night):
    guest, *_ = await banana(night)
    [result] = await night.arrive(press_for(night, guest, 1))
    assert "no longer kept" in night.private_answer(result)


async def test_pages_turn_in_place_and_a_menu_leads_to_the_last(night):
    [guest] = await night.game("loveletter", 1, 2, settings=["Tokens to win: 3"])
    table = await night.play([guest], pause=20)
    pages = recap_pages(table.match, table.names)
    await guest.press(guest.board, "Recap")
    opened = guest.private.id
    assert "◀ Back" not in labels(guest.private)
    await guest.press(guest.private, "Next ▶")
    assert words(guest.private).endswith(pages[1])
    await guest.press(guest.private, f"Page {len(pages)}")
    assert words(guest.private).endswith(pages[-1])
    assert "Next ▶" not in labels(guest.private)
    assert guest.private.id == opened
