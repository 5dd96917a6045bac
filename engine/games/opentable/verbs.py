"""The slash commands under `/opentable`."""

from engine.asks import Number, OneOf, Player
from engine.games.opentable.pieces import (
    Bet,
    Close,
    Deal,
    Discard,
    Draw,
    Flip,
    Gather,
    Give,
    LookAtPile,
    PassTurn,
    PickUp,
    PickUpPile,
    Place,
    Play,
    Reshuffle,
    Roll,
    Score,
    Show,
    ShowHand,
    Sweep,
    TakePot,
    TurnUp,
    Undo,
)
from engine.verbs import verb
from engine.words import N_

CARDS = OneOf(N_("Which cards, such as QS, 10H"), many=True)
ON_THE_TABLE = OneOf(N_("Which cards on the table, such as QS, 10H"), called="cards", many=True)
HOW_MANY = Number(N_("How many cards, if more than one"), optional=True)
EACH = Number(N_("How many cards to each hand"))


VERBS = {
    "draw": verb(N_("Draw from the deck"), Draw, count=HOW_MANY),
    "turnup": verb(N_("Turn up the top of the deck"), TurnUp, count=HOW_MANY),
    "play": verb(N_("Play cards face up"), Play, cards=CARDS),
    "facedown": verb(N_("Play cards face down"), Play, cards=CARDS, face_up=False),
    "flip": verb(N_("Turn over cards that lie before you"), Flip, spots=ON_THE_TABLE),
    "discard": verb(N_("Discard cards, face down"), Discard, cards=CARDS),
    "pass": verb(N_("Pass cards to a player"), Give, cards=CARDS, to=Player(N_("To whom"))),
    "show": verb(
        N_("Show cards"), Show, cards=CARDS, to=Player(N_("To whom, if not all"), optional=True)
    ),
    "showhand": verb(N_("Show everyone your whole hand"), ShowHand),
    "take": verb(
        N_("Take all the cards on the table"), Sweep, to=OneOf(N_("Where to"), among=Place)
    ),
    "pickup": verb(N_("Pick up cards from the table"), PickUp, spots=ON_THE_TABLE),
    "pile": verb(N_("Pick up your pile"), PickUpPile),
    "look": verb(N_("Look at your pile"), LookAtPile),
    "shuffle": verb(N_("Shuffle the discards back into the deck"), Reshuffle),
    "roll": verb(
        N_("Roll dice"),
        Roll,
        dice=Number(N_("How many, if more than one"), optional=True),
        sides=Number(N_("Sides on each, if not six"), optional=True),
    ),
    "score": verb(
        N_("Change your score"), Score, points=Number(N_("Points to add, such as 10 or -10"))
    ),
    "bet": verb(
        N_("Move points from your score to the pot"), Bet, points=Number(N_("How many points"))
    ),
    "pot": verb(
        N_("Take the pot"), TakePot, points=Number(N_("How many points, if not all"), optional=True)
    ),
    "turn": verb(
        N_("Move the turn marker"),
        PassTurn,
        to=Player(N_("To whom, if not the next player"), optional=True),
    ),
    "undo": verb(N_("Take back your last move, if it showed nothing"), Undo),
    "deal": verb(N_("Host: deal to every hand"), Deal, count=EACH),
    "redeal": verb(N_("Host: gather, shuffle and deal a new hand"), Deal, count=EACH, gather=True),
    "gather": verb(N_("Host: gather and shuffle all the cards"), Gather),
    "close": verb(N_("Host: close the table"), Close),
}
