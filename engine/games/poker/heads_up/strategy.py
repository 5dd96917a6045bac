"""Plays a real hand from the solution that `tools.solve_poker` writes.

The file is a zip with a part for each depth. A row has a spot's line and then, for each grade of
hand, a digit for each move: how often, in ninths, to make it.
"""

from functools import cache
from importlib.resources import files
from itertools import pairwise, takewhile
from math import log
from zipfile import ZipFile

from engine.chance import Chance
from engine.computer import Observation
from engine.games.poker import pieces as p
from engine.games.poker.heads_up.betting import ALL_IN, CALL, DEPTHS, FOLD, Spot
from engine.games.poker.heads_up.grades import grade

FILE = "strategy.zip"
DEEPEST = 70
"""In big blinds. With more, the deepest solution would go all in too readily."""
NEAR_ENOUGH = 0.55
"""A raise of less than this share of the least that was solved is not like any of them."""


def solved_bet(seen: Observation[p.View], chance: Chance) -> int | None:
    """What to make the bet up to, with 0 to fold. `None` if the solution has no such hand."""
    view, me = seen.view, seen.view.player(seen.seat)
    assert me
    stake = min(player.paid + player.stack for player in view.players)
    if len(view.players) > 2 or view.options.ante or not 1.5 < stake / view.big_blind <= DEEPEST:
        return None
    depth = min(DEPTHS, key=lambda depth: abs(log(depth * view.big_blind / stake)))
    # These draws must be the same at each turn of a hand, and unknown to the other player.
    spot = _follow(Spot(depth), seen, stake, Chance(f"{me.cards}", view.number))
    if spot is None:
        return None
    move = chance.weighted(spot.moves(), odds(spot, grade(me.cards, view.board)))
    if move == FOLD:
        return 0
    if move == ALL_IN or (move == CALL and spot.line.endswith(ALL_IN)):
        return me.most
    return view.price if move == CALL else view.raise_by(spot.sizes()[move])


def odds(spot: Spot, hand: int) -> list[int]:
    """Of each of the spot's moves, with a hand of this grade."""
    rows, label, count = _part(spot.depth), f"\n{spot.line} ", len(spot.moves())
    start = rows.index(label) + len(label) + hand * count
    return [int(digit) for digit in rows[start : start + count]]


def _follow(spot: Spot, seen: Observation[p.View], stake: int, chance: Chance) -> Spot | None:
    """The spot that is most like the hand so far."""
    latest_first = takewhile(lambda event: type(event) is not p.HandBegan, reversed(seen.events))
    for made in reversed([event for event in latest_first if type(event) is p.Acted]):
        move: str | None = CALL
        if made.deed in (p.Deed.BET, p.Deed.RAISE):
            pot = made.pot + made.owed
            chips = min(made.added - made.owed, stake - pot // 2)
            sizes = spot.sizes()
            if chips == stake - pot // 2:
                sizes = {name: size for name, size in sizes.items() if name == ALL_IN}
            luck = 0.5 if made.seat == seen.seat else chance.fraction()
            move = _nearest(sizes, chips / pot, luck)
        if move is None or (spot := spot.after(move)).is_over:
            return None
    return spot


def _nearest(sizes: dict[str, float], share: float, luck: float) -> str | None:
    """A raise between two sizes is taken for either, so that no size in between gains by it.

    The odds are Ganzfried and Sandholm's pseudo-harmonic mapping (2013).
    """
    if not sizes or share < NEAR_ENOUGH * min(sizes.values()):
        return None
    for (name, low), (_name, high) in pairwise(sizes.items()):
        if luck < (high - share) * (1 + low) / ((high - low) * (1 + share)):
            return name
    return ALL_IN


@cache
def _part(depth: int) -> str:
    with (files(__package__) / FILE).open("rb") as file, ZipFile(file) as parts:
        return parts.read(str(depth)).decode()
