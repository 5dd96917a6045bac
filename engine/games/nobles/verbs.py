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
from engine.words import N_

VERBS = {
    "ready": verb(N_("You have learnt the cards"), Ready),
    "look": verb(N_("Look at your card"), Look),
    "redraw": verb(N_("Put your card under the deck, and draw and see another"), Redraw),
    "swap": verb(N_("End your turn by swapping cards"), Swap, target=Player(N_("With whom"))),
    "end": verb(N_("End your turn without a swap"), EndTurn),
    "challenge": verb(N_("Call the claim false"), Challenge),
    "allow": verb(N_("Let the claim pass"), Allow),
    "king": verb(N_("Claim 3 points"), Claim, noble=Noble.KING),
    "queen": verb(N_("Claim 2 points"), Claim, noble=Noble.QUEEN),
    "prince": verb(N_("Claim 1 point"), Claim, noble=Noble.PRINCE),
    "protector": verb(N_("Claim protection from swaps"), Claim, noble=Noble.PROTECTOR),
    "investigator": verb(
        N_("See a card"), Claim, noble=Noble.INVESTIGATOR, target=Player(N_("Whose"))
    ),
    "thief": verb(N_("Take 2 points"), Claim, noble=Noble.THIEF, target=Player(N_("From whom"))),
    "impersonator": verb(
        N_("Swap, then claim again"),
        Claim,
        noble=Noble.IMPERSONATOR,
        target=Player(N_("With whom")),
    ),
    "assassin": verb(
        N_("Name a player's card, to kill it"),
        Claim,
        noble=Noble.ASSASSIN,
        target=Player(N_("Whose card")),
        guess=OneOf(N_("Your guess"), called="card", among=Noble),
    ),
    "herald": verb(
        N_("Replace a player's card"), Claim, noble=Noble.HERALD, target=Player(N_("Whose"))
    ),
    "bishop": verb(
        N_("Make one player give 2 points to another"),
        Claim,
        noble=Noble.BISHOP,
        target=Player(N_("Who pays")),
        receiver=Player(N_("Who is paid"), called="receiver"),
    ),
    "inquisitor": verb(
        N_("Make a player name their own card"),
        Claim,
        noble=Noble.INQUISITOR,
        target=Player(N_("Who")),
    ),
    "general": verb(
        N_("Show your card and hunt factions"), Claim, noble=Noble.WITCH_HUNTER_GENERAL
    ),
    "expose": verb(N_("Expose the villain you have just seen"), Expose),
    "confess": verb(
        N_("Tell the Inquisitor who you are"), Confess, noble=OneOf(N_("Your card"), among=Noble)
    ),
    "accuse": verb(
        N_("As the General, name every other player's faction"),
        Accuse,
        factions=OneOf(
            N_("In the order of the board, with commas between"), among=Faction, many=True
        ),
    ),
}
