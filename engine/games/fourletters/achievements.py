"""What is worth telling of a game of Four Letters."""

from engine.achievements import Finished, achievement
from engine.games.fourletters import pieces as p
from engine.games.fourletters.rules import FourLetters
from engine.moves import Seat
from engine.words import N_


def _verdicts(game: Finished[FourLetters], seat: Seat) -> list[p.Verdict]:
    return [v for ended in game.every(p.RoundEnded) for v in ended.verdicts if v.seat == seat]


@achievement(
    N_("Could not be bettered"), N_("Match the best word in your hand in five rounds of one game.")
)
def best_words(game: Finished[FourLetters], seat: Seat) -> bool:
    return sum(bool(v.best and v.points >= v.best.points) for v in _verdicts(game, seat)) >= 5


@achievement(N_("Living dangerously"), N_("Win with two strikes against you."))
def two_strikes(game: Finished[FourLetters], seat: Seat) -> bool:
    return game.won(seat) and game.state.strikes[seat] == 2


@achievement(N_("Awkward letters"), N_("Score with a word that has a Q or a Z in it."))
def awkward_letter(game: Finished[FourLetters], seat: Seat) -> bool:
    words = [verdict.entry or "" for verdict in _verdicts(game, seat) if verdict.points]
    return any(set(word.lower()) & set("qz") for word in words)


@achievement(N_("The last word"), N_("Win after being behind before the last round."))
def last_word(game: Finished[FourLetters], seat: Seat) -> bool:
    before = list(game.outcome.scores)
    for verdict in game.every(p.RoundEnded)[-1].verdicts:
        before[verdict.seat] -= verdict.points
    return game.won(seat) and before[seat] < max(before)
