"""Pings for the games that a person has chosen."""

import json

from bot.demo.reading import words


async def pinged(night, guest, key):
    channel = night.guild.create_text_channel(f"{key}-{len(night.guests)}")
    await night.lobby(key, 1, channel=channel)
    return any(f"<@{guest.id}>" in line for line in night.said(channel))


async def choose(guest, *labels):
    await guest.slash("notify")
    for label in labels:
        await guest.press(guest.private, label)
    return words(guest.private)


async def test_only_a_chosen_game_pings_and_another_uses_up_no_turn(night):
    guest = night.guest()
    assert "for Coup or Werewolf" in await choose(guest, "Coup", "Uno", "Werewolf", "🔔 Uno")
    assert not await pinged(night, guest, "uno")
    assert await pinged(night, guest, "coup")


async def test_dropping_the_last_game_stops_them_and_every_game_is_one_press(night):
    guest = night.guest()
    assert "Pings are off" in await choose(guest, "Coup", "🔔 Coup")
    assert not await pinged(night, guest, "uno")
    await choose(guest, "Coup", "Every game")
    assert await pinged(night, guest, "uno")


async def test_a_subscription_with_no_games_named_is_to_them_all(night):
    guest = night.guest()
    sql = "INSERT INTO subscriptions (guild_id, user_id) VALUES (?, ?)"
    await night.bot.database.commit((sql, (night.guild.id, guest.id)))
    assert await pinged(night, guest, "uno")


async def test_the_choice_is_exported_and_erased(night):
    guest = night.guest()
    await choose(guest, "Coup")
    await guest.slash("privacy")
    page = guest.private
    await guest.press(page, "Export")
    [file] = guest.private.attachments
    [kept] = json.loads(night.env.backend.cdn.get(file["url"]))["subscriptions"]
    assert "coup" in kept["games"]
    await guest.press(page, "Erase…")
    await guest.press(next(m for m in guest.sees() if m.id == page.id), "Erase everything")
    assert not await night.bot.database.rows("SELECT * FROM subscriptions")
