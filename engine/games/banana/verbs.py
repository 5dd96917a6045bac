"""The slash commands under `/banana`."""

from engine.asks import OneOf, Player
from engine.games.banana.pieces import Believe, Flip, Place, Plead
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "flip": verb(
        N_("Turn over a card"), Flip, place=OneOf(N_("Which one"), called="card", among=Place)
    ),
    "claim": verb(N_("Say that you have the banana"), Plead),
    "pick": verb(
        N_("Pick the player with the banana"), Believe, target=Player(N_("Who you believe"))
    ),
}
