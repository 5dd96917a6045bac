"""Has discord.py read less of what Discord sends, most of which is the bot's own words again."""

import json
from typing import Any

import discord
import msgspec

_ECHO = '"t":"MESSAGE_UPDATE"'
"""Discord echoes every edit, and names the event at the start of its frame."""


class _Frame(msgspec.Struct):
    op: int
    s: int


def skim(client: discord.Client) -> None:
    """For a process of the bot's own, since it changes discord.py for every client."""
    discord.utils._from_json = _read
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_without_controls(interaction: Any) -> None:
        interaction.get("message", {}).pop("components", None)
        parse(interaction)

    parsers["INTERACTION_CREATE"] = parse_without_controls


def _read(text: str) -> Any:
    try:
        if _ECHO in text[:40]:
            return msgspec.structs.asdict(msgspec.json.decode(text, type=_Frame))
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        # Someone has typed half of an emoji, which msgspec refuses.
        return json.loads(text)
