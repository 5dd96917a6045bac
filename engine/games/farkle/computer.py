"""Farkle's computer players."""

from collections.abc import Callable
from math import prod

from engine.chance import Chance
from engine.computer import Observation
from engine.games.farkle import pieces as p
from engine.games.farkle.odds import STEP, odds
from engine.games.farkle.scoring import DICE, left_to_roll, points
from engine.moves import Move

BOLDNESS = 0.3
"""How much more a roll appeals to a player who is as far behind as the game has left to run."""
LAST_ROUND_POINTS = 1000
"""What the last round is reckoned to add to the length of the game."""


def easy(seen: Observation[p.View], chance: Chance) -> Move:
    """Keeps all that scores and banks on a whim, but never settles for losing the last round."""
    view, roll = seen.view, seen.prompt.of(p.Roll)[0]
    total, is_last = view.scores[seen.seat] + view.bankable, view.last_turns is not None
    if not seen.prompt.of(p.Bank) or (is_last and total < view.best_rival_score):
        return roll
    if is_last or total >= view.options.points:
        return p.Bank()
    is_hot = left_to_roll(view.dice, roll.aside) == DICE
    return roll if is_hot or view.bankable < chance.choice((150, 300, 500, 800)) else p.Bank()


def smart(seen: Observation[p.View], chance: Chance) -> Move:
    """Plays for points, more boldly when behind. When the game can end, it plays for the win."""
    view = seen.view
    if view.last_turns is not None or view.scores[seen.seat] + view.bankable >= view.options.points:
        return _for_the_win(seen)
    if not seen.prompt.of(p.Bank):
        return _best(seen, 0, lambda stake, dice: odds().chance_of(view.least_bank - stake, dice))
    return for_points(seen, _boldness(view))


def for_points(seen: Observation[p.View], boldness: float = 1) -> Move:
    """At a boldness of 1, the turn that banks most on average."""
    return _best(
        seen,
        seen.view.bankable,
        lambda stake, dice: boldness * odds().worth_of_rolling(dice, stake),
    )


def _boldness(view: p.View) -> float:
    own, rival = view.scores[view.turn] + view.bankable, view.best_rival_score
    to_run = view.options.points - max(own, rival) + LAST_ROUND_POINTS
    behind = (rival - own) / to_run if len(view.scores) > 1 else 0
    return 1 + BOLDNESS * max(-0.3, min(behind, 2))


def _for_the_win(seen: Observation[p.View]) -> Move:
    view, table = seen.view, odds()
    others = [seat for seat in range(len(view.scores)) if seat != seen.seat]
    chasers = others if view.last_turns is None else view.last_turns
    own, to_beat = view.scores[seen.seat], view.best_rival_score

    def banking(stake: int) -> float:
        """The chance that this is enough."""
        total = own + stake
        share = 1 if total > to_beat else 0.5 if total == to_beat else 0
        gaps = (total + STEP - view.scores[seat] for seat in chasers)
        return share * prod(1 - table.chance_of(gap, DICE) for gap in gaps)

    def rolling(stake: int, dice: int) -> float:
        if (wanted := to_beat + STEP - own - stake) > 0:
            return table.chance_of(wanted, dice) * banking(stake + wanted)
        return (1 - table.farkle[dice]) * banking(stake + round(table.gain[dice]))

    return _best(seen, banking(view.bankable), rolling)


def _best(seen: Observation[p.View], banking: float, rolling: Callable[[int, int], float]) -> Move:
    """`rolling` is given the points that would be at stake, and the dice left to roll."""
    view = seen.view
    worth: dict[Move, float] = dict.fromkeys(seen.prompt.of(p.Bank), banking)
    for roll in seen.prompt.of(p.Roll):
        stake = view.at_stake + points(roll.aside)
        worth[roll] = rolling(stake, left_to_roll(view.dice, roll.aside))
    return max(worth, key=worth.__getitem__)
