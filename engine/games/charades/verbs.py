"""The slash commands under `/charades`."""

from engine.asks import Player, Text
from engine.games.charades.pieces import Award, GiveUp, Guess, Send, Start, Swap
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "guess": verb(N_("Guess the word"), Guess, word=Text(N_("What you think it is"))),
    "act": verb(N_("As the actor, start your clock"), Start),
    "swap": verb(N_("As the actor, take another word"), Swap),
    "emoji": verb(N_("As the actor, send emoji"), Send, emoji=Text(N_("Only emoji"))),
    "got": verb(N_("As the actor, say who got it"), Award, target=Player(N_("Who got it"))),
    "giveup": verb(N_("As the actor, end your turn"), GiveUp),
}
