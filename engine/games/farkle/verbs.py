"""The slash commands under `/farkle`."""

from engine.asks import SomeDice
from engine.games.farkle.pieces import Bank, Roll
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "keep": verb(
        N_("Set aside dice that score, and roll the rest"),
        Roll,
        aside=SomeDice(N_("The dice to keep, such as 1 5"), called="dice"),
    ),
    "bank": verb(N_("Take this turn's points, and pass the dice"), Bank),
}
