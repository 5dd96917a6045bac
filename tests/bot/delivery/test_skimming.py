"""What discord.py is spared is only what the bot has no use for."""

import json

import discord
import pytest

from bot.delivery.transport.private_names import skim


@pytest.fixture
def read(monkeypatch):
    monkeypatch.setattr(discord.utils, "_from_json", discord.utils._from_json)
    skim(discord.Client(intents=discord.Intents.none()))
    return lambda frame: discord.utils._from_json(json.dumps(frame, separators=(",", ":")))


def test_an_echo_still_counts_for_resuming(read):
    echo = {"t": "MESSAGE_UPDATE", "s": 7, "op": 0, "d": {"content": "Your hand"}}
    assert read(echo) == {"op": 0, "s": 7}


@pytest.mark.parametrize("typed", ['"t":"MESSAGE_UPDATE"', "Zoë 🎲", "half of one: \ud83c"])
def test_what_people_type_is_read_whole(read, typed):
    frame = {"d": {"c": typed}, "t": "MESSAGE_CREATE", "s": 2**63, "op": 0}
    assert read(frame) == frame
