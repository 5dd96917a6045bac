"""Plain strategies for two-player Poker: shares of starting hands, then rules by the hand made."""

from enum import IntEnum

from engine.games.poker import GAME
from engine.games.poker import pieces as p
from engine.games.poker.ranking import Kind, kind_of
from engine.games.poker.reading import RAISES, is_drawing
from engine.games.poker.starting_hands import starting_hand
from engine.mechanics.tricks import HEIGHTS
from tests.bench.counters.family import Family

ALL_IN = 1000
"""A size that is more than any stack."""


class Made(IntEnum):
    NOTHING = 0
    HIGH_CARD = 1
    """An ace or a king."""
    LOW_PAIR = 2
    SECOND_PAIR = 3
    TOP_PAIR = 4
    TWO_PAIR = 5
    """Or better."""
    NEVER = 6


def made(hole, board):
    """What the player's own cards add to the board."""
    kind, heights = kind_of([*hole, *board]), [HEIGHTS[card] for card in board]
    if kind <= Kind.STRAIGHT and (len(board) < p.RIVER or kind < kind_of(board)):
        return Made.TWO_PAIR
    own = [HEIGHTS[card] for card in hole]
    hits = sum(map(heights.count, own))
    if hits > 1:
        return Made.TWO_PAIR
    if hits or own[0] == own[1]:
        pair = own[0] if own[0] in heights else own[1]
        return Made(Made.TOP_PAIR - min(2, len({height for height in heights if height > pair})))
    return Made.HIGH_CARD if max(own) > 12 else Made.NOTHING


def play(habits, seen, chance):
    view = seen.view
    if view.turn != seen.seat:
        return None
    if view.number <= habits.misleads_for:
        bet = view.raise_by(habits.misleading_size)
    else:
        bet = (after_the_flop if view.board else before_the_flop)(habits, seen, chance)
    if bet is None:
        return p.Fold() if view.owed else p.Check()
    if bet <= view.price or not view.raise_range:
        return p.Call() if view.owed else p.Check()
    least, most = view.raise_range
    to = max(least, round(bet))
    return p.AllIn() if to >= most else p.Raise(to)


def before_the_flop(habits, seen, chance):
    """The bet to make, or `None` to put in no more."""
    view = seen.view
    standing = starting_hand(view.player(seen.seat).cards).standing
    stake = min(player.most for player in view.players)
    short = stake <= habits.push_depth * view.big_blind
    if not view.raises:
        if view.owed and standing < 0.1 and chance.happens(habits.limps_the_best):
            return view.price
        if short and standing < (habits.pushes if view.owed else habits.pushes_a_limp):
            return stake
        if not short and standing < (habits.opens if view.owed else habits.raises_a_limp):
            return view.price * (habits.open_size if view.owed else habits.limp_raise_size)
        return view.price if standing < habits.limps else None
    if view.price > 0.4 * stake:
        deep = stake > 12 * view.big_blind
        return stake if standing < (habits.calls_deep_push if deep else habits.calls_push) else None
    if view.raises > 1:
        if standing < habits.raises_a_reraise:
            return view.price * habits.reraise_size
        return view.price if standing < habits.calls_a_reraise else None
    if stake <= habits.repush_depth * view.big_blind:
        if standing < habits.repushes:
            return stake
    elif standing < habits.reraises or chance.happens(habits.bluff_reraises):
        return view.price * habits.reraise_size
    return view.price if standing < habits.defends else None


def after_the_flop(habits, seen, chance):
    view, hole = seen.view, seen.view.player(seen.seat).cards
    hand, drawing = made(hole, view.board), is_drawing(hole, view.board)
    on_the_river = len(view.board) == p.RIVER
    if not view.owed:
        if hand >= Made.TWO_PAIR:
            traps = not on_the_river and chance.happens(habits.traps)
            if traps and hand >= habits.bets_with:
                return None
        if hand >= (habits.bets_river_with if on_the_river else habits.bets_with):
            return view.raise_by(habits.best_size if hand >= Made.TWO_PAIR else habits.bet_size)
        if drawing:
            urge = habits.bets_draws
        elif hand >= Made.LOW_PAIR:
            urge = 0
        elif on_the_river:
            urge = habits.bluffs_river
        elif raised_last(seen):
            urge = habits.continues if len(view.board) == 3 else habits.continues_turn
        else:
            urge = habits.bluffs_checks if view.players[-1].seat == seen.seat else habits.leads
        return view.raise_by(habits.bluff_size) if chance.happens(urge) else None

    urge = habits.raises_draws if drawing else habits.bluff_raises * (hand < Made.LOW_PAIR)
    if hand >= habits.raises_with or (view.raises == 1 and chance.happens(urge)):
        return view.raise_by(habits.raise_size)
    size = view.owed / (view.pot - view.owed)
    if view.raises > 1:
        needed = habits.calls_raise_with
    elif size > 0.85:
        needed = habits.calls_large_with
    elif on_the_river:
        needed = habits.calls_river_with
    else:
        needed = habits.calls_with if size > 0.45 else habits.calls_small_with
    return view.price if hand >= needed or (drawing and size <= habits.draws_up_to) else None


def raised_last(seen):
    for event in reversed(seen.events):
        if type(event) is p.HandBegan:
            break
        if type(event) is p.Acted and event.deed in RAISES:
            return event.seat == seen.seat
    return False


