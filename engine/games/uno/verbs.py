"""The slash commands under `/uno`."""

from engine.asks import OneOf
from engine.games.uno.deck import CARDS, Colour
from engine.games.uno.pieces import Accept, Call, Catch, Challenge, Draw, Keep, Play
from engine.verbs import verb

VERBS = {
    "play": verb(
        "Play a card",
        Play,
        card=OneOf("The card", among=CARDS),
        colour=OneOf("The colour that a wild names", among=Colour, optional=True),
    ),
    "draw": verb("Draw a card", Draw),
    "keep": verb("Keep the card that you drew", Keep),
    "accept": verb("Draw what a Draw 4 or a stack has dealt you", Accept),
    "challenge": verb("Say that the Wild Draw 4 was a bluff", Challenge),
    "call": verb("Call Uno", Call),
    "catch": verb("Catch a player who is silent on one card", Catch),
}
