"""A mistake that the operator can mend gets one sentence, and no traceback."""

from collections.abc import Callable
from functools import wraps

import typer

from bot.markdown import styled
from bot.settings import SetupError
from engine.games import skipped
from engine.moves import Refusal


def report_skipped_games() -> None:
    for line in skipped():
        typer.echo(line, err=True)


def politely(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(*args: object, **kwargs: object) -> None:
        try:
            command(*args, **kwargs)
        except SetupError as mistake:
            typer.echo(str(mistake), err=True)
            raise typer.Exit(1) from None
        except Refusal as refusal:
            typer.echo(styled(str(refusal)).plain, err=True)
            raise typer.Exit(1) from None

    return run
