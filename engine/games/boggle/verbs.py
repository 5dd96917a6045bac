"""The slash commands under `/boggle`."""

from engine.asks import Text
from engine.games.boggle.pieces import Done, Write
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "words": verb(N_("Write words, in secret"), Write, words=Text(N_("One word, or many"))),
    "done": verb(N_("Say that you are ready to move on"), Done),
}
