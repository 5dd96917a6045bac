"""What is worth telling of a game of Farkle."""

from engine.achievements import Finished, achievement
from engine.games.farkle import pieces as p
from engine.games.farkle.rules import Farkle
from engine.moves import Seat
from engine.words import N_


@achievement(N_("Break the bank"), N_("Bank 3,000 points or more in one turn."))
def big_bank(game: Finished[Farkle], seat: Seat) -> bool:
    return any(banked.points >= 3000 for banked in game.every(p.Banked, seat=seat))


@achievement(
    N_("Too hot to hold"),
    N_("Score with all six dice and roll them again, twice in one turn, and then bank."),
)
def hot_dice(game: Finished[Farkle], seat: Seat) -> bool:
    fresh_rolls = 0
    for event in game.events:
        if isinstance(event, p.RolledOn):
            fresh_rolls += len(event.aside) == len(event.dice)
        elif isinstance(event, p.Banked) and event.seat == seat and fresh_rolls >= 2:
            return True
        elif isinstance(event, p.Banked | p.Farkled):
            fresh_rolls = 0
    return False


@achievement(
    N_("At the last gasp"), N_("Win on your last turn, after someone else has reached the target.")
)
def overtaken(game: Finished[Farkle], seat: Seat) -> bool:
    return game.won(seat) and any(last.seat != seat for last in game.every(p.LastRound))


@achievement(N_("A charmed life"), N_("Win a game to 5,000 points or more without a farkle."))
def no_farkle(game: Finished[Farkle], seat: Seat) -> bool:
    is_long = game.state.options.points >= 5000
    return game.won(seat) and is_long and not game.has(p.Farkled, seat=seat)


@achievement(N_("One roll too many"), N_("Lose 1,500 points or more to one farkle."))
def greed(game: Finished[Farkle], seat: Seat) -> bool:
    return any(farkled.lost >= 1500 for farkled in game.every(p.Farkled, seat=seat))
