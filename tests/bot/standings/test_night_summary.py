"""The picture that a closed table leaves."""

from io import BytesIO

from PIL import Image

from bot.art import scoreboard_picture
from bot.demo.reading import words
from bot.screens.night_summary import MOST_ROWS
from engine.screen import Scoreboard
from tests.bot.evenings import bananas


def pictures(message):
    return [file["filename"] for file in message.attachments if file["filename"].startswith("grid")]


async def test_the_picture_says_who_won_what_and_names_the_champion(night):
    ann, bob = people = [night.guest("Ann 🌸"), night.guest("*Bob*")]
    await bananas(night, people, "WIN", "BANANA")
    await bananas(night, people, "WIN", "BANANA")
    await night.offline.restart()
    await night.game("loveletter", people, settings=["Tokens to win: 1"])
    won = (await night.play(people)).played[-1].winners
    assert not pictures(ann.board)
    await night.end(ann)
    assert len(pictures(bob.board)) == 1
    shown = words(bob.board)
    assert "**Champion of the night**\n### Ann 🌸\n**Win, Lose, Banana ×2** · Ann 🌸 ×2" in shown
    assert "**Love Letter** · " + ("Ann 🌸" if ann.id in won else "\\*Bob\\*") in shown
    assert f"{2 + (ann.id in won)} wins · 3 games played" in shown


async def test_equals_share_the_title_when_the_table_closes_from_its_lobby(night):
    ann, _ = people = [night.guest("Ann"), night.guest("Bob")]
    await bananas(night, people, "WIN", "BANANA")
    await bananas(night, people, "BANANA", "WIN")
    await ann.press(ann.board, "Love Letter")
    await night.wait(24 * 3600)
    assert await night.table() is None
    assert pictures(ann.board)
    assert "**Champions of the night**\n### Ann, Bob" in words(ann.board)


async def test_one_game_is_not_a_night(night):
    ann, _ = people = [night.guest("Ann"), night.guest("Bob")]
    await bananas(night, people, "WIN", "BANANA")
    await night.end(ann)
    assert not pictures(ann.board) and "Champion" not in words(ann.board)


async def test_a_name_that_the_font_lacks_is_given_as_text(night):
    host, _ = people = [night.guest("さくら"), night.guest("Bob")]
    for _ in range(2):
        await bananas(night, people, "WIN", "BANANA")
    await night.end(host)
    assert not pictures(host.board) and "### さくら" in words(host.board)


async def test_someone_who_is_erased_is_left_out(night):
    ann, bob = people = [night.guest("Ann"), night.guest("Bob")]
    for _ in range(2):
        await bananas(night, people, "BANANA", "WIN")
    await bob.slash("privacy")
    await bob.press(bob.private, "Erase…")
    await bob.press(bob.private, "Erase everything")
    assert all(game.players == [ann.id] for game in (await night.table()).played)
    await night.end(ann)
    assert "Bob" not in words(ann.board) and "×2** · None of us" in words(ann.board)


def test_the_fullest_picture_is_drawn_to_its_foot():
    rows = (("A game", ("W" * 24,) * 4),) * MOST_ROWS
    picture = Image.open(BytesIO(scoreboard_picture(Scoreboard("", ("Ann",), rows, "", ""))))
    colours = picture.convert("RGB")
    assert colours.getpixel((5, picture.height - 1)) == colours.getpixel((5, 5)) != (0, 0, 0)
