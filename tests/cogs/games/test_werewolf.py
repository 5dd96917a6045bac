"""The roles' own controls and commands, through Discord."""

from bot.demo.reading import words
from engine.games.werewolf.pieces import Choose, Done, Role, Will
from tests.bot.village import holding
from tests.night import labels


async def test_a_gunner_shoots_by_command_and_last_words_are_read_out(night):
    settings = ["Roles: custom", "Your own list: 1 Wolf,  GUNNER", "Last words: on"]
    people = await night.game("werewolf", 6, settings=settings)
    [wolf], [gunner] = [await holding(night, people, role) for role in (Role.WEREWOLF, Role.GUNNER)]
    victim, bystander, *_ = await holding(night, people, Role.VILLAGER)
    await night.make(victim, Will("Blame @everyone *but* me"))
    await night.make(wolf, Choose(people.index(victim)))
    for guest in people:
        await night.make(guest, Done())
    assert any("Blame @\u200beveryone \\*but\\* me" in text for text in night.said())
    await gunner.slash("werewolf use", power="shoot", player=f"P{people.index(bystander)}")
    assert people.index(bystander) not in (await night.match()).state.living


async def test_the_cards_of_a_hidden_deal_are_paged(night):
    [host] = await night.game("werewolf", 1, 7, settings=["Roles: chaos", "List of roles: hidden"])
    await host.press(host.board, "?")
    await host.press(host.private, "The roles")
    read = words(host.private)
    while "Next ▶" in labels(host.private):
        await host.press(host.private, "Next ▶")
        read += words(host.private)
    assert read.count(" · ") >= len(Role)
