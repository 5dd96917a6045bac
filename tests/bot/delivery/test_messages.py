import discord
import pytest

from bot.delivery.sync.destinations.destination import BURIED, QUIET_SECONDS
from bot.delivery.sync.ledger_writer import BATCH_SECONDS
from bot.delivery.transport.rest import TOKEN_LIFE, RestClient
from bot.demo.reading import parts, words
from engine.clocks import DAY
from engine.games.werewolf.pieces import Choose, Done
from tests.bot.village import on_turn, sleep_through
from tests.night import but_alerts, labels, shows_a_hand


def paid(requests):
    """Those that count against the bot's rate limit."""
    return [r for r in requests() if not r.path.startswith(("/interactions", "/webhooks"))]


def uploads(request):
    body = request.json.get("data", request.json) if request.json else {}
    return [a["filename"] for a in body.get("attachments", []) if len(a["id"]) < 3]


async def test_a_deleted_board_is_posted_again(night):
    host, _ = await night.game("loveletter", 2)
    board = host.board
    await night.guest(manage_messages=True).member.delete(night.offline.handle(board))
    assert host.board.id != board.id and words(host.board) == words(board)


async def test_a_board_and_a_panel_that_went_unnoticed_come_back_with_the_next_move(night):
    people = await night.game("loveletter", 2)
    player, other = await on_turn(night, people)
    for message in other.board, other.panel:
        del night.env.backend.messages[message.channel_id][message.id]
    await night.make(*await night.next_move([player]))
    assert "plays the" in words(other.board) and "plays the" in words(other.panel)


async def test_a_deleted_channel_closes_its_table(night):
    host, _ = await night.game("loveletter", 2)
    night.env.backend.delete_channel(night.channel.id)
    await night.env.settle()
    assert not await night.bot.database.rows("SELECT * FROM tables")
    assert not any(labels(message) for message in host.dms)


async def test_a_channel_deleted_while_the_bot_was_down_closes_its_table(night):
    await night.game("loveletter", 2)
    await night.bot.close()
    night.env.backend.delete_channel(night.channel.id)
    await night.offline.restart(after=60)
    await night.wait(1)
    assert not await night.bot.database.rows("SELECT * FROM tables")


async def test_a_buried_board_moves_to_the_bottom_in_a_lull(night):
    host, friend = await night.game("loveletter", 2)
    for _ in range(BURIED):
        await friend.member.send(night.channel, "chat")
    assert host.sees()[0] is host.board
    await night.wait(QUIET_SECONDS)
    assert host.sees()[-1] is host.board
    assert len(host.sees()) == BURIED + 2  # With the announcement of the deal.


async def test_an_old_board_that_can_no_longer_be_edited_is_replaced(night):
    host, _ = await night.game("loveletter", 2, settings=["Pace: days"])
    old = host.board
    await night.wait(7200)
    night.env.inject_error("PATCH", f"/channels/*/messages/{old.id}", status=429, code=30046)
    await night.make(*await night.next_move(night.guests))
    assert "plays the" in words(host.board) and old not in host.sees()


async def test_closed_dms_are_tried_once_and_hold_nobody_up(night):
    people = [night.guest() for _ in range(5)]
    night.close_dms(people[0])
    await night.game("werewolf", people)
    assert all(labels(guest.panel) for guest in people[1:])
    assert night.said()[-1].startswith(f"<@{people[0].id}>, I cannot DM you")
    await night.wait(91)
    assert "Day 1" in night.said()[-1]
    closed = f"/channels/{people[0].member.user.dm_channel.id}/"
    assert sum(request.path.startswith(closed) for request in night.env.http_requests) == 1


@pytest.mark.parametrize(("status", "code"), [(503, 0), (400, 50035)])
async def test_one_failing_dm_holds_nobody_up_and_recovers(night, status, code):
    unlucky, *others = people = await night.game("werewolf", 5)
    path = f"/channels/{unlucky.member.user.dm_channel.id}/*"
    night.env.inject_error("*", path, status=status, code=code, times=None)
    await night.wait(91)
    for guest in others:
        await guest.slash("werewolf spare")
    await night.wait(45)
    assert "Night 2" in words(people[1].board)
    night.env.backend.faults.clear()
    await night.wait(120)
    assert "Night 1" not in words(unlucky.panel)


