"""Choosing teams in the lobby."""

from collections.abc import Sequence

from bot.host.table import Chair, Table
from engine.chance import Chance
from engine.mechanics.teams import Position, seated
from engine.moves import Refusal
from engine.words import _


def positions(table: Table) -> Sequence[Position]:
    """Those of the smallest game, while the lobby is still filling."""
    seats = table.game.seats
    players = max(len(table.chairs), seats[0])
    return table.game.rules.positions(players, table.options) if players in seats else ()


def line_up(table: Table) -> list[tuple[Position, Chair | None]]:
    """Who would have each seat if the game began now."""
    wanted = positions(table)
    chairs: list[Chair | None] = [*table.chairs, *[None] * (len(wanted) - len(table.chairs))]
    order = seated(wanted, [chair.position if chair else "" for chair in chairs])
    return [(position, chairs[index]) for position, index in zip(wanted, order, strict=True)]


def choose(table: Table, user_id: int, key: str) -> None:
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal(_("Press **Join** first, and then choose your team."))
    holders = [chair for position, chair in line_up(table) if position.key == key]
    if not holders:
        raise Refusal(_("This game has no such team now. Choose from the lobby's menu."))
    chooser = table.chairs[seat]
    if all(chair and chair.position == key and chair is not chooser for chair in holders):
        raise Refusal(_("Others have chosen that already. One of them can move to make room."))
    chooser.position = key


def shuffle(table: Table, chance: Chance) -> None:
    keys = chance.shuffled(position.key for position in positions(table))
    for chair, key in zip(table.chairs, keys, strict=False):
        chair.position = key if chair.owner else ""


def take_seats(table: Table) -> None:
    if chosen := line_up(table):
        table.chairs = [chair for position, chair in chosen if chair]
