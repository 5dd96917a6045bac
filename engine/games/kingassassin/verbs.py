"""The slash commands under `/kingassassin`."""

from engine.asks import OneOf, Player
from engine.games.kingassassin.pieces import (
    Accept,
    Decline,
    HandOver,
    Part,
    Point,
    Predict,
    Send,
    Show,
    ShowRoom,
    Swap,
    Team,
    Unpoint,
    Withdraw,
)
from engine.verbs import verb

VERBS = {
    "show": verb("Show your card to one player", Show, target=Player("To whom"), part=Part.CARD),
    "showroom": verb("Show your card to your whole room", ShowRoom, part=Part.CARD),
    "swap": verb(
        "Offer or accept: I show my card if you show yours",
        Swap,
        target=Player("With whom"),
        part=Part.CARD,
    ),
    "showcolour": verb(
        "Show only your colour to one player", Show, target=Player("To whom"), part=Part.COLOUR
    ),
    "showroomcolour": verb("Show only your colour to your whole room", ShowRoom, part=Part.COLOUR),
    "swapcolour": verb(
        "Offer or accept: I show my colour if you show yours",
        Swap,
        target=Player("With whom"),
        part=Part.COLOUR,
    ),
    "withdraw": verb("Take back your offers to swap", Withdraw),
    "point": verb("Name or point at the leader you want", Point, target=Player("Who should lead")),
    "unpoint": verb("Stop pointing", Unpoint),
    "handover": verb("As leader, offer someone the lead", HandOver, target=Player("To whom")),
    "accept": verb("Take the lead that you are offered", Accept),
    "decline": verb("Call off a handover", Decline),
    "send": verb(
        "As leader, name hostages",
        Send,
        hostages=Player("Who goes, with commas between", called="players", many=True),
    ),
    "predict": verb(
        "As the Gambler, bet on the winner",
        Predict,
        team=OneOf("Who has won", among=(Team.RED, Team.BLACK)),
    ),
}
