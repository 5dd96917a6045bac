"""What is worth telling of a game of Password."""

from engine.achievements import Finished, achievement
from engine.games.password import pieces as p
from engine.games.password.rules import Password
from engine.moves import Seat
from engine.words import N_


@achievement(
    N_("One word is enough"),
    N_("Twice in one game, give a first clue from which the password is guessed."),
)
def one_clue(game: Finished[Password], seat: Seat) -> bool:
    return game.count(p.Solved, giver=seat, points=p.FULL_WORTH) >= 2


@achievement(N_("Just in time"), N_("Guess a password from the sixth and last clue."))
def last_clue(game: Finished[Password], seat: Seat) -> bool:
    return game.has(p.Solved, seat=seat, points=p.FULL_WORTH - p.MOST_CLUES + 1)


@achievement(N_("Access denied"), N_("Win without the other team scoring a point."))
def shut_out(game: Finished[Password], seat: Seat) -> bool:
    return game.won(seat) and game.lead(seat) == game.outcome.scores[seat]


@achievement(
    N_("Open sesame"),
    N_("In a game with one team, score 90 points. Games with computers count."),
    needs_opponent=False,
)
def ninety_points(game: Finished[Password], seat: Seat) -> bool:
    return len(game.state.scores) == 1 and game.outcome.scores[seat] >= 90
