from cogs.verbs import GameCog, OneOf, Player, verb
from engine.games.banana import GAME
from engine.games.banana.pieces import Believe, Flip, Place, Plead


class Banana(GameCog, game=GAME):
    flip = verb("Turn over a card", Flip, place=OneOf("Which one", called="card", among=Place))
    claim = verb("Say that you have the banana", Plead)
    pick = verb("Pick the player with the banana", Believe, target=Player("Who you believe"))
