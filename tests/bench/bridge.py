"""How well Bridge's computers bid and play: `python -m tests.bench.bridge [DEALS]`.

The expert plays a quarter as many deals.
It needs the `bridge` extra, and for the bidding figure the judges' problems.
"""

import sys
from statistics import mean, stdev
from time import perf_counter

from engine.chance import Chance
from engine.computer import Level
from engine.games.bridge import GAME, computer
from engine.games.bridge.pieces import Options, Play
from engine.games.bridge.play.solver import tricks_by_card
from engine.inputs import Setup
from engine.match import Match
from tests.engine.games.bridge.notation import calls_made
from tests.judges import FOLDER, judge_rows

DEALS = 100


def tricks_lost(player, number):
    """By declarer and by the defence, and the longest thought. `smart` bids every deal.

    A card loses as many tricks as it is worse than the best card with all four hands in view.
    """
    match, chance = (
        Match.deal(GAME, Setup(f"bench/{number}", 4, Options(deals=1))),
        Chance("play", number),
    )
    lost, longest = [0, 0], 0
    while not match.outcome:
        state, seat = match.state, match.awaited()[0]
        began = perf_counter()
        move = (player if state.tricks else computer.smart)(match.observation(seat), chance)
        longest = max(longest, perf_counter() - began)
        if isinstance(move, Play) and len(match.prompt(seat).of(Play)) > 1:
            tricks = tricks_by_card(state.hands, state.tricks)
            lost[seat != state.contract.declarer] += max(tricks.values()) - tricks[move.card]
        match.play(seat, move)
    return *lost, longest


def interval(values):
    return f"{mean(values):.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


if __name__ == "__main__":
    size = int(sys.argv[1]) if sys.argv[1:] else DEALS
    problems = judge_rows("sayc/calls.jsonl") if FOLDER.exists() else []
    for level, player in GAME.computers.items():
        if made := [100 * right for right in calls_made(player, problems)]:
            print(f"{level}: the expected call, in {len(made)} problems: {interval(made)}%")
        deals = size // 4 if level is Level.EXPERT else size
        losses = [tricks_lost(player, number) for number in range(deals)]
        declarer, defence, longest = zip(*losses, strict=True)
        print(f"{level}: tricks lost a deal by declarer, in {deals} deals: {interval(declarer)}")
        print(f"{level}: by the defence: {interval(defence)}")
        print(f"{level}: the longest thought: {max(longest):.3f} s", flush=True)
