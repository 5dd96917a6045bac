"""Which cards are dealt to a table."""

from engine.cards import JOKER, QUEEN, Suit, playing_card
from engine.chance import Chance
from engine.games.kingassassin import cast as c
from engine.games.kingassassin.pieces import ASSASSIN, HELPERS, KING


def fewest_players(cast: tuple[int, ...]) -> int:
    return len((KING, ASSASSIN, *cast)) - (c.HEIR in cast)


def deck_for(players: int, chance: Chance, cast: tuple[int, ...] = ()) -> list[int]:
    """A card for each player, and one more in a game with the Heir."""
    plain_cards = players - fewest_players(cast)
    deck = [KING, ASSASSIN, *cast] + [JOKER] * (plain_cards % 2)
    for suits in (Suit.HEARTS, Suit.DIAMONDS), (Suit.SPADES, Suit.CLUBS):
        # No other king or ace, which could be taken for the two that matter.
        plain = [playing_card(rank, suit) for suit in suits for rank in range(2, QUEEN + 1)]
        deck += chance.sample(plain, plain_cards // 2)
    return chance.shuffled(deck)


def leave_undealt(deck: list[int], chance: Chance) -> int:
    """Nobody stands in for the Physician or the Poisoner, so neither is ever left out."""
    card = chance.choice([card for card in deck if card not in HELPERS.values()])
    deck.remove(card)
    return card
