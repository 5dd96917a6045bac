from cogs.verbs import GameCog, OneOf, Text, verb
from engine.games.fourletters import GAME
from engine.games.fourletters.pieces import Pass, Spell, Take


class FourLetters(GameCog, game=GAME):
    take = verb("Take one of the cards turned up", Take, card=OneOf("Which card"))
    word = verb("Spell your word, in secret", Spell, word=Text("Four of your letters"))
    give_up = verb("Spell nothing this round, and take a strike", Pass, called="pass")
