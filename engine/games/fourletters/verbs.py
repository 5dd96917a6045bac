"""The slash commands under `/fourletters`."""

from engine.asks import OneOf, Text
from engine.games.fourletters.pieces import Pass, Spell, Take
from engine.verbs import verb

VERBS = {
    "take": verb("Take one of the cards turned up", Take, card=OneOf("Which card")),
    "word": verb("Spell your word, in secret", Spell, word=Text("Four of your letters")),
    "pass": verb("Spell nothing this round, and take a strike", Pass),
}
