"""Following the cards round the table. Every move of a card is public; only its face is not."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.events import Event
from engine.games.nobles.pieces import (
    Challenged,
    Claimed,
    Dealt,
    Killed,
    Looked,
    Milled,
    Missed,
    Noble,
    Replaced,
    Saw,
    Shown,
    Swapped,
    View,
)
from engine.moves import Seat

WORD_OF_ONE_WHO_KNOWS = 6.0
"""How much likelier a claim is when true, from an honest player who has seen their card."""
RULED_OUT = 0.001


@dataclass(slots=True)
class Trail:
    """One card, wherever it goes."""

    noble: Noble | None = None
    public: bool = False
    seen_by: tuple[Seat, ...] = ()
    odds: dict[Noble, float] = field(default_factory=dict)


@dataclass(slots=True)
class Heard:
    """A claim, with what everyone then knew of it and what came of it."""

    seat: Seat
    plainly_true: bool | None
    challenger: Seat | None = None


class Memory:
    """What can be worked out from the latest events, however few."""

    def __init__(self, view: View, events: Iterable[Event]) -> None:
        court, players = view.options.court, len(view.points)
        self.held = [Trail() for _ in range(players)]
        self.deck = deque(Trail() for _ in range(sum(court.values()) - players))
        self.milled: list[Trail] = []
        self.claims: list[Heard] = []
        self.lies = [0] * players
        for event in events:
            self._follow(event)
        self.unplaced = dict(court)
        placed = [trail.noble for trail in (*self.held, *self.deck, *self.milled) if trail.noble]
        for pile in (placed, *view.piles):
            for noble in pile:
                self.unplaced[noble] = max(0, self.unplaced[noble] - 1)

    def _follow(self, event: Event) -> None:
        held = self.held
        match event:
            case Claimed():
                self._hear(event.seat, event.claim.noble)
            case Swapped():
                held[event.seat], held[event.target] = held[event.target], held[event.seat]
            case Shown():
                held[event.holder].noble = event.noble
                held[event.holder].public |= not isinstance(event, Saw)
                if isinstance(event, Challenged):
                    self.claims[-1].challenger = event.challenger
                    self.lies[event.holder] += not event.was_true
            case Replaced():
                self.deck.appendleft(held[event.seat])
                held[event.seat] = self.deck.pop()
            case Looked():
                held[event.holder].seen_by += (event.seat,)
            case Milled():
                self.milled.append(self.deck.pop())
            case Killed():
                held[event.victim] = self.deck.pop()
            case Missed():
                held[event.target].odds[event.guess] = RULED_OUT
            case Dealt():
                held[:] = [Trail(noble, public=True) for noble in event.cards]

    def _hear(self, seat: Seat, noble: Noble) -> None:
        trail = self.held[seat]
        self.claims.append(Heard(seat, trail.noble is noble if trail.public else None))
        if seat in trail.seen_by:
            trail.odds.setdefault(noble, WORD_OF_ONE_WHO_KNOWS ** (1 / (1 + self.lies[seat])))

    def chances(self, seat: Seat) -> dict[Noble, float]:
        """Who a player may be, and how likely each is."""
        trail = self.held[seat]
        if trail.noble:
            return {trail.noble: 1}
        weights = {noble: n * trail.odds.get(noble, 1) for noble, n in self.unplaced.items() if n}
        total = sum(weights.values())
        return {noble: weight / total for noble, weight in weights.items()}
