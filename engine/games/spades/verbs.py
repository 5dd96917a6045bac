"""The slash commands under `/spades`."""

from engine.asks import OneOf
from engine.cards import STANDARD_DECK
from engine.games.spades.pieces import BIDS, NIL, Bid, BlindNil, Look, Play
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "bid": verb(
        N_("Say how many tricks you will take"),
        Bid,
        tricks=OneOf(N_("Nil, or from 1 to 13"), among=BIDS),
    ),
    "nil": verb(N_("Bid to take no tricks at all"), Bid, tricks=NIL),
    "blindnil": verb(N_("Bid nil before you see your cards"), BlindNil),
    "look": verb(N_("See your cards, instead of bidding blind nil"), Look),
    "play": verb(
        N_("Play a card"),
        Play,
        card=OneOf(N_("Which card, such as QS or 10H"), among=STANDARD_DECK),
    ),
}
