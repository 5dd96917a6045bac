"""The slash commands under `/coup`."""

from engine.asks import OneOf, Player
from engine.games.coup.pieces import (
    Act,
    Allow,
    Block,
    Card,
    Challenge,
    Deed,
    Keep,
    Lose,
    Show,
    Verdict,
)
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "income": verb(N_("Take 1 coin"), Act, deed=Deed.INCOME),
    "aid": verb(N_("Take 2 coins of Foreign Aid"), Act, deed=Deed.FOREIGN_AID),
    "coup": verb(N_("Pay 7: a player loses a card"), Act, deed=Deed.COUP, target=Player(N_("Who"))),
    "tax": verb(N_("As the Duke, take 3 coins"), Act, deed=Deed.TAX),
    "assassinate": verb(
        N_("As the Assassin, pay 3: a player loses a card"),
        Act,
        deed=Deed.ASSASSINATE,
        target=Player(N_("Who")),
    ),
    "steal": verb(
        N_("As the Captain, take 2 coins"), Act, deed=Deed.STEAL, target=Player(N_("From whom"))
    ),
    "swap": verb(N_("As the Ambassador, draw 2 cards and put 2 back"), Act, deed=Deed.SWAP),
    "challenge": verb(N_("Call the claim a bluff"), Challenge),
    "block": verb(
        N_("Block the action"),
        Block,
        card=OneOf(N_("The card you claim"), among=Card, optional=True),
    ),
    "allow": verb(N_("Let it pass"), Allow),
    "lose": verb(
        N_("Choose the card that you lose"), Lose, card=OneOf(N_("Which card"), among=Card)
    ),
    "keep": verb(
        N_("Choose what to keep after a Swap or an Exchange"),
        Keep,
        cards=OneOf(N_("The cards, with a comma between"), among=Card, many=True),
    ),
    "exchange": verb(N_("As the Inquisitor, draw 1 card and put 1 back"), Act, deed=Deed.EXCHANGE),
    "examine": verb(
        N_("As the Inquisitor, look at a player's card"),
        Act,
        deed=Deed.EXAMINE,
        target=Player(N_("Whose")),
    ),
    "show": verb(N_("Show the Inquisitor a card"), Show, card=OneOf(N_("Which card"), among=Card)),
    "replace": verb(N_("Make them replace the card that you examined"), Verdict, replace=True),
    "release": verb(N_("Let them keep the card that you examined"), Verdict, replace=False),
    "convert": verb(
        N_("With factions, pay 1 to change your side, or 2 to change another's"),
        Act,
        deed=Deed.CONVERT,
        target=Player(N_("Who")),
    ),
    "embezzle": verb(
        N_("With factions, claim to hold no Duke, and take the reserve"), Act, deed=Deed.EMBEZZLE
    ),
}
