from engine.events import EVERYONE, Entry
from engine.games.loveletter import GAME
from engine.games.loveletter.pieces import Card, Drew, RoundBegan
from engine.mechanics.turns import Turns
from tests.engine.tables import arrange, deal

GUARD, PRIEST, BARON, HANDMAID, PRINCE, KING, COUNTESS, PRINCESS, SPY, CHANCELLOR = Card


def position(hand, *rivals, deck=(GUARD, GUARD, GUARD), edition="classic", **fields):
    """Seat 0 is to play from `hand`. Each rival holds one card, and `deck` is listed top first."""
    players = 1 + len(rivals)
    hands = [list(hand), *([card] for card in rivals)]
    match = deal(GAME, players, edition=edition)
    match.history[:] = [Entry(RoundBegan(1, 0), EVERYONE)]
    match.history += [Entry(Drew(s, card), (s,)) for s in match.seats for card in hands[s]]
    return arrange(match, turns=Turns(players, 0), hands=hands, deck=list(deck)[::-1], **fields)
