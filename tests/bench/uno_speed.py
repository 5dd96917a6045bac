"""Random two-player Uno through `Match`, beside RLCard's `UnoGame.step`, in CPU time.

Run with `python -m tests.bench.uno_speed`. It needs the `bench` extra.

Each engine builds the player's observation with its legal moves, and applies one picked evenly,
until the game is over. The two take turns in short laps, so that a busy machine slows both alike.
Dealing is timed apart.
"""

from dataclasses import dataclass
from importlib.metadata import version
from random import Random
from time import process_time

from rlcard.games.uno.game import UnoGame

from engine.games.uno import GAME
from engine.games.uno.pieces import Options
from engine.inputs import Setup
from engine.match import Match

LAPS = 50
GAMES_PER_LAP = 100


def deal_ours(seed):
    return Match.deal(GAME, Setup(str(seed), 2, Options()))


def play_ours(match, choice):
    moves = 0
    while not match.outcome:
        seat = match.awaited()[0]
        match.play(seat, choice(match.observation(seat).prompt.moves))
        moves += 1
    return moves


def deal_rlcard(seed):
    game = UnoGame()
    game.np_random.seed(seed)
    state, _ = game.init_game()
    return game, state


def play_rlcard(dealt, choice):
    game, state = dealt
    moves = 0
    while not game.is_over():
        state, _ = game.step(choice(state["legal_actions"]))
        moves += 1
    return moves


@dataclass
class Total:
    moves: int = 0
    dealing: float = 0
    playing: float = 0

    def lap(self, deal, play, seeds):
        choice = Random(seeds[0]).choice
        for seed in seeds:
            began = process_time()
            game = deal(seed)
            dealt = process_time()
            self.moves += play(game, choice)
            self.playing += process_time() - dealt
            self.dealing += dealt - began

    @property
    def rate(self):
        return self.moves / self.playing

    def __str__(self):
        in_all = self.moves / (self.dealing + self.playing)
        return f"{self.rate:9,.0f} moves/s ({in_all:,.0f} with dealing; {self.moves:,} moves)"


def main():
    ours, theirs = Total(), Total()
    for lap in range(LAPS):
        seeds = range(lap * GAMES_PER_LAP, (lap + 1) * GAMES_PER_LAP)
        ours.lap(deal_ours, play_ours, seeds)
        theirs.lap(deal_rlcard, play_rlcard, seeds)
    print(f"{'Game Night':14}{ours}")
    print(f"{'RLCard ' + version('rlcard'):14}{theirs}")
    print(f"Game Night plays at {ours.rate / theirs.rate:.2f} times RLCard's speed.")


if __name__ == "__main__":
    main()
