"""Slow players of a one-flip game. Each first notes its process in a folder."""

import os
import time

from engine.games.banana.pieces import Believe


def fallback(seen, chance):
    return seen.prompt.moves[0]


def sound(folder, seen, chance):
    (folder / str(os.getpid())).touch()
    print("A stray line must not spoil the answer.")
    return seen.prompt.moves[-1]


def blocked(folder, seen, chance):
    move = sound(folder, seen, chance)
    while not (folder / "go").exists():
        time.sleep(0.01)
    return move


def raising(folder, seen, chance):
    raise ValueError(str(sound(folder, seen, chance)))


def dying(folder, seen, chance):
    sound(folder, seen, chance)
    os._exit(1)


def illegal(folder, seen, chance):
    sound(folder, seen, chance)
    return Believe(0)


def holding(pipe, seen, chance):
    """Holds a named pipe open, and writes to it only if it is left to think for a long time."""
    with pipe.open("w") as held:
        began = time.monotonic()
        while time.monotonic() < began + 30:
            pass
        held.write("still here")
