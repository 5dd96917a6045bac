"""What a hand scores, and when the game is over."""

from collections.abc import Collection, Mapping, Sequence

from engine.games.spades.pieces import LOSING_SCORE, NIL, Options, Score, Standing
from engine.moves import Seat

TRICK_POINTS = 10
NIL_POINTS, BLIND_NIL_POINTS = 100, 200
BAG_LIMIT, BAG_PENALTY = 10, 100


def score(
    bids: Mapping[Seat, int],
    taken: Sequence[int],
    blind: Collection[Seat],
    before: Standing,
    options: Options,
) -> Score:
    """For the side that made these bids. `taken` is the tricks of every seat."""
    bid = sum(bids.values())
    won = sum(taken[seat] for seat in bids if bids[seat] != NIL)
    gain = TRICK_POINTS * (bid if won >= bid else -bid)
    bags = max(0, won - bid)

    nils = {}
    for seat in bids:
        if bids[seat] == NIL:
            stake = BLIND_NIL_POINTS if seat in blind else NIL_POINTS
            nils[seat] = -stake if taken[seat] else stake
            bags += taken[seat]

    tens, bags_left = divmod(before.bags + bags, BAG_LIMIT) if options.bags else (0, 0)
    penalty = tens * BAG_PENALTY
    gain += sum(nils.values()) + bags - penalty
    after = Standing(before.points + gain, bags_left)
    return Score(bid, won, tuple(nils.items()), bags, penalty, gain, after)


def limit_reached(standings: Sequence[Standing], options: Options) -> bool:
    return any(not LOSING_SCORE < side.points < options.points for side in standings)


def leader(standings: Sequence[Standing]) -> int | None:
    """The side with the highest score, unless that is tied."""
    points = [side.points for side in standings]
    return points.index(max(points)) if points.count(max(points)) == 1 else None
