"""Self-play by the real rules, with an actor and a critic.

The critic sees the hidden cards, and learns what each candidate move leads to. The policy sees only
its seat's features, and moves towards the candidates that the critic prefers. A reward for being
unpredictable stops it from chasing its own habits in a circle, and leaves it near an equilibrium.
"""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from engine.chance import Chance
from engine.computer import Level
from engine.inputs import Setup
from engine.match import Match
from engine.mechanics.policy import Decision, Features, Policy
from engine.moves import Seat
from tools.policies.courses import Course
from tools.policies.network import Array, Network

UNITS = 40
CRITIC_UNITS = [128, 48]
MOST_FEATURES, MOST_HIDDEN = 288, 48
RATE = 0.003
TRACE = 0.7
"""How much of what really came later is believed, against the critic's forecast of it."""
SAMPLE = 256
"""Decisions in one step of learning."""
BATCHES_RECALLED = 10
CATCHING_UP = 20


class Columns:
    """Gives each feature a column when it first comes up."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.of: dict[str, int] = defaultdict(count().__next__)

    def matrix(self, rows: Sequence[Features]) -> Array:
        matrix, of = np.zeros((len(rows), self.width), np.float32), self.of
        places = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
        values = [value for row in rows for value in row.values()]
        matrix[places, [of[name] for row in rows for name in row]] = values
        return matrix


@dataclass(slots=True)
class Played:
    """One decision, with a row for each candidate, and what came of it."""

    inputs: Array
    estimates: Array
    chosen: int
    hidden_inputs: Array
    forecasts: Array
    expected: float
    standing: float
    gain: float = 0
    """How far the seat's standing rose from here."""


class Game:
    def __init__(self, course: Course, seed: str) -> None:
        self.course, self.chance = course, Chance(f"players/{seed}")
        self.table = self.chance.weighted(course.tables, [t.weight for t in course.tables])
        options = course.game.options(**self.table.options)
        self.match = Match.deal(course.game, Setup(seed, self.table.players, options))
        self.rival = self.table.rival(self.chance) if self.table.rival else None
        self.played: dict[Seat, list[Played]] = defaultdict(list)

    def next_decision(self) -> tuple[Seat, Decision] | None:
        """Plays on until the policy has a choice to make."""
        match = self.match
        while not match.outcome:
            seat = match.awaited()[0]
            seen = match.observation(seat)
            if self.rival and seat == self.table.players - 1:
                move = self.rival(seen, self.chance)
            elif seat < self.table.easy_seats or not seen.prompt.moves:
                move = match.game.computers[Level.EASY](seen, self.chance)
                assert move
            elif len((decision := self.course.decision(seen)).candidates) > 1:
                return seat, decision
            else:
                move = decision.candidates[0].move
            match.play(seat, move)
        return None

    def settled(self) -> list[Played]:
        for seat, decisions in self.played.items():
            worth = self.course.standing(self.match.state, seat)
            for each in reversed(decisions):
                each.gain = worth - each.standing
                surprise = each.gain - each.forecasts[each.chosen]
                worth = each.standing + each.expected + TRACE * surprise
        return [each for decisions in self.played.values() for each in decisions]


class Groups:
    """Rows of candidates, grouped by their decision."""

    def __init__(self, sizes: Sequence[int]) -> None:
        self.starts: NDArray[np.intp] = np.cumsum([0, *sizes[:-1]])
        self.owner = np.repeat(np.arange(len(sizes)), sizes)

    def totals(self, values: Array) -> Array:
        """For each row, the sum over its decision."""
        return np.add.reduceat(values, self.starts)[self.owner]

    def softmax(self, scores: Array) -> Array:
        odds = np.exp(
            np.maximum(scores - np.maximum.reduceat(scores, self.starts)[self.owner], -20)
        )
        return odds / self.totals(odds)


