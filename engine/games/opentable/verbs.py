"""The slash commands under `/opentable`."""

from engine.asks import Number, OneOf, Player
from engine.games.opentable.pieces import (
    Close,
    Deal,
    Discard,
    Draw,
    Flip,
    Gather,
    Give,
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
    TurnUp,
)
from engine.verbs import verb

CARDS = OneOf("Which cards, such as QS, 10H", many=True)
ON_THE_TABLE = OneOf("Which cards on the table, such as QS, 10H", called="cards", many=True)
HOW_MANY = Number("How many cards, if more than one", optional=True)
EACH = Number("How many cards to each hand")


VERBS = {
    "draw": verb("Draw from the deck", Draw, count=HOW_MANY),
    "turnup": verb("Turn up the top of the deck", TurnUp, count=HOW_MANY),
    "play": verb("Play cards face up", Play, cards=CARDS),
    "facedown": verb("Play cards face down", Play, cards=CARDS, face_up=False),
    "flip": verb("Turn over cards that lie before you", Flip, spots=ON_THE_TABLE),
    "discard": verb("Discard cards, face down", Discard, cards=CARDS),
    "pass": verb("Pass cards to a player", Give, cards=CARDS, to=Player("To whom")),
    "show": verb("Show cards", Show, cards=CARDS, to=Player("To whom, if not all", optional=True)),
    "showhand": verb("Show everyone your whole hand", ShowHand),
    "take": verb("Take all the cards on the table", Sweep, to=OneOf("Where to", among=Place)),
    "pickup": verb("Pick up cards from the table", PickUp, spots=ON_THE_TABLE),
    "pile": verb("Pick up your pile", PickUpPile),
    "shuffle": verb("Shuffle the discards back into the deck", Reshuffle),
    "roll": verb(
        "Roll dice",
        Roll,
        dice=Number("How many, if more than one", optional=True),
        sides=Number("Sides on each, if not six", optional=True),
    ),
    "score": verb("Change your score", Score, points=Number("Points to add, such as 10 or -10")),
    "deal": verb("Host: deal to every hand", Deal, count=EACH),
    "redeal": verb("Host: gather, shuffle and deal a new hand", Deal, count=EACH, gather=True),
    "gather": verb("Host: gather and shuffle all the cards", Gather),
    "close": verb("Host: close the table", Close),
}
