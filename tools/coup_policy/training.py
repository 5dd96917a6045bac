"""Self-play by proximal policy optimisation, with a bonus for keeping one's moves uncertain.

The bonus is what makes self-play settle on a mix of bluffs and challenges. Without it each habit
is answered by the next, in a circle. A critic, which sees the rival's cards and is not shipped,
judges how much each move changed the chance of winning.
"""

from dataclasses import dataclass

import numpy as np

from engine.games.coup import situation as s
from engine.games.coup.pieces import Stage
from engine.games.coup.reputations import KINDS, NONE
from tools.coup_policy.decisions import Decisions
from tools.coup_policy.network import Network, Values
from tools.coup_policy.tables import CLAIMS, SEATS, STAGE, Flags, Numbers, Tables, seats_at

HIDDEN = [128, 64]
RATE = (2e-3, 1e-4)
BONUS = (0.04, 0.005)
"""These two fall from the first figure to the second."""
CLIP = 0.25
DISCOUNT = 0.995
"""A win is worth a little less for each decision that it takes, so that nobody stalls."""
BOUNTY = 0.22
"""Paid for a card that one takes by an attack or a challenge, while more than two are in.

In a crowd it is best to let others do the attacking, and a table that knows so plays for hours.
"""
TRACE = 0.6
"""How much a move is judged by what followed the next decision, and not by the critic there."""
ROUND = 12
"""Steps are played so many at a time, and learnt from when as many more have been played."""
QUIRKY, QUIRK = 0.2, 2.5
"""The share of players whose scores are bent at random for a game, and how far.

The policy does not learn from their moves. It learns to meet players unlike itself.
"""
HANDOVER = 0.03
"""The chance at each step that it takes over from one, and so meets spots that it would avoid."""

CLAIMED = np.full(s.MOVES, NONE)
CLAIMED[: len(CLAIMS)], CLAIMED[s.BLOCK : s.LOSE] = CLAIMS, KINDS


@dataclass
class Step:
    """One move by everybody who was awaited."""

    decisions: Decisions
    chosen: Numbers
    chances: Values
    in_earnest: Flags
    critic_inputs: Flags
    values: Values
    remaining: Numbers
    earners: Numbers
    """Those who earned the bounty."""
    losers: Numbers
    winners: Numbers


