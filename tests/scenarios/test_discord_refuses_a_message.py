"""Whatever Discord refuses of a message, the game goes on in a plainer form."""

import re

import pytest

from bot.delivery.layout import custom_ids
from bot.delivery.layout.components import COMPONENTS_V2, Kind, Layout, parts
from bot.delivery.layout.plainer import ordinary
from bot.delivery.transport.refusals.fallbacks import TRY_AFRESH_AFTER
from bot.demo.reading import words
from bot.host.table import Phase
from bot.screens.pages import ShowHand
from engine.games.kingassassin.pieces import Point
from engine.icons import CARD_BACK, COIN
from engine.screen import Buttons, Choice, Screen, Select
from tests.night import labels, shows_a_hand
from tests.scenarios.refusing import UNHEARD_OF, Refusing, logged, told

FORMS = {
    "an upload": lambda r: r.files,
    "a kept picture": lambda r: r.keeps_a_picture,
    "an emoji": lambda r: "<:" in str(r.json) or any("emoji" in part for part in r.parts),
    "a layout": lambda r: r.is_laid_out,
}
REQUESTS = {
    "an edit": lambda r: r.is_a("PATCH /channels/*/messages/*"),
    "any edit": lambda r: r.is_a("PATCH */messages/*"),
    "a deletion": lambda r: r.method == "DELETE",
    "a follow-up": lambda r: r.is_a("POST /webhooks/*"),
    "an update": lambda r: r.is_a("POST */callback") and r.json["type"] == 7,
    "a message as an answer": lambda r: r.is_a("POST */callback") and r.json["type"] == 4,
    "an announcement": lambda r: r.is_a("POST /channels/*/messages") and not r.is_laid_out,
}


async def play_from_dms_and_hands(night):
    """A whole game. One plays in their DM, and the other from My hand."""
    in_dm, in_channel = people = await night.game("coup", 2)

    async def make(guest, move):
        if guest is in_dm:
            await night.make(guest, move)
            return
        await guest.slash("hand")
        await guest.make(move, await night.table(), lambda: guest.private)

    table = await night.play(people, make)
    assert table.phase is Phase.RESULT and "Rematch" in labels(in_channel.board)
    return people


@pytest.mark.parametrize(("kind", "status"), list(zip(FORMS, [403, 400, 422, 400], strict=True)))
async def test_a_game_ends_though_one_form_is_refused(night, monkeypatch, caplog, kind, status):
    await night.offline.upload_emojis([COIN, CARD_BACK])
    discord = Refusing(monkeypatch, FORMS[kind], status, UNHEARD_OF)
    await play_from_dms_and_hands(night)
    # In each of three channels, twice at the most while it finds out what is wrong.
    assert 0 < len(discord.refused) <= (9 if kind == "a layout" else 6)
    assert len(logged(caplog, f"code {UNHEARD_OF}")) == 1


@pytest.mark.parametrize("kind", REQUESTS)
async def test_a_game_ends_though_one_kind_of_request_is_refused(night, monkeypatch, caplog, kind):
    discord = Refusing(monkeypatch, REQUESTS[kind], 400, UNHEARD_OF)
    await play_from_dms_and_hands(night)
    assert discord.refused
    if kind in ("an edit", "an update"):  # In each of three channels, one for each plainer form.
        assert len(discord.refused) <= 3 * 4
    assert len(logged(caplog, f"code {UNHEARD_OF}")) <= 2


async def test_layouts_are_refused_in_the_middle_of_a_game(night, monkeypatch):
    """A laid-out message can never become an ordinary one, so each is replaced."""
    people = await night.game("coup", 2, settings=["Pace: days"])
    discord = Refusing(monkeypatch, FORMS["a layout"], 400, 50035)
    for _ in range(2):
        await night.make(*await night.next_move(people))
    shown = [people[0].board, *(guest.panel for guest in people)]
    assert not any(message.flags & COMPONENTS_V2 for message in shown)
    assert not any(m.flags & COMPONENTS_V2 for m in night.offline.messages(night.channel.id, None))

    discord.stop()
    await night.wait(TRY_AFRESH_AFTER + 1)
    guest, move = await night.next_move(people)
    await night.make(guest, move)
    assert shows_a_hand(guest.panel) and not guest.panel.content


