"""No game gets stuck or crashes, at its smallest table or its largest."""

import json
import os
import subprocess

import pytest

from engine.games import catalogue
from tests.wire.process import GAMENIGHT, ROOT

GAMES = int(os.environ.get("SOAK_GAMES", 10_000))
LONGEST_RUN = 4 * 60 * 60


@pytest.mark.soak
@pytest.mark.parametrize("key", catalogue())
def test_every_game_of_thousands_finishes(key, report):
    game = catalogue()[key]
    for players in game.seats[0], game.seats[-1]:
        seats = ["smart", "easy", "random"][:players] if game.computers else ["random"]
        options = f"--players {players} --games {GAMES // 2} --seats {','.join(seats)} --seed soak"
        command = [*GAMENIGHT, "simulate", key, *options.split(), "--json"]
        totals = json.loads(subprocess.check_output(command, cwd=ROOT, timeout=LONGEST_RUN))
        report(players=players, **totals)
        assert totals["finished"] == totals["games"] == GAMES // 2
