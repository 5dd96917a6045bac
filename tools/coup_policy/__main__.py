"""Train the policy of Coup's `smart` by self-play, and write it into the game's folder.

pip install ".[training]"
python -m tools.coup_policy [--rounds 3200] [--seed 1]
"""

from pathlib import Path

import typer

from engine.games.coup.policy import FILE
from tools.coup_policy.training import Trainer

SHIPPED = Path(__file__).parents[2] / "engine/games/coup" / FILE
TABLES = 1024


def main(rounds: int = 3200, seed: int = 1, out: Path = SHIPPED) -> None:
    trainer = Trainer(TABLES, seed)
    for done in range(1, rounds + 1):
        trainer.train(done / rounds)
        if done % 100 == 0 or done == rounds:
            out.write_bytes(trainer.policy.packed())
            print(f"Round {done:,} of {rounds:,}: {trainer.games:,} games", flush=True)


if __name__ == "__main__":
    typer.run(main)
