"""What is worth telling of a game of Hangman."""

from engine.achievements import Finished, achievement
from engine.games.hangman import pieces as p
from engine.games.hangman.rules import Hangman
from engine.moves import Seat
from engine.words import N_


@achievement(N_("Out of thin air"), N_("Guess a word while six or more of its letters are blank."))
def six_blanks(game: Finished[Hangman], seat: Seat) -> bool:
    return any(solved.points >= p.WORD_BONUS + 6 for solved in game.every(p.Solved, seat=seat))


@achievement(
    N_("Saved from the gallows"), N_("Guess the whole word when one more miss would lose it.")
)
def last_miss(game: Finished[Hangman], seat: Seat) -> bool:
    return any(
        word.count(p.Named, places=0) + word.count(p.Tried) + word.count(p.Stalled)
        == game.state.options.misses - 1
        for word in game.split(p.WordBegan)
        if any(solved.points for solved in word.every(p.Solved, seat=seat))
    )


@achievement(N_("Short and cruel"), N_("Set a word of five letters or fewer that nobody gets."))
def short_and_cruel(game: Finished[Hangman], seat: Seat) -> bool:
    return any(len(lost.word) <= 5 for lost in game.every(p.Lost, setter=seat))


@achievement(N_("Leave some for us"), N_("Solve every word in a game of five words or more."))
def every_word(game: Finished[Hangman], seat: Seat) -> bool:
    return game.count(p.Solved, seat=seat) == game.count(p.WordBegan) >= 5


@achievement(
    N_("Letter perfect"), N_("Name five letters of a word and solve it, with no miss by anyone.")
)
def no_misses(game: Finished[Hangman], seat: Seat) -> bool:
    return any(
        word.has(p.Solved, seat=seat) and word.count(p.Named, seat=seat) >= 5
        for word in game.split(p.WordBegan)
        if not (word.has(p.Named, places=0) or word.has(p.Tried) or word.has(p.Stalled))
    )