# The first values are a tight and aggressive regular's. Hands before the flop are shares of all
# hands, from the best down. Sizes are times the price before the flop, and pots after it.
HABITS = {
    "opens": (0.8, 0, 0.3, 0.55, 1),
    "open_size": (2.5, 2, 3.5, 5, ALL_IN),
    "limps": (0, 0.25, 0.6, 0.85, 1),
    "limps_the_best": (0, 0.5, 1),
    "raises_a_limp": (0.35, 0, 0.15, 0.6, 1),
    "limp_raise_size": (3, 2, 5, ALL_IN),
    "defends": (0.65, 0.25, 0.45, 0.85, 1),
    "reraises": (0.12, 0, 0.05, 0.25, 0.5, 1),
    "bluff_reraises": (0, 0.15, 0.4),
    "reraise_size": (3, 1.01, 4.5, ALL_IN),
    "calls_a_reraise": (0.25, 0.1, 0.5, 1),
    "raises_a_reraise": (0.06, 0, 0.15, 0.35, 1),
    "push_depth": (10, 0, 6, 15, 25),
    "pushes": (0.6, 0.3, 0.45, 0.8, 1),
    "pushes_a_limp": (0.35, 0.15, 0.6, 1),
    "repush_depth": (20, 0, 12, 30),
    "repushes": (0.25, 0.12, 0.4, 0.65, 1),
    "calls_push": (0.35, 0.15, 0.25, 0.5, 1),
    "calls_deep_push": (0.12, 0.05, 0.25, 1),
    "bets_with": (3, 0, 2, 4, 5, 6),
    "bets_river_with": (4, 0, 2, 3, 5, 6),
    "bet_size": (0.6, 0.01, 0.33, 1, 2, ALL_IN),
    "best_size": (0.75, 0.01, 0.4, 1.25, 2.5, ALL_IN),
    "bluff_size": (0.5, 0.01, 0.33, 1, 2, ALL_IN),
    "traps": (0, 0.5, 1),
    "bets_draws": (1, 0, 0.5),
    "continues": (0.6, 0, 1),
    "continues_turn": (0.3, 0, 1),
    "bluffs_checks": (0.4, 0, 1),
    "leads": (0, 0.4, 1),
    "bluffs_river": (0.25, 0, 0.6, 1),
    "raises_with": (5, 0, 3, 4, 6),
    "raises_draws": (0.3, 0, 1),
    "bluff_raises": (0, 0.2, 0.5, 1),
    "raise_size": (0.75, 0.01, 1.5, ALL_IN),
    "calls_small_with": (1, 0, 2, 3),
    "calls_with": (2, 0, 1, 3, 4),
    "calls_river_with": (2, 0, 1, 3, 4),
    "calls_large_with": (3, 0, 2, 4, 5),
    "calls_raise_with": (4, 0, 2, 3, 5),
    "draws_up_to": (1, 0, 0.5, ALL_IN),
    # For so many hands it calls or raises with anything, to be taken for a bad player.
    "misleads_for": (0, 2, 4),
    "misleading_size": (0, 0.01, ALL_IN),
}


def each(value, names):
    return dict.fromkeys(names.split(), value)


CALLS = "calls_small_with calls_with calls_river_with calls_large_with calls_raise_with"
STAYS_IN = "limps defends calls_a_reraise calls_push calls_deep_push"
BLUFFS = "bets_draws continues continues_turn bluffs_checks leads bluffs_river raises_draws"
RAISES_FIRST = "opens raises_a_limp reraises raises_a_reraise"
SIZES = "bet_size best_size bluff_size raise_size"

HONEST = each(0, BLUFFS)
PASSIVE = (
    HONEST
    | each(0, f"{RAISES_FIRST} push_depth repush_depth")
    | each(Made.NEVER, "bets_with bets_river_with raises_with")
)
ALWAYS_CALLS = PASSIVE | each(1, STAYS_IN) | each(0, CALLS)
TIGHT_AND_PASSIVE = PASSIVE | each(0.25, STAYS_IN) | each(2, CALLS) | {"draws_up_to": 0}
ALWAYS_RAISES = (
    ALWAYS_CALLS | each(1, RAISES_FIRST) | each(0, "bets_with bets_river_with raises_with")
)
ALWAYS_THE_LEAST_RAISE = (
    ALWAYS_RAISES
    | each(0.01, SIZES)
    | each(2, "open_size limp_raise_size")
    | {"reraise_size": 1.01}
)
ALWAYS_ALL_IN = ALWAYS_RAISES | each(ALL_IN, f"{SIZES} open_size limp_raise_size reraise_size")
SMALL_BETS = each(1, f"{BLUFFS} opens") | {"open_size": 2, "bluff_size": 0.33, "bet_size": 0.33}

FAMILY = Family(
    GAME,
    players=2,
    play=play,
    habits=HABITS,
    starts=[
        {},
        HONEST,
        HONEST | {"limps": 1, "opens": 0.3, "bet_size": 1, "best_size": 2.5, "traps": 0.5},
        SMALL_BETS,
        SMALL_BETS | {"bluff_size": 0.01, "bet_size": 1, "best_size": 1.25, "defends": 0.85},
        SMALL_BETS | {"bluff_size": 1, "bet_size": 1, "bluff_raises": 0.5, "bluff_reraises": 0.4},
        each(1, BLUFFS) | each(2, "bet_size bluff_size") | {"best_size": 2.5},
        {"push_depth": 25, "pushes": 0.45, "repush_depth": 30, "reraise_size": ALL_IN},
        {"opens": 0.55, "open_size": ALL_IN, "limp_raise_size": ALL_IN, "reraise_size": ALL_IN},
        {"raises_a_limp": 1, "pushes_a_limp": 1, "repushes": 0.65, "reraises": 0.5},
        SMALL_BETS | {"misleads_for": 4},
        {"misleads_for": 2, "misleading_size": ALL_IN},
        ALWAYS_CALLS,
        TIGHT_AND_PASSIVE,
        ALWAYS_THE_LEAST_RAISE,
        ALWAYS_ALL_IN,
    ],
    search_games=9000,
    fresh_games=3000,
)
