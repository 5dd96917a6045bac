"""The slash commands under `/fourletters`."""

from engine.asks import OneOf, Text
from engine.games.fourletters.pieces import Pass, Spell, Take
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "take": verb(N_("Take one of the cards turned up"), Take, card=OneOf(N_("Which card"))),
    "word": verb(N_("Spell your word, in secret"), Spell, word=Text(N_("Four of your letters"))),
    "pass": verb(N_("Spell nothing this round, and take a strike"), Pass),
}
