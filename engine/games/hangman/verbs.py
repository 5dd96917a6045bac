"""The slash commands under `/hangman`."""

from engine.asks import OneOf, Text
from engine.games.hangman.pieces import ALPHABET, Letter, SetWord, Try
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "letter": verb(N_("Name a letter"), Letter, letter=OneOf(N_("Which"), among=tuple(ALPHABET))),
    "word": verb(N_("Try the whole word"), Try, word=Text(N_("What you think it is"))),
    "set": verb(N_("Set the word, in secret"), SetWord, word=Text(N_("A word for the others"))),
}
