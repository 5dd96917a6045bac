"""Yahtzee's computer players."""

from engine.chance import Chance
from engine.computer import Observation
from engine.games.yahtzee import pieces as p
from engine.games.yahtzee.card import FIXED_POINTS, Box, longest_run, offers
from engine.games.yahtzee.strategy import best_move
from engine.moves import Move


def smart(seen: Observation[p.View], chance: Chance) -> Move:
    return best_move(seen.view.cards[seen.seat], seen.view.rolling[seen.seat])


def easy(seen: Observation[p.View], chance: Chance) -> Move:
    """Collects whatever it has most of, and takes the most points now, with no eye on the bonus."""
    hand, open_boxes = seen.view.rolling[seen.seat], seen.view.cards[seen.seat].open_boxes
    dice, points = hand.dice, offers(hand.dice, open_boxes)
    box = max(points, key=points.__getitem__)
    face = max(reversed(dice), key=dice.count)
    held = (face,) * dice.count(face)
    if Box.LARGE_STRAIGHT in open_boxes and len(run := longest_run(dice)) >= 4:
        held = run
    is_made = box in FIXED_POINTS and points[box] > 0
    if is_made or held == dice or not hand.rolls_left:
        return p.Score(box)
    return p.Roll(held, hand.rolls)
