"""What a watchful player can tell of the other hands, from the events that reached them."""

from collections import Counter
from collections.abc import Set
from math import prod

from engine.computer import Observation
from engine.games.uno import pieces as p
from engine.games.uno.deck import CARDS, DECK, DRAW_FOUR, WILDS, Card, Colour, colour_of, fitting
from engine.moves import Seat

ANY_CARD = frozenset(CARDS)


class Beliefs:
    """Each card of each hand is kept as the set of cards that it could be."""

    def __init__(self, seen: Observation[p.View]) -> None:
        self._players = len(seen.view.counts)
        self._hands: list[list[frozenset[Card]]] = []
        self._discards: list[Card] = []
        self._fits = self._fitted_before = ANY_CARD
        self._draw_fours: Counter[Seat] = Counter()
        self._challenges: Counter[Seat] = Counter()
        self._verdicts: Counter[tuple[Seat, bool]] = Counter()
        for event in seen.events:
            self._learn(event)
        self._unseen = Counter(DECK)
        self._unseen.subtract([*self._discards, *seen.view.hand])

    def holds_any(self, seat: Seat, cards: Set[Card]) -> float:
        """The odds that this hand has one of these cards."""
        slots = Counter(self._hands[seat]).items()
        return 1 - prod((1 - self._odds(cards, could_be)) ** count for could_be, count in slots)

    def bluff_odds(self, seat: Seat) -> float:
        """The odds that the Draw 4 which this player has just laid is a bluff."""
        bluffs, honest = self._verdicts[seat, True], self._verdicts[seat, False]
        daring = (0.2 + bluffs) / (2 + bluffs + 2 * honest)
        matched = self.holds_any(seat, self._fitted_before - WILDS)
        return daring * matched / (daring * matched + 1 - matched)

    def trust(self, seat: Seat) -> float:
        """The odds that this player lets a Draw 4 pass."""
        return 1 - (1 + self._challenges[seat]) / (
            2 + self._draw_fours[seat] + self._challenges[seat]
        )

    def _odds(self, cards: Set[Card], could_be: Set[Card]) -> float:
        unseen = self._unseen.__getitem__
        return sum(map(unseen, could_be & cards)) / max(1, sum(map(unseen, could_be)))

    def _learn(self, event: object) -> None:
        match event:
            case p.Laid(seat, card, colour):
                hand = self._hands[seat]
                hand.remove(min(hand, key=lambda could_be: (card not in could_be, len(could_be))))
                self._turn_up(card, colour)
            case p.Drew(seat, count, cause):
                hand = self._hands[seat]
                hand += [ANY_CARD] * count
                if cause is p.Cause.TURN:
                    hand[:] = [could_be - self._fits or ANY_CARD for could_be in hand]
                elif cause is p.Cause.PENALTY and self._discards[-1] == DRAW_FOUR:
                    self._draw_fours[seat] += 1
            case p.Fitted(seat):
                self._hands[seat][-1] = self._fits
            case p.Challenged(seat, accused, bluff):
                self._challenges[seat] += 1
                self._verdicts[accused, bluff] += 1
            case p.Saw(_, holder, cards):
                self._hands[holder][: len(cards)] = [frozenset([card]) for card in cards]
            case p.Traded(seat, target):
                self._hands[seat], self._hands[target] = self._hands[target], self._hands[seat]
            case p.PassedHands(direction):
                self._hands = self._hands[-direction:] + self._hands[:-direction]
            case p.ChangedHand(taker=taker, gave=cards):
                self._hands[taker] = [frozenset([card]) for card in cards]
            case p.Reshuffled():
                del self._discards[:-1]
            case p.RoundBegan(card=card):
                self._hands = [[ANY_CARD] * p.HAND for _ in range(self._players)]
                self._discards = []
                self._turn_up(card, colour_of(card))

    def _turn_up(self, card: Card, colour: Colour | None) -> None:
        self._discards.append(card)
        self._fitted_before, self._fits = self._fits, fitting(card, colour)
