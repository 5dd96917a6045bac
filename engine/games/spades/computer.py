"""The computer players of Spades, and how they bid. `card_play` has how they choose a card."""

from engine.cards import Suit
from engine.chance import Chance
from engine.computer import Observation
from engine.games.spades import pieces as p
from engine.games.spades.card_play import CardPlay
from engine.games.spades.hands import KING, likely_tricks, nil_safety
from engine.games.spades.pieces import NIL
from engine.games.spades.scoring import BAG_LIMIT, TRICK_POINTS
from engine.mechanics.tricks import HEIGHTS, TRICKS, of_suit, partner_of
from engine.moves import Move

CAUTION = 0.3
"""Tricks left unbid, since being set costs far more than a bag."""
GOOD_NIL, OBVIOUS_NIL = 0.35, 0.7
NEARLY_WON = 50
"""A side this close to the goal will probably reach it in this hand."""
CARELESS = 0.3
"""How often `easy` plays any card, unless its side has a nil to look after."""


def easy(seen: Observation[p.View], chance: Chance) -> Move:
    view = seen.view
    if not view.hand:
        return p.Look()
    if view.is_bidding:
        if _may_bid_nil(seen) and nil_safety(view.hand) > OBVIOUS_NIL:
            return p.Bid(NIL)
        high_cards = sum(HEIGHTS[card] >= KING for card in view.hand)
        return _bid_near(high_cards + max(0, len(of_suit(view.hand, Suit.SPADES)) - 2), seen)
    play = CardPlay(seen, counts_cards=False)
    if not any(map(view.is_on_nil, play.side)) and chance.happens(CARELESS):
        return chance.choice(seen.prompt.moves)
    return p.Play(play.choose())


def smart(seen: Observation[p.View], chance: Chance) -> Move:
    view = seen.view
    if not view.hand:
        partners_bid = _partners_bid(seen) or 0
        return p.BlindNil() if _is_about_to_lose(seen) and partners_bid >= 4 else p.Look()
    if view.is_bidding:
        return p.Bid(NIL) if _should_bid_nil(seen) else _bid_near(_tricks_to_bid(seen), seen)
    return p.Play(CardPlay(seen).choose())


def _partners_bid(seen: Observation[p.View]) -> int | None:
    view = seen.view
    return view.bids[partner_of(seen.seat)] if view.options.teams == "partners" else None


def _own_standing(seen: Observation[p.View]) -> p.Standing:
    return seen.view.standings[seen.view.options.side_of(seen.seat)]


def _is_about_to_lose(seen: Observation[p.View]) -> bool:
    best = max(side.points for side in seen.view.standings)
    behind = best - _own_standing(seen).points
    return best >= seen.view.options.points - NEARLY_WON and behind >= NEARLY_WON


def _may_bid_nil(seen: Observation[p.View]) -> bool:
    return p.Bid(NIL) in seen.prompt.moves and _partners_bid(seen) != NIL


def _should_bid_nil(seen: Observation[p.View]) -> bool:
    view, partners_bid = seen.view, _partners_bid(seen)
    wanted = GOOD_NIL
    if partners_bid is not None:
        wanted -= 0.04 * (min(partners_bid, 6) - 3)
        bid_in_hand = _own_standing(seen).points + TRICK_POINTS * (partners_bid + 1)
        if bid_in_hand >= view.options.points:
            wanted = OBVIOUS_NIL
    elif view.options.teams == "solo":
        # Nobody covers, but under a minimum the other choice is to be set.
        wanted += 0 if view.options.minimum else 0.25
    elif view.options.minimum:
        wanted += 0.1
    if _is_about_to_lose(seen):
        wanted -= 0.15
    return _may_bid_nil(seen) and nil_safety(view.hand) > wanted


def _tricks_to_bid(seen: Observation[p.View]) -> float:
    view = seen.view
    tricks = likely_tricks(view.hand) - CAUTION
    others = [bid for bid in view.bids if bid is not None]
    if NIL in others:
        tricks += 0.4
    if view.options.bags and _own_standing(seen).bags >= BAG_LIMIT - 3:
        tricks += 0.3
    if len(others) == 3 and sum(others) + tricks > TRICKS - 1:
        tricks -= 0.5
    return min(tricks, TRICKS - (_partners_bid(seen) or 0))


def _bid_near(tricks: float, seen: Observation[p.View]) -> p.Bid:
    bids = [bid for bid in seen.prompt.of(p.Bid) if bid.tricks != NIL]
    return min(bids, key=lambda bid: abs(bid.tricks - tricks))
