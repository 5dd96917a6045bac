"""The slash commands under `/loveletter`."""

from engine.asks import OneOf, Player
from engine.games.loveletter.pieces import Card, Keep, Play
from engine.verbs import verb
from engine.words import N_

# With every rival protected there is nobody to name, and with one rival no need to.
RIVAL = Player(N_("Which player, if there is a choice"), optional=True)


VERBS = {
    "guard": verb(
        N_("Guess a player's card"),
        Play,
        card=Card.GUARD,
        target=RIVAL,
        guess=OneOf(N_("Your guess"), called="card", among=Card, optional=True),
    ),
    "priest": verb(N_("Look at a player's card"), Play, card=Card.PRIEST, target=RIVAL),
    "baron": verb(N_("Compare cards with a player"), Play, card=Card.BARON, target=RIVAL),
    "handmaid": verb(N_("Be protected until your next turn"), Play, card=Card.HANDMAID),
    "prince": verb(
        N_("Make a player draw again"), Play, card=Card.PRINCE, target=Player(N_("Who"))
    ),
    "king": verb(N_("Trade cards with a player"), Play, card=Card.KING, target=RIVAL),
    "countess": verb(N_("Discard the Countess"), Play, card=Card.COUNTESS),
    "princess": verb(N_("Discard the Princess, and go out"), Play, card=Card.PRINCESS),
    "spy": verb(N_("Court edition: play the Spy"), Play, card=Card.SPY),
    "chancellor": verb(
        N_("Court edition: draw two cards, and keep one"), Play, card=Card.CHANCELLOR
    ),
    "keep": verb(
        N_("Choose what to keep after a Chancellor"),
        Keep,
        card=OneOf(N_("The card that you keep"), among=Card),
        bottom=OneOf(N_("The card for the very bottom of the deck"), among=Card, optional=True),
    ),
}
