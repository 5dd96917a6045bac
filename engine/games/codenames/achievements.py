"""What is worth telling of a game of Codenames."""

from engine.achievements import Finished, achievement
from engine.games.codenames import pieces as p
from engine.games.codenames.rules import Codenames
from engine.moves import Seat
from engine.words import N_


def _found(turn: Finished[Codenames], **guesser: Seat) -> int:
    return sum(guess.owner is guess.team for guess in turn.every(p.Guessed, **guesser))


@achievement(
    N_("Four birds, one stone"),
    N_("Give a clue after which your team finds four of its words in one turn."),
)
def clue_for_four(game: Finished[Codenames], seat: Seat) -> bool:
    return any(t.has(p.Clued, seat=seat) and _found(t) >= 4 for t in game.split(p.TurnBegan))


@achievement(N_("On the same wavelength"), N_("Guess four of your team's words in one turn."))
def same_wavelength(game: Finished[Codenames], seat: Seat) -> bool:
    return any(_found(turn, seat=seat) >= 4 for turn in game.split(p.TurnBegan))


@achievement(N_("A clean operation"), N_("Find all of your team's words without one wrong guess."))
def no_wrong_guess(game: Finished[Codenames], seat: Seat) -> bool:
    team = p.team_of(seat, len(game.seats))
    right = [guess.owner is team for guess in game.every(p.Guessed, team=team)]
    return game.won(seat) and all(right) and len(right) == game.state.key.count(team)


@achievement(
    N_("From under their noses"),
    N_("Win by finding three words in one turn, when the other team needs only one."),
)
def snatched(game: Finished[Codenames], seat: Seat) -> bool:
    rival = p.team_of(seat, len(game.seats)).rival
    last_turn = game.split(p.TurnBegan)[-1]
    found = last_turn.count(p.Guessed, team=rival.rival, owner=rival.rival)
    return game.won(seat) and len(game.state.hidden(rival)) == 1 and found >= 3


@achievement(
    N_("Home early"),
    N_("In a game with one team, win with five words to spare. Games with computers count."),
    needs_opponent=False,
)
def to_spare(game: Finished[Codenames], seat: Seat) -> bool:
    return game.state.one_team and game.won(seat) and len(game.state.hidden(p.Owner.BLUE)) >= 5
