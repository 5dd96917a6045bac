"""The slash commands under `/uno`."""

from engine.asks import OneOf, Player
from engine.games.uno.deck import CARDS, Colour
from engine.games.uno.pieces import Accept, Call, Catch, Challenge, Draw, Keep, Play, Trade
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "play": verb(
        N_("Play a card, or jump in with it"),
        Play,
        card=OneOf(N_("The card"), among=CARDS),
        colour=OneOf(N_("The colour that a wild names"), among=Colour, optional=True),
    ),
    "draw": verb(N_("Draw a card"), Draw),
    "keep": verb(N_("Keep the card that you drew"), Keep),
    "accept": verb(N_("Draw what a Draw 4 or a stack has dealt you"), Accept),
    "challenge": verb(N_("Say that the Wild Draw 4 was a bluff"), Challenge),
    "trade": verb(N_("Trade hands after a 7"), Trade, target=Player(N_("Whose hand to take"))),
    "call": verb(N_("Call Uno"), Call),
    "catch": verb(N_("Catch a player who is silent on one card"), Catch),
}
