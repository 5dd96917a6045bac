"""Bidding opposite a balanced hand of known strength: Stayman, transfers and invitations."""

from engine.games.bridge.auction import DOUBLE, PASS, Strain, bid, level_of, strain_of
from engine.games.bridge.bidding import names as n
from engine.games.bridge.bidding.hands import (
    CLUBS,
    DIAMONDS,
    FOUR_SUITS,
    HEARTS,
    MAJORS,
    MINORS,
    NT,
    SPADES,
    Hand,
)
from engine.games.bridge.bidding.table import Force, Row, Rows, Spot, Test, good, stopping

TRANSFERS = {SPADES: HEARTS, HEARTS: DIAMONDS}
"""The suit held, and the suit bid."""


def over_notrump(at: Spot) -> Rows:
    level = level_of(at.partner.last.call) + 1
    game, slam = 25 - at.partner.low, 33 - at.partner.low
    invite = game - 2 if level == 2 else game - 1

    def has_a_major(hand: Hand) -> bool:
        return 4 in (hand.lengths[HEARTS], hand.lengths[SPADES]) and max(hand.lengths[2:]) <= 5

    def can_pass_any_answer(hand: Hand) -> bool:
        return (
            level == 2
            and hand.lengths[CLUBS] <= 1
            and hand.shape[2] >= 3
            and max(hand.lengths[2:]) == 4
        )

    stayman = bid(level, CLUBS)
    if level < 4:
        yield Row(stayman, n.STAYMAN, invite, force=Force.ROUND, when=has_a_major)
        yield Row(stayman, n.STAYMAN, force=Force.ROUND, when=can_pass_any_answer)
    for major, named in TRANSFERS.items():
        if level == 2:
            yield Row(
                bid(3, major),
                n.QUANTITATIVE,
                slam - 3,
                37,
                {major: 6},
                force=Force.GAME,
                when=good(major),
            )
        yield Row(bid(level, named), n.TRANSFER, at_least={major: 5}, force=Force.ROUND)
    for minor in MINORS if level == 2 else ():
        yield Row(
            bid(3, minor),
            n.INVITATION,
            invite - 1,
            game - 1,
            {minor: 6},
            force=Force.INVITE,
            when=good(minor),
        )
    if level == 2:
        yield Row(
            bid(2, SPADES),
            n.MINOR_TRANSFER,
            0,
            invite - 1,
            force=Force.ROUND,
            when=lambda hand: hand.shape[0] >= 6,
        )
    if level < 4:
        yield Row(
            bid(4, CLUBS),
            n.GERBER,
            slam - 2,
            force=Force.ROUND,
            when=lambda hand: hand.shape[0] >= 6,
        )
    yield from _raises(at)


def _raises(at: Spot) -> Rows:
    game, slam = 25 - at.partner.low, 33 - at.partner.low
    yield Row(bid(7, NT), n.SLAM, slam + 4)
    yield Row(bid(6, NT), n.SLAM, slam, slam + 3)
    yield Row(bid(4, NT), n.QUANTITATIVE, 33 - at.partner.high, slam - 1)
    yield Row(bid(3, NT), n.TO_PLAY, game - (at.highest > bid(2, SPADES)), slam - 1, trumps=NT)
    yield Row(bid(2, NT), n.INVITATION, game - 2, game - 1, force=Force.INVITE)


def over_notrump_and_an_overcall(at: Spot) -> Rows:
    """Stayman and transfers are off. A bid of their suit asks for a major instead."""
    game = 25 - at.partner.low
    for major in (major for major in reversed(MAJORS) if major not in at.theirs):
        yield Row(bid(4, major), n.TO_PLAY, game, game + 5, {major: 6})
        yield Row(bid(3, major), n.NEW_SUIT, game, at_least={major: 5}, force=Force.GAME)
        for suit in (suit for suit in at.theirs if at.level(suit) == 3):
            yield Row(
                at.cheapest(suit), n.STAYMAN, game, force=Force.GAME, when=_exactly_four(major)
            )
    for suit in at.theirs:
        yield Row(DOUBLE, n.PENALTY, game - 2, at_least={suit: 4})
    yield Row(bid(3, NT), n.TO_PLAY, game, game + 6, when=stopping(*at.theirs))
    for suit in reversed(at.unbid):
        yield Row(bid(2, suit), n.TO_PLAY, 4, game - 1, {suit: 5}, force=Force.STOP)
        yield Row(bid(3, suit), n.NEW_SUIT, game, at_least={suit: 5}, force=Force.GAME)


