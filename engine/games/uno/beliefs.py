"""What a watchful player can tell of the other hands, from the events that reached them."""

from collections import Counter
from collections.abc import Sequence, Set
from functools import partial
from math import prod
from operator import mul

from engine.computer import Observation
from engine.events import Event
from engine.games.uno import hidden_hands as hidden
from engine.games.uno import pieces as p
from engine.games.uno.deck import CARDS, COPIES, DRAW_FOUR, WILDS, Card, Colour, colour_of, fitting
from engine.moves import Seat

ANY_CARD = frozenset(CARDS)


class Beliefs:
    def __init__(self, seen: Observation[p.View]) -> None:
        self._counts = seen.view.counts
        self._clues: list[list[hidden.Clue]] = []
        """By seat. They are followed only for a hand that is asked about."""
        self._hands: dict[Seat, hidden.Hand] = {}
        self._discards: list[Card] = []
        self._fits = self._fitted_before = ANY_CARD
        self._beside_draw_four: list[hidden.Clue] = []
        self._draw_fours: Counter[Seat] = Counter()
        self._challenges: Counter[Seat] = Counter()
        self._verdicts: Counter[tuple[Seat, bool]] = Counter()
        self._learn_habits(seen.events)
        for event in _this_round(seen.events):
            self._learn(event)
        self._clues[seen.seat] = [partial(hidden.showed, seen.view.hand)]
        placed = Counter([*self._discards, *seen.view.hand])
        self.unseen = [max(0, COPIES[card] - placed[card]) for card in CARDS]
        """How many of each card are in the deck or in other hands."""

    def holds_any(self, seat: Seat, cards: Set[Card]) -> float:
        """The odds that this hand has one of these cards."""
        return self._has_any(self._hand(seat), cards)

    def expected_hand(self, seat: Seat) -> list[float]:
        """How many of each card this player holds, on average."""
        hand = self._hand(seat)
        scale = self._counts[seat] / len(hand)
        return [scale * sum(odds) for odds in zip(*map(self._odds, hand), strict=True)]

    def bluff_odds(self, seat: Seat, usual: float = 0.1) -> float:
        """The odds that the Draw 4 which this player has just laid is a bluff.

        `usual` is how often a stranger who could bluff here would do so.
        """
        bluffs, honest = self._verdicts[seat, True], self._verdicts[seat, False]
        daring = (2 * usual + bluffs) / (2 + bluffs + 2 * honest)
        matched = self._has_any(
            hidden.hand_from(self._beside_draw_four), self._fitted_before - WILDS
        )
        return daring * matched / (daring * matched + 1 - matched)

    def trust(self, seat: Seat) -> float:
        """The odds that this player lets a Draw 4 pass."""
        return 1 - (1 + self._challenges[seat]) / (
            2 + self._draw_fours[seat] + self._challenges[seat]
        )

    def _hand(self, seat: Seat) -> hidden.Hand:
        if seat not in self._hands:
            self._hands[seat] = hidden.hand_from(self._clues[seat])
        return self._hands[seat]

    def _has_any(self, hand: hidden.Hand, cards: Set[Card]) -> float:
        return 1 - prod(1 - sum(odds[card] for card in cards) for odds in map(self._odds, hand))

    def _odds(self, weights: hidden.Weights) -> list[float]:
        likelihoods = list(map(mul, weights, self.unseen))
        total = sum(likelihoods) or 1
        return [likelihood / total for likelihood in likelihoods]

    def _learn_habits(self, events: Sequence[Event]) -> None:
        top = None
        for event in events:
            match event:
                case p.Laid() | p.RoundBegan():
                    top = event.card
                case p.Drew() if top == DRAW_FOUR and event.cause is p.Cause.PENALTY:
                    self._draw_fours[event.seat] += 1
                case p.Challenged(seat, accused, bluff):
                    self._challenges[seat] += 1
                    self._verdicts[accused, bluff] += 1

    def _learn(self, event: Event) -> None:
        clues = self._clues
        match event:
            case p.Laid(seat, card, colour):
                clues[seat].append(partial(hidden.lost, card))
                if card == DRAW_FOUR:
                    self._beside_draw_four = list(clues[seat])
                clues[seat].append(partial(hidden.chose, card, colour, self._fits))
                self._turn_up(card, colour)
            case p.Drew(seat, count, cause):
                clues[seat].append(partial(hidden.gained, count))
                if cause is p.Cause.TURN:
                    clues[seat].append(partial(hidden.lacked, self._fits))
            case p.Fitted(seat):
                clues[seat].append(partial(hidden.drew_one_of, self._fits))
            case p.Saw(_, holder, cards):
                clues[holder].append(partial(hidden.showed, cards))
            case p.Traded(seat, target):
                clues[seat], clues[target] = clues[target], clues[seat]
            case p.PassedHands(direction):
                self._clues = clues[-direction:] + clues[:-direction]
            case p.ChangedHand(taker=taker, gave=cards):
                clues[taker] = [partial(hidden.showed, cards)]
            case p.Reshuffled():
                del self._discards[:-1]
            case p.RoundBegan(card=card):
                self._clues = [[partial(hidden.gained, p.HAND)] for _ in self._counts]
                self._turn_up(card, colour_of(card))

    def _turn_up(self, card: Card, colour: Colour | None) -> None:
        self._discards.append(card)
        self._fitted_before, self._fits = self._fits, fitting(card, colour)


def _this_round(events: Sequence[Event]) -> Sequence[Event]:
    return events[max(i for i, event in enumerate(events) if type(event) is p.RoundBegan) :]
