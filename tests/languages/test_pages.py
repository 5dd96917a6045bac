"""The host's own pages in every language. SimCord refuses what passes one of Discord's limits."""

from bot.demo.offline import locale_of
from bot.demo.reading import prefilled, words
from engine.games import catalogue
from engine.games.kingassassin.cast import translate_cast
from engine.text import unaccented
from engine.words import _, in_language
from tests.bot.test_pseudo_language import browse
from tests.night import choose_setting, labels, submit


async def test_the_lobby_and_the_pages_away_from_a_table(night, code):
    night.offline.locale = locale_of(code)
    manager, seen = night.guest(manage_guild=True), {'a["openlobby"', 'a["erase"'}
    for command in ("help", "play", "stats", "notify", "orders", "privacy", "settings", "language"):
        await browse(night, manager, manager.slash(command), seen)
    assert len(seen) > 15


async def test_the_games_are_listed_in_the_readers_alphabet(night, code):
    night.offline.locale = locale_of(code)
    guest = night.guest()
    await guest.slash("rules")
    with in_language(code):
        titles = [_(game.title) for game in catalogue().values()]
    assert [each for each in labels(guest.private) if each in titles] == sorted(
        titles, key=unaccented
    )


async def test_the_game_with_most_house_rules(night, code):
    night.offline.locale = locale_of(code)
    [host] = await night.lobby("werewolf", 1)
    await host.press(host.board, "Settings")
    with in_language(code):
        onward = _("Next") + " ▶"
    pages = [words(host.private)]
    while onward in labels(host.private):
        await host.press(host.private, onward)
        pages.append(words(host.private))
    assert len(set(pages)) == len(pages) > 1


async def test_a_typed_house_rule_is_offered_back_in_its_readers_language(night, code):
    [host] = await night.lobby("kingassassin", 1)
    await host.press(host.board, "Settings")
    await choose_setting(host, "Cast: spies, heir")
    night.offline.locales = {host.id: locale_of(code)}
    await host.press(host.board, "Settings")
    with in_language(code):
        form, cast = _("House rules"), translate_cast("spies, heir")
    questions = (await host.press(host.private, form)).modal["components"]
    assert cast in map(prefilled, questions)
    await submit(host, form, {})
    assert (await night.table()).chosen["cast"] == "spies, heir"
