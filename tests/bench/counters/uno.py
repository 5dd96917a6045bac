"""Plain strategies for two-player Uno. They always remember to call, and to catch."""

from collections import Counter

from engine.games.uno import GAME
from engine.games.uno import pieces as p
from engine.games.uno.deck import (
    DRAW_FOUR,
    DRAW_TWO,
    REVERSE,
    SKIP,
    WILD,
    WILDS,
    colour_of,
    fitting,
    rank_of,
)
from tests.bench.counters.family import Family

ALWAYS = 108
"""As a number of cards in a hand."""


def play(habits, seen, chance):
    view, moves = seen.view, seen.prompt.moves
    for shout in (p.Catch(), p.Call()):
        if shout in moves:
            return shout
    if p.Challenge() in moves:
        return p.Challenge() if challenges(habits, seen, chance) else p.Accept()
    plays = seen.prompt.of(p.Play)
    if len(plays) < 2:
        return moves[0]
    hints = Hints(seen)
    bluffs = view.counts[1 - seen.seat] <= habits.bluffs_at or len(view.hand) <= habits.bluffs_with
    if view.matches and not bluffs:
        plays = [each for each in plays if each.card != DRAW_FOUR]
    return max(plays, key=lambda each: liking(habits, seen, hints, each) + chance.fraction() / 100)


def challenges(habits, seen, chance):
    mine, theirs = len(seen.view.hand), seen.view.counts[1 - seen.seat]
    return (
        mine <= habits.challenges_with
        or theirs <= habits.challenges_at
        or theirs >= habits.challenges_a_hand_of
        or chance.happens(habits.challenges_anyway)
    )


class Hints:
    """What a regular remembers: the colours that the rival drew on and named, and the discards."""

    def __init__(self, seen):
        self.lacks, self.named, self.last_laid, self.gone = set(), None, None, Counter()
        colour = None
        for event in seen.events:
            if isinstance(event, p.RoundBegan):
                colour = colour_of(event.card)
            elif isinstance(event, p.Laid):
                colour = event.colour
                self.gone[colour_of(event.card)] += 1
                if event.seat != seen.seat:
                    self.last_laid = colour
                    self.named = colour if event.card in WILDS else self.named
            elif isinstance(event, p.Drew) and event.seat != seen.seat:
                if event.cause is p.Cause.TURN:
                    self.lacks.add(colour)
                    self.named = None if self.named is colour else self.named
                else:
                    self.lacks.clear()


def liking(habits, seen, hints, move):
    view, card, rank = seen.view, move.card, rank_of(move.card)
    colour = colour_of(card) if move.colour is None else move.colour
    rest = list(view.hand)
    rest.remove(card)
    is_action = rank in (SKIP, REVERSE, DRAW_TWO)
    goes_again = is_action or card == DRAW_FOUR
    follows_up = not (fitting(card, colour) - WILDS).isdisjoint(rest)
    threatened = view.counts[1 - seen.seat] <= habits.wary_at
    steering = (
        habits.to_what_was_drawn_on * (colour in hints.lacks)
        - habits.from_what_was_named * (colour is hints.named)
        - habits.from_what_was_laid * (colour is hints.last_laid)
        + habits.to_what_has_gone * hints.gone[colour]
    )
    return (
        habits.longest_colour * sum(colour_of(each) is colour for each in rest)
        + habits.keeps_a_follower * follows_up
        + habits.changes_colour * (colour is not view.colour)
        + habits.keeps_pairs * -any(rank_of(each) == rank for each in rest)
        + habits.zeros_first * (rank == 0)
        + (0 if goes_again else steering * (habits.steers_when_wary if threatened else 1))
        + habits.skips * (rank in (SKIP, REVERSE))
        + habits.draw_twos * (rank == DRAW_TWO)
        + habits.wilds * (card == WILD)
        + habits.draw_fours * (card == DRAW_FOUR)
        + habits.chains * (is_action and follows_up)
        + habits.runs_out * (goes_again and runs_out(rest, card, colour))
        + threatened * habits.attacks_when_wary * (rank in (DRAW_TWO, DRAW_FOUR))
        + threatened * habits.wilds_when_wary * (card == WILD)
    )


def runs_out(hand, top, colour):
    """Whether all these cards can be laid without the rival having a turn."""
    for card in fitting(top, colour).intersection(hand):
        rest = list(hand)
        rest.remove(card)
        if not rest:
            return True
        if len(rest) < 5 and rank_of(card) >= SKIP and card != WILD:
            colours = set(map(colour_of, rest)) if card == DRAW_FOUR else [colour_of(card)]
            if any(runs_out(rest, card, each) for each in colours):
                return True
    return False


REGULAR = {"longest_colour": 1, "wilds": -20, "draw_fours": -20, "runs_out": 50}
WATCHFUL = REGULAR | {
    "to_what_was_drawn_on": 3,
    "from_what_was_named": 1,
    "keeps_a_follower": 1,
    "wary_at": 2,
    "attacks_when_wary": 8,
}
FAMILY = Family(
    GAME,
    players=2,
    play=play,
    # The default rules let nobody draw on purpose.
    habits={
        "skips": (0, -8, -3, -1, 2, 8),
        "draw_twos": (0, -8, -3, -1, 2, 8),
        "wilds": (0, -20, -12, -4),
        "draw_fours": (0, -30, -20, -12, -4, 8),
        "chains": (0, 2, 5, 12),
        "runs_out": (0, 50),
        "longest_colour": (0, 0.5, 1, 2),
        "keeps_a_follower": (0, 1, 3),
        "changes_colour": (0, -1, 1),
        "keeps_pairs": (0, -0.5, 0.5),
        "zeros_first": (0, 0.5),
        "to_what_was_drawn_on": (0, 1, 3, 6),
        "from_what_was_named": (0, 1, 3),
        "from_what_was_laid": (0, -1, 1),
        "to_what_has_gone": (0, 0.1, 0.3),
        "wary_at": (0, 1, 2, 3),
        "steers_when_wary": (1, 3),
        "attacks_when_wary": (0, 8, 30),
        "wilds_when_wary": (0, 10, 20),
        "bluffs_at": (0, 1, 2, ALWAYS),
        "bluffs_with": (0, 2, 3),
        "challenges_with": (0, 1, 2, ALWAYS),
        "challenges_at": (0, 1, 2),
        "challenges_a_hand_of": (ALWAYS, 8, 5),
        "challenges_anyway": (0, 0.2),
    },
    starts=[
        REGULAR | {"skips": 8, "draw_twos": 8},
        WATCHFUL | {"skips": -1, "draw_twos": -1, "chains": 5},
        WATCHFUL | {"skips": -8, "draw_twos": -8, "chains": 12},
        WATCHFUL | {"skips": -3, "draw_twos": -3, "chains": 2},
        WATCHFUL | {"skips": -8, "draw_twos": -8},
        WATCHFUL | {"chains": 5, "bluffs_at": 2, "attacks_when_wary": 30},
        WATCHFUL | {"chains": 5, "bluffs_at": ALWAYS, "draw_fours": 8, "challenges_with": ALWAYS},
    ],
    search_games=15_000,
    fresh_games=5000,
)
