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
    SKIP,
    WILDS,
    colour_of,
    fitting,
    points,
    rank_of,
)
from engine.moves import Move, Need

NEARLY_OUT = 2
ANSWERED, ANOTHER_TURN, WILD_IN_HAND, DECISIVE = 3, 4, 8, 10
IDLE_BLUFFS, DESPERATE_BLUFFS = 0.05, 0.6
WORTH_A_CHALLENGE = (0.15, 0.35)
"""A right challenge swings eight cards and a wrong one costs two, so long odds will do."""


def easy(seen: Observation[p.View], chance: Chance) -> Move | None:
    """Plays any honest card, names its longest colour, and now and then misses an Uno."""
    view, moves = seen.view, seen.prompt.moves
    if seen.prompt.need is Need.OPTIONAL:
        return moves[0] if chance.happens(0.5) else None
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


def smart(seen: Observation[p.View], chance: Chance) -> Move:
    """Saves its wilds, strings turns together and steers to colours that the next player lacks."""
    view, moves = seen.view, seen.prompt.moves
    for move in (p.Catch(), p.Call()):
        if move in moves:
            return move
    plays = seen.prompt.of(p.Play)
    if not plays and view.accused is None:
        return _without_playing(seen)
    beliefs = Beliefs(seen)
    if plays:
        nerve = chance.fraction()
        return max(plays, key=lambda m: _merit(m, seen, beliefs, nerve) + chance.fraction() / 4)
    assert view.accused is not None
    suspicious = beliefs.bluff_odds(view.accused) > chance.between(*WORTH_A_CHALLENGE)
    return p.Challenge() if suspicious else p.Accept()


def _without_playing(seen: Observation[p.View]) -> Move:
    return next(m for m in seen.prompt.moves if isinstance(m, p.Accept | p.Draw | p.Keep))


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
