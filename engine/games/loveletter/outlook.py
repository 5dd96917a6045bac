"""Rules of thumb for how a play leaves one's chance of winning the round."""

from collections.abc import Mapping
from math import prod
from typing import TypeAlias

from engine.computer import Observation
from engine.games.loveletter.beliefs import Beliefs, Odds
from engine.games.loveletter.pieces import Card, Keep, Play, View, rank
from engine.moves import Seat

Rivals: TypeAlias = Mapping[Seat, Odds]

DANGER, DANGER_WHEN_SEEN = 0.12, 0.4
"""The chance of being put out before the next turn."""
STILL_HELD = 0.6
"""The chance that a rival keeps their card through a turn."""
SPY_TOKEN = 0.3
"""The chance of a token for playing a first Spy, beside that of winning the round."""


class Outlook:
    """Estimates of the chance of winning the round."""

    def __init__(self, seen: Observation[View]) -> None:
        self.seat, self.view = seen.seat, seen.view
        self.beliefs = Beliefs(seen.seat, seen.view, seen.events)
        self.draw = self.beliefs.draw()
        self.deck = seen.view.deck + (len(seen.view.hand) - 1 if seen.view.keeping else 0)
        """Its size when this turn ends."""
        seats = range(len(self.view.tokens))
        self.rivals = {
            seat: self.beliefs.hand(seat)
            for seat in seats
            if seat != self.seat and seat not in self.view.out
        }

    def after(self, play: Play) -> float:
        low, high = self.view.hand
        kept = high if play.card is low else low
        if play.card is Card.PRINCESS or (play.target == self.seat and kept is Card.PRINCESS):
            return -1
        danger = DANGER_WHEN_SEEN if kept is self.beliefs.exposed else DANGER
        if play.card is Card.CHANCELLOR and self.view.deck:
            return self.best_of_three(kept)
        if play.card is Card.SPY and Card.SPY not in self.view.discards[self.seat]:
            contested = any(Card.SPY in self.view.discards[seat] for seat in self.rivals)
            token = SPY_TOKEN / len(self.rivals) / (1 + contested)
            return self.holding(kept, self.rivals, danger) + token
        if play.target is None:
            return self.holding(kept, self.rivals, 0 if play.card is Card.HANDMAID else danger)
        if play.target == self.seat:
            return sum(p * self.holding(card, self.rivals, DANGER) for card, p in self.draw.items())
        return self.aimed(play, play.target, kept, danger)

    def keeping(self, keep: Keep) -> tuple[float, float]:
        """The higher of the others goes to the bottom, where it is least likely to be drawn."""
        assert keep.bottom
        return self.holding(keep.card, self.rivals, DANGER), rank(keep.bottom)

    def best_of_three(self, kept: Card) -> float:
        worth = {card: self.holding(card, self.rivals, DANGER) for card in (kept, *self.draw)}
        return sum(
            p * q * max(worth[kept], worth[one], worth[other])
            for one, p in self.draw.items()
            for other, q in self.draw.items()
        )

    def aimed(self, play: Play, target: Seat, kept: Card, danger: float) -> float:
        odds = self.rivals[target]
        rest = {seat: hand for seat, hand in self.rivals.items() if seat != target}
        knockout = self.holding(kept, rest, danger)

        def facing(hand: Odds, card: Card = kept, danger: float = danger) -> float:
            return self.holding(card, {**rest, target: hand}, danger)

        match play.card:
            case Card.GUARD:
                hit = odds.get(play.guess, 0) if play.guess else 0
                return hit * knockout + (1 - hit) * facing(odds)
            case Card.PRIEST:
                return sum(p * facing({card: 1}) for card, p in odds.items())
            case Card.BARON:
                wins = sum(p for card, p in odds.items() if rank(card) < rank(kept))
                tie = facing({kept: 1}, danger=DANGER_WHEN_SEEN)
                return wins * knockout + odds.get(kept, 0) * tie
            case Card.PRINCE:
                hit = odds.get(Card.PRINCESS, 0)
                return hit * knockout + (1 - hit) * facing(self.draw)
        # Whoever is handed a Guard by the King knows just what to name.
        danger = 0.9 if kept is Card.GUARD else DANGER_WHEN_SEEN
        return sum(p * facing({kept: 1}, card, danger) for card, p in odds.items())

    def holding(self, card: Card, rivals: Rivals, danger: float) -> float:
        """The prospects of ending this turn with this card, against these hands."""
        if not rivals:
            return 1
        duels = [self.duel(card, hand) for hand in rivals.values()]
        if not self.deck:
            return prod(duels)
        survival = 1 - (min(danger, DANGER) if card is Card.GUARD else danger)
        return survival / (1 + sum((1 - duel) / duel for duel in duels))

    def duel(self, card: Card, hand: Odds) -> float:
        """The chance of outlasting one rival."""
        deck = self.deck
        tie = hand.get(card, 0) / (1 if self.view.court else 2)
        higher = sum(p for other, p in hand.items() if rank(other) < rank(card)) + tie
        if not deck:
            return higher
        # The fuller the deck, the less it matters which card is higher now.
        showdown = 0.55 + (higher - 0.55) / (1 + deck / 2)
        if deck <= len(self.rivals):
            return showdown
        guard = 1 if card is Card.GUARD else self.draw.get(Card.GUARD, 0)
        best_guess = max((p for other, p in hand.items() if other is not Card.GUARD), default=0)
        kill = guard * best_guess * STILL_HELD
        return kill + (1 - kill) * showdown
