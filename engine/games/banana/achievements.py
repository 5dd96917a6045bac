"""What is worth telling of a game of Win, Lose, Banana."""

from engine.achievements import Finished, achievement
from engine.games.banana import pieces as p
from engine.games.banana.rules import WinLoseBanana
from engine.moves import Seat
from engine.words import N_


@achievement(
    # Translators: a joke about claiming a banana that you do not have.
    N_("Yes, we have no bananas"),
    N_("Be believed while you hold LOSE, in a game of three."),
)
def no_banana(game: Finished[WinLoseBanana], seat: Seat) -> bool:
    return game.has(p.Believed, target=seat, card=p.Card.LOSE)
