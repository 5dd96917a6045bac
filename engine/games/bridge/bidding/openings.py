"""Opening bids, and what follows a strong two clubs or a pre-empt."""

from engine.games.bridge.auction import PASS, Strain, bid, level_of, strain_of
from engine.games.bridge.bidding import names as n
from engine.games.bridge.bidding.hands import (
    CLUBS,
    DIAMONDS,
    FOUR_SUITS,
    HEARTS,
    KING,
    MAJORS,
    NT,
    SPADES,
    Hand,
)
from engine.games.bridge.bidding.table import (
    Force,
    Row,
    Rows,
    Spot,
    Test,
    both,
    fair,
    game_in,
    good,
    longest,
    stopping,
)


def openings(at: Spot) -> Rows:
    seat = len(at.calls) + 1

    def by_rule_of_twenty(hand: Hand) -> int:
        """Points and the two longest suits must make 20. Last in hand, points and spades 15."""
        points = min(21, hand.points + hand.shape[0] + hand.shape[1] - 8)
        if seat == 4 and hand.points < 13:
            return min(12, hand.points + hand.lengths[SPADES] - 3)
        return points if hand.points >= 10 else 0

    def diamonds_first(hand: Hand) -> bool:
        clubs, diamonds = hand.lengths[CLUBS], hand.lengths[DIAMONDS]
        return diamonds > clubs or diamonds == clubs > 3

    yield Row(bid(2, CLUBS), n.STRONG_TWO, 22, force=Force.ROUND)
    yield Row(bid(2, NT), n.OPENING, 20, 21, balanced=True)
    yield Row(bid(1, NT), n.OPENING, 15, 17, balanced=True)
    for suit, cards, test in (
        (SPADES, 5, longest(SPADES)),
        (HEARTS, 5, longest(HEARTS)),
        (DIAMONDS, 3, diamonds_first),
        (CLUBS, 3, None),
    ):
        yield Row(
            bid(1, suit), n.OPENING, 12, 21, {suit: cards}, count=by_rule_of_twenty, when=test
        )
    for suit in reversed(FOUR_SUITS) if seat < 4 else ():
        side_majors = {major: 3 for major in MAJORS if major is not suit and seat < 3}
        yield Row(bid(4, suit), n.PREEMPT, 5, 10, {suit: 8}, when=fair(suit))
        if suit in MAJORS:
            yield Row(
                bid(4, suit),
                n.PREEMPT,
                5,
                10,
                {suit: 7},
                when=both(good(suit), lambda hand: hand.shape[1] > 3),
            )
        yield Row(bid(3, suit), n.PREEMPT, 5, 10, {suit: 7}, when=fair(suit))
        if suit is CLUBS:
            yield Row(
                bid(3, suit),
                n.PREEMPT,
                8,
                10,
                {suit: 6},
                side_majors,
                when=both(good(suit), lambda hand: hand.shape[3] < 2),
            )
        if suit is not CLUBS:
            yield Row(bid(2, suit), n.PREEMPT, 5, 11, {suit: 6}, side_majors, when=fair(suit))
        if seat == 3:
            yield Row(bid(1, suit), n.LIGHT_OPENING, 10, 11, {suit: 5}, when=good(suit))
    yield Row(PASS, n.TOO_WEAK, 0, 12)


def over_two_clubs(at: Spot) -> Rows:
    for suit in reversed(FOUR_SUITS):
        call = bid(2 if suit in MAJORS else 3, suit)
        yield Row(call, n.NEW_SUIT, 8, at_least={suit: 5}, force=Force.GAME, when=good(suit))
    yield Row(bid(2, NT), n.NATURAL, 8, balanced=True, force=Force.GAME)
    yield Row(bid(2, DIAMONDS), n.WAITING, force=Force.ROUND)


def after_two_clubs(at: Spot) -> Rows:
    if at.partner.last.name == n.WAITING:
        yield Row(bid(2, NT), n.OPENING, 22, 24, balanced=True)
        yield Row(bid(3, NT), n.OPENING, 25, 27, balanced=True)
    for suit in at.partner.suits:
        yield Row(at.cheapest(suit), n.RAISE, 22, at_least={suit: 3}, force=Force.GAME)
    for suit in reversed(FOUR_SUITS):
        call = at.cheapest(suit)
        yield Row(call, n.NATURAL, 22, at_least={suit: 5}, force=Force.GAME, when=longest(suit))
    yield Row(at.cheapest(NT), n.NATURAL, 22)


def over_a_preempt(at: Spot) -> Rows:
    call = at.partner.bids[-1].call
    suit, level = strain_of(call), level_of(call)
    others = [other for other in reversed(FOUR_SUITS) if other is not suit]
    if suit in MAJORS:
        yield Row(game_in(suit), n.TO_PLAY, 0, 21, {suit: 6 - level})
        yield Row(game_in(suit), n.TO_PLAY, 16, 27, {suit: 5 - level}, trumps=suit)
    if level == 2:
        yield Row(bid(2, NT), n.FEATURE_ASK, 15, at_least={suit: 2}, force=Force.ROUND)
    for other in (other for other in others if other not in at.theirs and at.level(other) < 4):
        new = at.cheapest(other)
        yield Row(
            new, n.NEW_SUIT, 16, 37, {other: 5}, {suit: 2}, force=Force.ROUND, when=good(other)
        )
    yield Row(bid(3, NT), n.TO_PLAY, 16, 24, {suit: 2}, when=stopping(*others))
    yield Row(bid(3, NT), n.TO_PLAY, 19, 24, when=stopping(*others))
    if suit not in MAJORS:
        yield Row(game_in(suit), n.TO_PLAY, 0, 24, {suit: 7 - level})
        yield Row(game_in(suit), n.TO_PLAY, 19 - level, 27, {suit: 2})
    if at.cheapest(suit) <= game_in(suit) and at.level(suit) == level + 1:
        yield Row(at.cheapest(suit), n.COMPETING, 0, 14, {suit: 3}, force=Force.STOP)


def after_a_preempt(at: Spot) -> Rows:
    """Whoever pre-empts has said it all, and bids again only when made to."""
    suit = strain_of(at.me.bids[0].call)
    if not at.is_forced():
        yield Row(PASS, "")
        return

    def has_top_card(side: Strain) -> Test:
        return lambda hand: max(hand.suits[side], default=0) >= KING

    for partners in at.partner.last.at_least.keys() - {suit}:
        yield Row(at.cheapest(partners), n.RAISE, at_least={partners: 3})
    for side in (side for side in at.unbid if at.level(side) == 3):
        yield Row(bid(3, side), n.FEATURE, 9, force=Force.ROUND, when=has_top_card(side))
    yield Row(bid(3, NT), n.MAXIMUM, 9, when=good(suit))
    yield Row(at.cheapest(suit), n.MINIMUM)
