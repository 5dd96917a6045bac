"""How well do the computers play Werewolf, and how fair are its presets?

    python -m tests.bench.village [--games 200] [--seed 1] [sway] [strength] [balance]

`sway` seats one person among `smart` computers, and plays to the end of the first day.
`strength` sets a `smart` village against `random` in every other seat, at 7 to 16 seats.
`balance` gives every seat to `smart`. Each figure has Wilson's 95% interval.
"""

from typing import Annotated

import typer

from engine.chance import Chance
from engine.computer import at_random
from engine.games.werewolf import GAME
from engine.games.werewolf.computer import smart
from engine.games.werewolf.pieces import Judged, Rank, Report, Vote
from engine.inputs import Delivered, Setup
from engine.match import Match
from engine.selfplay import series, steps
from engine.thinking import Thinking
from tests.bench.intervals import wilson

SIZES = range(7, 17)
PRESETS = ("party", "sleuths", "chaos")
TABLES = (("classic", 8), ("party", 10))
LATE = 0.7
"""The share of the day's clock at which a late voter votes."""


def first_dawn(roles, players, seed):
    match = Match.deal(GAME, Setup(seed, players, GAME.options(roles=roles)))
    for now in steps(match, [smart] * players, Chance(f"night/{seed}")):
        if not (match.state.night or match.state.dying or match.awaits_delivery):
            return match, now
    raise AssertionError("The game ended before its first day")


def put_out(match, now, person, chance, *, votes_late=False):
    """Whom the first day's vote puts out, while the person does nothing more, or votes late."""
    thinking, computers = Thinking(chance), set(match.seats) - {person}
    day = match.main_timer
    while not (match.outcome or match.state.day_over or match.state.night):
        if match.awaits_delivery:
            match.apply(Delivered(now))
        plan = thinking.plan(match, computers, now)
        if votes_late and now >= day.since + LATE * day.length:
            votes_late = False
            if (prompt := match.prompt(person)) and prompt.of(Vote):
                match.play(person, Vote(chance.choice(match.state.others(person))), now)
        elif plan is None or plan[0] >= match.next_timer.due:
            now = match.next_timer.due
            match.tick(now)
        else:
            now, seat = plan
            if match.prompt(seat) and (
                move := smart(match.observation(seat, now, [person]), chance)
            ):
                thinking.moved(seat)
                match.play(seat, move, now)
            else:
                thinking.rest(match, seat, now)
    verdicts = (entry.event for entry in match.history if isinstance(entry.event, Judged))
    return next((verdict.death.seat for verdict in verdicts if verdict.death), None)


def sway(roles, players, games, seed):
    """Lists of outcomes, by what was tried."""
    first, vision, silent, others = [], [], [], []
    for number in range(games):
        dawn, now = first_dawn(roles, players, f"{seed}/{number}")
        chance, state = Chance(f"day/{seed}/{number}"), dawn.state
        person = chance.choice(state.living)

        match, target = dawn.copy(), chance.choice(state.others(person))
        match.play(person, Vote(target), now)
        first.append(put_out(match, now, person, chance) == target)

        match, liar = dawn.copy(), chance.choice(state.pack)
        target = chance.choice([seat for seat in state.living if not state.is_wolf(seat)])
        match.play(liar, Report(target, wolf=True), now)
        match.play(liar, Vote(target), now)
        vision.append(put_out(match, now, liar, chance) == target)

        out = put_out(dawn.copy(), now, person, chance, votes_late=number % 2 == 1)
        silent.append(out == person)
        others += [out == seat for seat in state.others(person)]
    return {
        "the first vote's target": first,
        "a false vision's target": vision,
        "a person who only talks in voice": silent,
        "anyone else at that person's table": others,
    }


def village_wins(roles, players, games, seed, rivals=smart):
    setup = Setup(f"{seed}/{roles}/{players}", players, GAME.options(roles=roles))
    played = series(GAME, setup, games, [smart, rivals], {"village": 0})
    return [match.state.ending().rank is Rank.VILLAGE for match, _ in played]


def show(label, results):
    low, high = wilson(sum(results), len(results))
    share = sum(results) / len(results)
    print(f"{label:50}{share:6.1%} of {len(results)} ({low:.1%} to {high:.1%})", flush=True)


def main(
    parts: Annotated[list[str] | None, typer.Argument(help="sway, strength or balance")] = None,
    games: int = 200,
    seed: str = "1",
    preset: Annotated[list[str] | None, typer.Option(help="For balance")] = None,
    seats: Annotated[list[int] | None, typer.Option(help="For strength and balance")] = None,
):
    parts, sizes = parts or ["sway", "strength", "balance"], seats or SIZES
    if unknown := set(parts) - {"sway", "strength", "balance"}:
        raise typer.BadParameter(f"There is no part called {min(unknown)}.")
    if "sway" in parts:
        print("Put out on the first day")
        for roles, players in TABLES:
            for label, results in sway(roles, players, games, seed).items():
                show(f"{roles}, {players}: {label}", results)
    if "strength" in parts:
        print("Won by a smart village against random")
        wins = {n: village_wins("party", n, games, seed, at_random) for n in sizes}
        for players, results in wins.items():
            show(f"party, {players}", results)
        show("party, all", [won for results in wins.values() for won in results])
    if "balance" in parts:
        print("Won by the village, with smart in every seat")
        for roles in preset or PRESETS:
            for players in sizes:
                show(f"{roles}, {players}", village_wins(roles, players, games, seed))


if __name__ == "__main__":
    typer.run(main)
