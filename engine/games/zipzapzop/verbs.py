"""The slash commands under `/zipzapzop`."""

from engine.asks import Player
from engine.games.zipzapzop.pieces import Lay, Ready, Wave
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "ready": verb(N_("Say that you have seen your hand"), Ready),
    "lay": verb(
        N_("Lay the card that is due"),
        Lay,
        target=Player(N_("Before whom. The last card needs nobody"), optional=True),
    ),
    "wave": verb(N_("Wave until the next card falls"), Wave),
}
