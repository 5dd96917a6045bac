"""`/play` with no game named, and the greeting for a new server."""

from bot.demo.reading import words
from engine.games import catalogue
from tests.night import labels

TITLES = {game.title: game for game in catalogue().values()}


def offered(message):
    return [TITLES[label] for label in labels(message) if label in TITLES]


async def test_every_game_is_offered_until_they_say_how_many_they_are(night):
    guest = night.guest()
    await guest.slash("play")
    assert len(offered(guest.private)) == len(TITLES)
    await guest.press(guest.private, "For 12 people")
    assert "**Werewolf**" in words(guest.private)
    assert all(12 in game.seats for game in offered(guest.private))
    await guest.press(guest.private, "Werewolf")
    assert "Start" in labels(guest.board)


async def test_it_counts_those_in_the_callers_voice_channel(night):
    call = night.guild.create_voice_channel("call")
    people = [night.guest() for _ in range(3)]
    for guest in people:
        await guest.member.join_voice(call)
    await people[0].slash("play")
    games = offered(people[0].private)
    assert f"**{games[0].title}** · " in words(people[0].private)
    needs_computers = [3 not in game.seats for game in games]
    assert any(needs_computers) and needs_computers == sorted(needs_computers)


async def test_a_lobby_says_which_rules_are_in_force_and_offers_the_others(night):
    [host] = await night.lobby("coup", 1)
    assert "Anyone may block" in words(host.board)
    await host.press(host.board, "Use Published")
    assert "only its target may block" in words(host.board)
    assert "Use Highwire" in labels(host.board)


async def test_a_new_server_is_greeted_once_with_a_way_to_a_lobby(night):
    guest = night.guest()
    for _ in range(2):
        night.offline.dispatch("guild_join", night.bot.get_guild(night.guild.id))
        await night.env.settle()
        await night.offline.restart()
    [greeting] = guest.sees()
    await guest.press(greeting, labels(greeting)[0])
    assert "Start" in labels(guest.board)


async def test_five_friends_are_offered_the_edition_that_seats_them(night):
    guest = night.guest()
    await guest.slash("play")
    await guest.press(guest.private, "For 5 people")
    assert TITLES["Love Letter"] in offered(guest.private)
    host, *_ = await night.lobby("loveletter", 5)
    assert "Split into 2 tables" in labels(host.board)
    await host.press(host.board, "Play the Court edition")
    assert "Split into 2 tables" not in labels(host.board)
    await host.press(host.board, "Add computer")
    await host.press(host.board, "Start")
    assert len((await night.match()).seats) == 6
