"""Coup's `smart` as first released. It plays each move to the end of the turn, and judges that.

Its names still work, and `tests.bench.coup_strength` measures today's `smart` against it.
"""

from collections.abc import Sequence
from math import exp
from statistics import fmean
from typing import NamedTuple

from engine.chance import Chance
from engine.computer import Observation
from engine.games.coup import pieces as p
from engine.games.coup.pieces import TERMS, Card, Deed, Stage
from engine.moves import Move, Seat
from gamenight_aliases.coup_beliefs import Beliefs

# Everything is priced in coins.
INFLUENCE = 11.0
USEFULNESS = {
    Card.DUKE: 3.0,
    Card.CAPTAIN: 2.6,
    Card.ASSASSIN: 2.4,
    Card.CONTESSA: 1.2,
    Card.AMBASSADOR: 1.3,
    Card.INQUISITOR: 1.4,
}
LEAD = 3.0
"""For each card still in play, the lead that makes a player e times as likely to win."""
EXAMINATION = 1.2
ATTACK = 4.0
"""What a rival with the price of a Coup in hand is about to cost somebody."""
SURE_CHALLENGE = {0: 1, 1: 0.35, 2: 0.1}
"""The added chance of a challenge, by how many of the card are not face up."""
WHIM = 0.06
PATIENCE = 10
"""After so many rounds its whims grow, which breaks a stand-off of Steals and blocks."""


def smart(seen: Observation[p.View], chance: Chance) -> Move:
    view, moves = seen.view, seen.prompt.moves
    if len(moves) == 1:
        return moves[0]
    if view.stage is Stage.LOSS:
        return min(seen.prompt.of(p.Lose), key=lambda lose: _usefulness_now(lose.card, seen))
    if view.stage is Stage.SWAP:
        return max(seen.prompt.of(p.Keep), key=lambda keep: _usefulness(keep.cards))
    if view.stage is Stage.SHOW:
        return min(seen.prompt.of(p.Show), key=lambda show: USEFULNESS[show.card])
    if view.shown:
        return p.Verdict(replace=USEFULNESS[view.shown] > fmean(USEFULNESS.values()))
    prospects = Prospects(seen)
    whim = min(1, WHIM * max(1, view.number / len(view.coins) - PATIENCE))

    def fancy(move: Move) -> float:
        # A whim never trades away a sure win.
        odds = prospects.after(move)
        return odds + odds * (1 - odds) * chance.between(-whim, whim)

    return max(moves, key=fancy)


def _usefulness(cards: Sequence[Card]) -> float:
    return sum(USEFULNESS[card] for card in set(cards))


def _usefulness_now(card: Card, seen: Observation[p.View]) -> float:
    threatened = seen.view.act == p.Act(Deed.ASSASSINATE, seen.seat)
    return INFLUENCE if threatened and card is Card.CONTESSA else USEFULNESS[card]


class Table(NamedTuple):
    influence: tuple[int, ...]
    coins: tuple[float, ...]

    def hurt(self, seat: Seat) -> "Table":
        influence = list(self.influence)
        influence[seat] = max(0, influence[seat] - 1)
        return Table(tuple(influence), self.coins)

    def paid(self, seat: Seat, amount: float) -> "Table":
        coins = list(self.coins)
        coins[seat] += amount
        return Table(self.influence, tuple(coins))


def _either(probability: float, if_so: float, if_not: float) -> float:
    return probability * if_so + (1 - probability) * if_not


