"""Slash commands, the command line and the settings, as plain data."""

import asyncio
import json
import os
from collections.abc import Iterator
from contextlib import chdir
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from typer.main import get_command
from typer.testing import CliRunner

from bot.app import create_bot
from bot.cli import app
from bot.settings import Settings, load_settings

SUBCOMMAND, GROUP = 1, 2
VARIABLES = {
    "DISCORD_TOKEN": "not.a.token",
    "DISCORD_API_URL": "http://localhost:8080",
    "GAMENIGHT_DATABASE": "other.db",
    "GAMENIGHT_LOG_LEVEL": "ERROR",
    "GAMENIGHT_REQUESTS_PER_SECOND": "75",
    "GAMENIGHT_WORDS": "words.txt",
}
"""Every setting, with a value that is not its default."""


def offered() -> dict:
    return {
        "slash": asyncio.run(slash_commands()),
        "command line": command_line(),
        "variables": VARIABLES,
        "settings": settings_from(VARIABLES),
        "simulate --json": simulate_keys(),
    }


async def slash_commands() -> dict[str, dict]:
    bot = create_bot(Settings("offline"))
    await bot.add_cogs()
    described = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    return dict(sorted(leaf for command in described for leaf in _leaves(command)))


def _leaves(command: dict, parent: str = "") -> Iterator[tuple[str, dict]]:
    name, options = f"{parent} {command['name']}".strip(), command.get("options", [])
    if any(option["type"] in (SUBCOMMAND, GROUP) for option in options):
        for option in options:
            yield from _leaves(option, name)
    else:
        yield name, {option["name"]: _slash_option(option) for option in options}


def _slash_option(option: dict) -> dict:
    choices = [choice["value"] for choice in option.get("choices", [])]
    return {"type": option["type"], "required": option["required"], "choices": choices}


def command_line() -> dict[str, dict]:
    commands = get_command(app).commands
    return {name: dict(_parameters(command.params)) for name, command in commands.items()}


def _parameters(parameters: list) -> Iterator[tuple[str, dict]]:
    arguments = [each for each in parameters if each.param_type_name == "argument"]
    for each in parameters:
        names = [f"argument {arguments.index(each) + 1}"] if each in arguments else each.opts
        kind = each.type_descriptor.annotation.__name__
        for name in names:
            yield name, {"type": kind, "required": each.required, "choices": []}


def settings_from(variables: dict[str, str]) -> dict[str, str]:
    with TemporaryDirectory() as folder, chdir(folder), patch.dict(os.environ, variables):
        Path("words.txt").write_text("able\nbake\n")
        return {name: str(value) for name, value in asdict(load_settings()).items()}


def simulate_keys() -> dict[str, str]:
    """With the type of each one's value."""
    result = CliRunner().invoke(app, ["simulate", "coup", "--games", "1", "--seed", "1", "--json"])
    return {key: type(value).__name__ for key, value in json.loads(result.stdout).items()}
