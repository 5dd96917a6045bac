"""The network that Love Letter and Nobles choose with, and the tool that trains it."""

from collections import Counter
from dataclasses import replace
from math import log

import numpy as np
import pytest

from engine.chance import Chance
from engine.games.nobles.pieces import Allow, Challenge, Look
from engine.mechanics.policy import Candidate, Decision, Policy, shipped_policy
from tools.policies.courses import COURSES, Table
from tools.policies.training import Game, Training


def test_moves_are_mixed_by_their_odds_but_a_long_shot_is_never_made():
    policy, chance = Policy({"sure": [1, -1]}, output=[log(3), 5]), Chance("a")
    decision = Decision(
        [Candidate(Allow()), Candidate(Challenge(), 0, {"sure": 1}), Candidate(Look(), -2)]
    )
    made = Counter(policy.choose(decision, chance) for _ in range(400))
    assert made.keys() == {Allow(), Challenge()}
    assert made[Challenge()] == pytest.approx(300, abs=30)


@pytest.mark.parametrize("key", COURSES)
def test_a_trained_policy_scores_moves_as_it_did_in_training(key):
    training = Training(replace(COURSES[key], games_per_batch=2), seed=1)
    training.run(1)
    training.actor.layers[-1] += 0.2  # So little training leaves it too near 0 to tell.
    _, decision = Game(COURSES[key], "1/0/0").next_decision()
    rows = training.features.matrix([decision.features | c.features for c in decision.candidates])
    expected = training.actor(rows) + np.array([c.estimate for c in decision.candidates])
    assert training.policy().scores(decision) == pytest.approx(expected, abs=0.1)


def test_training_learns_to_make_the_move_that_pays():
    def two_moves(seen):
        first, *_, last = seen.prompt.moves * 2
        return Decision([Candidate(first, 0, {"first": 1}), Candidate(last, 0, {"last": 1})])

    course = replace(
        COURSES["loveletter"],
        tables=[Table(1, 2, {"tokens": 1})],
        decision=two_moves,
        games_per_batch=30,
    )
    policy = Training(course, seed=1).run(20)
    # The first move plays the lower card, and the last may throw the Princess away.
    first, last = policy.scores(Decision([Candidate(Look(), 0, {f: 1}) for f in ("first", "last")]))
    assert first > last


@pytest.mark.parametrize("key", COURSES)
def test_the_shipped_policy_knows_the_features_that_it_is_shown(key):
    game, known = Game(COURSES[key], "1/0/0"), shipped_policy(f"engine.games.{key}").inputs
    shown = set()
    while turn := game.next_decision():
        seat, decision = turn
        shown.update(decision.features, *(each.features for each in decision.candidates))
        game.match.play(seat, game.chance.choice(decision.candidates).move)
    assert shown
    assert shown <= known.keys()
