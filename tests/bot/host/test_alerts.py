"""People notice their turn, and nobody learns a secret from that."""

import pytest

from bot.demo.reading import words
from engine.games.coup.pieces import Act, Allow, Deed
from engine.games.werewolf.pieces import Vote
from tests.bot.village import on_turn
from tests.night import alerts, labels


def paid(requests):
    return [r for r in requests() if not r.path.startswith(("/interactions", "/webhooks"))]


async def choose(guest, label):
    await guest.slash("alerts")
    await guest.press(guest.private, label)


async def coup_in_turn_order(night, count=3, in_channel=False):
    people = await night.game("coup", count)
    for guest in people if in_channel else ():
        await guest.press(guest.board, "My hand")
    first = people.index((await on_turn(night, people))[0])
    return people[first:] + people[:first]


async def test_a_turn_brings_a_plain_dm_at_once_which_goes_with_the_move(night):
    ann, ben, cat = await coup_in_turn_order(night)
    [alert] = alerts(ann.dms)
    assert alert is ann.dms[-1] and not alert.is_ephemeral and labels(alert) == ["My hand"]
    assert not alerts(ben.dms) and not alerts(ann.sees())
    await ann.press(alert, "My hand")
    await ann.press(ann.panel, "Income +1")
    assert [len(alerts(guest.dms)) for guest in (ann, ben, cat)] == [0, 1, 0]


async def test_once_everyone_has_pressed_alerts_cost_nothing(night):
    people = await coup_in_turn_order(night)
    for guest in people:
        await night.make(guest, Act(Deed.INCOME))
    requests = night.requests()
    for guest in people:
        assert alerts(guest.dms)
        await night.make(guest, Act(Deed.INCOME))
    assert not paid(requests)


async def test_those_who_play_in_the_channel_share_one_message_there(night):
    ann, ben, cat = await coup_in_turn_order(night, in_channel=True)
    await ann.press(ann.private, "Tax +3")
    [alert] = alerts(ann.sees())
    assert set(alert.mention_user_ids) == {ben.id, cat.id} and not alert.is_ephemeral
    assert not any(alerts(guest.dms) for guest in (ann, ben, cat))
    await cat.press(alert, "My hand")
    await cat.press(cat.private, "Allow")
    assert [a.content for a in alerts(ann.sees())] == [
        f"🔔 <@{ben.id}>, the table is waiting for you."
    ]
    await ben.press(ben.private, "Allow")
    assert not alerts(ann.sees()), "his own press showed him that it is his turn"
    await night.wait(21)
    assert [alert.mention_user_ids for alert in alerts(ann.sees())] == [[ben.id]]


async def test_a_busy_bot_leaves_a_shared_alert_as_it_is_until_all_have_moved(night, monkeypatch):
    monkeypatch.setattr("bot.delivery.sync.activity.BUSY_TABLES", 1)
    ann, ben, cat = await coup_in_turn_order(night, in_channel=True)
    await ann.press(ann.private, "Tax +3")
    await cat.press(cat.private, "Allow")
    [alert] = alerts(ann.sees())
    assert f"<@{cat.id}>" in alert.content
    await ben.press(ben.private, "Allow")
    assert not alerts(ann.sees())


async def test_a_target_is_told_that_it_is_aimed_at_them(night):
    ann, ben, cat = await coup_in_turn_order(night)
    await night.make(ann, Act(Deed.STEAL, (await night.table()).seat_of(cat.id)))
    assert "aimed at you" in cat.dms[-1].content and "waiting for you" in ben.dms[-1].content


async def test_closed_dms_move_the_alert_to_the_channel(night):
    people = await night.lobby("coup", 2)
    for guest in people:
        night.close_dms(guest)
    await people[0].press(people[0].board, "Start")
    first, _ = await on_turn(night, people)
    assert [alert.mention_user_ids for alert in alerts(first.sees())] == [[first.id]]


async def test_a_restart_neither_repeats_an_alert_nor_leaves_it_behind(night):
    ann, ben, _ = await coup_in_turn_order(night)
    [alert] = alerts(ann.dms)
    await night.offline.restart(after=20 * 60)
    assert [message.id for message in alerts(ann.dms)] == [alert.id]
    await night.make(ann, Act(Deed.INCOME))
    assert not alerts(ann.dms) and alerts(ben.dms)


async def test_a_pause_and_an_end_take_alerts_down(night):
    host, friend = people = await night.game("coup", 2)
    counts = []
    for command in ("pause", "resume"):
        await host.slash(f"table {command}")
        counts.append(len(alerts(host.dms + friend.dms)))
    assert counts == [0, 1]
    await night.play(people)
    assert not alerts(host.dms + friend.dms)


async def test_each_person_chooses_when_and_it_is_remembered_until_erased(night):
    slow, never = people = await night.lobby("loveletter", 2)
    await choose(slow, "When slow")
    await choose(never, "Never")
    await night.offline.restart()
    await slow.press(slow.board, "Start")
    if (await on_turn(night, people))[0] is never:
        await night.wait(59)
        assert not alerts(never.dms)
        await night.wait(2)
    await night.wait(19)
    assert not alerts(slow.dms)
    await night.wait(2)
    assert alerts(slow.dms)
    await slow.press(slow.panel, "Options")
    await slow.press(slow.dms[-1], "Never")
    assert not alerts(slow.dms)
    await slow.slash("privacy")
    assert "1 alert setting" in words(slow.private)
    await slow.press(slow.private, "Erase…")
    await slow.press(slow.private, "Erase everything")
    assert await night.bot.database.rows("SELECT user_id FROM alert_timings") == [(never.id,)]


