"""Who is told in which language. The pseudo-language stands in for French, so no edit of a
translation can break these."""

import pytest

from bot.demo.evening import gathered
from bot.demo.reading import words as read
from engine import words
from engine.games import find
from engine.pseudo import disguised
from tests.night import labels
from tests.pseudo import pseudo_language, unmarked

FRENCH = disguised("English")
"""Its name for itself."""


@pytest.fixture(autouse=True)
def french(monkeypatch):
    monkeypatch.setitem(words._catalogues, "fr", words._catalogues[pseudo_language()])


def is_french(message):
    return "ø" in read(message) and not unmarked(read(message), ["Ann", "Bob"])


def is_english(message):
    return "ø" not in read(message)


async def duel(night, *, server="en-US", ann="en-US", bob="en-US"):
    people = [night.guest("Ann", manage_guild=True), night.guest("Bob")]
    night.offline.locales = {night.guild.id: server, people[0].id: ann, people[1].id: bob}
    night.offline.locale = server
    return await night.game("coup", people)


async def test_the_channel_has_the_servers_language_and_each_player_their_own(night):
    ann, bob = await duel(night, server="fr", bob="fr")
    assert is_french(ann.board)
    await night.offline.restart()
    before = {message.id: read(message) for message in [*ann.dms, *bob.dms, *ann.sees()]}
    await night.wait_out_the_clock()
    await night.wait(25)
    for place, french in [(ann.dms, False), (bob.dms, True), (ann.sees(), True)]:
        news = [message for message in place if read(message) != before.get(message.id)]
        assert {"ø" in read(message) for message in news} == {french}


async def test_a_press_on_the_board_is_answered_in_the_pressers_language(night):
    ann, bob = await duel(night, bob="fr")
    await bob.press(bob.board, "History")
    assert is_french(bob.private)
    await night.play([ann, bob])
    assert is_english(bob.board)
    assert is_french(bob.panel)


async def test_a_language_without_a_catalogue_gets_english(night):
    ann, _bob = await duel(night, server="fr", ann="ja")
    assert is_english(ann.panel)


async def test_a_person_chooses_a_language_and_it_survives_a_restart(night):
    ann, bob = await duel(night)
    await bob.slash("language")
    await bob.press(bob.private, FRENCH)
    await night.wait(5)
    assert is_french(bob.panel)
    await night.offline.restart()
    await bob.slash("stats")
    assert "ø" in read(bob.private)
    assert is_english(ann.panel)
    assert is_english(bob.board)
    await bob.slash("language")
    await bob.press(bob.private, labels(bob.private)[0])
    await night.wait(5)
    assert is_english(bob.panel)


async def test_a_manager_chooses_the_servers_language_and_it_survives_a_restart(night):
    ann, _bob = await duel(night)
    await ann.slash("settings")
    await ann.press(ann.private, FRENCH)
    await night.wait(5)
    assert is_french(ann.board)
    assert is_english(ann.panel)
    await night.offline.restart()
    await ann.slash("deck roll")
    assert "ø" in read(ann.board)


async def test_threads_have_the_servers_language(night):
    night.offline.locale = "fr"
    people = [night.guest() for _ in range(6)]
    night.offline.locales = {person.id: "en-US" for person in people}
    await night.game("kingassassin", people)
    [room] = night.offline.threads_of(people[0].id)
    assert "ø" in room.name
    assert "ø" in read(people[0].sees(room)[-1])


async def test_a_word_game_deals_in_the_servers_language(night):
    night.offline.locale = "pt-BR"
    await night.game("hangman", 2)
    assert (await night.match()).setup.language == "pt-BR"


async def test_slash_commands_are_translated_for_discord(night, monkeypatch):
    monkeypatch.setitem(words._catalogues, "fr", words._catalogues[words.PSEUDO])
    commands = {command["name"]: command for command in await night.bot.translated_commands()}
    start = next(option for option in commands["coup"]["options"] if option["name"] == "start")
    period = commands["leaderboard"]["options"][-1]
    assert start["name_localizations"]["fr"] == disguised("start")
    assert unmarked(start["description_localizations"]["fr"]) == []
    assert period["name_localizations"]["fr"] == disguised("period")
    assert "ja" not in period["name_localizations"]


async def test_what_everyone_sees_is_not_in_the_language_of_whoever_asked(night):
    night.offline.locale, night.offline.locales = "fr", {night.guild.id: "en-US"}
    people = await night.lobby("coup", 2)
    assert is_english(people[0].board)
    await people[0].press(people[0].board, "Start")
    await night.play(people)
    await people[0].slash("leaderboard")
    await people[0].slash("table show")
    await night.end(people[0])
    assert all(is_english(message) for message in people[0].sees() if not message.is_ephemeral)


async def test_the_demo_seats_guests_where_computers_do_not_know_the_language():
    async with gathered(find("password"), 4, "1", None, "fr") as evening:
        assert "ø" in read(evening.you.board)
        assert "Guest 4" in read(evening.you.board)
