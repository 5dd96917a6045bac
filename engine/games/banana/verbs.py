"""The slash commands under `/banana`."""

from engine.asks import OneOf, Player
from engine.games.banana.pieces import Believe, Flip, Place, Plead
from engine.verbs import verb

VERBS = {
    "flip": verb("Turn over a card", Flip, place=OneOf("Which one", called="card", among=Place)),
    "claim": verb("Say that you have the banana", Plead),
    "pick": verb("Pick the player with the banana", Believe, target=Player("Who you believe")),
}
