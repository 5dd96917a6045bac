from collections import Counter

from engine.games.nobles import GAME
from engine.games.nobles.pieces import Allow, Challenge, Claim, EndTurn, Look, Noble
from engine.mechanics.turns import Rounds
from tests.engine.tables import arrange, deal, time_out

KING, QUEEN, PRINCE, PROTECTOR, INVESTIGATOR, THIEF, IMPERSONATOR, ASSASSIN = list(Noble)[:8]
HERALD, BISHOP, INQUISITOR, GENERAL = list(Noble)[8:]


def table(*cards, sworn=(), seed="seed", **options):
    """Seat 0 is to act, and nobody remembers the deal. The top of the deck is a Protector."""
    cards = list(cards or (KING, QUEEN, THIEF))
    match = deal(GAME, len(cards), seed, factions=bool(sworn), **options)
    match.history.clear()
    deck = list((Counter(match.state.options.court) - Counter([*cards, PROTECTOR])).elements())
    match = arrange(
        match,
        turns=Rounds(len(cards), 0),
        cards=cards,
        deck=[*deck, PROTECTOR],
        factions=list(sworn),
    )
    time_out(match)
    return match


def claim(match, *terms, challengers=(), **named):
    """The player whose turn it is makes a claim, and everyone answers."""
    match.play(match.state.actor, Claim(*terms, **named))
    for seat in match.awaited():
        match.play(seat, Challenge() if seat in challengers else Allow())
    return match


def idle(match, turns=1):
    for _ in range(turns):
        match.play(match.state.actor, Look())
        match.play(match.state.actor, EndTurn())
    return match
