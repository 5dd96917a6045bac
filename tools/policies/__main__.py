"""Train a game's `smart` player against itself, and write the policy that ships with the game.

pip install ".[training]"
python -m tools.policies GAME [--scale 1] [--seed 1] [--resume]
"""

from pathlib import Path

import typer
from msgspec import json

from engine.mechanics.policy import FILE, Policy
from tools.policies.courses import COURSES
from tools.policies.training import Training

GAMES = Path(__file__).parents[2] / "engine/games"


def main(game: str, scale: float = 1, seed: int = 1, resume: bool = False) -> None:
    if game not in COURSES:
        raise typer.BadParameter(f"{game} has no policy. Choose {' or '.join(COURSES)}.")
    course, path = COURSES[game], GAMES / game / FILE
    training = Training(course, seed)
    if resume:
        training.resume(json.decode(path.read_bytes(), type=Policy))
    policy = training.run(max(1, round(course.batches * scale)))
    path.write_bytes(json.encode(policy) + b"\n")
    print(f"Wrote {path}, with {len(policy.inputs)} features.")


if __name__ == "__main__":
    typer.run(main)
