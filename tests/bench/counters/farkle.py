"""Plain Farkle for two: a sum to bank at for each number of dice, bent by the score."""

from engine.games.farkle import GAME
from engine.games.farkle import pieces as p
from engine.games.farkle.scoring import DICE, left_to_roll, points
from tests.bench.counters.family import Family

NEVER = 99_000


def best_roll(habits, seen):
    def worth(roll):
        left = left_to_roll(seen.view.dice, roll.aside)
        fresh = habits.five_dice_are_worth * (left == 5) + habits.hot_dice_are_worth * (left == 6)
        return points(roll.aside) + habits.a_die_is_worth * max(0, left - habits.few_dice) + fresh

    return max(seen.prompt.of(p.Roll), key=worth)


def banks(habits, view, dice):
    total, rival = view.scores[view.turn] + view.bankable, view.best_rival_score
    goal, lead = view.options.points, total - rival
    if view.last_turns is not None:
        return lead > 0
    enough = getattr(habits, f"banks_with_{dice}") if dice < DICE else NEVER
    if total >= goal:
        return dice <= habits.goes_out_with_dice or lead >= habits.goes_out_ahead_by
    enough *= 1 - (habits.bolder_behind if lead < 0 else habits.safer_ahead) * lead / 1000
    if rival >= goal - habits.hurries_within and lead < 0:
        enough *= habits.hurry
    return view.bankable >= enough


def play(habits, seen, chance):
    roll = best_roll(habits, seen)
    dice = left_to_roll(seen.view.dice, roll.aside)
    return p.Bank() if seen.prompt.of(p.Bank) and banks(habits, seen.view, dice) else roll


FAMILY = Family(
    GAME,
    players=2,
    play=play,
    habits={
        "banks_with_1": (300, 0, 500),
        "banks_with_2": (250, 0, 350, 500),
        "banks_with_3": (400, 300, 500, 700),
        "banks_with_4": (1000, 350, 700, 1400),
        "banks_with_5": (2800, 1000, 2000, NEVER),
        "a_die_is_worth": (70, 0, 40, 110),
        "few_dice": (3, 2, 0),
        "five_dice_are_worth": (60, 0, 150),
        "hot_dice_are_worth": (400, 100),
        # For each thousand points between the two players.
        "bolder_behind": (0.2, 0, 0.1, 0.4, 0.8),
        "safer_ahead": (0.1, 0, 0.2),
        "hurries_within": (1000, 500, 1500),
        "hurry": (1, 1.5, 2.5, NEVER),
        "goes_out_with_dice": (3, 2, 4, 6),
        "goes_out_ahead_by": (2000, 500, 1000, NEVER),
    },
    starts=[
        {},
        {"bolder_behind": 0, "safer_ahead": 0, "goes_out_with_dice": 6},
        {"a_die_is_worth": 0, "banks_with_3": 300, "banks_with_4": 350, "banks_with_5": 1000},
        {"bolder_behind": 0.4, "hurry": 2.5},
    ],
    search_games=12000,
    fresh_games=5000,
)
