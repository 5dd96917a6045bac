"""For each game, the tables at which its policy trains and what it plays for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import exp, sqrt
from typing import Any

from engine.chance import Chance
from engine.computer import Observation
from engine.game import AnyGame
from engine.games import loveletter, nobles
from engine.games.loveletter import features as loveletter_features
from engine.games.loveletter.pieces import Card, Play, rank
from engine.games.loveletter.rules import LoveLetter
from engine.games.nobles import features as nobles_features
from engine.games.nobles.pieces import Challenge, Claim
from engine.games.nobles.rules import Nobles
from engine.mechanics.policy import Decision, Features
from engine.moves import Move, Seat
from tools.policies.rivals import plain_noble


@dataclass(frozen=True)
class Table:
    weight: float
    """How often it is dealt."""
    players: int
    options: Mapping[str, Any] = field(default_factory=dict)
    easy_seats: int = 0
    """Rivals who forget, as people do, so that the policy learns to profit by it."""
    rival: Callable[[Chance], Callable[[Observation[Any], Chance], Move]] | None = None
    """Draws a player for the last seat, whose lines self-play would seldom meet."""


@dataclass(frozen=True)
class Course:
    game: AnyGame
    tables: list[Table]
    decision: Callable[[Observation[Any]], Decision]
    standing: Callable[[Any, Seat], float]
    """What a seat plays for. Before the end, any guess at it will do."""
    hidden: Callable[[Any, Seat], Features]
    """What the seat cannot see. The critic is told it, and the policy never is."""
    upshot: Callable[[Any, Seat, Move], Features]
    """The same, for one move."""
    batches: int
    games_per_batch: int
    mixing: tuple[float, float]
    """The reward for being unpredictable, at the start of training and at its end."""


def tokens_ahead(state: LoveLetter, seat: Seat) -> float:
    return state.tokens[seat] - sum(state.tokens) / len(state.tokens)


def hidden_letters(state: LoveLetter, seat: Seat) -> Features:
    coming = {f"draw {n}: {card:d}": 1.0 for n, card in enumerate(state.deck[:-3:-1])}
    return coming | {f"rival: {state.held(1 - seat):d}": 1}


def upshot_of_play(state: LoveLetter, seat: Seat, move: Move) -> Features:
    assert isinstance(move, Play)
    first, second = state.hands[seat]
    kept = second if move.card is first else first
    aimed, held = move.target == 1 - seat, state.held(1 - seat)
    fatal = move.guess is held or (move.card is Card.PRINCE and held is Card.PRINCESS)
    higher = (rank(kept) > rank(held)) - (rank(kept) < rank(held))
    return {
        "knocks out": aimed and (fatal or (move.card is Card.BARON and higher > 0)),
        "is knocked out": aimed and move.card is Card.BARON and higher < 0,
        "higher": higher,
    }


def share_of_the_win(state: Nobles, seat: Seat) -> float:
    """Points count a little too, so that it plays on when the game is as good as decided."""
    points = state.points
    ahead = 0.03 * (points[seat] - sum(points) / len(points))
    if outcome := state.outcome():
        return ahead + (seat in outcome.winners) / len(outcome.winners)
    spread = 1 + sqrt(len(state.deck))
    return ahead + 1 / sum(exp((other - points[seat]) / spread) for other in points)


def hidden_nobles(state: Nobles, seat: Seat) -> Features:
    cards = state.cards
    return {f"seat {n}: {cards[(seat + n) % len(cards)]:d}": 1 for n in (-1, 0, 1)}


def upshot_of_claim(state: Nobles, seat: Seat, move: Move) -> Features:
    if isinstance(move, Challenge) and state.claim:
        return {"catches" if state.cards[state.actor] is not state.claim.noble else "errs": 1}
    if isinstance(move, Claim):
        kills = move.target is not None and state.cards[move.target] is move.guess
        return {"is true": state.cards[seat] is move.noble, "kills": kills}
    return {}


ONE_ROUND = {"tokens": 1}
COURT_ROUND = {"tokens": 1, "edition": "court"}
COURSES = {
    "loveletter": Course(
        loveletter.GAME,
        [
            Table(80, 2, ONE_ROUND),
            Table(5, 2, ONE_ROUND, easy_seats=1),
            Table(15, 2, COURT_ROUND),
        ],
        loveletter_features.decision,
        tokens_ahead,
        hidden_letters,
        upshot_of_play,
        batches=450,
        games_per_batch=400,
        mixing=(0.04, 0.012),
    ),
    "nobles": Course(
        nobles.GAME,
        [
            Table(64, 3),
            Table(70, 3, rival=plain_noble),
            Table(6, 3, easy_seats=2),
            Table(10, 4),
            Table(3, 4, easy_seats=2),
            Table(4, 5),
            *(Table(1.5, players, {"factions": True}) for players in (3, 4, 5)),
            Table(1.5, 3, {"wrong_challenge": "turn", "mill": False}),
            Table(1.5, 4, {"wrong_challenge": "half"}),
        ],
        nobles_features.decision,
        share_of_the_win,
        hidden_nobles,
        upshot_of_claim,
        batches=700,
        games_per_batch=32,
        mixing=(0.02, 0.005),
    ),
}
