"""The `gamenight` command."""

import sys
from io import TextIOWrapper

import typer

from bot.cli import demo, hosting, simulate, verify
from bot.cli.failing import politely

app = typer.Typer(
    help="A Discord bot that hosts hidden-role, card and party games.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    # A traceback's local variables would include the token.
    pretty_exceptions_enable=False,
)
for command in (
    hosting.run,
    demo.demo,
    hosting.doctor,
    hosting.backup,
    hosting.rerate,
    verify.verify,
    simulate.simulate,
):
    app.command()(politely(command))
app.command(hidden=True)(politely(hosting.start))


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A console that is not UTF-8 shows a question mark for what it lacks.
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="gamenight")
