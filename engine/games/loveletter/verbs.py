"""The slash commands under `/loveletter`."""

from engine.asks import OneOf, Player
from engine.games.loveletter.pieces import Card, Play
from engine.verbs import verb

# With every rival protected there is nobody to name, and with one rival no need to.
RIVAL = Player("Which player, if there is a choice", optional=True)


VERBS = {
    "guard": verb(
        "Guess a player's card",
        Play,
        card=Card.GUARD,
        target=RIVAL,
        guess=OneOf("Your guess", called="card", among=Card, optional=True),
    ),
    "priest": verb("Look at a player's card", Play, card=Card.PRIEST, target=RIVAL),
    "baron": verb("Compare cards with a player", Play, card=Card.BARON, target=RIVAL),
    "handmaid": verb("Be protected until your next turn", Play, card=Card.HANDMAID),
    "prince": verb("Make a player draw again", Play, card=Card.PRINCE, target=Player("Who")),
    "king": verb("Trade cards with a player", Play, card=Card.KING, target=RIVAL),
    "countess": verb("Discard the Countess", Play, card=Card.COUNTESS),
    "princess": verb("Discard the Princess, and go out", Play, card=Card.PRINCESS),
}
