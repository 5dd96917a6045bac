"""Poker's `smart` in heads-up tournaments, against other players and against plain habits."""

import sys

from engine.chance import Chance
from engine.computer import at_random
from engine.games.poker import GAME
from engine.games.poker import pieces as p
from engine.games.poker.computer import Turn, easy, smart
from engine.games.poker.ranking import Kind, kind_of
from engine.games.poker.starting_hands import starting_hand
from engine.inputs import Setup
from engine.match import Match
from tests.bench.intervals import wilson


def always_call(seen, chance):
    return Turn(seen, chance).call()


def always_all_in(seen, chance):
    return p.AllIn() if seen.view.raise_range else always_call(seen, chance)


def always_raise(seen, chance):
    allowed = seen.view.raise_range
    return p.Raise(allowed[0]) if allowed else always_call(seen, chance)


def tight_passive(seen, chance):
    """Calls with the best quarter of hands, and then with a pair or better. It never bets."""
    turn, board = Turn(seen, chance), seen.view.board
    if board:
        stays = kind_of([*turn.hole, *board]) <= Kind.PAIR
    else:
        stays = starting_hand(turn.hole).standing < 0.25
    return turn.call() if stays else turn.give_up()


RIVALS = {
    "random": at_random,
    "easy": easy,
    "always-call": always_call,
    "always-all-in": always_all_in,
    "always-raise": always_raise,
    "tight-passive": tight_passive,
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
        games = least * (10 if rival in (at_random, always_all_in) else 1)  # These end quickly.
        won = wins(rival, games)
        low, high = wilson(won, games)
        print(f"{name:14} smart wins {won / games:.1%} of {games} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
