"""Rules of thumb for what each move is worth in points."""

from collections.abc import Sequence
from functools import cached_property

from engine.computer import Observation
from engine.events import Event
from engine.games.nobles import factions
from engine.games.nobles import pieces as p
from engine.games.nobles.memory import Memory
from engine.games.nobles.pieces import FAILED_HUNT, KILL, ROYALS, VILLAINS, Faction, Noble, Stage
from engine.moves import Move, Seat

WORTH = {
    Noble.KING: 3.0,
    Noble.IMPERSONATOR: 2.7,
    Noble.THIEF: 2.6,
    Noble.ASSASSIN: 2.1,
    Noble.QUEEN: 2.0,
    Noble.PROTECTOR: 1.5,
    Noble.PRINCE: 1.0,
    Noble.INVESTIGATOR: 0.8,
    Noble.INQUISITOR: 0.4,
    Noble.BISHOP: 0.3,
    Noble.HERALD: 0.3,
    Noble.WITCH_HUNTER_GENERAL: 0.0,
}
"""What a turn with each card tends to bring."""
KEPT = 0.65
"""The chance that a card stays where it is through one other player's turn."""
USUAL_DOUBT = {True: 0.1, None: 0.6, False: 0.8}
"""How often strangers challenge a claim that is plainly true, uncertain or plainly false."""
STRANGERS = 1.5
"""How many claims it takes for this table's own record to count as much as that."""
HOPELESS = 8
"""So far behind, a Witch Hunter has nothing to lose."""


class Prices:
    """What each move should add to one player's lead."""

    def __init__(self, seen: Observation[p.View], events: Sequence[Event]) -> None:
        self.me, self.view = seen.seat, seen.view
        self.players = len(self.view.points)
        self.memory = Memory(self.view, events)
        self.chances = [self.memory.chances(seat) for seat in range(self.players)]
        self._risks: dict[bool | None, float] = {}

    def of(self, move: Move) -> float:
        match move:
            case p.Claim():
                return self.claiming(move)
            case p.Challenge():
                return self.challenging()
            case p.Swap():
                return self.swapping(move.target)
            case p.Look():
                return 0 if self.memory.held[self.me].noble else 0.5
            case p.Redraw():
                return 0.4
            case p.Confess():
                return 10 * self.chances[self.me].get(move.noble, 0)
            case p.Expose():
                return 10
        return 0

    @cached_property
    def worths(self) -> list[float]:
        return [sum(WORTH[noble] * odds for noble, odds in held.items()) for held in self.chances]

    @cached_property
    def threats(self) -> list[float]:
        """How much of each other player's gain is this one's loss. The leader's counts most."""
        weights = [1.25**points for points in self.view.points]
        total = sum(weights) - weights[self.me]
        return [weight / total for weight in weights]

    def claiming(self, claim: p.Claim) -> float:
        true = self.chances[self.me].get(claim.noble, 0)
        power, point = self.power(claim), 1 / (self.players - 1)
        plain = self.memory.held[self.me].public
        risk = self.risk(bool(true) if plain else None)
        caught = -point - 0.4
        price = true * (power + risk * point) + (1 - true) * (risk * caught + (1 - risk) * power)
        # After an Impersonator's swap, a claim comes on top of the closing swap, not instead.
        return price + (self.best_swap if self.view.stage is Stage.SWAP else 0)

    @cached_property
    def best_swap(self) -> float:
        open_seats = set(range(self.players)) - set(self.view.protected)
        return max(map(self.swapping, open_seats | {self.me}))

    def risk(self, plainly_true: bool | None) -> float:
        """The chance that this table challenges such a claim."""
        if plainly_true not in self._risks:
            alike = [
                heard.challenger is not None
                for heard in self.memory.claims
                if heard.plainly_true is plainly_true and heard.challenger != self.me
            ]
            usual = USUAL_DOUBT[plainly_true] * STRANGERS
            self._risks[plainly_true] = (sum(alike) + usual) / (len(alike) + STRANGERS)
        return self._risks[plainly_true]

    def power(self, claim: p.Claim) -> float:
        noble, target = claim.noble, claim.target
        if target is None:
            return self.hunt() if noble is Noble.WITCH_HUNTER_GENERAL else WORTH[noble]
        if claim.guess:
            right = self.chances[target].get(claim.guess, 0)
            return right * self.kill(claim.guess, target) if right else 0
        if claim.receiver is not None:
            return 2 * (self.threats[target] - self.threats[claim.receiver])
        match noble:
            case Noble.THIEF:
                return 2 + 2 * self.threats[target]
            case Noble.IMPERSONATOR:
                known = self.memory.held[target].noble not in (None, Noble.IMPERSONATOR)
                return self.worths[target] if known else 0.3
            case Noble.INVESTIGATOR:
                return 0.2 + sum(self.chances[target].get(villain, 0) for villain in VILLAINS)
            case Noble.INQUISITOR:
                trail = self.memory.held[target]
                return 0 if trail.public or target in trail.seen_by else 2 * self.threats[target]
        return (self.worths[target] - 1) * self.threats[target]

    def kill(self, noble: Noble, victim: Seat) -> float:
        view = self.view
        spoiled = 0.5 * (WORTH[noble] - 1) * self.threats[victim]
        if noble is Noble.ASSASSIN:
            return spoiled
        gain = KILL + self.aim(noble)
        rivals = max(points for seat, points in enumerate(view.points) if seat != self.me)
        # A kill brings the end nearer, which suits whoever is ahead.
        haste = (1 if view.points[self.me] + gain > rivals else -1) * 2 / view.deck**2
        return gain + spoiled + haste

    def aim(self, noble: Noble) -> int:
        """What a kill adds for this player's faction."""
        view = self.view
        if view.faction is None:
            return 0
        points, pile = view.points[self.me], view.piles[self.me]
        before = factions.bonus(view.faction, points, pile, view.piles, ended_by_kill=False)
        piles = (*view.piles, (noble,))
        return factions.bonus(view.faction, points, (*pile, noble), piles, view.deck == 1) - before

    def hunt(self) -> float:
        view = self.view
        able = view.faction is Faction.WITCH_HUNTERS
        able = able and self.memory.held[self.me].noble is Noble.WITCH_HUNTER_GENERAL
        return 3 if able and max(view.points) - view.points[self.me] >= HOPELESS else FAILED_HUNT

    def challenging(self) -> float:
        view, claim = self.view, self.view.claim
        assert claim
        true = self.chances[view.turn].get(claim.noble, 0)
        foiled = ROYALS.get(claim.noble, WORTH[claim.noble]) * self.threats[view.turn]
        robbed = 2 if claim.target == self.me and claim.noble in (Noble.THIEF, Noble.BISHOP) else 0
        penalties = {"point": 1, "turn": 2, "half": max(0, view.points[self.me]) / 2}
        return (1 - true) * (1 + foiled + robbed) - true * penalties[view.options.wrong_challenge]

    def swapping(self, target: Seat) -> float:
        mine = 1 if self.me in self.view.protected else KEPT ** (self.players - 1)
        theirs = KEPT ** ((target - self.me - 1) % self.players) * self.threats[target]
        return (self.worths[target] - self.worths[self.me]) * (mine + theirs)
