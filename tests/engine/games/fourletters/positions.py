from engine.games.fourletters import GAME
from engine.highwire.deck import DECK
from tests.engine.tables import arrange, deal

BY_LETTERS = {card.letters: card.number for card in DECK}
HAND = "TA ME DL BO SO"
"""Their pips are 5, 10, 14, 13 and 0."""


def cards(letters):
    return [BY_LETTERS[pair] for pair in letters.split()]


def drafted(match):
    """Play out the draft, everyone taking the first card on offer."""
    while match.state.offer:
        seat = match.state.turns.current
        match.play(seat, match.prompt(seat).moves[0])
    return match


def holding(match, hand=HAND):
    """On to the spelling, with this hand in every seat."""
    return arrange(drafted(match), hands=[cards(hand) for _ in match.seats])


def spelling(players=2, hand=HAND, **options):
    return holding(deal(GAME, players, **options), hand)
