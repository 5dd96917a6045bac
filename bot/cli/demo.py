"""`gamenight demo`."""

import asyncio
import secrets
import sys
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.cli.failing import report_skipped_games
from bot.logs import start_logging
from bot.settings import SetupError
from engine.game import AnyGame
from engine.games import FLAGSHIP, find
from engine.moves import Refusal
from engine.options import find_preset, resolve
from engine.text import listed
from engine.words import ENGLISH, language_for, languages


def demo(
    game: Annotated[str, typer.Argument(help="The game's key or title.")] = FLAGSHIP,
    players: Annotated[int | None, typer.Option(metavar="N", help="Seats, yours included.")] = None,
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The same seed gives the same game.")
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Play your seat too.")] = False,
    preset: Annotated[str | None, typer.Option(metavar="KEY", help="Named house rules.")] = None,
    web: Annotated[bool, typer.Option("--web", help="Play in your browser.")] = False,
    language: Annotated[str, typer.Option(metavar="CODE", help="Such as es or pt_BR.")] = ENGLISH,
) -> None:
    """Play against computer players, on an offline Discord."""
    if web and auto:
        raise Refusal("--auto plays in the terminal, so it cannot go with --web. Choose one.")
    report_skipped_games()
    language = find_language(language)
    chosen = find(game)
    players = _usual_size(chosen) if players is None else players
    named = None if preset is None else find_preset(chosen.presets, preset)
    if misfit := chosen.misfit(players, resolve(chosen.options, named.rules if named else {})):
        raise Refusal(misfit)
    needed = ("simcord", "linkify_it", "regex") if web else ("simcord",)
    if not all(map(find_spec, needed)):
        raise SetupError(
            'The demo needs its extra: install again with it, as in pip install ".[demo]".'
        )
    from bot.demo.evening import play_demo
    from bot.demo.web import play_in_browser

    start_logging("ERROR")
    seed = seed or secrets.token_hex(32)
    if web:
        with suppress(KeyboardInterrupt):
            asyncio.run(play_in_browser(chosen, players, seed, named, language))
    else:
        auto = auto or not sys.stdin.isatty()
        asyncio.run(play_demo(chosen, players, seed, auto=auto, preset=named, language=language))


def find_language(typed: str) -> str:
    code = language_for(typed.strip())
    if code == ENGLISH and typed.strip().lower().replace("_", "-").split("-")[0] != ENGLISH:
        raise Refusal(f"There is no language “{typed}”. Choose {listed(languages(), 'or')}.")
    return code


def _usual_size(game: AnyGame) -> int:
    return min(game.seats[-1], game.seats[0] + 2)
