"""`gamenight simulate`."""

import json
import secrets
from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from pathlib import Path
from time import process_time
from typing import Annotated, Any

import msgspec
import typer
from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.cli.failing import report_skipped_games
from bot.settings import SetupError, read_variables, read_words
from engine import record
from engine.game import AnyGame
from engine.games import find
from engine.inputs import Played, Setup
from engine.match import Match
from engine.moves import Refusal
from engine.options import find_preset, resolve
from engine.selfplay import RANDOM, player_named, series
from engine.text import counted, listed


@dataclass
class Tally:
    entrants: list[str]
    games: int = 0
    finished: int = 0
    moves: int = 0
    minutes: float = 0
    wins: Counter[int] = field(default_factory=Counter)
    """The games in which each entrant had a winning seat."""
    seats: Counter[int] = field(default_factory=Counter)
    dealt: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    sides: Counter[str] = field(default_factory=Counter)
    """The games that each side won."""
    points: Counter[int] = field(default_factory=Counter)
    scored: Counter[int] = field(default_factory=Counter)
    """How many seats' scores make up each entrant's points."""

    def add(self, match: Match, seating: list[int]) -> None:
        self.games += 1
        self.seats.update(seating)
        self.moves += sum(isinstance(given, Played) for given in match.log)
        if match.outcome is None:
            return
        self.finished += 1
        self.minutes += match.log[-1].at / 60
        self.wins.update({seating[seat] for seat in match.outcome.winners})
        self.sides.update({match.state.side(seat): 0 for seat in match.seats})
        self.sides.update({match.state.side(seat) for seat in match.outcome.winners})
        for entrant, score in zip(seating, match.outcome.scores, strict=False):
            self.points[entrant] += score
            self.scored[entrant] += 1
        parts = [
            match.state.side(seat) or match.game.term(match.state.role(seat))
            for seat in match.seats
        ]
        self.dealt.update(set(parts) - {""})
        self.won.update({parts[seat] for seat in match.outcome.winners})


def simulate(
    game: Annotated[str, typer.Argument(help="The game's key or title.")],
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Seats. The fewest, unless given.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play.")] = 1000,
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The same seed gives the same games.")
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="smart, easy or random. They rotate round the table."),
    ] = None,
    side: Annotated[
        list[str] | None,
        typer.Option(metavar="SIDE=PLAYER", help="Who plays a team. --seats plays the rest."),
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule. Repeat for more.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the totals as JSON.")] = False,
    preset: Annotated[
        str | None, typer.Option(metavar="KEY", help="Named house rules. --option overrides them.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write every game's record into this folder.")
    ] = None,
) -> None:
    """Have computer players play each other, and count who wins."""
    report_skipped_games()
    chosen = find(game)
    named = {} if preset is None else find_preset(chosen.presets, preset).rules
    options = resolve(chosen.options, {**named, **_pairs(option, "--option")})
    players = chosen.seats[0] if players is None else players
    if misfit := chosen.misfit(players, options):
        raise Refusal(misfit)
    words = _words() if chosen.rules.needs_words(options) else ()
    setup = Setup(seed or secrets.token_hex(8), players, options, words=words)
    names, sides = _entrants(chosen, setup, seats, _pairs(side, "--side"))
    entrants = [player_named(chosen, name) for name in names]
    labels = [f"{name} ({team})" for team, name in zip(sides, names, strict=False)]
    tally, began = Tally(labels + names[len(labels) :]), process_time()
    progress = Console(stderr=True)
    for match, seating in track(
        series(chosen, setup, games, entrants, sides),
        chosen.title,
        total=games,
        console=progress,
        transient=True,
        disable=not progress.is_terminal,
    ):
        tally.add(match, seating)
        if records and match.outcome:
            _save(match, records / f"{chosen.key}-{tally.games:0{len(str(games))}}")
    if as_json:
        _print_json(tally, process_time() - began)
    else:
        typer.echo(f"{chosen.title}, {counted(players, 'seat')}, --seed {setup.seed}")
        _print_table(tally, process_time() - began)


