"""The slash commands under `/poker`."""

from engine.asks import Number
from engine.games.poker import pieces as p
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "fold": verb(N_("Give up this hand"), p.Fold),
    "check": verb(N_("Stay in without betting"), p.Check),
    "call": verb(N_("Match the bet"), p.Call),
    "bet": verb(N_("Bet some chips"), p.Raise, to=Number(N_("How many"), called="chips")),
    "raise": verb(N_("Raise the bet"), p.Raise, to=Number(N_("Your whole bet for this round"))),
    "allin": verb(N_("Bet all your chips"), p.AllIn),
    "show": verb(N_("Show the cards that you have just won with"), p.Show),
    "checkfold": verb(N_("When your turn comes, check if you can, or fold"), p.OrderCheckOrFold),
    "willcall": verb(N_("When your turn comes, call, unless the bet has risen"), p.OrderCall),
    "cancel": verb(N_("Take back your order for your next turn"), p.CancelOrder),
}
