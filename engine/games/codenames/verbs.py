"""The slash commands under `/codenames`."""

from engine.asks import OneOf, Text
from engine.games.codenames.pieces import NUMBERS, WORDS, Clue, Guess, Pass, Point, Shrug
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "clue": verb(
        N_("As spymaster, give a word and a number"),
        Clue,
        word=Text(N_("One word")),
        number=OneOf(N_("How many words it points to"), among=NUMBERS),
    ),
    "point": verb(
        N_("Point at a word, for all to see"),
        Point,
        place=OneOf(N_("Which word"), called="word", among=range(WORDS)),
    ),
    "guess": verb(
        N_("Confirm a word that someone is pointing at"),
        Guess,
        place=OneOf(N_("Which word"), called="word", optional=True, among=range(WORDS)),
    ),
    "pass": verb(N_("End your team's turn"), Pass),
    "shrug": verb(N_("Say that you do not know the clue"), Shrug, at_clue=True),
}
