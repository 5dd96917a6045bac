"""The slash commands under `/bridge`."""

from engine.asks import OneOf
from engine.cards import STANDARD_DECK
from engine.games.bridge import pieces as p
from engine.games.bridge.auction import LEVELS, Strain
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "bid": verb(
        N_("Make a bid"),
        p.Bid,
        level=OneOf(N_("From 1 to 7"), among=LEVELS),
        strain=OneOf(N_("A suit, or no trumps"), among=Strain),
    ),
    "pass": verb(N_("Make no bid"), p.Pass),
    "double": verb(N_("Double the other side's bid"), p.Double),
    "redouble": verb(N_("Redouble when your side's bid has been doubled"), p.Redouble),
    "play": verb(
        N_("Play a card, from your hand or from dummy"),
        p.Play,
        card=OneOf(N_("Which card, such as QS or 10H"), among=STANDARD_DECK),
    ),
    "claim": verb(
        N_("Show your cards, and claim tricks without playing them"),
        p.Claim,
        tricks=OneOf(N_("How many of the tricks that are left"), among=range(14)),
    ),
    "accept": verb(N_("Accept the claim"), p.Accept),
    "playon": verb(N_("Refuse the claim, and play on"), p.PlayOn),
    "handover": verb(N_("As declarer, let your partner play both hands"), p.HandOver),
}
