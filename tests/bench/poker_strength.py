"""Poker's `smart` in heads-up tournaments, against other players and the crudest counters."""

import sys

from engine.chance import Chance
from engine.computer import at_random
from engine.games.poker import GAME
from engine.games.poker import pieces as p
from engine.games.poker.computer import easy, smart
from engine.inputs import Setup
from engine.match import Match
from tests.bench.counters import poker
from tests.bench.intervals import wilson

RIVALS = {
    "random": at_random,
    "easy": easy,
    "always-call": poker.FAMILY.player(poker.ALWAYS_CALLS),
    "always-all-in": poker.FAMILY.player(poker.ALWAYS_ALL_IN),
    "always-raise": poker.FAMILY.player(poker.ALWAYS_THE_LEAST_RAISE),
    "tight-passive": poker.FAMILY.player(poker.TIGHT_AND_PASSIVE),
}


def played(players, seed, **options):
    """A game in which each player moves at once, and only on their turn."""
    match = Match.deal(GAME, Setup(seed, len(players), p.Options(**options)))
    chance = Chance(f"players/{seed}")
    while not match.outcome:
        if (seat := match.state.hand.turn) is None:
            match.tick(0)
        else:
            match.play(seat, players[seat](match.observation(seat), chance))
    return match


def wins(rival, games, seed="strength"):
    return sum(0 in played([smart, rival], f"{seed}/{n}").outcome.winners for n in range(games))


def main(least=200):
    for name, rival in RIVALS.items():
        games = least * (10 if name in ("random", "always-all-in") else 1)  # These end quickly.
        won = wins(rival, games)
        low, high = wilson(won, games)
        print(f"{name:14} smart wins {won / games:.1%} of {games} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
