"""A typed line as a slash command, which Discord's client would have helped to fill in."""

import re
from typing import Any

from discord import AppCommandOptionType, app_commands

from engine.text import listed

Command = app_commands.Command[Any, ..., Any]


class Mistyped(Exception):
    """What to type instead."""


def read_command(line: str, tree: app_commands.CommandTree[Any]) -> tuple[str, dict[str, Any]]:
    """Options are given as `name:value`, but the first needs no name."""
    words = line.removeprefix("/").split()
    command = _named(words, tree)
    rest = " ".join(words[len(command.qualified_name.split()) :])
    options = {option.display_name: option for option in command.parameters}
    names = "|".join(options) or "(?!)"
    unnamed, *named = re.split(rf"(?i)\b({names}):", rest)
    given = dict(zip(map(str.lower, named[::2]), named[1::2], strict=True))
    if unnamed.strip():
        given[next((name for name in options if name not in given), "")] = unnamed
    required = {name for name, option in options.items() if option.required}
    if not required <= set(given) <= set(options):
        raise Mistyped(f"Type it like this: {_usage(command)}")
    return command.qualified_name, {name: _value(options[name], given[name]) for name in given}


def _named(words: list[str], tree: app_commands.CommandTree[Any]) -> Command:
    path = [word.lower() for word in words]
    commands = {
        tuple(command.qualified_name.split()): command
        for command in tree.walk_commands()
        if isinstance(command, app_commands.Command)
    }
    for name, command in commands.items():
        if tuple(path[: len(name)]) == name:
            return command
    if kin := [_usage(command) for name, command in commands.items() if [name[0]] == path[:1]]:
        raise Mistyped("\n".join(kin))
    raise Mistyped(f"The commands are {listed(sorted({f'/{name[0]}' for name in commands}))}.")


def _usage(command: Command) -> str:
    options = (
        f"{option.display_name}:…" if option.required else f"[{option.display_name}:…]"
        for option in command.parameters
    )
    return " ".join([f"/{command.qualified_name}", *options])


def _value(option: app_commands.Parameter, typed: str) -> object:
    typed = typed.strip().strip("\"'“”")
    words: dict[str, object] = {choice.name.lower(): choice.value for choice in option.choices}
    if option.type is AppCommandOptionType.boolean:
        words = {"true": True, "false": False}
    if words:
        if typed.lower() not in words:
            raise Mistyped(f"{option.display_name} takes {listed(words, 'or')}.")
        return words[typed.lower()]
    if option.type is AppCommandOptionType.integer:
        if not re.fullmatch(r"[-+]?\d{1,15}", typed):
            raise Mistyped(f"{option.display_name} takes a whole number.")
        return int(typed)
    if option.type is not AppCommandOptionType.string:
        raise Mistyped(f"{option.display_name} is picked from a list that only Discord has.")
    return typed
