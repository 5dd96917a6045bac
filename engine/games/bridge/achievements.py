"""What is worth telling of a game of Bridge."""

from collections.abc import Iterator

from engine.achievements import Finished, achievement
from engine.cards import Suit, playing_card
from engine.games.bridge import pieces as p
from engine.games.bridge.auction import Contract
from engine.games.bridge.rules import Bridge
from engine.games.bridge.scoring import GAME, trick_points
from engine.mechanics.tricks import HEIGHTS, partner_of, side_of
from engine.moves import Seat
from engine.words import N_

SEVEN_OF_DIAMONDS = playing_card(7, Suit.DIAMONDS)


def _contracts(game: Finished[Bridge]) -> Iterator[tuple[Contract, p.Board]]:
    for scored in game.every(p.Scored):
        if contract := scored.board.auction.contract():
            yield contract, scored.board


def _made(game: Finished[Bridge], seat: Seat) -> list[tuple[Contract, p.Board]]:
    """By this player's side."""
    return [
        (contract, board)
        for contract, board in _contracts(game)
        if side_of(contract.declarer) == side_of(seat) and board.tricks >= contract.target
    ]


def _high_card_points(board: p.Board, seat: Seat) -> int:
    cards = (*board.hands[seat], *board.hands[partner_of(seat)])
    return sum(max(0, HEIGHTS[card] - 10) for card in cards)


@achievement(N_("Twelve of thirteen"), N_("Bid and make a small slam with your partner."))
def small_slam(game: Finished[Bridge], seat: Seat) -> bool:
    return any(contract.level == 6 for contract, _board in _made(game, seat))


@achievement(N_("All thirteen"), N_("Bid and make a grand slam with your partner."))
def grand_slam(game: Finished[Bridge], seat: Seat) -> bool:
    return any(contract.level == 7 for contract, _board in _made(game, seat))


@achievement(N_("Thanks for the double"), N_("Make a doubled contract with your partner."))
def doubled_and_made(game: Finished[Bridge], seat: Seat) -> bool:
    return any(contract.doubled for contract, _board in _made(game, seat))


@achievement(
    # Translators: with very little to spend.
    N_("On a shoestring"),
    # Translators: "game" is a contract that is worth 100 points for tricks.
    N_("Bid and make game with at most 22 high-card points between you and your partner."),
)
def thin_game(game: Finished[Bridge], seat: Seat) -> bool:
    return any(
        trick_points(contract) >= GAME and _high_card_points(board, seat) <= 22
        for contract, board in _made(game, seat)
    )


@achievement(N_("A costly bid"), N_("Defeat a doubled contract by three tricks or more."))
def three_down(game: Finished[Bridge], seat: Seat) -> bool:
    return any(
        contract.doubled and contract.target - board.tricks >= 3
        for contract, board in _contracts(game)
        if side_of(contract.declarer) != side_of(seat)
    )


@achievement(
    # Translators: by tradition, your partner then owes you a beer.
    N_("The beer card"),
    N_("Win the last trick of a deal with the seven of diamonds."),
)
def beer_card(game: Finished[Bridge], seat: Seat) -> bool:
    plays = [board.play for _contract, board in _contracts(game)]
    return any(
        play.turn == seat and (seat, SEVEN_OF_DIAMONDS) in play.finished[-1].plays
        for play in plays
        if play and not play.left
    )
