"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from bot.standings.results import Placing, Rating, Result


class Rated(NamedTuple):
    """Whose rating it is, where, and at what."""

    guild_id: int
    game: str
    user_id: int


def with_ratings(result: Result, ratings: Mapping[Rated, Rating]) -> Result:
    """With what each person brings to it. Someone erased keeps what was stored with them."""

    def brought(placing: Placing) -> Placing:
        if placing.user_id is None:
            return placing
        key = Rated(result.guild_id, result.game, placing.user_id)
        return replace(placing, rating=ratings.get(key, Rating()))

    return replace(result, placings=list(map(brought, result.placings)))


def rate(result: Result) -> dict[Rated, Rating]:
    """Everyone's rating after a rated game."""
    # Importing openskill is slow, so it waits for the first rated game.
    from openskill.models import PlackettLuce

    by_team: dict[str, list[Placing]] = {}
    for placing in result.placings:
        by_team.setdefault(placing.team, []).append(placing)
    teams, model = list(by_team.values()), PlackettLuce()
    size = max(map(len, teams))
    after = model.rate(
        [[model.rating(r.mu, r.sigma) for r in _padded(team, size)] for team in teams],
        ranks=[team[0].rank for team in teams],
    )
    return {
        Rated(result.guild_id, result.game, placing.user_id): Rating(new.mu, new.sigma)
        for team, ratings in zip(teams, after, strict=True)
        for placing, new in zip(team, ratings, strict=False)
        if placing.user_id is not None
    }


def _padded(team: Sequence[Placing], size: int) -> list[Rating]:
    """openskill adds up a team's skill, but the rules make a small team a match for a large one."""
    ratings = [placing.rating for placing in team]
    average = Rating(fmean(r.mu for r in ratings), fmean(r.sigma for r in ratings))
    return ratings + [average] * (size - len(team))


def recompute(results: Iterable[Result]) -> dict[Rated, Rating]:
    """Every rating, from rated results in the order that they were played."""
    ratings: dict[Rated, Rating] = {}
    for result in results:
        ratings |= rate(with_ratings(result, ratings))
    return ratings
