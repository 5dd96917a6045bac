"""The commands for whoever runs the bot.

Each imports its work when it is called: discord.py takes longer to load than all the rest, and
`--help` should not wait for it.
"""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.demo import demo
from bot.settings import GET_A_TOKEN, read_database, read_variables


def run() -> None:
    """Run the bot, with the settings in .env or the environment."""
    from bot.cli.run import run

    run()


def start() -> None:
    """What `make run` does: the bot if a token is set, and otherwise the demo."""
    if "DISCORD_TOKEN" in read_variables():
        run()
    else:
        typer.echo(f"No token is set, so here is the demo. To host on Discord, {GET_A_TOKEN}\n")
        demo()


def backup(
    file: Annotated[Path, typer.Argument(help="The copy, or a folder to put a dated copy in.")],
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy the database, even while the bot is running."""
    from bot.store.files import back_up

    database = read_database(read_variables())
    if file.is_dir():
        file /= f"gamenight-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    back_up(database, file, overwrite=force)
    typer.echo(f"Copied {database} to {file}. It holds every hand in play: keep it private.")
