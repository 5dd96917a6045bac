"""The slash commands under `/slap`."""

from engine.games.slap.pieces import Ready, Slap
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "ready": verb(N_("Say that you are watching the board"), Ready),
    "slap": verb(N_("Slap the pile. The button is much quicker"), Slap),
}
