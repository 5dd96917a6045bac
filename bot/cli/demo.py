"""`gamenight demo`."""

import asyncio
import secrets
import sys
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.cli.run import run
from bot.logs import start_logging
from bot.settings import GET_A_TOKEN, SetupError, read_variables
from engine.game import AnyGame
from engine.games import FLAGSHIP, find
from engine.moves import Refusal


def demo(
    game: Annotated[str, typer.Argument(help="The game's key or title.")] = FLAGSHIP,
    players: Annotated[int | None, typer.Option(help="Seats, yours included.")] = None,
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same game.")] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Play your seat too.")] = False,
) -> None:
    """Play a game against computer players, on an offline Discord in this terminal."""
    chosen = find(game)
    players = _usual_size(chosen) if players is None else players
    if misfit := chosen.misfit(players, chosen.options()):
        raise Refusal(misfit)
    if find_spec("simcord") is None:
        raise SetupError('The demo needs its extra: in a clone, run pip install ".[demo]".')
    from bot.demo.evening import play_demo

    start_logging("ERROR")
    auto = auto or not sys.stdin.isatty()
    asyncio.run(play_demo(chosen, players, seed or secrets.token_hex(32), auto=auto))


def start() -> None:
    """What `make run` does: the bot if a token is set, and otherwise the demo."""
    if "DISCORD_TOKEN" in read_variables():
        run()
    else:
        typer.echo(f"No token is set, so here is the demo. To host on Discord, {GET_A_TOKEN}\n")
        demo()


def _usual_size(game: AnyGame) -> int:
    return min(game.seats[-1], game.seats[0] + 2)
