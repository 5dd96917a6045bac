"""Choosing King and Assassin's cast in the lobby, and playing with it."""

from bot.demo.reading import words
from bot.host.table import Phase


async def test_a_cast_is_picked_explained_and_played(night):
    (host,) = await night.lobby("kingassassin", 1, 5, settings=["Rooms: in-person"])
    page = host.private
    form = await host.press(page, "Pick the cast")
    (question,) = form.modal["components"]
    await host.member.submit_modal(form, {question["component"]["custom_id"]: ["rival", "shy"]})
    assert "Cast: shy, rival" in words(host.board)
    await host.press(host.board, "Start")
    await host.press(host.board, "?")
    await host.press(host.private, "The cast")
    assert "may show nothing" in words(host.private)
    while (await night.table()).phase is Phase.PLAYING:
        await night.wait(60)
    assert "the Rival" in words(host.board) and "the Gambler" in words(host.board)
