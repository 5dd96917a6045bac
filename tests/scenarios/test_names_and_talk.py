"""Names change, collide or show as nothing, and a DM holds something that nobody typed."""

import pytest
from simcord.enums import MessageType

from bot.demo.reading import words
from bot.host.moderation.access import FRESH
from bot.host.seating.names import computer_name, seat_name


def rename(night, guest, nick):
    night.env.backend.edit_member(night.guild.id, guest.id, {"nick": nick})


@pytest.mark.parametrize(
    "twin", ["ALICE", "\u0410lice", "AIice", "A1ice", "Ali\u200dce", "Alice\u3164", "\uff21lice"]
)
def test_a_look_alike_is_numbered(twin):
    assert seat_name(twin, ["Alice"]).endswith(" (2)")


def test_different_names_are_left_alone():
    names = ["Rene", "René", "Аня", "李明", "👩\u200d🚀", "Ann", "Anna"]
    assert [seat_name(name, names[:n]) for n, name in enumerate(names)] == names


def test_a_computer_does_not_take_a_name_like_a_persons():
    assert computer_name(["c0gbot"]) == "Widgetbot"


@pytest.mark.parametrize("blank", ["\u3164", "\u2800\u2800", "\u200d\ufe0f", "\u0301"])
async def test_an_invisible_nickname_gives_way_to_the_username(night, blank):
    ann = night.guest("ann")
    rename(night, ann, blank)
    await night.lobby("coup", [ann])
    assert (await night.table()).names == ["ann"]


async def test_a_new_name_is_shown_at_the_next_press_and_cannot_take_anothers(night):
    ann, ben = await night.game(
        "coup", [night.guest("Ann"), night.guest("Ben")], settings=["Pace: days"]
    )
    rename(night, ann, "Annie")
    await ann.press(ann.board, "My hand")
    assert "Annie" in words(ben.board) and (await night.table()).host.name == "Annie"

    rename(night, ben, "annie")
    await night.wait(FRESH + 1)
    await ben.member.user.slash("hand")
    assert sorted((await night.table()).names) == ["Annie", "annie (2)"]


async def test_a_new_name_does_not_show_who_pressed_in_the_night(night):
    guests = await night.game("werewolf", 6)
    rename(night, guests[0], "Renamed")
    await guests[0].press(guests[0].board, "My hand")
    assert "Renamed" not in (await night.table()).names
    await night.wait_out_the_clock()
    await night.wait(2)
    assert "Renamed" in (await night.table()).names


async def test_only_typed_text_is_a_move_or_a_whisper(night):
    guests = await night.game("werewolf", 8)
    table = await night.table()
    wolf = next(g for g in guests if table.match.state.circle(table.seat_of(g.id)))
    user, backend = wolf.member.user, night.env.backend
    other_bot = night.env.create_user("Other", bot=True)

    requests = night.requests()
    await user.send_dm("a pin", message_type=MessageType.PINS_ADD)
    backend.create_message(user.dm_channel.id, other_bot.id, "beep")
    await night.env.settle()
    assert not requests()

    picture = backend.cdn.store_attachment(1, user.dm_channel.id, "cat.png", b"cat", None)
    for sent in (
        {"attachments": [picture]},
        {"content": "\u2800"},
        {"content": "x", "flags": 1 << 14},
    ):
        await user.send_dm(**sent)
        assert "Only text that you type" in wolf.dms[-1].content
    assert not (await night.table()).whispers

    await user.send_dm("look", attachments=[picture])
    [said] = (await night.table()).whispers
    assert said.line.endswith("look")
