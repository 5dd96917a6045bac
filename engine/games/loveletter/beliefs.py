"""What one seat can work out about the other hands in this round."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import TypeAlias

from engine.events import Event
from engine.games.loveletter import pieces as p
from engine.games.loveletter.hints import cards_under
from engine.games.loveletter.pieces import COURT_DECK, DECK, Card, rank
from engine.moves import Seat

Odds: TypeAlias = Mapping[Card, float]
ANYTHING: Odds = dict.fromkeys(Card, 1.0)
BEST_OF_THREE: Odds = {card: 1 + rank(card) for card in Card}


def unseen_cards(view: p.View) -> Counter[Card]:
    deck = COURT_DECK if view.court else DECK
    return Counter(deck) - Counter(chain(view.hand, view.face_up, *view.discards))


def exactly(card: Card) -> Odds:
    return {other: float(other is card) for other in Card}


def willingness(played: Card, kept: Card) -> float:
    """How likely a player who holds these two is to choose this way round."""
    if kept is Card.COUNTESS and played in (Card.KING, Card.PRINCE):
        return 0
    if played is Card.COUNTESS:
        return 1 if kept in (Card.KING, Card.PRINCE, Card.PRINCESS) else 0.25
    if kept is Card.PRINCESS:
        return 0.9
    if played is Card.BARON:
        return 0.1 * max(rank(kept), 0.5)
    if played is Card.GUARD:
        return 0.5 if kept in (Card.GUARD, Card.HANDMAID) else 0.8
    return 0.6 if rank(played) < rank(kept) or played in (Card.HANDMAID, Card.CHANCELLOR) else 0.3


class Beliefs:
    def __init__(self, seat: Seat, view: p.View, events: Sequence[Event]) -> None:
        self.seat = seat
        self.unseen = unseen_cards(view)
        if view.court:
            self.unseen -= Counter(cards_under(view.deck, events))
        self.clues: dict[Seat, Odds] = dict.fromkeys(range(len(view.tokens)), ANYTHING)
        """How well each card fits what a seat has done, before counting the copies left."""
        self.exposed: Card | None = None
        """The card in this seat's hand that a rival has seen."""
        self.last_plays: dict[Seat, p.Play] = {}
        self._hand: list[Card] = []
        self._aim = (seat, seat)
        """Who played the latest card, and on whom."""
        start = next(i for i in reversed(range(len(events))) if isinstance(events[i], p.RoundBegan))
        for event in events[start:]:
            self._learn(event)

    def hand(self, seat: Seat) -> Odds:
        return self._counted(self.clues[seat])

    def draw(self) -> Odds:
        return self._counted(ANYTHING)

    def _counted(self, clues: Odds) -> Odds:
        weights = {card: copies * clues[card] for card, copies in self.unseen.items()}
        total = sum(weights.values())
        return {card: weight / total for card, weight in weights.items() if weight}

    def _learn(self, event: Event) -> None:
        clues = self.clues
        match event:
            case p.Drew(_, card):
                self._hand.append(card)
            case p.Discarded(seat, play):
                self._played(seat, play)
            case p.Missed(target, guess):
                clues[target] = {**clues[target], guess: 0}
            case p.Saw(_, holder, card):
                clues[holder] = exactly(card)
            case p.Tied((one, other)):
                clues[one] = clues[other] = {c: clues[one][c] * clues[other][c] for c in Card}
            case p.Dropped(seat, card):
                self._lost(seat, card)
                clues[seat] = ANYTHING
            case p.Traded(_, gave, got):
                clues[self._opposite(self.seat)] = exactly(gave)
                self._hand, self.exposed = [got], got
            case p.Kept(_, card):
                self._hand, self.exposed = [card], None
            case p.PutBack(seat):
                clues[seat] = BEST_OF_THREE
            case p.WentOut(seat, card, Card.BARON):
                winner = self._opposite(seat)
                clues[winner] = {c: clues[winner][c] * (rank(c) > rank(card)) for c in Card}

    def _played(self, seat: Seat, play: p.Play) -> None:
        clues, card = self.clues, play.card
        self._lost(seat, card)
        self.last_plays[seat] = play
        # Either they kept their old card and played the new one, or the other way about.
        before = clues[seat]
        clues[seat] = {c: (before[c] + before[card]) * willingness(card, c) for c in Card}
        if play.guess and seat != self.seat:
            # People seldom name the card that they hold themselves.
            clues[seat] = {**clues[seat], play.guess: clues[seat][play.guess] * 0.6}
        if (target := play.target) is None:
            return
        self._aim = (seat, target)
        if card is Card.KING:
            clues[seat], clues[target] = clues[target], clues[seat]
        looked_at = {Card.PRIEST: (target,), Card.BARON: (seat, target)}.get(card, ())
        if self.seat in looked_at:
            self.exposed = self._hand[0]

    def _lost(self, seat: Seat, card: Card) -> None:
        if seat == self.seat:
            self._hand.remove(card)
            if card is self.exposed:
                self.exposed = None

    def _opposite(self, seat: Seat) -> Seat:
        player, target = self._aim
        return target if seat == player else player
