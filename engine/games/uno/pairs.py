"""Who plays with whom. Partners sit opposite each other."""

from engine.games.uno.pieces import Options
from engine.mechanics.teams import Position
from engine.moves import Seat
from engine.words import N_

FEWEST_PLAYERS = 4
PAIRS = (
    Position("foxes", N_("Foxes")),
    Position("owls", N_("Owls")),
    Position("bears", N_("Bears")),
    Position("frogs", N_("Frogs")),
    Position("bees", N_("Bees")),
)
MASCOTS = dict(zip(PAIRS, "🦊🦉🐻🐸🐝", strict=True))


def pair_of(seat: Seat, players: int) -> Position:
    return PAIRS[seat % (players // 2)]


def team_of(seat: Seat, players: int, options: Options) -> tuple[Seat, ...]:
    """This player, and their partner if they have one."""
    if options.teams == "off":
        return (seat,)
    return tuple(range(seat % (players // 2), players, players // 2))
