"""Uno's computer players."""

from collections import Counter

from engine.chance import Chance
from engine.computer import Sight
from engine.games.uno import pieces as p
from engine.games.uno.beliefs import Beliefs
from engine.games.uno.deck import (
    DRAW_FOUR,
    DRAW_TWO,
    REVERSE,
    SKIP,
    WILDS,
    Card,
    colour_of,
    fitting,
    points,
    rank_of,
)
from engine.moves import Move, Need

NEARLY_OUT = 2
WORTH_A_CHALLENGE = (0.15, 0.35)
"""A right challenge swings eight cards and a wrong one costs two, so long odds will do."""


def easy(sight: Sight[p.View], chance: Chance) -> Move | None:
    """Plays any honest card, names its longest colour, and now and then misses an Uno."""
    view, moves = sight.view, sight.prompt.moves
    if sight.prompt.need is Need.OPTIONAL:
        return moves[0] if chance.happens(0.5) else None
    for move, odds in ((p.Catch(), 0.5), (p.Call(), 0.8), (p.Challenge(), 0.2)):
        if move in moves and chance.happens(odds):
            return move
    bluffing = chance.happens(0.1)
    plays = [
        m for m in sight.prompt.of(p.Play) if m.card != DRAW_FOUR or not view.matches or bluffing
    ]
    if not plays:
        return _without_playing(sight)
    card = chance.choice(sorted({play.card for play in plays}))
    held = Counter(map(colour_of, view.hand))
    return max(chance.shuffled(m for m in plays if m.card == card), key=lambda m: held[m.colour])


def smart(sight: Sight[p.View], chance: Chance) -> Move:
    """Saves its wilds, strings turns together and steers to colours that the next player lacks."""
    view, moves = sight.view, sight.prompt.moves
    for move in (p.Catch(), p.Call()):
        if move in moves:
            return move
    plays = sight.prompt.of(p.Play)
    if not plays and view.accused is None:
        return _without_playing(sight)
    beliefs = Beliefs(sight)
    if plays:
        nerve = chance.fraction()
        return max(plays, key=lambda m: _merit(m, sight, beliefs, nerve) + chance.fraction() / 4)
    assert view.accused is not None
    suspicious = beliefs.bluff_odds(view.accused) > chance.between(*WORTH_A_CHALLENGE)
    return p.Challenge() if suspicious else p.Accept()


def _without_playing(sight: Sight[p.View]) -> Move:
    return next(m for m in sight.prompt.moves if isinstance(m, p.Accept | p.Draw | p.Keep))


def _merit(play: p.Play, sight: Sight[p.View], beliefs: Beliefs, nerve: float) -> float:
    view = sight.view
    players, rank = len(view.counts), rank_of(play.card)
    colour = colour_of(play.card) if play.colour is None else play.colour
    assert colour is not None
    rest = list(view.hand)
    rest.remove(play.card)
    follower = (sight.seat + view.direction * (-1 if rank == REVERSE else 1)) % players
    threatened = view.counts[follower] <= NEARLY_OUT
    answers = fitting(play.card, colour)

    merit = sum(colour_of(card) is colour for card in rest) * 0.5
    if view.options.points:
        merit += points(play.card) / 50
    if play.card in WILDS:
        merit -= 8
    if play.card == DRAW_FOUR:
        merit += 12 * threatened
        if view.matches and nerve > beliefs.trust(follower) * (0.6 if threatened else 0.05):
            merit -= 20
        elif view.matches or not view.owed:
            merit += 1 if not view.matches else 10
    elif _stops_the_next_player(play.card, players):
        follows_up = players == 2 and any(card in answers - WILDS for card in rest)
        merit += 4 if follows_up or threatened else -1
    else:
        merit -= beliefs.holds_any(follower, answers) * (8 if threatened else 3)
    return merit


def _stops_the_next_player(card: Card, players: int) -> bool:
    return rank_of(card) in (SKIP, DRAW_TWO) or (rank_of(card) == REVERSE and players == 2)
