"""The slash commands under `/nobles`."""

from engine.asks import OneOf, Player
from engine.games.nobles.pieces import (
    Accuse,
    Allow,
    Challenge,
    Claim,
    Confess,
    EndTurn,
    Expose,
    Faction,
    Look,
    Noble,
    Ready,
    Redraw,
    Swap,
)
from engine.verbs import verb

VERBS = {
    "ready": verb("You have learnt the cards", Ready),
    "look": verb("Look at your card", Look),
    "redraw": verb("Put your card under the deck, and draw and see another", Redraw),
    "swap": verb("End your turn by swapping cards", Swap, target=Player("With whom")),
    "end": verb("End your turn without a swap", EndTurn),
    "challenge": verb("Call the claim false", Challenge),
    "allow": verb("Let the claim pass", Allow),
    "king": verb("Claim 3 points", Claim, noble=Noble.KING),
    "queen": verb("Claim 2 points", Claim, noble=Noble.QUEEN),
    "prince": verb("Claim 1 point", Claim, noble=Noble.PRINCE),
    "protector": verb("Claim protection from swaps", Claim, noble=Noble.PROTECTOR),
    "investigator": verb("See a card", Claim, noble=Noble.INVESTIGATOR, target=Player("Whose")),
    "thief": verb("Take 2 points", Claim, noble=Noble.THIEF, target=Player("From whom")),
    "impersonator": verb(
        "Swap, then claim again", Claim, noble=Noble.IMPERSONATOR, target=Player("With whom")
    ),
    "assassin": verb(
        "Name a player's card, to kill it",
        Claim,
        noble=Noble.ASSASSIN,
        target=Player("Whose card"),
        guess=OneOf("Your guess", called="card", among=Noble),
    ),
    "herald": verb("Replace a player's card", Claim, noble=Noble.HERALD, target=Player("Whose")),
    "bishop": verb(
        "Make one player give 2 points to another",
        Claim,
        noble=Noble.BISHOP,
        target=Player("Who pays"),
        receiver=Player("Who is paid", called="receiver"),
    ),
    "inquisitor": verb(
        "Make a player name their own card", Claim, noble=Noble.INQUISITOR, target=Player("Who")
    ),
    "general": verb("Show your card and hunt factions", Claim, noble=Noble.WITCH_HUNTER_GENERAL),
    "expose": verb("Expose the villain you have just seen", Expose),
    "confess": verb(
        "Tell the Inquisitor who you are", Confess, noble=OneOf("Your card", among=Noble)
    ),
    "accuse": verb(
        "As the General, name every other player's faction",
        Accuse,
        factions=OneOf("In the order of the board, with commas between", among=Faction, many=True),
    ),
}