class Training:
    def __init__(self, course: Course, seed: int) -> None:
        self.course, self.seed, self.luck = course, seed, np.random.default_rng(seed)
        self.features, self.hidden = Columns(MOST_FEATURES), Columns(MOST_HIDDEN)
        self.actor = Network([MOST_FEATURES, UNITS], self.luck)
        self.critic = Network([MOST_FEATURES + MOST_HIDDEN, *CRITIC_UNITS], self.luck)
        self.recalled: deque[tuple[Array, Array]] = deque(maxlen=BATCHES_RECALLED)

    def resume(self, policy: Policy) -> None:
        """Start from a policy. The critic is not shipped, so it first has to catch up."""
        inputs, output = self.actor.layers
        for name, row in policy.inputs.items():
            inputs[self.features.of[name]] = row
        output[:, 0] = policy.output
        for batch in range(CATCHING_UP):
            self.teach_critic(self.play(f"{self.seed}/critic/{batch}"), RATE / 2)

    def run(self, batches: int) -> Policy:
        first, last = self.course.mixing
        for batch in range(batches):
            done, played = batch / batches, self.play(f"{self.seed}/{batch}")
            rate = RATE * min(1, 1.5 * (1 - done))
            self.teach_critic(played, rate / 2)
            self.teach_actor(played, rate, mixing=first * (last / first) ** done)
        return self.policy()

    def policy(self) -> Policy:
        inputs, output = (layer.astype(float).round(2) for layer in self.actor.layers)
        rows = {name: inputs[column].tolist() for name, column in sorted(self.features.of.items())}
        return Policy(rows, output[:, 0].tolist())

    def play(self, seed: str) -> list[Played]:
        """The games keep in step, so that the networks judge many decisions in one call."""
        games = [Game(self.course, f"{seed}/{n}") for n in range(self.course.games_per_batch)]
        going = games
        while waiting := [(game, *turn) for game in going if (turn := game.next_decision())]:
            self.decide(waiting)
            going = [game for game, _, _ in waiting]
        return [each for game in games for each in game.settled()]

    def decide(self, waiting: list[tuple[Game, Seat, Decision]]) -> None:
        course = self.course
        groups = Groups([len(decision.candidates) for _, _, decision in waiting])
        rows = [(g.match.state, seat, c) for g, seat, d in waiting for c in d.candidates]
        inputs = self.features.matrix([d.features for _, _, d in waiting])[groups.owner]
        inputs += self.features.matrix([c.features for _, _, c in rows])
        hidden = self.hidden.matrix([course.hidden(g.match.state, seat) for g, seat, _ in waiting])
        upshots = self.hidden.matrix(
            [course.upshot(state, seat, c.move) for state, seat, c in rows]
        )
        everything = np.hstack([inputs, hidden[groups.owner] + upshots])
        estimates = np.array([c.estimate for _, _, c in rows], np.float32)
        odds = groups.softmax(estimates + self.actor(inputs))
        forecasts = self.critic(everything)
        expected = groups.totals(odds * forecasts)
        for (game, seat, decision), start in zip(waiting, groups.starts.tolist(), strict=True):
            own = slice(start, start + len(decision.candidates))
            chosen = game.chance.weighted(range(len(decision.candidates)), odds[own].tolist())
            game.played[seat].append(
                Played(
                    inputs[own],
                    estimates[own],
                    chosen,
                    everything[start + chosen],
                    forecasts[own],
                    expected[start],
                    course.standing(game.match.state, seat),
                )
            )
            game.match.play(seat, decision.candidates[chosen].move)

    def teach_critic(self, played: list[Played], rate: float) -> None:
        latest = np.array([each.hidden_inputs for each in played])
        self.recalled.append((latest, np.array([each.gain for each in played], np.float32)))
        inputs, gains = (np.concatenate(part) for part in zip(*self.recalled, strict=True))
        for rows in self.luck.integers(len(gains), size=(1 + 3 * len(played) // SAMPLE, SAMPLE)):
            self.critic.nudge(gains[rows] - self.critic(inputs[rows]), rate)

    def teach_actor(self, played: list[Played], rate: float, mixing: float) -> None:
        order = self.luck.permutation(len(played))
        for indices in np.array_split(order, 1 + len(played) // SAMPLE):
            sample = [played[index] for index in indices]
            groups = Groups([len(each.estimates) for each in sample])
            scores = self.actor(np.concatenate([each.inputs for each in sample]))
            odds = groups.softmax(scores + np.concatenate([each.estimates for each in sample]))
            forecasts = np.concatenate([each.forecasts for each in sample])
            worth = odds * (forecasts - mixing * np.log(odds))
            # What the critic got wrong about the move that was made is put right.
            chosen = groups.starts + [each.chosen for each in sample]
            worth[chosen] += np.array([each.gain for each in sample]) - forecasts[chosen]
            self.actor.nudge(worth - odds * groups.totals(worth), rate)
