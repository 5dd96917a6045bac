"""A mistake that the operator can mend gets one sentence, and no traceback."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import typer

from bot.settings import SetupError
from engine.moves import Refusal

P = ParamSpec("P")


def politely(command: Callable[P, None]) -> Callable[P, None]:
    @wraps(command)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            command(*args, **kwargs)
        except (SetupError, Refusal) as mistake:
            typer.echo(str(mistake), err=True)
            raise typer.Exit(1) from None

    return run
