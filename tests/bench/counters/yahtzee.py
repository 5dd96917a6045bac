"""Yahtzee for two: rules of thumb, or best solitaire play, with an eye on the rival's card.

Rules of thumb fall well short of the table that `smart` reads, so a strategy may read it too. What
is left to gain is what `smart` ignores: gambling when behind, and playing safe when ahead.
"""

from engine.games.yahtzee import GAME
from engine.games.yahtzee import pieces as p
from engine.games.yahtzee.card import FIXED_POINTS, UPPER, Box, longest_run, offers
from engine.games.yahtzee.strategy import worth
from engine.games.yahtzee.table import expected_total
from tests.bench.counters.family import Family

NEVER = 999
STRAIGHTS = (Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT)


def by_thumb(habits, card, hand):
    dice, boxes = hand.dice, card.open_boxes
    points = offers(dice, boxes)

    def above_par(box):
        if box in UPPER:
            return habits.minds_the_bonus * (points[box] - habits.par_of_a_face * (box + 1))
        return points[box] - getattr(habits, f"par_of_{box.name.lower()}")

    def promise(face):
        is_open = UPPER[face - 1] in boxes
        return dice.count(face) + habits.prefers_open * is_open + habits.prefers_high * face

    box, face, run = max(points, key=above_par), max(dice, key=promise), longest_run(dice)
    held = (face,) * dice.count(face)
    if len(run) >= habits.draws_to_a_run_of and any(each in boxes for each in STRAIGHTS):
        held = run
    may_lengthen = box is Box.SMALL_STRAIGHT and Box.LARGE_STRAIGHT in boxes
    is_made = box in FIXED_POINTS and points[box] and not may_lengthen
    return (
        p.Score(box) if is_made or held == dice or not hand.rolls_left else p.Roll(held, hand.rolls)
    )


def by_the_table(habits, seen, card, hand):
    """It gives up a few points of its average for a chance that suits the score."""
    lead = expected_total(card) - expected_total(seen.view.cards[1 - seen.seat])
    is_late = seen.view.round >= habits.minds_the_score_from

    def gamble(move):
        if isinstance(move, p.Score):
            return -habits.keeps_long_shots * (move.box in (Box.YAHTZEE, Box.LARGE_STRAIGHT))
        pays = Box.YAHTZEE in card.open_boxes or card.has_yahtzee
        return len(move.held) / 4 if pays and len(set(move.held)) == 1 else 0

    daring = 0
    if is_late and lead <= -habits.behind_by:
        daring = habits.pays_to_gamble
    elif is_late and lead >= habits.ahead_by:
        daring = -habits.pays_to_be_safe

    def liking(move):
        scores = isinstance(move, p.Score) and offers(hand.dice, card.open_boxes)[move.box]
        return worth(card, hand, move) + (daring * gamble(move) if daring and not scores else 0)

    return max(seen.prompt.moves, key=liking)


def play(habits, seen, chance):
    card, hand = seen.view.cards[seen.seat], seen.view.rolling[seen.seat]
    if seen.view.round < habits.reads_the_table_from:
        return by_thumb(habits, card, hand)
    return by_the_table(habits, seen, card, hand)


FAMILY = Family(
    GAME,
    players=2,
    play=play,
    habits={
        "reads_the_table_from": (1, 4, 9, NEVER),
        "minds_the_score_from": (9, 5, 11, NEVER),
        "behind_by": (30, 15, 50),
        "ahead_by": (30, 15, 50),
        "pays_to_gamble": (4, 0, 2, 10),
        "pays_to_be_safe": (0, 1, 3),
        "keeps_long_shots": (1, 0, 2),
        "minds_the_bonus": (1.5, 1, 2),
        "prefers_open": (1.2, 0.5, 2),
        "prefers_high": (0.05, 0.2),
        "draws_to_a_run_of": (4, 3),
        # What a box is expected to make if it is left for later.
        "par_of_a_face": (2.5, 2, 3),
        "par_of_three_of_a_kind": (20, 15),
        "par_of_four_of_a_kind": (12, 8),
        "par_of_full_house": (18, 12),
        "par_of_small_straight": (26, 20),
        "par_of_large_straight": (26, 18),
        "par_of_yahtzee": (14, 8),
        "par_of_chance": (24, 21),
    },
    starts=[
        {},
        {"reads_the_table_from": NEVER},
        {"pays_to_gamble": 10, "behind_by": 50, "pays_to_be_safe": 1},
    ],
    search_games=700,
    fresh_games=600,
)
