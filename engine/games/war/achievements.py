"""What is worth telling of a game of War."""

from engine.achievements import Finished, achievement
from engine.games.war import pieces as p
from engine.games.war.rules import War
from engine.moves import Seat
from engine.words import N_


@achievement(N_("The war to end all wars"), N_("Win a battle that goes to war twice."))
def double_war(game: Finished[War], seat: Seat) -> bool:
    return any(len(battle.rounds) >= 3 for battle in game.every(p.Fought, winners=(seat,)))