async def test_an_alert_for_a_secret_prompt_is_never_public(night):
    closed, *others = people = await night.lobby("werewolf", 5)
    night.close_dms(closed)
    await closed.press(closed.board, "Start")
    for guest in people:
        await guest.press(guest.board, "My hand")
    await night.wait(45)
    assert not alerts(closed.sees()) and all(alerts(guest.dms) for guest in others)


async def test_a_reflex_game_has_no_alerts_once_it_runs(night):
    people = await night.game("zipzapzop", 3)
    for guest in people:
        await guest.slash("zipzapzop ready")
    await night.wait(6)
    assert not any(alerts(guest.dms + guest.sees()) for guest in people)


async def test_a_buried_hand_comes_back_on_its_players_turn(night):
    ann, ben, _ = await coup_in_turn_order(night, in_channel=True)
    buried = ben.private.id
    for _ in range(7):
        await ann.member.send(night.channel, "talk")
    assert ben.private.id == buried
    await ann.press(ann.private, "Income +1")
    [hand] = [message for message in ben.sees() if message.is_ephemeral]
    assert hand.id > buried and "Income +1" in labels(hand)
    await ben.press(hand, "Income +1")
    assert "Income +1" not in labels(ben.private)


@pytest.mark.parametrize("where", ["dm", "channel", "closed"])
async def test_what_happens_to_you_is_a_message_for_you_alone(night, where):
    ann, ben, cat = await coup_in_turn_order(night, in_channel=where != "dm")
    await night.arrange(
        coins=[7] * 3, hands=[hand[:1] for hand in (await night.match()).state.hands]
    )
    if where == "closed":
        night.close_dms(ben)
    await ann.slash("coup coup", player=ben.name)

    def told(guest):
        return [m for m in guest.dms + guest.sees() if "You have lost" in (m.content or "")]

    assert [message.is_ephemeral for message in told(ben)] == [where != "dm"]
    assert not told(ann) and not told(cat)


async def test_a_discussion_warns_twice_and_again_when_it_is_extended(night):
    host, *_ = people = await night.game("werewolf", 6)
    await night.wait_out_the_clock()
    match = await night.match()
    target, *voters = match.state.living
    for seat in voters[:2]:
        await night.make(people[seat], Vote(target))

    def warnings():
        return [text for text in night.said() if "seconds left" in text]

    await night.wait(239)
    assert warnings() == []
    await night.wait(47)
    table = await night.table()
    forecast = table.game.screens.forecast(table.scene(None))
    assert warnings() == [f"⏳ {left} seconds left. {forecast}".strip() for left in (60, 15)]
    await host.slash("table extend", minutes=1)
    await night.wait(70)
    assert len(warnings()) == 4


class TestStandingOrders:
    async def test_is_offered_beside_allow_and_then_answers_after_a_pause(self, night):
        ann, ben, cat = await coup_in_turn_order(night)
        await night.make(ann, Act(Deed.TAX))
        await cat.press(cat.panel, "Auto-allow")
        assert "✓ Allow unless it is aimed at me" in labels(cat.dms[-1]) and not alerts(cat.dms)
        seat = (await night.table()).seat_of(cat.id)
        await night.wait(1)
        assert seat in (await night.match()).awaited()
        await night.wait(3)
        table = await night.table()
        assert table.match.awaited() == [table.seat_of(ben.id)]
        assert "Your standing order made" in words(cat.panel) and not table.chairs[seat].acted_in

    async def test_survives_a_restart_leaves_a_target_to_decide_and_can_be_revoked(self, night):
        ann, ben, cat = await coup_in_turn_order(night)
        for guest in (ben, cat):
            await guest.slash("orders")
            await guest.press(guest.private, "Allow unless it is aimed at me")
        table = await night.table()
        await night.make(ann, Act(Deed.STEAL, table.seat_of(cat.id)))
        assert not alerts(ben.dms) and alerts(cat.dms)
        await night.offline.restart()
        await night.wait(5)
        assert (await night.match()).awaited() == [table.seat_of(cat.id)]
        await cat.press(cat.private, "✓ Allow unless it is aimed at me")
        await night.make(cat, Allow())
        await night.make(ben, Act(Deed.TAX))
        await night.wait(5)
        assert table.seat_of(cat.id) in (await night.match()).awaited()

    async def test_a_forced_move_is_played_and_the_channel_is_alerted_all_the_same(self, night):
        people = await night.lobby("uno", 3)
        for guest in people:
            await guest.slash("orders")
            await guest.press(guest.private, "Play forced moves for me")
            night.close_dms(guest)
        await people[0].press(people[0].board, "Start")
        for guest in people:
            await guest.press(guest.board, "My hand")

        async def make(guest, move):
            await guest.make(move, await night.table(), lambda: guest.hand)

        def forced(table):
            match = table.match
            fresh = [
                s for s in match.awaited() if table.chairs[s].pressed_in != match.progress.moment
            ]
            return [seat for seat in fresh if match.prompt(seat).only_move]

        table = await night.play(people, make, until=forced)
        [seat] = forced(table)
        assert [a.mention_user_ids for a in alerts(people[0].sees())] == [[people[seat].id]]
        await night.wait(4)
        assert (await night.table()).chairs[seat].moved_by_order
