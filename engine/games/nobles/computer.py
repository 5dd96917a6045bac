"""The computer players of Nobles."""

from collections.abc import Sequence

from engine.chance import Chance
from engine.computer import Observation
from engine.events import Event
from engine.games.nobles import pieces as p
from engine.games.nobles.factions import FACTION_CARDS
from engine.games.nobles.features import decision
from engine.games.nobles.pieces import Stage
from engine.games.nobles.prices import Prices
from engine.mechanics.policy import shipped_policy
from engine.moves import Move

LARGEST_POLICY_TABLE = 5
"""With six, the trained policy did worse than the prices alone."""


def easy(seen: Observation[p.View], chance: Chance) -> Move:
    """Remembers the last few turns, and a different few each time."""
    turns = [index for index, event in enumerate(seen.events) if isinstance(event, p.TurnBegan)]
    span = 2 + chance.below(len(seen.view.points))
    recent = seen.events[turns[-span] :] if len(turns) > span else seen.events
    return _by_price(seen, recent, chance, whim=1.0)


def smart(seen: Observation[p.View], chance: Chance) -> Move:
    """Follows every card, and plays as it learnt to against itself."""
    if len(seen.view.points) > LARGEST_POLICY_TABLE or seen.view.stage is Stage.HUNT:
        return _by_price(seen, seen.events, chance, whim=0.25)
    return shipped_policy(__package__).choose(decision(seen), chance)


def _by_price(
    seen: Observation[p.View], events: Sequence[Event], chance: Chance, whim: float
) -> Move:
    moves = seen.prompt.moves
    if seen.view.stage is Stage.HUNT:
        cards = list(FACTION_CARDS)
        if seen.view.faction:
            cards.remove(seen.view.faction)
        return p.Accuse(tuple(chance.sample(cards, len(seen.view.points) - 1)))
    if len(moves) == 1:
        return moves[0]
    prices = Prices(seen, events)
    return max(moves, key=lambda move: prices.of(move) + whim * chance.fraction())
