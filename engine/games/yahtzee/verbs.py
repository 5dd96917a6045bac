"""The slash commands under `/yahtzee`."""

from engine.asks import OneOf, SomeDice
from engine.games.yahtzee.card import Box
from engine.games.yahtzee.pieces import Roll, Score
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "hold": verb(
        N_("Hold some dice, and roll the rest"),
        Roll,
        held=SomeDice(N_("The dice to hold, such as 3 3 5"), called="dice"),
    ),
    "roll": verb(N_("Roll all five dice again"), Roll, held=()),
    "score": verb(N_("Score your dice in a box"), Score, box=OneOf(N_("Which box"), among=Box)),
}
