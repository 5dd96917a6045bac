"""The slash commands under `/zipzapzop`."""

from engine.asks import Player
from engine.games.zipzapzop.pieces import Lay, Ready, Wave
from engine.verbs import verb

VERBS = {
    "ready": verb("Say that you have seen your hand", Ready),
    "lay": verb(
        "Lay the card that is due",
        Lay,
        target=Player("Before whom. The last card needs nobody", optional=True),
    ),
    "wave": verb("Wave until the next card falls", Wave),
}
