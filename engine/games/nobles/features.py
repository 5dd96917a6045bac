"""A decision in Nobles, as the trained policy is shown it."""

from heapq import nlargest

from engine.computer import Observation
from engine.games.nobles import pieces as p
from engine.games.nobles.pieces import Noble, Stage
from engine.games.nobles.prices import Prices
from engine.mechanics.policy import Candidate, Decision, Features
from engine.moves import Move, Seat

NAMES = {noble: noble.name.lower() for noble in Noble}
LOG_ODDS_PER_POINT = 1.5
CLAIMS_WEIGHED = 3
"""Of those that are likely to be true, and as many again of the rest."""
LIKELY = 0.3


def decision(seen: Observation[p.View]) -> Decision:
    moves = seen.prompt.moves
    if len(moves) == 1:
        return Decision([Candidate(moves[0])])
    prices = Prices(seen, seen.events)
    if _is_plain(seen, prices):
        return Decision([Candidate(max(moves, key=prices.of))])
    priced = _claims(seen, prices) | {m: prices.of(m) for m in moves if type(m) is not p.Claim}
    if prices.memory.held[seen.seat].noble:
        priced.pop(p.Look(), None)
    candidates = [
        Candidate(move, LOG_ODDS_PER_POINT * price, _move(prices, move) | {"price": price / 2})
        for move, price in priced.items()
    ]
    return Decision(candidates, _table(seen, prices))


def _is_plain(seen: Observation[p.View], prices: Prices) -> bool:
    """Whether the best move needs no judgement."""
    view = seen.view
    if view.stage is Stage.CHALLENGES:
        assert view.claim
        return prices.chances[view.turn].get(view.claim.noble, 0) in (0, 1)
    return view.stage is Stage.INQUISITION or seen.prompt.moves[-1] == p.Expose()


def _claims(seen: Observation[p.View], prices: Prices) -> dict[Move, float]:
    """The few that are worth weighing, with their prices."""
    own = prices.chances[seen.seat]
    honest: dict[Move, float] = {}
    bluffs: dict[Move, float] = {}
    for claim in seen.prompt.of(p.Claim):
        if claim.target is None or not claim.guess or claim.guess in prices.chances[claim.target]:
            alike = honest if own.get(claim.noble, 0) >= LIKELY else bluffs
            alike[claim] = prices.claiming(claim)
    return {
        claim: claims[claim]
        for claims in (honest, bluffs)
        for claim in nlargest(CLAIMS_WEIGHED, claims, key=claims.__getitem__)
    }


def _table(seen: Observation[p.View], prices: Prices) -> Features:
    view, me, players = seen.view, seen.seat, prices.players
    starter = next(event.seat for event in seen.events if type(event) is p.TurnBegan)
    rounds = min(view.deck, 4) if view.options.mill else 4
    to_play = min((starter - view.turn - 1) % players, 3)
    lead = view.points[me] - max(points for seat, points in enumerate(view.points) if seat != me)
    features: Features = {
        "bias": 1,
        f"stage {view.stage}": 1,
        f"{players} players": 1,
        f"wrong challenge costs {view.options.wrong_challenge}": 1,
        f"faction {view.faction.name.lower() if view.faction else 'none'}": 1,
        f"deck of {min(view.deck, 4)}": 1,
        "deck": view.deck / 8,
        f"{rounds} rounds, and {to_play} to play in this": 1,
        "lead": _scaled(lead),
        "leading": lead > 0,
    }
    for who, seat in (("I", me), ("next", (me + 1) % players), ("last", (me - 1) % players)):
        features |= _player(prices, who, seat)
    if top := prices.memory.deck[-1].noble:
        features[f"{NAMES[top]} on top"] = 1
    if view.stage is Stage.CHALLENGES:
        assert view.claim
        features |= _player(prices, "claimant", view.turn) | {
            f"heard {NAMES[view.claim.noble]}": 1,
            "heard the truth": 2 * prices.chances[view.turn].get(view.claim.noble, 0),
            "aimed at me": view.claim.target == me,
            "claimant has lied": min(prices.memory.lies[view.turn], 3) / 2,
        }
    return features


def _player(prices: Prices, who: str, seat: Seat) -> Features:
    view, trail = prices.view, prices.memory.held[seat]
    features: Features = {
        f"{who}: {NAMES[trail.noble] if trail.noble else 'unknown'}": 1,
        f"{who}: ahead of me": _scaled(view.points[seat] - view.points[prices.me]),
        f"{who}: protected": seat in view.protected,
        f"{who}: has looked": not trail.public and seat in trail.seen_by,
        f"{who}: a secret that I know": bool(trail.noble) and not trail.public,
    }
    if not trail.noble:
        features[f"{who}: worth"] = prices.worths[seat] - 1.5
        features[f"{who}: best guess"] = max(prices.chances[seat].values())
    return features


def _move(prices: Prices, move: Move) -> Features:
    if isinstance(move, p.Swap):
        return {f"swaps with {_place(prices, move.target)}": 1} | _target(prices, move.target)
    if not isinstance(move, p.Claim):
        return {type(move).__name__.lower(): 1}
    true = prices.chances[prices.me].get(move.noble, 0)
    plain = prices.memory.held[prices.me].public
    features: Features = {
        f"claims {NAMES[move.noble]}": 1,
        "true": true,
        "plainly false": plain and not true,
        "caught": (1 - true) * prices.risk(bool(true) if plain else None),
    }
    if move.target is not None:
        features |= {f"aims at {_place(prices, move.target)}": 1} | _target(prices, move.target)
        if move.guess:
            features["hit"] = prices.chances[move.target][move.guess]
    return features


def _target(prices: Prices, seat: Seat) -> Features:
    noble = prices.memory.held[seat].noble
    return {
        f"target: {NAMES[noble] if noble else 'unknown'}": 1,
        "target: threat": 2 * prices.threats[seat] - 1,
    }


def _place(prices: Prices, seat: Seat) -> str:
    turns = (seat - prices.me) % prices.players
    return "next" if turns == 1 else "last" if turns == prices.players - 1 else f"seat {turns}"


def _scaled(points: int) -> float:
    return max(-12, min(points, 12)) / 4
