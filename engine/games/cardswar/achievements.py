"""What is worth telling of a game of Cards War."""

from engine.achievements import Finished, achievement
from engine.games.cardswar import pieces as p
from engine.games.cardswar.rules import CardsWar
from engine.moves import Seat
from engine.words import N_


@achievement(N_("Single-handed"), N_("Strike down both of your enemies yourself."))
def both_foes(game: Finished[CardsWar], seat: Seat) -> bool:
    camp = game.state.players[seat].role.camp
    return len({fell.seat for fell in game.every(p.Fell, by=seat) if fell.role.camp != camp}) == 2


@achievement(N_("By a thread"), N_("Win on your last life, after your ally has fallen."))
def last_life(game: Finished[CardsWar], seat: Seat) -> bool:
    lives = [game.state.players[winner].lives for winner in game.outcome.winners]
    fought_on = game.state.options.lives > 1 and game.state.players[seat].lives == 1
    return game.won(seat) and fought_on and sum(lives) == 1


@achievement(
    N_("Back from the grave"),
    N_("Fall in battle, be revived, and be standing when your camp wins."),
)
def revived(game: Finished[CardsWar], seat: Seat) -> bool:
    return game.won(seat) and game.has(p.Fell, seat=seat) and game.state.players[seat].lives > 0


@achievement(N_("Hold the line"), N_("Beat off two attacks in one game."))
def held_the_line(game: Finished[CardsWar], seat: Seat) -> bool:
    return sum(battle.defender.seat == seat for battle in game.every(p.Fought, lost=0)) >= 2


@achievement(
    N_("Smoke and mirrors"), N_("Make a defender give way who could have beaten your army.")
)
def empty_threat(game: Finished[CardsWar], seat: Seat) -> bool:
    return any(
        unseen.attacker.seat == seat and unseen.best_defence > unseen.attacker.strength
        for unseen in game.every(p.Unopposed)
    )
