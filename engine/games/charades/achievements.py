"""What is worth telling of a game of Charades."""

from engine.achievements import Finished, achievement
from engine.games.charades import pieces as p
from engine.games.charades.rules import Charades
from engine.moves import Seat
from engine.words import N_


@achievement(N_("Say no more"), N_("Guess a word within five seconds."))
def quick_guess(game: Finished[Charades], seat: Seat) -> bool:
    return any(solved.seconds <= 5 for solved in game.every(p.Solved, seat=seat))


@achievement(
    N_("Mind reading"), N_("Guess four words in a row. Your own turns to act do not break the run.")
)
def four_running(game: Finished[Charades], seat: Seat) -> bool:
    turns = [e for e in game.events if isinstance(e, p.Solved | p.Unsolved) and e.actor != seat]
    got = [isinstance(turn, p.Solved) and turn.seat == seat for turn in turns]
    return any(got[start : start + 4] == [True] * 4 for start in range(len(got)))


@achievement(
    N_("Standing ovation"),
    N_("Act three words in one game that are each guessed within 20 seconds."),
)
def standing_ovation(game: Finished[Charades], seat: Seat) -> bool:
    return sum(solved.seconds <= 20 for solved in game.every(p.Solved, actor=seat)) >= 3


@achievement(
    N_("Try, try again"),
    N_("Get a word right after guessing it wrong five times."),
)
def sixth_guess(game: Finished[Charades], seat: Seat) -> bool:
    return any(
        word.has(p.Solved, seat=seat)
        and word.count(p.Missed, seat=seat) + word.count(p.CameClose, seat=seat) >= 5
        for word in game.split(p.Dealt)
    )
