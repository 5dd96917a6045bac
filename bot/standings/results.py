"""How a game ended for each person in it."""

from collections.abc import Iterable
from enum import StrEnum, auto

from msgspec import Struct

from engine.match import Match
from engine.moves import Seat
from engine.rules import Feat, Outcome


class Verdict(StrEnum):
    WON = auto()
    LOST = auto()
    DRAWN = auto()
    """Nobody won."""
    ABANDONED = auto()
    """They ended the game early, or had left it when it was closed."""


class Rating(Struct, frozen=True):
    """An estimate of skill, and its uncertainty. A newcomer has openskill's defaults."""

    mu: float = 25
    sigma: float = 25 / 3

    @property
    def points(self) -> int:
        """A cautious estimate, so that one lucky game does not top the leaderboard."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


class Placing(Struct, frozen=True):
    user_id: int | None
    """Nobody, once they have been erased."""
    team: str
    rank: int
    """Lower is better, and a team has one rank."""
    verdict: Verdict
    role: str = ""
    rating: Rating = Rating()
    """As it stood before the game."""


class Result(Struct, frozen=True):
    match_id: int
    guild_id: int
    game: str
    seats: int
    ended_at: float
    placings: list[Placing]
    rated: bool = False
    feat: Feat | None = None


def teams(match: Match) -> list[str]:
    """By seat. Someone who plays for themselves is a team of one."""
    return [match.state.side(seat) or f"seat {seat}" for seat in match.seats]


def placings(match: Match, holders: Iterable[tuple[int | None, Seat]]) -> list[Placing]:
    """Everyone who held a seat shares its fate, whether or not they stayed."""
    outcome, state = match.outcome, match.state
    assert outcome
    team_of = teams(match)
    merits = [_merit(outcome, seat) for seat in match.seats]
    best = {
        team: max(m for m, t in zip(merits, team_of, strict=True) if t == team) for team in team_of
    }
    order = sorted(set(best.values()), reverse=True)
    return [
        Placing(
            user_id,
            team_of[seat],
            order.index(best[team_of[seat]]),
            _verdict(outcome, seat),
            state.role(seat),
        )
        for user_id, seat in holders
    ]


def _merit(outcome: Outcome, seat: Seat) -> tuple[bool, int]:
    won = seat in outcome.winners
    return won, outcome.scores[seat] if outcome.scores and not won else 0


def _verdict(outcome: Outcome, seat: Seat) -> Verdict:
    if not outcome.winners:
        return Verdict.DRAWN
    return Verdict.WON if seat in outcome.winners else Verdict.LOST


def streaks(verdicts: Iterable[Verdict]) -> tuple[int, int]:
    """The current run of wins, and the longest. A game that nobody won leaves a run as it is."""
    current = longest = 0
    for verdict in verdicts:
        if verdict is not Verdict.DRAWN:
            current = current + 1 if verdict is Verdict.WON else 0
            longest = max(longest, current)
    return current, longest