async def test_an_archived_thread_is_reopened(night):
    await night.game("loveletter", 2, settings=["Pace: days"])
    path, requests = f"/channels/{night.channel.id}", night.requests()
    night.env.inject_error("PATCH", f"{path}/messages/*", status=400, code=50083)
    night.env.inject_error("PATCH", path, status=503)
    await night.wait(DAY + 10)
    asked = [(request.method, request.json) for request in requests() if request.path == path]
    assert asked == [("GET", None), ("PATCH", {"archived": False})]
    assert "plays the" in words(night.guests[0].board)


async def test_each_night_is_a_new_dm_and_the_old_panel_goes(night):
    first, *_ = people = await night.game("werewolf", 5)
    old = first.panel
    for guest in people:
        await night.make(guest, Choose(None))
    await night.wait_out_the_clock()
    assert first.panel.id == old.id
    await first.slash("table skip")
    assert [message.id > old.id for message in but_alerts(first.dms)] == [True]


async def test_nothing_public_changes_during_the_night(night):
    people = await night.game("werewolf", 8, settings=["Duke: on", "Assassin: on"])
    requests = night.requests()
    for seat, guest in enumerate(people[:-1]):
        await night.make(guest, (await night.match()).prompt(seat).of(Choose)[0])
        await night.make(guest, Done())
    assert not any(str(night.channel.id) in request.path for request in requests())
    boards = [r for r in requests() if "'Join'" in str(r.json)]
    assert boards == []


async def test_once_everyone_has_pressed_a_move_costs_no_requests(night):
    people = await night.game("uno", 4)
    for guest in people[:2]:
        await guest.press(guest.board, "My hand")

    async def make(guest, move):
        message = (lambda: guest.hand) if guest in people[:2] else (lambda: guest.panel)
        await guest.make(move, await night.table(), message)

    await night.play(people, make, until=lambda t: all(chair.acted_in for chair in t.chairs))
    requests, start = night.requests(), (await night.match()).progress.steps
    table = await night.play(people, make, until=lambda t: t.match.progress.steps > start + 6)
    assert table.is_live and paid(requests) == []


