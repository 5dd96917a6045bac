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
from engine.words import N_

VERBS = {
    "show": verb(
        N_("Show your card to one player"), Show, target=Player(N_("To whom")), part=Part.CARD
    ),
    "showroom": verb(N_("Show your card to your whole room"), ShowRoom, part=Part.CARD),
    "swap": verb(
        N_("Offer or accept: I show my card if you show yours"),
        Swap,
        target=Player(N_("With whom")),
        part=Part.CARD,
    ),
    "showcolour": verb(
        N_("Show only your colour to one player"),
        Show,
        target=Player(N_("To whom")),
        part=Part.COLOUR,
    ),
    "showroomcolour": verb(
        N_("Show only your colour to your whole room"), ShowRoom, part=Part.COLOUR
    ),
    "swapcolour": verb(
        N_("Offer or accept: I show my colour if you show yours"),
        Swap,
        target=Player(N_("With whom")),
        part=Part.COLOUR,
    ),
    "withdraw": verb(N_("Take back your offers to swap"), Withdraw),
    "point": verb(
        N_("Name or point at the leader you want"), Point, target=Player(N_("Who should lead"))
    ),
    "unpoint": verb(N_("Stop pointing"), Unpoint),
    "handover": verb(
        N_("As leader, offer someone the lead"), HandOver, target=Player(N_("To whom"))
    ),
    "accept": verb(N_("Take the lead that you are offered"), Accept),
    "decline": verb(N_("Call off a handover"), Decline),
    "send": verb(
        N_("As leader, name hostages"),
        Send,
        hostages=Player(N_("Who goes, with commas between"), called="players", many=True),
    ),
    "predict": verb(
        N_("As the Gambler, bet on the winner"),
        Predict,
        team=OneOf(N_("Who has won"), among=(Team.RED, Team.BLACK)),
    ),
}
