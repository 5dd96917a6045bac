"""Presses a person in each game, with standing orders off and on: `python -m tests.bench.presses`.

Games are played in the engine alone. Each move is then counted as the presses that make it on the
player's own screen, or as none if one of the game's standing orders would have made it.
"""

from collections import Counter

import typer

from bot.conformance.suite import screen_of, start
from bot.demo.routes import route_to
from engine.chance import Chance
from engine.computer import Level, at_random
from engine.games import catalogue
from engine.inputs import Played
from engine.selfplay import steps
from engine.standing_orders import ordered_move
from tests.bench.seeding import SEATS

MOST_INPUTS = 500
"""Some games have no end of their own."""


def with_orders(player, orders):
    def choose(seen, chance):
        # The player always thinks, so that luck is drawn alike with orders and without.
        own, ordered = player(seen, chance), ordered_move(orders, seen)
        return own if ordered is None else ordered

    return choose


def count(game, seats, games, orders):
    """Presses in all, of Allow, and of an only option: for each person in each game."""
    counts = Counter()
    player = with_orders(game.computers.get(Level.SMART, at_random), orders)
    for number in range(games):
        played, match = (start(game, seats, {}, f"presses/{number}") for _ in range(2))
        for _ in steps(played, [player] * seats, Chance(str(number))):
            if len(played.log) >= MOST_INPUTS:
                break
        for given in played.log:
            if isinstance(given, Played):
                counts.update(_presses(match, given.seat, given.move, orders))
            match.apply(given)
    return Counter({name: total / games / seats for name, total in counts.items()})


def _presses(match, seat, move, orders):
    if ordered_move(orders, match.observation(seat)) is not None:
        return {}
    prompt = match.prompt(seat)
    # A move with no route on the panel is one press on the board, or one slash command.
    route = route_to(move, lambda draft: screen_of(match, seat, draft)) or [move]
    return {"all": len(route), "allow": move == prompt.allow, "only": move == prompt.only_move}


def main(games: int = 10, only: str = ""):
    tables = [(g, min(g.seats, key=lambda n: abs(n - SEATS))) for g in catalogue().values()]
    tables += [(catalogue()["coup"], 6)]
    print(f"{'off, then on':20}{'seats':>6}{'presses':>14}{'Allow':>14}{'only option':>14}")
    for game, seats in tables:
        if not only or game.key in only.split(","):
            off, on = (count(game, seats, games, orders) for orders in ((), game.standing_orders))
            figures = (f"{off[name]:7.1f}{on[name]:7.1f}" for name in ("all", "allow", "only"))
            print(f"{game.title:20}{seats:6}", *figures, sep="")


if __name__ == "__main__":
    typer.run(main)
