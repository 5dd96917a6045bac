import pytest

from bot.demo.reading import pressables, words
from bot.host.play.whispers import LONGEST_WHISPER
from engine.games.werewolf.pieces import Choose, Role
from tests.bot.village import holding, sleep_through, vote_out
from tests.night import labels


@pytest.fixture
async def people(night):
    return await night.game("werewolf", 9)


@pytest.fixture
async def wolves(night, people):
    return await holding(night, people, Role.WEREWOLF)


def who_saw(people, text):
    return [g for g in people if any(text in words(message) for message in (*g.dms, *g.sees()))]


async def test_a_line_in_the_dm_reaches_the_pack_alone_and_literally(people, wolves):
    await wolves[0].member.send_dm("  kill **P3**\n@everyone https://e.x ")
    assert (
        wolves[1].dms[-1].content.endswith("kill \\*\\*P3\\*\\* @\u200beveryone https\\:\\/\\/e.x")
    )
    assert who_saw(people, "kill ") == wolves


async def test_a_wolf_with_closed_dms_whispers_through_my_hand(night, people, wolves):
    night.close_dms(wolves[0])
    await wolves[0].press(wolves[0].board, "My hand")
    form = await wolves[0].press(wolves[0].private, "Whisper")
    await wolves[0].fill_in(wolves[0].private, form, ["the quiet one"])
    await wolves[1].member.send_dm("agreed")
    assert "the quiet one" in wolves[1].dms[-2].content
    assert "agreed" in words(wolves[0].private)
    assert who_saw(people, "the quiet one") == wolves


async def test_a_whisper_reaches_a_dm_whose_panel_is_resting(night, people, wolves):
    await wolves[0].press(wolves[0].board, "My hand")
    victim, *_ = await holding(night, people, Role.VILLAGER)
    await night.make(wolves[1], Choose(people.index(victim)))
    assert labels(wolves[0].panel) == ["Play here instead"]
    await wolves[1].member.send_dm("still there?")
    assert "still there?" in wolves[0].dms[-1].content


async def test_a_villager_has_nobody_to_whisper_to(night, people):
    villager = (await holding(night, people, Role.VILLAGER))[0]
    assert "Whisper" not in labels(villager.panel)
    await villager.member.send_dm("hello?")
    assert "nobody to whisper to" in villager.dms[-1].content
    assert who_saw(people, "hello?") == [villager]


async def test_the_dead_talk_to_the_dead_and_are_reminded_once(night, people):
    first, second, living = (await holding(night, people, Role.VILLAGER))[:3]
    await sleep_through(night, people, victim=first)
    for guest in first, first, living:
        await guest.member.send(night.channel, "it was them!")
    assert sum("🤫" in message.content for message in first.dms) == 1
    assert not any("🤫" in message.content for message in living.dms)
    await vote_out(night, people, second)
    await first.member.send_dm("welcome")
    assert set(who_saw(people, "welcome")) == {first, second}


async def test_a_whisper_for_the_pack_does_not_go_to_the_dead(night, people, wolves):
    victim = (await holding(night, people, Role.VILLAGER))[0]
    await sleep_through(night, people, victim)
    panel = wolves[0].panel
    form = await wolves[0].press(panel, "Whisper")
    await vote_out(night, people, wolves[0])
    await wolves[0].fill_in(panel, form, ["avenge me"])
    assert "was not sent" in wolves[0].dms[-1].content
    assert who_saw(people, "avenge me") == []


async def test_nor_does_a_line_that_was_being_typed(night, people, wolves):
    victim = (await holding(night, people, Role.VILLAGER))[0]
    await sleep_through(night, people, victim)
    await vote_out(night, people, wolves[0])
    await wolves[0].member.send_dm("avenge me")
    await wolves[0].member.send_dm("well played")
    assert who_saw(people, "avenge me") == [wolves[0]]
    assert victim in who_saw(people, "well played")


async def test_whispers_are_limited_in_length_and_rate(night, people, wolves):
    await wolves[0].member.send_dm("x" * (LONGEST_WHISPER + 1))
    assert f"the most is {LONGEST_WHISPER}" in wolves[0].dms[-1].content
    for number in range(30):
        await wolves[0].member.send_dm(f"line {number}")
    assert sum("line" in message.content for message in wolves[1].dms) == 4
    assert sum("more slowly" in message.content for message in wolves[0].dms) == 5


async def test_whispers_are_not_kept_after_the_game(night, people, wolves):
    await wolves[0].member.send_dm("between us")
    await night.play(people)
    for table in "tables", "deliveries", "matches", "log":
        assert "between us" not in str(await night.bot.database.rows(f"SELECT * FROM {table}"))


async def test_a_line_that_could_mean_two_tables_is_asked_about(night, people, wolves):
    other = night.guild.create_text_channel("two")
    await night.game("werewolf", [night.again(guest, other) for guest in people], channel=other)
    second = await night.table(other)
    first_pack = [people.index(wolf) for wolf in wolves]
    roles = [Role.WEREWOLF if seat in first_pack else Role.VILLAGER for seat in range(9)]
    roles[roles.index(Role.VILLAGER)] = Role.SEER
    await night.arrange(other, roles=roles)
    await wolves[0].member.send_dm("which pack")
    assert who_saw(people, "which pack") == [wolves[0]]
    question = wolves[0].dms[-1]
    await wolves[0].member.send_dm("a later line")
    choice = next(p for p in pressables(question) if str(second.id) in p.value)
    await wolves[0].use(question, choice)
    assert wolves[1].dms[-1].content.startswith(f"-# The pack · <#{other.id}>")
    assert wolves[1].dms[-1].content.endswith("which pack")