def _exactly_four(suit: Strain) -> Test:
    return lambda hand: hand.lengths[suit] == 4


def answering_stayman(at: Spot) -> Rows:
    for major in (major for major in MAJORS if major not in at.theirs):
        yield Row(at.cheapest(major), n.AS_ASKED, at_least={major: 4})
    if strain_of(at.partner.last.call) is not CLUBS or at.partner.last.force is Force.GAME:
        yield Row(bid(3, NT), n.NO_MAJOR)
    elif at.is_ours:
        yield Row(at.cheapest(DIAMONDS), n.NO_MAJOR)


def after_stayman(at: Spot) -> Rows:
    opened = next(row for row in at.partner.bids if row.balanced)
    game, slam = 25 - opened.low, 33 - opened.low
    if level_of(at.highest) == 2:
        yield Row(PASS, n.TOO_WEAK, 0, game - 3)
    for major in at.partner.suits:
        yield Row(bid(6, major), n.SLAM, slam, at_least={major: 4}, trumps=major)
        yield Row(bid(4, major), n.TO_PLAY, game, slam - 1, {major: 4}, trumps=major)
        yield Row(bid(3, major), n.INVITATION, game - 2, game - 1, {major: 4}, force=Force.INVITE)
    for major in (major for major in MAJORS if major not in at.partner.suits):
        yield Row(bid(3, major), n.NEW_SUIT, game, at_least={major: 5}, force=Force.GAME)
        yield Row(bid(2, major), n.INVITATION, game - 2, game - 1, {major: 5}, force=Force.INVITE)
    for minor in MINORS:
        yield Row(bid(3, minor), n.NEW_SUIT, slam - 4, at_least={minor: 5}, force=Force.GAME)
    yield from _raises(at)


def correcting_to_spades(at: Spot) -> Rows:
    """Partner used Stayman and then refused hearts, so has four spades."""
    yield Row(bid(4, SPADES), n.TO_PLAY, 16 if at.highest < bid(3, NT) else 0, at_least={SPADES: 4})
    yield Row(bid(3, SPADES), n.MINIMUM, at_least={SPADES: 4}, force=Force.STOP)


def answering_a_transfer(at: Spot) -> Rows:
    if at.partner.last.name == n.MINOR_TRANSFER:
        yield from [Row(bid(3, CLUBS), n.AS_ASKED)] * at.is_ours
        return
    major = at.partner.suits[-1]
    if at.level(major) == 2:
        yield Row(bid(3, major), n.MAXIMUM, at.me.high, at_least={major: 4})
    if at.right.last.call == PASS:
        yield Row(at.cheapest(major), n.AS_ASKED)
    elif at.level(major) <= 3:
        yield Row(at.cheapest(major), n.AS_ASKED, at_least={major: 3})


def after_a_transfer(at: Spot) -> Rows:
    if at.me.last.name == n.MINOR_TRANSFER:
        yield Row(bid(3, DIAMONDS), n.TO_PLAY, at_least={DIAMONDS: 6}, force=Force.STOP)
        yield Row(PASS, "")
        return
    major: Strain = at.me.suits[-1]
    game, slam = 25 - at.partner.low, 33 - at.partner.low
    if at.partner.lengths[major] >= 3:
        return
    yield Row(bid(6, major), n.SLAM, slam, at_least={major: 6}, trumps=major)
    yield Row(bid(4, major), n.TO_PLAY, game + 1, slam - 1, {major: 6}, trumps=major)
    yield Row(
        bid(3, major), n.INVITATION, game - 1, game, {major: 6}, force=Force.INVITE, trumps=major
    )
    yield Row(bid(2, SPADES), n.INVITATION, game - 2, game - 1, {SPADES: 5}, force=Force.INVITE)
    yield Row(bid(4, HEARTS), n.TO_PLAY, game - 1, slam - 4, {SPADES: 5, HEARTS: 5})
    for suit in (suit for suit in reversed(FOUR_SUITS) if suit is not major):
        points = game if suit in MAJORS else game + 2
        yield Row(bid(3, suit), n.NEW_SUIT, points, at_least={suit: 4}, force=Force.GAME)
    yield from _raises(at)
    yield Row(PASS, n.TOO_WEAK, 0, game - 3)
