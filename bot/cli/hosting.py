"""The commands for whoever runs the bot.

Each imports its work when it is called: discord.py takes longer to load than all the rest, and
`--help` should not wait for it.
"""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import nullcontext
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.backoff import backing_off
from bot.cli.demo import demo
from bot.cli.failing import report_skipped_games
from bot.logs import start_logging
from bot.settings import GET_A_TOKEN, SetupError, read_database, read_token, read_variables
from engine.text import counted


def run(
    back_off: Annotated[
        int | None,
        typer.Option(
            metavar="SECONDS", min=1, help="For a service: the least time between failing starts."
        ),
    ] = None,
) -> None:
    """Run the bot, with the settings in .env or the environment."""
    from bot.cli.run import run

    report_skipped_games()
    with backing_off(read_database(read_variables()), back_off) if back_off else nullcontext():
        run()


def start() -> None:
    """What `make run` does: the bot if a token is set, and otherwise the demo."""
    if "DISCORD_TOKEN" in read_variables():
        run()
    else:
        typer.echo(f"No token is set, so here is the demo. To host on Discord, {GET_A_TOKEN}\n")
        demo()


def doctor(
    sync: Annotated[
        bool, typer.Option("--sync", help="Also send Discord this version's slash commands.")
    ] = False,
    channel: Annotated[
        str | None,
        typer.Option(
            metavar="ID", help="Also send, edit and delete test messages in this channel."
        ),
    ] = None,
) -> None:
    """Check the set-up, and say how to mend what is wrong."""
    from bot.cli.channel_trial import read_channel, try_channel
    from bot.cli.checkup import Finding, Verdict, check_up

    channel_id = None if channel is None else read_channel(channel)

    colours = {Verdict.OK: "green", Verdict.WARNING: "yellow", Verdict.WRONG: "red"}

    async def findings() -> AsyncIterator[Finding]:
        reached_discord = False
        async for finding in check_up(sync=sync):
            reached_discord |= finding[:2] == (Verdict.OK, "Discord")
            yield finding
        if channel_id is not None and reached_discord:
            async for finding in try_channel(read_token(read_variables()), channel_id):
                yield finding

    async def report() -> int:
        faults = 0
        async for verdict, subject, detail in findings():
            typer.echo(f"{typer.style(f'{verdict:8}', colours.get(verdict))} {subject:9} {detail}")
            faults += verdict is Verdict.WRONG
        return faults

    start_logging("ERROR")
    if faults := asyncio.run(report()):
        raise SetupError(f"{counted(faults, 'thing')} to put right.")
    typer.echo("Ready to host.")


def backup(
    file: Annotated[Path, typer.Argument(help="The copy, or a folder to put a dated copy in.")],
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy the database, even while the bot is running."""
    from bot.store.files import back_up

    database = read_database(read_variables())
    if os.path.isdir(file):  # noqa: PTH112 (Path's raises if the folder is barred)
        file /= f"gamenight-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    back_up(database, file, overwrite=force)
    typer.echo(f"Copied {database} to {file}. It holds every hand in play: keep it private.")


def rerate() -> None:
    """Recompute every rating from the stored results. Stop the bot first."""
    from bot.cli.rerate import rerate

    typer.echo(rerate(read_database(read_variables())))