async def test_the_host_hears_once_that_announcements_are_refused(night, monkeypatch):
    path = f"POST /channels/{night.channel.id}/messages"
    Refusing(monkeypatch, lambda r: r.is_a(path) and not r.is_laid_out, 400, 200000)
    host, *_ = await night.game("werewolf", 5)
    await night.wait(91)
    assert "Day 1" in words(host.board)
    assert sum("code 200000" in text for text in told(host)) == 1


async def test_a_server_has_its_uploads_limited(night, monkeypatch):
    people = await night.lobby("coup", 2, settings=["Pace: days"])
    dms = tuple(f"/channels/{guest.member.user.dm_channel.id}/" for guest in people)
    discord = Refusing(monkeypatch, lambda r: r.files and not r.path.startswith(dms), 403, 400001)
    host = people[0]
    await host.press(host.board, "Start")
    for wait in 0, 0, TRY_AFRESH_AFTER + 1:
        await night.wait(wait)
        await host.slash("hand")
        assert not shows_a_hand(host.private)
    assert len(discord.refused) == 2
    [warning] = [text for text in told(host) if "Cards are shown as text" in text]
    assert "limited uploads" in warning


async def test_the_log_names_the_route_and_the_field_but_no_content(night, monkeypatch, caplog):
    errors = {"data": {"components": {"0": {"_errors": [{"message": "'Duke' is not valid"}]}}}}
    discord = Refusing(monkeypatch, FORMS["a layout"], 400, 50035, errors=errors)
    await night.lobby("coup", 2)
    [line] = logged(caplog, "50035")
    assert "POST /interactions/{webhook_id}/{webhook_token}/callback" in line
    assert "in data.components.0" in line
    assert "Duke" not in line and discord.refused[0].path.split("/")[3] not in line


async def test_a_form_that_is_refused_is_explained(night, monkeypatch):
    host, _ = await night.lobby("coup", 2)
    await host.press(host.board, "Settings")
    Refusing(monkeypatch, lambda r: "title" in r.message, 400, UNHEARD_OF)
    form = next(p for p in parts(host.private.components) if ":f[" in p.get("custom_id", ""))
    assert str(UNHEARD_OF) in night.private_answer(await host.press(host.private, form["label"]))


@pytest.mark.parametrize("buttons", [8, 30])
def test_the_ordinary_form_keeps_every_control_and_both_ends_of_the_text(buttons):
    choices = [Choice(f"Seat {seat}", Point(seat)) for seat in range(buttons)]
    rows = [Buttons(choices[start : start + 2]) for start in range(0, buttons, 2)]
    controls = [
        *rows,
        Select("More", [Choice("Hand", ShowHand())]),
        Buttons([Choice("?", ShowHand())]),
    ]
    screen = Screen("Title", [*["🃏" * 30] * 100, "Your move?"], controls)
    laid_out = Layout(1, "1.1").message(screen).body
    body = ordinary(laid_out)

    def presses(message):
        for part in parts(message["components"]):
            if part["type"] in (Kind.BUTTON, Kind.SELECT):
                for values in [[option["value"]] for option in part.get("options", ())] or [[]]:
                    yield repr(custom_ids.read(part["custom_id"], values))

    assert sorted(presses(body)) == sorted(presses(laid_out))
    assert len(body["components"]) <= 5 and len(body["content"].encode("utf-16-le")) <= 4000
    assert body["content"].startswith("### Title") and body["content"].endswith("Your move?")


async def test_fifty_seven_people_are_called_spades(night, caplog):
    people = await night.lobby("opentable", [night.guest("♠" * 32) for _ in range(57)])
    board = people[0].board
    assert board.flags & COMPONENTS_V2 and "Join" in labels(board)
    assert len(re.findall("♠+", words(board))) >= 57 and not logged(caplog, "refused")
