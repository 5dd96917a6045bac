"""Uno's computer players."""

from collections import Counter

from engine.chance import Chance
from engine.computer import Observation
from engine.games.uno import pieces as p
from engine.games.uno.beliefs import Beliefs
from engine.games.uno.deck import (
    DRAW_FOUR,
    DRAW_TWO,
    REVERSE,
    SEVEN,
    SKIP,
    WILDS,
    ZERO,
    colour_of,
    fitting,
    points,
    rank_of,
)
from engine.games.uno.duel import Duel
from engine.games.uno.pairs import team_of
from engine.moves import Move, Need, Seat

NEARLY_OUT = 2
ANSWERED, ANOTHER_TURN, WILD_IN_HAND, DECISIVE = 3, 4, 8, 10
A_CARD_FEWER = 2
IDLE_BLUFFS, DESPERATE_BLUFFS = 0.05, 0.6
USUAL_BLUFFS, USUAL_BLUFFS_AT_A_SHORT_HAND = 0.01, 0.05
WORTH_A_CHALLENGE = (0.15, 0.35)
"""A right challenge swings eight cards and a wrong one costs two, so long odds will do."""


def easy(seen: Observation[p.View], chance: Chance) -> Move | None:
    """Plays any honest card, names its longest colour, and now and then misses an Uno or a jump."""
    view, moves = seen.view, seen.prompt.moves
    if seen.prompt.need is Need.OPTIONAL:
        # Shouts are listed last, and come first: their timing must not hint at a card held.
        return next((move for move in reversed(moves) if chance.happens(0.5)), None)
    if view.trading:
        return chance.choice(moves)
    for move, odds in ((p.Catch(), 0.5), (p.Call(), 0.8), (p.Challenge(), 0.2)):
        if move in moves and chance.happens(odds):
            return move
    bluffing = chance.happens(0.1)
    plays = [
        m for m in seen.prompt.of(p.Play) if m.card != DRAW_FOUR or not view.matches or bluffing
    ]
    if not plays:
        return _without_playing(seen)
    card = chance.choice(sorted({play.card for play in plays}))
    held = Counter(map(colour_of, view.hand))
    return max(chance.shuffled(m for m in plays if m.card == card), key=lambda m: held[m.colour])


def smart(seen: Observation[p.View], chance: Chance) -> Move | None:
    """Against one rival it asks a network. Otherwise it goes by the rules of thumb in `_merit`."""
    view, moves = seen.view, seen.prompt.moves
    for move in (p.Catch(), p.Call()):
        if move in moves:
            return move
    if view.trading:
        trades = chance.shuffled(seen.prompt.of(p.Trade))
        return max(trades, key=lambda trade: _shed_by_trade(seen, len(view.hand), trade.target))
    plays = seen.prompt.of(p.Play)
    if seen.prompt.need is Need.OPTIONAL:
        return plays[0] if _shed_by_moving_hands(plays[0], seen) >= 0 else None
    if not plays and view.accused is None:
        return _without_playing(seen)
    if len(plays) == 1:
        return plays[0]
    beliefs = Beliefs(seen)
    if len(view.counts) == 2 and not view.options.seven_zero:
        return _in_a_duel(seen, beliefs, chance)
    if plays:
        nerve = chance.fraction()
        return max(plays, key=lambda m: _merit(m, seen, beliefs, nerve) + chance.fraction() / 4)
    assert view.accused is not None
    suspicious = beliefs.bluff_odds(view.accused) > chance.between(*WORTH_A_CHALLENGE)
    return p.Challenge() if suspicious else p.Accept()


def _in_a_duel(seen: Observation[p.View], beliefs: Beliefs, chance: Chance) -> Move:
    duel = Duel(seen, beliefs, chance)
    if plays := seen.prompt.of(p.Play):
        return duel.best_play(plays)
    usual = USUAL_BLUFFS_AT_A_SHORT_HAND if len(seen.view.hand) <= NEARLY_OUT else USUAL_BLUFFS
    return duel.answer_to_draw_four(beliefs.bluff_odds(1 - seen.seat, usual))


def _without_playing(seen: Observation[p.View]) -> Move:
    return next(m for m in seen.prompt.moves if isinstance(m, p.Accept | p.Draw | p.Keep))


def _shed_by_trade(seen: Observation[p.View], held: int, giver: Seat) -> int:
    """How many cards fewer this player's team holds, once they take that hand for their own."""
    view = seen.view
    is_partner = giver in team_of(seen.seat, len(view.counts), view.options)
    return 0 if is_partner else held - view.counts[giver]


def _shed_by_moving_hands(play: p.Play, seen: Observation[p.View]) -> int:
    view, rank = seen.view, rank_of(play.card)
    players, left = len(view.counts), len(view.hand) - 1
    if not (view.options.seven_zero and left and rank in (SEVEN, ZERO)):
        return 0
    if rank == ZERO:
        return _shed_by_trade(seen, left, (seen.seat - view.direction) % players)
    return max(_shed_by_trade(seen, left, other) for other in range(players) if other != seen.seat)


def _merit(play: p.Play, seen: Observation[p.View], beliefs: Beliefs, nerve: float) -> float:
    """Keeping a card of the colour left in force is worth a half."""
    view = seen.view
    players, rank = len(view.counts), rank_of(play.card)
    colour = colour_of(play.card) if play.colour is None else play.colour
    rest = list(view.hand)
    rest.remove(play.card)
    follower = (seen.seat + view.direction * (-1 if rank == REVERSE else 1)) % players
    threatened = view.counts[follower] <= NEARLY_OUT
    answers = fitting(play.card, colour)

    merit = sum(colour_of(card) is colour for card in rest) / 2
    merit += A_CARD_FEWER * _shed_by_moving_hands(play, seen)
    if view.options.points:
        merit += points(play.card) / 50
    if play.card == DRAW_FOUR and view.matches:
        dares = nerve < beliefs.trust(follower) * (DESPERATE_BLUFFS if threatened else IDLE_BLUFFS)
        return merit + (DECISIVE if dares else -2 * DECISIVE)
    if play.card == DRAW_FOUR:
        return merit + (DECISIVE if threatened else 1 - WILD_IN_HAND)
    if rank in (SKIP, DRAW_TWO) or (rank == REVERSE and players == 2):
        follows_up = players == 2 and not (answers - WILDS).isdisjoint(rest)
        return merit + (ANOTHER_TURN if follows_up or threatened else -1)
    risk = beliefs.holds_any(follower, answers) * (WILD_IN_HAND if threatened else ANSWERED)
    return merit - risk - (WILD_IN_HAND if play.card in WILDS else 0)
