"""Work out the odds of one turn of Farkle, and print what best play banks and when.

python -m tools.make_farkle_table
"""

from collections import defaultdict
from pathlib import Path

from msgspec import json

from engine.games.farkle.odds import FILE, STEP, Odds
from engine.games.farkle.scoring import DICE, best_ways, left_to_roll, points
from engine.mechanics.dice import throws

SHIPPED = Path(__file__).parent.parent / "engine/games/farkle" / FILE
COUNTS = range(1, DICE + 1)
MOST_STEPS = 18_000 // STEP
"""Past this, even six dice are not worth rolling."""
Ways = tuple[tuple[int, int], ...]
"""Each way to set aside from a roll: the steps that it scores, and the dice that it leaves."""


def scoring_rolls(count: int) -> dict[Ways, float]:
    chances: dict[Ways, float] = defaultdict(float)
    for dice, chance in throws(count).items():
        if ways := tuple((points(a) // STEP, left_to_roll(dice, a)) for a in best_ways(dice)):
            chances[ways] += chance
    return chances


def worked_out() -> Odds:
    rolls = {count: scoring_rolls(count) for count in COUNTS}
    rolling = {count: [0.0] * MOST_STEPS for count in COUNTS}
    reaching = {count: [1.0] * MOST_STEPS for count in COUNTS}

    def banking_or_rolling(steps: int, dice: int) -> float:
        return max(steps * STEP, rolling[dice][steps] if steps < MOST_STEPS else 0)

    for stake, wanted in zip(reversed(range(MOST_STEPS)), range(MOST_STEPS), strict=True):
        for count in COUNTS:
            rolling[count][stake] = sum(
                chance * max(banking_or_rolling(stake + steps, left) for steps, left in ways)
                for ways, chance in rolls[count].items()
            )
            if wanted:
                reaching[count][wanted] = sum(
                    chance * max(reaching[left][max(0, wanted - steps)] for steps, left in ways)
                    for ways, chance in rolls[count].items()
                )
    safe = {count: sum(rolls[count].values()) for count in COUNTS}
    gains = {n: sum(c * ways[0][0] * STEP for ways, c in rolls[n].items()) for n in COUNTS}
    return Odds(
        farkle={count: round(1 - safe[count], 6) for count in COUNTS},
        gain={count: round(gains[count] / safe[count], 1) for count in COUNTS},
        rolling={count: [round(value, 3) for value in row] for count, row in rolling.items()},
        reaching={count: [float(f"{p:.4g}") for p in row] for count, row in reaching.items()},
    )


def banks_at(odds: Odds) -> list[int]:
    """The least at stake that is better banked, with one to six dice to roll."""
    stakes = range(STEP, MOST_STEPS * STEP, STEP)
    return [next(s for s in stakes if s >= odds.worth_of_rolling(count, s)) for count in COUNTS]


if __name__ == "__main__":
    table = worked_out()
    SHIPPED.write_bytes(json.encode(table) + b"\n")
    print(f"The best turn averages {table.worth_of_rolling(DICE, 0)}.")
    print(f"With 1 to 6 dice to roll, it banks at {banks_at(table)}.")