def _save(match: Match, stem: Path) -> None:
    game = match.game
    files = {".json": record.write(match, game.version, [msgspec.json.encode(match.log)])}
    if game.export:
        files[game.export.suffix] = record.exported(match)
    try:
        stem.parent.mkdir(parents=True, exist_ok=True)
        for suffix, content in files.items():
            stem.with_suffix(suffix).write_bytes(content)
    except OSError as error:
        raise SetupError(f"Records cannot be written in {stem.parent}: {error.strerror}.") from None


def _words() -> tuple[str, ...]:
    if words := read_words(read_variables()):
        return words
    raise SetupError("These house rules need a word list: name its file in GAMENIGHT_WORDS.")


def _entrants(
    game: AnyGame, setup: Setup[Any], seats: str | None, by_side: dict[str, str]
) -> tuple[list[str], dict[str, int]]:
    teams = {Match.deal(game, setup).state.side(seat) for seat in range(setup.players)} - {""}
    if unknown := set(by_side) - teams:
        known = f"Choose {listed(sorted(teams), 'or')}." if teams else "It has no teams."
        raise Refusal(f"{game.title} has no side called {listed(sorted(unknown))}. {known}")
    usual = "smart" if game.computers and not by_side else RANDOM
    names = (seats or "").lower().replace(",", " ").split() or [usual]
    if len(names) > (1 if by_side else setup.players):
        room = "only one, with --side" if by_side else f"only {setup.players}"
        raise Refusal(f"--seats names {len(names)} players, but there is room for {room}.")
    rest = [] if by_side and set(by_side) == teams else names
    return [*by_side.values(), *rest], {team: number for number, team in enumerate(by_side)}


def _pairs(given: list[str] | None, flag: str) -> dict[str, str]:
    pairs = {}
    for text in given or ():
        name, equals, value = text.partition("=")
        if not equals:
            raise SetupError(f"{flag} takes NAME=VALUE, and “{text}” has no =.")
        pairs[name.strip().lower()] = value.strip().lower()
    return pairs


def _print_json(tally: Tally, cpu_seconds: float) -> None:
    totals = {
        "games": tally.games,
        "finished": tally.finished,
        "moves": tally.moves,
        "cpu_seconds": round(cpu_seconds, 3),
        "wins": [tally.wins[entrant] for entrant in range(len(tally.entrants))],
        "sides": {side: wins for side, wins in sorted(tally.sides.items()) if side},
        "mean_scores": [
            round(tally.points[entrant] / tally.scored[entrant], 3)
            if tally.scored[entrant]
            else None
            for entrant in range(len(tally.entrants))
        ],
    }
    typer.echo(json.dumps(totals))


def _print_table(tally: Tally, cpu_seconds: float) -> None:
    table = Table("", "wins", "of", "share", "95% interval", box=SIMPLE_HEAD)
    if len(tally.entrants) > 1:
        table.add_column("seats")
        for entrant, name in enumerate(tally.entrants):
            seats = f"{tally.seats[entrant] / tally.games:.3g}"
            table.add_row(name, *_share(tally.wins[entrant], tally.games), seats)
        table.add_section()
    for part, dealt in sorted(tally.dealt.items()):
        table.add_row(part, *_share(tally.won[part], dealt))
    console = Console(highlight=False)
    if table.rows:
        console.print(table)
    console.print(
        f"{tally.finished:,} of {tally.games:,} games finished, in {cpu_seconds:.1f} s of CPU. "
        f"A game averaged {tally.moves / tally.games:.0f} moves, and "
        f"{tally.minutes / max(1, tally.finished):.1f} minutes at a computer's pace."
    )


def _share(wins: int, games: int) -> list[str]:
    """With Wilson's interval, which holds near 0% and 100%."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    interval = f"{max(0, middle - spread):.1%} to {middle + spread:.1%}"
    return [f"{wins:,}", f"{games:,}", f"{wins / games:.1%}", interval]
