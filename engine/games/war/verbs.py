"""The slash commands under `/war`."""

from engine.games.war.pieces import Battle, PlayOut
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "battle": verb(N_("Turn everyone's next card"), Battle),
    "finish": verb(N_("Play the game out to its end"), PlayOut),
}
