"""The `gamenight` command."""

import typer

from bot.cli.demo import demo, start
from bot.cli.failing import politely
from bot.cli.run import run
from bot.cli.simulate import simulate

app = typer.Typer(
    help="A Discord bot that hosts hidden-role, card and party games.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's local variables would include the token.
    pretty_exceptions_enable=False,
)
for command in (run, demo, simulate):
    app.command()(politely(command))
app.command(hidden=True)(politely(start))
