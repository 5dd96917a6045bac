from engine.games.yahtzee import GAME
from engine.games.yahtzee.card import BOXES, Card
from engine.games.yahtzee.pieces import Hand
from engine.mechanics.turns import Rounds
from tests.engine.tables import arrange, deal


def dice(digits):
    return tuple(sorted(map(int, digits)))


def card(**filled):
    return Card(tuple(filled.get(box.name.lower()) for box in BOXES))


def table(digits, rolls=1, **filled):
    """Seat 0 of two has rolled these dice, and has filled these boxes."""
    return arrange(
        deal(GAME, 2),
        turns=Rounds(2, 0),
        cards=[card(**filled), Card()],
        hands=[Hand(dice(digits), rolls), None],
    )
