"""`gamenight verify`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from bot.markdown import styled
from bot.settings import SetupError
from engine import chance, record
from engine.inputs import Played
from engine.match import Match
from engine.options import house_rules, word_for
from engine.text import counted

PROVES = (
    "the seed was fixed by the time the board showed that seal, and that under the rules this "
    "seed and these moves give this result."
)
DOES_NOT_PROVE = (
    "It does not prove that the seed was picked at random, that whoever runs the bot did not "
    "look at the cards, or that these are the seats, house rules and moves that were really "
    "played: the seal covers only the seed. Compare --story with what you saw."
)


def verify(
    file: Annotated[Path, typer.Argument(help="From Download, in a game's recap.")],
    seal: Annotated[
        str | None, typer.Option(metavar="HASH", help="The seal that the board showed.")
    ] = None,
    story: Annotated[bool, typer.Option("--story", help="Tell the whole game too.")] = False,
) -> None:
    """Replay a game's record, and check it against its seal."""
    match = record.verify(_content(file), seal)
    console = Console(highlight=False, markup=False, emoji=False)
    scene = match.story([f"Seat {seat}" for seat in match.seats], stopped=not match.outcome)
    for chapter in match.game.screens.recap(scene) if story else ():
        console.print(styled("\n".join([f"### {chapter.title}", *chapter.lines])), end="\n\n")
    result = match.game.screens.result(scene) if match.outcome else "The game was stopped."
    console.print(styled(result), end="\n\n")
    console.print(*_findings(match), sep="\n")
    found = chance.seal(match.setup.seed)
    if seal is None:
        console.print(f"Seal: {found}, NOT CHECKED: give the board's with --seal.\n")
        console.print(f"If the board showed this seal, that proves that {PROVES}")
    else:
        console.print(f"Seal: {found}, the same as yours.\n")
        console.print(f"This proves that {PROVES}")
    console.print(DOES_NOT_PROVE)


def _content(file: Path) -> bytes:
    try:
        if not file.is_file():
            raise SetupError(f"There is no file called {file}: check its path.")
        with file.open("rb") as stream:
            return stream.read(record.MOST_BYTES + 1)
    except OSError as error:
        raise SetupError(f"{file} cannot be read ({error.strerror}).") from None


def _findings(match: Match) -> list[str]:
    game, setup = match.game, match.setup
    chosen = {name: word_for(getattr(setup.options, name)) for name in house_rules(game.options)}
    changed = [
        f"{rule.title}: {chosen[name]}"
        for name, rule in house_rules(game.options).items()
        if chosen[name] != rule.default
    ]
    moves = sum(isinstance(given, Played) for given in match.log)
    ending = "ending in the recorded result" if match.outcome else "with no result"
    return [
        f"Game: {game.title}, {counted(setup.players, 'seat')}, numbered from 0.",
        f"House rules: {'; '.join(changed) or 'the defaults'}.",
        f"Replay: {counted(moves, 'move')}, all legal, {ending}.",
    ]