class TestMyHand:
    async def test_it_is_kept_current_and_only_the_newest_stays(self, night):
        player, watcher = await on_turn(night, await night.game("loveletter", 2))
        for _ in range(2):
            await watcher.press(watcher.board, "My hand")
        await night.make(*await night.next_move([player]))
        assert "plays the" in words(watcher.private)
        assert sum(message.is_ephemeral for message in watcher.sees()) == 1
        assert not any(message.is_ephemeral for message in player.sees())

    async def test_the_dm_rests_meanwhile_and_one_press_brings_it_back(self, night):
        player, host = await on_turn(night, await night.game("uno", 2))
        await host.press(host.board, "My hand")
        await night.make(*await night.next_move([player]))
        assert labels(host.panel) == ["Play here instead"]
        await host.press(host.panel, "Play here instead")
        assert shows_a_hand(host.panel) and shows_a_hand(host.private)

    async def test_it_is_blanked_before_its_token_dies_and_the_dm_takes_over(self, night):
        host, _ = await night.game("loveletter", 2, settings=["Pace: days"])
        await host.slash("hand")
        await night.offline.restart(after=5)
        await night.wait(TOKEN_LIFE)
        assert labels(host.private) == ["Wake it"] and shows_a_hand(host.panel)
        await host.press(host.private, "Wake it")
        assert shows_a_hand(host.private)

    async def test_the_dm_takes_over_if_a_crash_loses_the_newest(self, night, monkeypatch):
        player, host = await on_turn(night, await night.game("uno", 2))
        await host.slash("hand")
        await night.make(*await night.next_move([player]))
        assert labels(host.panel) == ["Play here instead"]
        ledgers, answer = [], RestClient.answer_with

        async def note_what_is_saved(*arguments):
            ledgers.extend(await night.bot.database.rows("SELECT ledger FROM deliveries"))
            return await answer(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(RestClient, "answer_with", note_what_is_saved)
            await host.slash("hand")
        await night.wait(BATCH_SECONDS)
        await night.bot.database.commit(("UPDATE deliveries SET ledger = ?", ledgers[0]))
        await night.offline.restart()
        assert shows_a_hand(host.panel)

    async def test_a_move_in_several_presses_has_a_way_back(self, night):
        people = await night.game("werewolf", 5, computers=1)
        await night.arrange(night=False)
        await people[0].press(people[0].board, "Claim a role")
        await people[1].press(people[1].board, "P0")
        assert "Seer" in labels(people[0].private)
        await people[0].press(people[0].private, "Back")
        assert "Claim a role" in labels(people[0].private)


class TestPictures:
    async def test_a_hand_has_alt_text_and_a_name_that_says_nothing(self, night):
        people = await night.game("loveletter", 2)
        for guest in people:
            [item] = [
                item for part in parts(guest.panel.components) for item in part.get("items", [])
            ]
            table = await night.table()
            hand = table.match.state.view(table.seat_of(guest.id)).hand
            assert hand and all(str(card) in item["description"] for card in hand)
            assert [file["filename"] for file in guest.panel.attachments] == ["cards1.png"]

    async def test_one_is_uploaded_only_when_it_has_changed(self, night):
        people = await night.game("werewolf", 5)
        picture, requests = people[0].panel.attachments, night.requests()
        await night.make(people[0], Choose(1))
        assert "You chose" in words(people[0].panel)
        assert picture and people[0].panel.attachments == picture
        assert not any(map(uploads, requests()))

    async def test_text_alone_is_sent_where_files_may_not_be_attached(self, night):
        barred = {night.guild.me: discord.PermissionOverwrite(attach_files=False)}
        channel = night.guild.create_text_channel("plain", overwrites=barred)
        host, _ = await night.game("uno", 2, channel=channel)
        await host.press(host.board, "My hand")
        assert not host.board.attachments and not host.private.attachments
        assert "Your hand" in words(host.private)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (503, 0)])
async def test_a_decision_that_cannot_be_shown_does_not_time_out(night, status, code):
    first, *_ = people = await night.game("werewolf", 5)
    night.env.inject_error(
        "POST", f"/channels/{night.channel.id}/messages", status=status, code=code, times=None
    )
    await sleep_through(night, people)
    await night.wait(600)
    assert (await night.match()).state.round == 1
    assert any("can no longer post" in message.content for message in first.dms) == (status == 403)
    night.env.backend.faults.clear()
    await night.wait(120)
    assert sum("Day 1" in line for line in night.said()) == 1
    assert (await night.match()).main_timer.deadline > night.offline.now + 170


async def test_an_old_board_is_removed_once_its_channel_is_given_back(night):
    host, _ = await night.game("uno", 2, settings=["Pace: days"])
    await night.wait(TOKEN_LIFE)
    night.env.inject_error("DELETE", "*", status=403, code=50001, times=None)
    await host.slash("table show")
    assert sum("My hand" in labels(message) for message in host.sees()) == 2
    night.env.backend.faults.clear()
    await night.wait(120)
    assert sum("My hand" in labels(message) for message in host.sees()) == 1


async def test_nobles_leaves_no_card_in_any_message_after_its_turn(night):
    people = await night.game("nobles", 3)
    await people[0].press(people[0].board, "My hand")
    for guest in people:
        await guest.slash("nobles ready")
    for _ in range(3):
        looker, *_ = await on_turn(night, people)
        await looker.slash("nobles look")
        await looker.slash("nobles end")
    looker, *_ = await on_turn(night, people)
    await looker.slash("nobles look")
    assert looker.private.attachments
    await looker.slash("nobles end")
    dealt = {str(noble) for noble in (await night.match()).state.cards}
    for guest in people:
        for message in *guest.sees(), *guest.dms:
            assert not message.attachments
            assert not any(noble in words(message) for noble in dealt), words(message)