class Prospects:
    """One player's chance of winning after each move that they could make."""

    def __init__(self, seen: Observation[p.View]) -> None:
        self.me, self.view, self.beliefs = seen.seat, seen.view, Beliefs(seen)
        self.actor = seen.view.turn
        self.table = Table(seen.view.influence, seen.view.coins)
        self.rivals = [s for s, cards in enumerate(self.table.influence) if cards and s != self.me]

    def after(self, move: Move) -> float:
        if isinstance(move, p.Act):
            return self.acting(move)
        act = self.view.act
        assert act
        if isinstance(move, p.Block):
            return self.blocking(act, move.card, self.table)
        if isinstance(move, p.Challenge):
            return self.challenging(act)
        blocked = self.view.stage is Stage.BLOCKED
        return self.judge(self.table if blocked else self.effect(act, self.table))

    def acting(self, act: p.Act) -> float:
        terms = TERMS[act.deed]
        paid = self.table.paid(self.me, -act.cost(self.me))
        if act.deed is Deed.CONVERT:
            return self.judge(paid.paid(self.me, self.shelter(act)))
        if terms.denies:
            return self.denying(act, terms.denies)
        blockers = self.rivals if act.target is None else [act.target]
        if act.deed is Deed.FOREIGN_AID:
            allies = self.view.allies(self.me)
            blockers = [seat for seat in blockers if seat not in allies]
        unblocked = 1.0
        for seat in blockers if terms.blocked_by else ():
            unblocked *= 1 - self.beliefs.blocks(seat, self.view.edition.blockers(act.deed))

        def going_ahead(table: Table) -> float:
            return _either(unblocked, self.judge(self.effect(act, table)), self.judge(table))

        if terms.claims is None:
            return going_ahead(paid)
        doubter = max(blockers, key=lambda seat: self.beliefs.of[seat].doubt)
        if terms.claims in self.view.hand:
            challenged = going_ahead(paid.hurt(doubter))
        else:
            challenged = self.judge(self.table.hurt(self.me))
        return _either(self.risk(terms.claims, self.rivals), challenged, going_ahead(paid))

    def denying(self, act: p.Act, card: Card) -> float:
        if card in self.view.hand:
            challenged = self.table.hurt(self.me)
        else:
            doubter = max(self.rivals, key=lambda seat: self.beliefs.of[seat].doubt)
            challenged = self.effect(act, self.table.hurt(doubter))
        risk = self.beliefs.challenged_by(self.rivals)
        return _either(risk, self.judge(challenged), self.judge(self.effect(act, self.table)))

    def shelter(self, conversion: p.Act) -> float:
        """How much less there is to fear once somebody has changed sides."""
        now = self.view.factions
        after = [side.other if seat == conversion.target else side for seat, side in enumerate(now)]
        return self.menace(now) - self.menace(after)

    def menace(self, factions: Sequence[p.Faction]) -> float:
        total, price = 0.0, TERMS[Deed.COUP].cost
        for rival in self.rivals:
            allies = p.allies(factions, self.view.remaining, rival)
            if self.me not in allies:
                targets = len(self.rivals) - len(allies)
                total += ATTACK * min(1, self.table.coins[rival] / price) / targets
        return total

    def blocking(self, act: p.Act, card: Card, table: Table) -> float:
        honest = card in self.view.hand
        challenged = table.hurt(self.actor) if honest else self.effect(act, table.hurt(self.me))
        return _either(self.risk(card, [self.actor]), self.judge(challenged), self.judge(table))

    def challenging(self, act: p.Act) -> float:
        assert self.view.claim
        claimant, card = self.view.claim
        wrong, right = self.table.hurt(self.me), self.table.hurt(claimant)
        if self.view.stage is Stage.BLOCKED:
            right = self.effect(act, right)
        else:
            wrong = self.effect(act, wrong)
            right = right.paid(claimant, TERMS[act.deed].cost)
        holds = self.beliefs.holds(claimant, card)
        return _either(
            1 - holds if TERMS[act.deed].denies else holds, self.judge(wrong), self.judge(right)
        )

    def risk(self, card: Card, doubters: list[Seat]) -> float:
        """The chance that a claim is challenged, which grows as the card's copies turn up."""
        face_up = sum(pile.count(card) for pile in self.view.lost)
        sure = SURE_CHALLENGE.get(self.view.edition.copies - face_up, 0)
        return _either(sure, 1, self.beliefs.challenged_by(doubters))

    def effect(self, act: p.Act, table: Table) -> Table:
        coins: float = TERMS[act.deed].coins
        if draws := TERMS[act.deed].draws:
            hand = self.view.hand
            coins = 2.3 * len(hand) - _usefulness(hand) if self.actor == self.me else 1
            coins *= (draws + 1) / 3
        elif act.deed is Deed.EXAMINE:
            coins = EXAMINATION
        elif act.deed is Deed.EMBEZZLE:
            coins = self.view.reserve
        elif act.deed is Deed.STEAL and act.target is not None:
            coins = min(coins, table.coins[act.target])
            table = table.paid(act.target, -coins)
        elif act.target is not None:
            return table.hurt(act.target)
        return table.paid(self.actor, coins)

    def judge(self, table: Table) -> float:
        """The chance of winning from this table, once the turn has passed."""
        influence, coins = table
        if not influence[self.me]:
            return 0
        lead = LEAD * sum(influence)
        strengths = [
            exp((INFLUENCE * cards + purse) / lead) if cards else 0
            for cards, purse in zip(influence, coins, strict=True)
        ]
        share = strengths[self.me] / sum(strengths)
        if influence.count(0) == len(influence) - 2:
            return self.duel(table, share)
        return share

    def duel(self, table: Table, share: float) -> float:
        """With two left, a Coup on a last card settles it."""
        influence, coins = table
        [rival] = (seat for seat in self.rivals if influence[seat])
        first, second = (rival, self.me) if self.actor == self.me else (self.me, rival)
        price = TERMS[Deed.COUP].cost
        if influence[second] == 1 and coins[first] >= price:
            return float(first == self.me)
        if influence[first] == 1 and coins[second] >= price:
            return _either(0.6, float(second == self.me), share)
        return share
