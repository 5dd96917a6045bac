"""A server keeps a record for each length of solo game."""

from functools import partial

from engine.games.fourletters.pieces import MOST_ROUNDS
from engine.words import ngettext


def feat_key(rounds: int) -> str:
    return "points-in-1-round" if rounds == 1 else f"points-in-{rounds}-rounds"


def _feat_name(rounds: int) -> str:
    return ngettext("points in {count} round", "points in {count} rounds", rounds)


TERMS = {feat_key(rounds): partial(_feat_name, rounds) for rounds in range(1, MOST_ROUNDS + 1)}
