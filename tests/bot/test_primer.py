"""A newcomer's first panel."""

import pytest

from bot.conformance.limits import LONG_NAMES
from bot.delivery.layout.components import Kind, Layout
from bot.demo.reading import parts, words
from bot.host.calls import Person
from bot.host.table import Chair, Phase, Table
from bot.screens.panel import panel
from engine.games import catalogue
from engine.inputs import Setup
from engine.match import Match
from tests.bot.village import on_turn


def teaches(message, key="loveletter"):
    return all(line in words(message) for line in catalogue()[key].screens.primer)


async def test_it_stays_until_their_own_first_move(night):
    people = await night.game("loveletter", 2)
    mover, waiter = await on_turn(night, people)
    assert teaches(mover.panel)
    await night.make(*await night.next_move([mover]))
    await night.offline.restart()
    assert not teaches(mover.panel)
    assert teaches(waiter.panel)


async def test_it_is_shown_once_for_each_game(night):
    host, _ = await night.game("loveletter", 2)
    await host.slash("table end")
    _, newcomer = await night.game("loveletter", [host, night.guest()])
    assert not teaches(host.panel)
    assert teaches(newcomer.panel)
    await host.slash("table end")
    await night.game("coup", [host, newcomer])
    assert teaches(host.panel, "coup")


async def test_someone_who_takes_a_seat_late_with_closed_dms_is_taught_too(night):
    [host] = await night.game("loveletter", 1, computers=1)
    late = night.guest()
    night.close_dms(late)
    await late.press(late.board, "Join")
    await late.press(late.private, (await night.table()).names[1])
    await host.press(host.board, "Let them in")
    await late.press(late.board, "My hand")
    assert teaches(late.private)


@pytest.mark.parametrize("game", catalogue().values(), ids=catalogue())
def test_the_largest_tables_have_room_for_it(game):
    players = game.seats[-1]
    chairs = [Chair(name, Person(n + 1, name)) for n, name in enumerate(LONG_NAMES[:players])]
    table = Table(1, 1, 2**62, chairs[0].owner, game.key, 0, 0, phase=Phase.PLAYING, chairs=chairs)
    table.match = Match.deal(game, Setup("seed", players, game.options()))
    table.learners = list(table.member_ids)
    for seat in range(players):
        message = Layout(pictures=True).message(panel(table, seat, note="x" * 200))
        components = list(parts(message.body["components"]))
        text = "".join(part["content"] for part in components if part["type"] == Kind.TEXT)
        assert game.screens.primer[-1] in text
        assert len(text) <= 4000
        assert len(components) <= 40
