"""Cards, hands and calls as bridge players write them."""

from engine.cards import Suit, playing_card
from engine.chance import Chance
from engine.games.bridge import GAME
from engine.games.bridge.auction import DOUBLE, PASS, REDOUBLE, Auction, Strain, bid
from engine.games.bridge.pieces import Play, move_for
from tests.engine.tables import arrange
from tests.engine.tables import deal as start

SEATS = "NESW"
VULNERABLE = {"None": (False, False), "NS": (True, False), "EW": (False, True), "All": (True, True)}


def card(text):
    """Such as "SA" or "HT"."""
    return playing_card("A23456789TJQK".index(text[1]) + 1, Suit("CDHS".index(text[0])))


def hand(text):
    """Such as "AK4.QT62.7.J9853", spades first."""
    return [
        card(suit + rank)
        for suit, ranks in zip("SHDC", text.split("."), strict=True)
        for rank in ranks
    ]


def call(text):
    others = {"P": PASS, "X": DOUBLE, "XX": REDOUBLE}
    return others[text] if text in others else bid(int(text[0]), Strain("CDHSN".index(text[1])))


def calls(text):
    return tuple(map(call, text.split() if isinstance(text, str) else text))


def dealt(deal=None, dealer="N", vulnerable="None", **options):
    """A game whose first deal is this one, given from North round."""
    match = start(GAME, 4, **options)
    hands = list(map(hand, deal.removeprefix("N:").split())) if deal else match.state.hands
    return arrange(
        match, hands=hands, auction=Auction(SEATS.index(dealer)), vulnerable=VULNERABLE[vulnerable]
    )


def make(match, *moves):
    for move in moves:
        match.play(match.awaited()[0], move)
    return match


def bid_out(match, auction):
    return make(match, *map(move_for, calls(auction)))


def play(match, cards):
    return make(match, *(Play(card(text)) for text in cards.split()))


def calls_made(player, problems):
    """For each bidding problem, whether a computer makes the expected call."""
    made = []
    for problem in problems:
        match = bid_out(dealt(" ".join([problem["hand"]] * 4)), problem["auction"])
        move = player(match.observation(match.awaited()[0]), Chance("call"))
        made.append(move == move_for(call(problem["call"])))
    return made
