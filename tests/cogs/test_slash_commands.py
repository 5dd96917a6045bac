import re
from pathlib import Path

import pytest

from bot.demo.reading import words
from cogs.verbs import GameCog
from engine.games import catalogue
from engine.games.loveletter.pieces import Card
from engine.games.werewolf.pieces import Role
from tests.bot.village import holding
from tests.night import labels


async def suggested(guest, command, option, typed="", **filled):
    choices = await guest.member.autocomplete(guest.channel, command, option, typed, **filled)
    return [choice["name"] for choice in choices]


async def holding_cards(night, *cards, people=3, **fields):
    """Love Letter, with the first player on turn and holding these."""
    guests = [night.guest(name) for name in ("Ann", "Anna Lee", "Bo")[:people]]
    await night.game("loveletter", guests, 1)
    state = (await night.match()).state
    state.turns.current = 0
    hands = [list(cards), *([Card.PRIEST] for _ in guests)]
    await night.arrange(hands=hands, turns=state.turns, **fields)
    return guests


async def test_every_kind_of_move_in_every_game_has_a_command(night):
    cogs = {cog.game.key: cog for cog in night.bot.cogs.values() if isinstance(cog, GameCog)}
    for key, game in catalogue().items():
        assert {verb.kind for verb in cogs[key].verbs.values()} == set(game.moves)


async def test_autocomplete_offers_only_what_is_legal(night):
    ann, anna, _ = await holding_cards(night, Card.GUARD, Card.BARON, protected=[2])
    assert await suggested(ann, "loveletter guard", "player") == ["Anna Lee", "Cogbot"]
    assert await suggested(ann, "loveletter guard", "player", "CO") == ["Cogbot"]
    assert await suggested(ann, "loveletter guard", "card", "prin") == ["Prince", "Princess"]
    assert await suggested(ann, "loveletter king", "player") == []
    assert await suggested(anna, "loveletter guard", "player") == []
    assert await suggested(night.guest(), "loveletter guard", "player") == []


async def test_autocomplete_does_not_repeat_half_an_emoji(night):
    [player] = await night.game("opentable", 1)
    await player.slash("opentable draw")
    first, *_ = await suggested(player, "opentable play", "cards", "oops\ud83c, ")
    assert first.startswith("oops, ")


@pytest.mark.parametrize("typed", ["Anna Lee", " anna  lee ", '"ANNA"', "@lee", "mention"])
async def test_a_player_is_found_however_they_are_typed(night, typed):
    ann, anna, _ = await holding_cards(night, Card.GUARD, Card.BARON)
    typed = anna.member.mention if typed == "mention" else typed
    await ann.slash("loveletter guard", player=typed, card=" priest")
    assert (await night.match()).state.turns.out == [1]


@pytest.mark.parametrize(
    ("command", "options", "refusal"),
    [
        ("guard", {"player": "Bo", "card": "King"}, "protected by the Handmaid"),
        (
            "guard",
            {"player": "Zed", "card": "King"},
            "I do not know “Zed” here. Choose Anna Lee or",
        ),
        ("guard", {"player": "cog", "card": "prin"}, "could mean Prince or Princess"),
        ("guard", {"player": "cog", "card": "guard"}, "cannot name a Guard"),
        ("king", {"player": "cog"}, "You do not hold the **King**"),
    ],
)
async def test_a_refusal_names_the_cause(night, command, options, refusal):
    ann, *_ = await holding_cards(night, Card.GUARD, Card.BARON, protected=[2])
    assert refusal in night.private_answer(await ann.slash(f"loveletter {command}", **options))


async def test_commands_work_in_the_dm(night):
    people = await night.game("werewolf", 5)
    [seer] = await holding(night, people, Role.SEER)
    target = next(guest for guest in people if guest is not seer)
    await seer.member.user.slash("werewolf choose", player=target.name)
    assert (await night.match()).state.choices == {people.index(seer): people.index(target)}
    assert len(seer.dms) == 1 and f"You chose **{target.name}**" in words(seer.panel)


async def test_a_command_in_a_dm_asks_which_table_only_when_in_doubt(night):
    people = await night.game("werewolf", 5)
    for key, name in ("loveletter", "two"), ("werewolf", "three"):
        channel = night.guild.create_text_channel(name)
        await night.game(key, [night.again(people[0], channel)], 4 if key == "werewolf" else 1)
    user = people[0].member.user
    assert "Choose" not in night.private_answer(await user.slash("loveletter countess"))
    assert "Which do you mean" in night.private_answer(await user.slash("werewolf done"))
    question = people[0].dms[-1]
    assert labels(question) == ["Werewolf", "Werewolf"]
    await people[0].press(question, "Werewolf")
    assert (await night.match()).state.done == [0]
    assert (await night.table(channel)).match.state.done == []


async def test_another_games_command_says_which_is_being_played(night):
    host, _ = await night.game("loveletter", 2)
    assert "use `/loveletter`" in night.private_answer(await host.slash("uno draw"))


async def test_without_a_table_a_command_says_how_to_open_one(night):
    guest = night.guest()
    for command in "hand", "table show", "werewolf done":
        assert "`/play`" in night.private_answer(await guest.slash(command))


async def test_every_page_of_every_manual_can_be_read(night):
    for game in catalogue().values():
        reader = night.guest()
        await reader.slash("rules")
        await reader.press(reader.private, game.title)
        read = words(reader.private)
        while "Next ▶" in labels(reader.private):
            await reader.press(reader.private, "Next ▶")
            read += words(reader.private)
        assert all(line.lstrip("# ") in read for line in game.manual.splitlines())
        assert len(reader.sees()) == 1


async def test_help_names_only_commands_that_exist(night):
    guest = night.guest()
    tour = night.private_answer(await guest.slash("help"))
    assert set(re.findall(r"`/(\w+)", tour)) <= {c.name for c in night.bot.tree.get_commands()}


async def test_the_docs_list_every_command(night):
    lines = (
        (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8").splitlines()
    )
    for command in night.bot.tree.get_commands():
        about_it = " ".join(line for line in lines if f"`/{command.name}" in line)
        assert about_it, command.name
        for sub in getattr(command, "commands", ()):
            assert sub.name == "start" or re.search(rf"[` ]{sub.name}[` ]", about_it), sub.name
