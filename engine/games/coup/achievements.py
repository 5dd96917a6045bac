"""What is worth telling of a game of Coup."""

from engine.achievements import Finished, achievement
from engine.games.coup import pieces as p
from engine.games.coup.rules import Coup
from engine.moves import Seat
from engine.words import N_


@achievement(
    N_("Nothing but the truth"), N_("Win a game of four or more players without a single bluff.")
)
def honest_win(game: Finished[Coup], seat: Seat) -> bool:
    return game.won(seat) and len(game.seats) >= 4 and not game.has(p.Bluffed, seat=seat)


@achievement(
    N_("A web of lies"), N_("Win after bluffing three times or more, without ever being caught.")
)
def never_caught(game: Finished[Coup], seat: Seat) -> bool:
    caught = game.has(p.Challenged, claimant=seat, held=False)
    return game.won(seat) and game.count(p.Bluffed, seat=seat) >= 3 and not caught


@achievement(N_("Not a scratch"), N_("Win a game of four or more players without losing a card."))
def untouched(game: Finished[Coup], seat: Seat) -> bool:
    return game.won(seat) and len(game.seats) >= 4 and not game.has(p.Lost, seat=seat)


@achievement(N_("Lie detector"), N_("Catch three bluffs in one game."))
def three_bluffs_caught(game: Finished[Coup], seat: Seat) -> bool:
    return game.count(p.Challenged, challenger=seat, held=False) >= 3


@achievement(
    N_("What Contessa?"), N_("Stop an assassination with a Contessa that you do not hold.")
)
def false_contessa(game: Finished[Coup], seat: Seat) -> bool:
    return any(
        turn.has(p.Bluffed, seat=seat, card=p.Card.CONTESSA)
        and not turn.has(p.Challenged, claimant=seat)
        for turn in game.split(p.TurnBegan)
    )


@achievement(
    N_("Two for the price of one"), N_("Take both of a rival's cards with one assassination.")
)
def double_kill(game: Finished[Coup], seat: Seat) -> bool:
    return any(
        acted.act.deed is p.Deed.ASSASSINATE and turn.count(p.Lost, seat=acted.act.target) == 2
        for turn in game.split(p.TurnBegan)
        for acted in turn.every(p.Acted, seat=seat)
    )


@achievement(
    N_("The last laugh"), N_("Be the first of five or more players to lose a card, and still win.")
)
def first_blood(game: Finished[Coup], seat: Seat) -> bool:
    return game.won(seat) and len(game.seats) >= 5 and game.every(p.Lost)[0].seat == seat
