from engine.games.coup import GAME
from engine.games.coup.pieces import DECK, Allow, Card
from engine.mechanics.turns import Turns
from tests.engine.tables import arrange, deal

DUKE, ASSASSIN, CAPTAIN, AMBASSADOR, CONTESSA = Card
HANDS = ([DUKE, ASSASSIN], [CAPTAIN, CONTESSA], [AMBASSADOR, DUKE])


def table(*hands, coins=None, seed="seed", **options):
    """Seat 0 is to act. A player given one card has lost another."""
    hands = [list(hand) for hand in hands or HANDS]
    deck = list(DECK)
    for hand in hands:
        for card in hand:
            deck.remove(card)
    lost = [[deck.pop() for _ in range(2 - len(hand))] for hand in hands]
    return arrange(
        deal(GAME, len(hands), seed, **options),
        turns=Turns(len(hands), 0),
        hands=hands,
        lost=lost,
        deck=deck,
        coins=list(coins or [3] * len(hands)),
    )


def all_allow(match):
    for seat in match.awaited():
        match.play(seat, Allow())
