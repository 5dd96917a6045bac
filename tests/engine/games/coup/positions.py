from collections import Counter

from engine.chance import Chance
from engine.games.coup import GAME
from engine.games.coup.computer import smart
from engine.games.coup.pieces import Allow, Card
from engine.mechanics.turns import Turns
from tests.engine.tables import arrange, deal

DUKE, ASSASSIN, CAPTAIN, AMBASSADOR, CONTESSA, INQUISITOR = Card
HANDS = ([DUKE, ASSASSIN], [CAPTAIN, CONTESSA], [AMBASSADOR, DUKE])


def table(*hands, coins=None, seed="seed", **options):
    """Seat 0 is to act. A player given one card has lost another."""
    hands = [list(hand) for hand in hands or HANDS]
    match = deal(GAME, len(hands), seed, **options)
    deck = list(match.state.edition.deck)
    for hand in hands:
        for card in hand:
            deck.remove(card)
    lost = [[deck.pop() for _ in range(2 - len(hand))] for hand in hands]
    return arrange(
        match,
        turns=Turns(len(hands), 0),
        hands=hands,
        lost=lost,
        deck=deck,
        coins=list(coins or [3] * len(hands)),
    )


def all_allow(match):
    for seat in match.awaited():
        match.play(seat, Allow())


def favourite(match, seat):
    """The move that `smart` makes most often."""
    seen = match.observation(seat)
    made = Counter(smart(seen, Chance(str(seed))) for seed in range(60))
    return max(made, key=made.get)
