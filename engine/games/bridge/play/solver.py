"""Play with every card in view, by endplay. Import this only where the `bridge` extra is."""

from collections.abc import Sequence
from threading import Lock

from endplay.dds import par, solve_board
from endplay.types import Deal, Denom, Player, Vul

from engine.games.bridge import pbn
from engine.games.bridge.auction import Contract, Strain
from engine.games.bridge.pieces import Board
from engine.mechanics.tricks import Tricks

_STRAINS = Denom.clubs, Denom.diamonds, Denom.hearts, Denom.spades, Denom.nt
_ONE_AT_A_TIME = Lock()


def tricks_by_card(hands: Sequence[Sequence[int]], play: Tricks) -> dict[int, int]:
    """For each card that may be played, how many of the tricks that are left its side takes."""
    trick = play.current
    held = [list(hand) for hand in hands]
    for seat, card in trick.plays:
        held[seat].append(card)
    strain = _STRAINS[Strain.NOTRUMP if play.trumps is None else play.trumps]
    deal = Deal(pbn.deal(held), first=Player(trick.leader), trump=strain)
    for card in trick.cards:
        deal.play(pbn.card(card))
    with _ONE_AT_A_TIME:
        solved = list(solve_board(deal))
    tricks = {card.suit.name[0].upper() + card.rank.abbr: count for card, count in solved}
    return {card: tricks[pbn.card(card)] for card in trick.playable(hands[play.turn])}


def par_for(board: Board) -> tuple[int, Contract | None]:
    """North and South's score if both sides bid and play perfectly, and a contract for it."""
    vulnerable = Vul.find(pbn.VULNERABLE[board.vulnerable])
    with _ONE_AT_A_TIME:
        result = par(Deal(pbn.deal(board.hands)), vulnerable, Player(board.auction.dealer))
    if not result.score:
        return 0, None
    best = next(iter(result))
    strain = Strain(_STRAINS.index(best.denom))
    return result.score, Contract(best.level, strain, int(best.declarer), int(best.result < 0))
