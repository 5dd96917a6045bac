"""Teach Uno's network from nothing, and write it where the game reads it.

pip install ".[training]"
python -m tools.uno_network
"""

from pathlib import Path

import numpy as np
from msgspec import json

from engine.games.uno import network as shipped
from tools.uno_network.games import Games
from tools.uno_network.learning import Network, teach

SHIPPED = Path(shipped.__file__).with_name(shipped.FILE)
HIDDEN_UNITS = (48, 16)
GAMES_AT_ONCE = 512
LESSONS = 1000
FIRST_RATE = 2e-3


def taught(lessons: int, games_at_once: int) -> Network:
    random = np.random.default_rng(1)
    games = Games(games_at_once, random)
    inputs = games.positions_after(*games.begin_turns()).shape[1]
    network = Network([inputs, *HIDDEN_UNITS, 1], random)
    for done in range(lessons):
        teach(network, games, FIRST_RATE * (1 - done / lessons) ** 2)
    return network


def as_json(network: Network) -> bytes:
    layers = [
        [
            (round(bias, 4), [round(weight, 4) for weight in unit])
            for bias, unit in zip(biases.tolist(), weights.T.tolist(), strict=True)
        ]
        for biases, weights in zip(network.biases, network.weights, strict=True)
    ]
    return json.encode(layers) + b"\n"


if __name__ == "__main__":
    SHIPPED.write_bytes(as_json(taught(LESSONS, GAMES_AT_ONCE)))
    print(f"{SHIPPED.name} has {SHIPPED.stat().st_size:,} bytes.")
