"""Coup's computer players."""

from collections.abc import Sequence

from engine.chance import Chance
from engine.computer import Observation
from engine.games.coup import pieces as p
from engine.games.coup import policy
from engine.games.coup.pieces import TERMS, Card, Deed, Stage
from engine.games.coup.reputations import Reputations
from engine.moves import Move

SLIP = 0.03
"""A move that the policy makes less often than this, beside its favourite, is left out."""
BLUFFS_USUALLY, BLUFFS_AGAINST_A_DOUBTER = 0.5, 0.05
"""Beside the policy's own odds, which suit only a rival who challenges as seldom as it does."""


def easy(seen: Observation[p.View], chance: Chance) -> Move:
    """Plays its own cards, bluffs and challenges on a whim, and remembers nothing."""
    view = seen.view

    def appeal(move: Move) -> float:
        match move:
            case p.Act(Deed.CONVERT):
                return 0.5 / len(view.coins)
            case p.Act(deed):
                terms = TERMS[deed]
                gain = view.reserve if deed is Deed.EMBEZZLE else terms.coins
                return (1 + gain + 2 * terms.cost) * (1 if terms.is_honest(view.hand) else 0.15)
            case p.Block(card) if view.act and view.act.target in (None, seen.seat):
                return 20 if card in view.hand else 0.2
            case p.Block():
                return 0
            case p.Challenge():
                return 0.4 / len(view.coins)
        return 1

    moves = seen.prompt.moves
    return chance.weighted(moves, [appeal(move) for move in moves])


def smart(seen: Observation[p.View], chance: Chance) -> Move:
    """Draws its move by the chances that self-play settled on."""
    moves = _without_blunders(seen)
    if len(moves) == 1:
        return moves[0]
    shares = policy.shares(seen)
    if bluffs := [move for move in moves if _is_bluff(move, seen.view)]:
        odds = BLUFFS_AGAINST_A_DOUBTER if _faces_doubter(seen) else BLUFFS_USUALLY
        shares |= {bluff: odds * shares[bluff] for bluff in bluffs}
    least = SLIP * max(shares[move] for move in moves)
    usual = [move for move in moves if shares[move] >= least]
    return chance.weighted(usual, [shares[move] for move in usual])


def _is_bluff(move: Move, view: p.View) -> bool:
    if isinstance(move, p.Act):
        return not TERMS[move.deed].is_honest(view.hand)
    return isinstance(move, p.Block) and move.card not in view.hand


def _faces_doubter(seen: Observation[p.View]) -> bool:
    """A rival has challenged at least half of the claims so far."""
    everyone = Reputations(len(seen.view.coins), seen.events).of
    rivals = (everyone[seat] for seat in seen.view.remaining if seat != seen.seat)
    return any(2 * rival.challenges >= rival.claims_heard > 0 for rival in rivals)


def _without_blunders(seen: Observation[p.View]) -> Sequence[Move]:
    """The policy grows careless once a game is all but won or lost, and people would notice."""
    view, moves = seen.view, seen.prompt.moves
    coups = [act for act in seen.prompt.of(p.Act) if act.deed is Deed.COUP]
    if coups and sum(view.influence) - len(view.hand) == 1:
        return coups
    if view.act != p.Act(Deed.ASSASSINATE, seen.seat):
        return moves
    fatal = p.Allow() if len(view.hand) == 1 else p.Lose(Card.CONTESSA)
    can_answer = view.stage is not Stage.BLOCKED and len(moves) > 1
    return [move for move in moves if move != fatal] if can_answer else moves
