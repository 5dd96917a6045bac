"""The slash commands under `/coup`."""

from engine.asks import OneOf, Player
from engine.games.coup.pieces import Act, Allow, Block, Card, Challenge, Deed, Keep, Lose
from engine.verbs import verb

VERBS = {
    "income": verb("Take 1 coin", Act, deed=Deed.INCOME),
    "aid": verb("Take 2 coins of Foreign Aid", Act, deed=Deed.FOREIGN_AID),
    "coup": verb("Pay 7: a player loses a card", Act, deed=Deed.COUP, target=Player("Who")),
    "tax": verb("As the Duke, take 3 coins", Act, deed=Deed.TAX),
    "assassinate": verb(
        "As the Assassin, pay 3: a player loses a card",
        Act,
        deed=Deed.ASSASSINATE,
        target=Player("Who"),
    ),
    "steal": verb("As the Captain, take 2 coins", Act, deed=Deed.STEAL, target=Player("From whom")),
    "swap": verb("As the Ambassador, draw 2 cards and put 2 back", Act, deed=Deed.SWAP),
    "challenge": verb("Call the claim a bluff", Challenge),
    "block": verb(
        "Block the action", Block, card=OneOf("The card you claim", among=Card, optional=True)
    ),
    "allow": verb("Let it pass", Allow),
    "lose": verb("Choose the card that you lose", Lose, card=OneOf("Which card", among=Card)),
    "keep": verb(
        "Choose what to keep after a Swap",
        Keep,
        cards=OneOf("The cards, with a comma between", among=Card, many=True),
    ),
}
