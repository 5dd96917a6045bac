"""The slash commands under `/password`."""

from engine.asks import Text
from engine.games.password.pieces import Clue, Guess, Pass
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "clue": verb(N_("Give a one-word clue"), Clue, word=Text(N_("One word"))),
    "guess": verb(N_("Make your team's guess"), Guess, word=Text(N_("What you think it is"))),
    "pass": verb(N_("Give up this clue or guess"), Pass, stumped=False),
}
