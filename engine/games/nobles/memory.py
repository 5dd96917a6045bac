"""Following the cards round the table. Every move of a card is public; only its face is not."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from msgspec import Struct

from engine.events import Event
from engine.games.nobles import pieces as p
from engine.games.nobles.pieces import Noble
from engine.moves import Seat

WORD_OF_ONE_WHO_KNOWS = 6.0
"""How much likelier a claim is when true, from an honest player who has seen their card."""
RULED_OUT = 0.001


class Trail(Struct):
    """One card, wherever it goes."""

    noble: Noble | None = None
    public: bool = False
    seen_by: tuple[Seat, ...] = ()
    odds: dict[Noble, float] = {}


class Heard(Struct):
    """A claim, with what everyone then knew of it and what came of it."""

    plainly_true: bool | None
    challenger: Seat | None = None


class Memory:
    """What can be worked out from the latest events, however few."""

    def __init__(self, view: p.View, events: Iterable[Event]) -> None:
        court, players = view.options.court, len(view.points)
        self.held = [Trail() for _ in range(players)]
        self.deck = deque(Trail() for _ in range(sum(court.values()) - players))
        self.milled: list[Trail] = []
        self.claims: list[Heard] = []
        self.lies = [0] * players
        followers = self._FOLLOWERS
        for event in events:
            if follow := followers.get(type(event)):
                follow(self, event)
        self.unplaced = dict(court)
        placed = [trail.noble for trail in (*self.held, *self.deck, *self.milled) if trail.noble]
        for pile in (placed, *view.piles):
            for noble in pile:
                self.unplaced[noble] = max(0, self.unplaced[noble] - 1)

    def _deal(self, dealt: p.Dealt) -> None:
        self.held = [Trail(noble, public=True) for noble in dealt.cards]

    def _hear(self, claimed: p.Claimed) -> None:
        seat, noble = claimed.seat, claimed.claim.noble
        trail = self.held[seat]
        self.claims.append(Heard(trail.noble is noble if trail.public else None))
        if seat in trail.seen_by:
            trail.odds.setdefault(noble, WORD_OF_ONE_WHO_KNOWS ** (1 / (1 + self.lies[seat])))

    def _challenge(self, challenged: p.Challenged) -> None:
        self._show(challenged)
        self.claims[-1].challenger = challenged.challenger
        self.lies[challenged.holder] += not challenged.was_true

    def _show(self, shown: p.Shown) -> None:
        trail = self.held[shown.holder]
        trail.noble, trail.public = shown.noble, True

    def _see(self, saw: p.Saw) -> None:
        self.held[saw.holder].noble = saw.noble

    def _look(self, looked: p.Looked) -> None:
        self.held[looked.holder].seen_by += (looked.seat,)

    def _swap(self, swapped: p.Swapped) -> None:
        held, one, other = self.held, swapped.seat, swapped.target
        held[one], held[other] = held[other], held[one]

    def _replace(self, replaced: p.Replaced) -> None:
        self.deck.appendleft(self.held[replaced.seat])
        self.held[replaced.seat] = self.deck.pop()

    def _kill(self, killed: p.Killed) -> None:
        self.held[killed.victim] = self.deck.pop()

    def _miss(self, missed: p.Missed) -> None:
        self.held[missed.target].odds[missed.guess] = RULED_OUT

    def _mill(self, _: p.Milled) -> None:
        self.milled.append(self.deck.pop())

    # Every decision follows the whole game afresh, and a table is quicker than `match`.
    _FOLLOWERS: ClassVar[dict[type[Event], Callable[["Memory", Any], None]]] = {
        p.Dealt: _deal,
        p.Claimed: _hear,
        p.Challenged: _challenge,
        **dict.fromkeys((p.Shown, p.Exposed, p.Confessed, p.Escaped), _show),
        p.Saw: _see,
        p.Looked: _look,
        p.Swapped: _swap,
        p.Replaced: _replace,
        p.Killed: _kill,
        p.Missed: _miss,
        p.Milled: _mill,
    }

    def chances(self, seat: Seat) -> dict[Noble, float]:
        """Who a player may be, and how likely each is."""
        trail = self.held[seat]
        if trail.noble:
            return {trail.noble: 1}
        weights = {noble: n * trail.odds.get(noble, 1) for noble, n in self.unplaced.items() if n}
        total = sum(weights.values())
        return {noble: weight / total for noble, weight in weights.items()}
