"""Cards War positions, written as the cards are printed.

Seats 0 to 3 are the Werewolf ♣, the Hunter ♦, the Vampire ♠ and the Knight ♥. Seat 0 is to play
unless a test says otherwise, and has already drawn.
"""

from engine.games.cardswar import GAME
from engine.games.cardswar import pieces as p
from engine.games.cardswar.deck import CAPTAIN, DECK, Role
from engine.games.cardswar.faces import face
from engine.games.cardswar.rules import Player
from engine.mechanics.turns import Rounds
from tests.engine.tables import arrange, deal

ROLES = (Role.WEREWOLF, Role.HUNTER, Role.VAMPIRE, Role.KNIGHT)
BY_LABEL = {face(card).label: card for card in [CAPTAIN, *reversed(DECK)]}


def cards(labels):
    """A prime marks a card's twin from the second deck."""
    return tuple(BY_LABEL[label.rstrip("'")] + 52 * label.count("'") for label in labels.split())


def table(*hands, lives=(4, 4, 4, 4), turn=0, deck="", **options):
    """`deck` names the next cards to be drawn, in order."""
    hands = [list(cards(hand)) for hand in (*hands, "", "", "", "")[:4]]
    named = sum(hands, list(cards(deck)))
    return arrange(
        deal(GAME, 4, **options),
        players=[Player(*player) for player in zip(ROLES, lives, hands, strict=True)],
        turns=Rounds(4, turn, out=[seat for seat in range(4) if not lives[seat]]),
        deck=[*(card for card in DECK if card not in named), *reversed(cards(deck))],
    )


def attack(target, generals, soldiers):
    return p.Attack(target, cards(generals), cards(soldiers))


def defend(generals, soldiers):
    return p.Defend(cards(generals), cards(soldiers))


def use(card, target=None):
    return p.Use(*cards(card), target)


def lives(match):
    return [player.lives for player in match.state.players]


def hand(match, seat):
    return tuple(match.state.players[seat].hand)
