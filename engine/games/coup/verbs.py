"""The slash commands under `/coup`."""

from engine.asks import OneOf, Player
from engine.games.coup.pieces import Act, Allow, Block, Card, Challenge, Deed, Keep, Lose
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
        N_("Choose what to keep after a Swap"),
        Keep,
        cards=OneOf(N_("The cards, with a comma between"), among=Card, many=True),
    ),
}
