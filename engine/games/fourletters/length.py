"""How long a game of Four Letters is. Picks are made one at a time, so each seat adds to it."""

from engine.games.fourletters.pieces import HAND_SIZE, Options

USUAL_ROUNDS = {1: 5, 2: 5, 3: 5, 4: 5, 5: 4, 6: 3, 7: 3, 8: 2, 9: 2, 10: 2}
"""By the number of players, to fit in about a quarter of an hour."""
SECONDS_TO_PICK, SECONDS_TO_SPELL = 7, 55


def rounds_for(players: int, options: Options) -> int:
    return USUAL_ROUNDS[players] if options.rounds == "auto" else options.rounds


def minutes(players: int, options: Options) -> float:
    a_round = players * HAND_SIZE * SECONDS_TO_PICK + SECONDS_TO_SPELL
    return rounds_for(players, options) * a_round / 60
