"""What a Coup player can make of the others, from what they have claimed and let pass."""

from dataclasses import dataclass, field
from math import prod

from engine.computer import Observation
from engine.games.coup import pieces as p
from engine.games.coup.pieces import TERMS, Card, Deed
from engine.moves import Seat

TELLING = {p.Acted, p.Blocked, p.Challenged, p.Gained, p.Lost, p.Swapped, p.Shown, p.Examined}
FIRST_CLAIM = 4.0
"""How much likelier a claim is from someone who holds the card, until they are seen to lie."""
REPEATED_CLAIM = 1.2
PASSED_OVER = 0.4
"""The same, for passing over a card's power when it would have paid."""
SEEN = 100.0
"""The odds on a card that has been shown."""
BLUFFED_BLOCK = 0.25
"""The chance that a player blocks without the card."""
USUAL_DOUBT = 0.43
"""The share of claims that a stranger challenges."""
STRANGER = 1.5
"""How many claims it takes for a player's own record to count as much as that."""


@dataclass(slots=True)
class Reputation:
    odds: dict[Card, float] = field(default_factory=dict)
    """How much their play favours holding each card, since their hand last changed."""
    claimed: set[Card] = field(default_factory=set)
    lies: int = 0
    challenges: int = 0
    claims_heard: int = 0

    @property
    def doubt(self) -> float:
        """The chance that they challenge a claim."""
        return (self.challenges + USUAL_DOUBT * STRANGER) / (self.claims_heard + STRANGER)

    def weigh(self, card: Card, ratio: float) -> None:
        # The more that someone has lied, the less their play says.
        self.odds[card] = self.odds.get(card, 1) * ratio ** (1 / (1 + self.lies))

    def claim(self, card: Card) -> None:
        if card not in self.claimed and len(self.claimed) >= 2:
            self.lies += 1
        self.weigh(card, REPEATED_CLAIM if card in self.claimed else FIRST_CLAIM)
        self.claimed.add(card)

    def forget(self, card: Card) -> None:
        self.odds.pop(card, None)
        self.claimed.discard(card)

    def forget_all(self) -> None:
        self.odds.clear()
        self.claimed.clear()


class Beliefs:
    def __init__(self, seen: Observation[p.View]) -> None:
        self._view = seen.view
        self._unseen = {card: seen.view.unseen(card) for card in seen.view.edition.cards}
        self.of = [Reputation() for _ in seen.view.coins]
        actor = 0
        for event in [event for event in seen.events if type(event) in TELLING]:
            match event:
                case p.Acted():
                    actor = event.seat
                    self._note_action(event)
                case p.Blocked():
                    self.of[event.seat].claim(event.card)
                    self.of[actor].claims_heard += 1
                case p.Challenged():
                    self._note_challenge(event)
                case p.Gained() if event.victim is not None and event.coins:
                    for card in seen.view.edition.blockers(Deed.STEAL):
                        self.of[event.victim].weigh(card, PASSED_OVER)
                case p.Lost():
                    self.of[event.seat].forget(event.card)
                case p.Shown():
                    self.of[event.seat].odds[event.card] = SEEN
                case p.Swapped() | p.Examined(replaced=True):
                    self.of[event.seat].forget_all()

    def _note_action(self, acted: p.Acted) -> None:
        actor, deed = self.of[acted.seat], acted.act.deed
        if card := TERMS[deed].claims:
            actor.claim(card)
        if card or TERMS[deed].denies:
            for other in self.of:
                other.claims_heard += other is not actor
        if deed in (Deed.INCOME, Deed.FOREIGN_AID, Deed.SWAP, Deed.EXCHANGE, Deed.EMBEZZLE):
            actor.weigh(Card.DUKE, PASSED_OVER)

    def _note_challenge(self, challenged: p.Challenged) -> None:
        self.of[challenged.challenger].challenges += 1
        claimant = self.of[challenged.claimant]
        if challenged.shown:
            claimant.forget_all()
            if not challenged.held:
                claimant.lies += 1
                claimant.odds |= dict.fromkeys(challenged.shown, SEEN)
            return
        claimant.forget(challenged.card)
        if not challenged.held:
            claimant.lies += 1
            claimant.odds[challenged.card] = 0.001

    def holds(self, seat: Seat, *cards: Card) -> float:
        """The chance that another player holds any of these cards."""
        odds, size = self.of[seat].odds, self._view.influence[seat]
        weights = {card: count * odds.get(card, 1) for card, count in self._unseen.items()}
        total = sum(weights.values())
        without = total - sum(weights[card] for card in cards)
        if size == 1:
            return 1 - without / total
        # A pair of one card is no better supported than a single one, and is rarer.
        excess = {
            card: weight * (weight - self._unseen[card] + 1) for card, weight in weights.items()
        }
        pairs = total**2 - sum(excess.values())
        return 1 - (without**2 - sum(excess[card] for card in excess if card not in cards)) / pairs

    def blocks(self, seat: Seat, cards: tuple[Card, ...]) -> float:
        """The chance that a player blocks. Whoever has got away with a claim will make it again."""
        if self.of[seat].claimed.intersection(cards):
            return 1
        return 1 - (1 - self.holds(seat, *cards)) * (1 - BLUFFED_BLOCK)

    def challenged_by(self, seats: list[Seat]) -> float:
        """The chance that any of these players challenges a claim."""
        return 1 - prod(1 - self.of[seat].doubt for seat in seats)