class Trainer:
    def __init__(self, tables: int, seed: int) -> None:
        self.luck = np.random.default_rng(seed)
        self.tables = Tables(tables, self.luck)
        decisions = Decisions(self.tables)
        self.policy = Network([len(decisions.inputs), *HIDDEN, s.MOVES], self.luck)
        self.critic = Network([len(self._critic_inputs(decisions)), *HIDDEN, 1], self.luck)
        self.quirks = np.zeros((tables * SEATS, s.MOVES + 1), np.float32)
        """Each player's leaning to each move, and lastly to bluffing."""
        self.games = 0
        self._steps = [self._play() for _ in range(ROUND)]

    def train(self, progress: float) -> None:
        """Play a round, and learn from the one before. `progress` runs from 0 to 1."""
        rate = RATE[0] + (RATE[1] - RATE[0]) * progress
        bonus = BONUS[0] * (BONUS[1] / BONUS[0]) ** progress**0.7
        self._steps += [self._play() for _ in range(ROUND)]
        for step, results in zip(self._steps[:ROUND], self._results(), strict=False):
            self._improve_policy(step, results - step.values, rate, bonus)
            errors = results - self.critic(step.critic_inputs)
            self.critic.learn(errors * step.in_earnest, rate / 2)
        del self._steps[:ROUND]

    def _play(self) -> Step:
        tables, open_ = self.tables, Decisions(self.tables)
        players = open_.players[open_.owners]
        claimed = CLAIMED[open_.moves]
        bluffs = (claimed != NONE) & (tables.hand[claimed, players] == 0)
        quirks = self.quirks[players, open_.moves] + bluffs * self.quirks[players, -1]
        chances = np.exp(self._log_chances(open_, quirks))
        chosen = self._sample(open_, chances)
        critic_inputs, were_in = self._critic_inputs(open_), tables.influence > 0
        in_earnest = self.quirks[open_.players, -1] == 0
        at = open_.players // SEATS
        remaining = tables.remaining(at)
        losing = (tables.stage[at] == STAGE[Stage.LOSS]) & (remaining > 2)
        earners = tables.beaten_by(open_.players[losing])
        tables.play(open_.players, open_.moves[chosen], open_.rivals[open_.situations[chosen]])
        finished = tables.finished()
        seats = seats_at(finished).ravel()
        losers = np.flatnonzero(were_in & (tables.influence == 0))
        winners = seats[tables.influence[seats] > 0]
        tables.deal(finished)
        self.games += len(finished)
        quirky = seats[self.luck.random(len(seats)) < QUIRKY]
        self.quirks[seats] = 0
        self.quirks[self.luck.random(len(self.quirks)) < HANDOVER] = 0
        self.quirks[quirky] = self.luck.normal(0, QUIRK, self.quirks[quirky].shape)
        [values] = self.critic(critic_inputs)
        return Step(
            decisions=open_,
            chosen=chosen,
            chances=chances[chosen],
            in_earnest=in_earnest,
            critic_inputs=critic_inputs,
            values=values,
            remaining=remaining,
            earners=earners,
            losers=losers,
            winners=winners,
        )

    def _critic_inputs(self, open_: Decisions) -> Flags:
        first = open_.situations[open_.starts]
        cards = self.tables.hand.take(open_.rivals[first], 1)
        claim = self.tables.claim[open_.players // SEATS]
        is_true = (claim != NONE) & (cards[claim, np.arange(len(claim))] > 0)
        return np.vstack([open_.inputs.take(first, 1), cards > 0, is_true])

    def _log_chances(self, open_: Decisions, quirks: Values | float = 0) -> Values:
        scores = self.policy(open_.inputs)[open_.moves, open_.situations] + quirks
        scores -= np.maximum.reduceat(scores, open_.starts)[open_.owners]
        scores = np.maximum(scores, -30)
        return scores - np.log(np.add.reduceat(np.exp(scores), open_.starts))[open_.owners]

    def _sample(self, open_: Decisions, chances: Values) -> Numbers:
        totals = np.cumsum(chances, dtype=float)
        before = (totals - chances)[open_.starts]
        chosen = np.searchsorted(totals, before + self.luck.random(len(before)))
        return chosen.clip(open_.starts, np.append(open_.starts[1:], len(totals)) - 1)

    def _results(self) -> list[Values]:
        """For each move of each step, what the game later appeared to be worth to the player."""
        ahead, results = np.full(len(self.quirks), np.nan, np.float32), []
        for step in reversed(self._steps):
            ahead[step.losers], ahead[step.winners] = 0, 1
            ahead[step.earners] += BOUNTY
            result = ahead[step.decisions.players]
            result = np.where(np.isnan(result), step.values, result)
            ahead[step.decisions.players] = DISCOUNT * (TRACE * result + (1 - TRACE) * step.values)
            results.append(result)
        return results[::-1]

    def _improve_policy(self, step: Step, gains: Values, rate: float, bonus: float) -> None:
        open_ = step.decisions
        logs = self._log_chances(open_)
        chances = np.exp(logs)
        ratio = chances[step.chosen] / step.chances
        moved_enough = np.where(gains > 0, ratio > 1 + CLIP, ratio < 1 - CLIP)
        pull = gains * np.minimum(ratio, 2) * ~moved_enough
        entropy = -np.add.reduceat(chances * logs, open_.starts)
        # In a crowd less hangs on each move, so the full bonus would make the moves random.
        bonuses = (bonus * 2 / step.remaining)[open_.owners]
        slopes = -chances * (pull[open_.owners] + bonuses * (logs + entropy[open_.owners]))
        slopes[step.chosen] += pull
        slope = np.zeros((s.MOVES, len(open_.rivals)), np.float32)
        slope[open_.moves, open_.situations] = slopes * step.in_earnest[open_.owners]
        self.policy.learn(slope, rate)
