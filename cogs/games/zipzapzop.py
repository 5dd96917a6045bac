from cogs.verbs import GameCog, Player, verb
from engine.games.zipzapzop import GAME
from engine.games.zipzapzop.pieces import Lay, Ready, Wave


class ZipZapZop(GameCog, game=GAME):
    ready = verb("Say that you have seen your hand", Ready)
    lay = verb(
        "Lay the card that is due",
        Lay,
        target=Player("Before whom. The last card needs nobody", optional=True),
    )
    wave = verb("Wave until the next card falls", Wave)
