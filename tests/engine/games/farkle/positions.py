from engine.games.farkle import GAME
from engine.mechanics.turns import Rounds
from tests.engine.tables import arrange, deal


def dice(digits):
    return tuple(sorted(map(int, digits)))


def table(digits, at_stake=0, scores=(0, 0), last_turns=None, seed="seed", **options):
    """Seat 0 has just rolled these dice."""
    return arrange(
        deal(GAME, len(scores), seed, **options),
        turns=Rounds(len(scores), 0),
        scores=list(scores),
        dice=dice(digits),
        at_stake=at_stake,
        last_turns=last_turns,
    )
