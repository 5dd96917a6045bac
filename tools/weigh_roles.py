"""Weigh Werewolf's roles by self-play, and write `engine/games/werewolf/weights.py`.

    python -m tools.weigh_roles play games.jsonl --games 4000 --seed 1
    python -m tools.weigh_roles fit games.jsonl [more.jsonl ...]

`play` deals varied lists of roles to `smart` computers, and adds a line to the file for each game.
`fit` finds the weights that best predict the village's wins, by logistic regression.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, cast

import numpy as np
import typer

from engine.chance import Chance
from engine.games.werewolf import GAME, deals
from engine.games.werewolf.computer import HEARING, smart
from engine.games.werewolf.keys import Role, write_roles
from engine.games.werewolf.pieces import Done, Options, Rank, Vote
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.rules import Werewolf
from engine.inputs import Delivered, Setup
from engine.match import Match
from engine.moves import Move, Need, Seat

WEIGHTS = Path(deals.__file__).with_name("weights.py")
SIZES = (*GAME.seats, *range(7, 17), *range(7, 17))
PACKS = range(1, 7)
RIDGE = 4
"""Pulls a weight that few games bear on towards that of a Villager, or of a plain Werewolf."""

app = typer.Typer()


def varied_list(players: int, chance: Chance) -> list[Role]:
    """A preset's deal, with a few roles taken out and a few put in."""
    while True:
        preset = chance.choice(("party", "sleuths", "chaos", "chaos"))
        dealt = deals.cards(players, Options(roles=preset), chance)  # type: ignore[arg-type]
        roles = [role for role in dealt if role is not Role.VILLAGER and chance.happens(0.9)]
        for role in chance.sample(ROLES, chance.below(3)):
            roles += [role] * ROLES[role].least
        roles += [Role.WEREWOLF] * chance.happens(0.15)
        roles = [role for role in roles if role is not Role.VILLAGER]
        if sum(ROLES[role].wolf for role in roles) in PACKS and not deals.fault(roles, players):
            return roles


def village_wins(players: int, roles: Sequence[Role], seed: str) -> bool:
    """Play with no pauses: seats move in a random order, and a clock runs out once all are idle."""
    options = Options(roles="custom", custom=write_roles(roles))
    match, chance = Match.deal(GAME, Setup(seed, players, options)), Chance(f"players/{seed}")
    game = cast(Werewolf, match.state)
    moment, idle = -1, set[Seat]()
    while not match.outcome:
        if match.awaits_delivery:
            match.apply(Delivered(0))
        if opening := moment != match.progress.moment:
            moment, idle = match.progress.moment, set()
        if len(idle) == players:
            match.tick(0)
            idle.clear()
            continue
        for seat in chance.shuffled(match.seats):
            if match.progress.moment != moment or match.outcome:
                break
            if seat in idle:
                continue
            move = next_move(match, game, seat, chance, 0 if opening else HEARING)
            if move:
                match.play(seat, move)
                idle -= stirred_by(move, game)
            elif game.night or not opening:
                idle.add(seat)
    ending = game.ending()
    return ending is not None and ending.rank is Rank.VILLAGE


def next_move(match: Match, game: Werewolf, seat: Seat, chance: Chance, used: float) -> Move | None:
    prompt = match.prompt(seat)
    if not prompt or (game.night and prompt.need is Need.OPTIONAL):
        return None
    if game.night and game.power(seat) is Role.VILLAGER and not game.night_powers(seat):
        return Done()  # Whom it suspects changes nothing.
    return smart(replace(match.observation(seat), time_used=used), chance)


def stirred_by(move: Move, game: Werewolf) -> set[Seat]:
    """The seats that may have something new to do. Once the vote is closing, few have."""
    if game.night:
        return set()
    if isinstance(move, Vote) and (closing := game.closing()):
        return {seat for seat in game.living if seat == closing.target or game.day_powers(seat)}
    return set(game.living)


@app.command()
def play(file: Path, games: int = 4000, seed: str = "1") -> None:
    with file.open("a", buffering=1) as lines:
        for number in range(games):
            chance = Chance(f"lists/{seed}", number)
            players = chance.choice(SIZES)
            roles = varied_list(players, chance)
            won = village_wins(players, roles, f"{seed}/{number}")
            print(json.dumps([players, roles, won]), file=lines)


@app.command()
def fit(files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)]) -> None:
    games = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    special = [role for role, card in ROLES.items() if not card.plain]
    rows = []
    for players, keys, _ in games:
        wolves, scale = sum(ROLES[Role(key)].wolf for key in keys), 20 / (players + 10)
        counts = [scale * keys.count(role.value) for role in special]
        sizes = [players == size for size in GAME.seats]
        packs = [wolves == size for size in PACKS]
        rows.append([*counts, *sizes, *packs, scale * wolves, players / 10, 1])
    x, won = np.array(rows, dtype=float), np.array([game[2] for game in games], dtype=float)
    ridge = np.diag(
        [RIDGE] * len(special) + [10 * RIDGE] * len(GAME.seats) + [RIDGE] * len(PACKS) + [0.01] * 3
    )
    fitted = np.zeros(x.shape[1])
    for _ in range(10):
        predicted = 1 / (1 + np.exp(-x @ fitted))
        curvature = (x.T * (predicted * (1 - predicted))) @ x + ridge
        fitted += np.linalg.solve(curvature, x.T @ (won - predicted) - ridge @ fitted)

    points = iter(100 * fitted)
    by_role = {role: next(points) for role in special}
    by_size = {size: next(points) for size in GAME.seats}
    by_pack = {size: next(points) for size in PACKS}
    wolf, slope, base = points
    roles = {r.value: round(by_role.get(r, 0) + wolf * card.wolf) for r, card in ROLES.items()}
    seats = {size: round(base + slope * size / 10 + by_size[size]) for size in GAME.seats}
    WEIGHTS.write_text(
        f'"""What each role is worth to the village. `tools/weigh_roles.py` writes this file.\n\n'
        f"A point is a hundredth of the log odds that the village wins, in {len(games):,} games.\n"
        "Chaos is dealt by these, so changing them after a release needs a new rule version.\n"
        '"""\n\n'
        + _table("ROLE_POINTS", roles)
        + _table("SEAT_POINTS", seats)
        + _table("PACK_POINTS", {size: round(each) for size, each in by_pack.items()})
    )
    print(f"Wrote {WEIGHTS.name} from {len(games):,} games.")


def _table(name: str, points: dict[str, int] | dict[int, int]) -> str:
    lines = "".join(f"    {json.dumps(key)}: {value},\n" for key, value in points.items())
    return f"{name} = {{\n{lines}}}\n"


if __name__ == "__main__":
    app()
