"""When the other side has opened: overcalls, takeout doubles, and the answers to them."""

from engine.games.bridge.auction import DOUBLE, PASS, REDOUBLE, Strain, bid, level_of, strain_of
from engine.games.bridge.bidding import names as n
from engine.games.bridge.bidding.hands import CLUBS, FOUR_SUITS, MAJORS, MINORS, NT, Hand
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

BORROWED_KING = 3
"""In the last seat a player bids with a king less, since partner is marked with something."""


def overcalls(at: Spot) -> Rows:
    if strain_of(at.opening) is NT or at.opening == bid(2, CLUBS):
        yield from _against_strength(at)
        return
    level, less = level_of(at.highest), BORROWED_KING * at.is_last_chance
    stopped = stopping(*at.theirs)
    if at.highest == at.opening and level <= 2 and at.theirs:
        yield from _two_suiters(at, at.theirs[0])
    if at.level(NT) == 1:
        yield Row(
            bid(1, NT), n.OVERCALL, 15 - less, 18 - less - bool(less), balanced=True, when=stopped
        )
    elif at.level(NT) == 2 and at.highest == at.opening:
        yield Row(bid(2, NT), n.OVERCALL, 15, 19, balanced=True, when=stopped)
    elif at.highest == at.opening:
        yield Row(
            bid(3, NT),
            n.TO_PLAY,
            16,
            22,
            when=both(stopped, lambda hand: max(hand.lengths[2:]) < 5),
        )
    for suit in reversed(at.unbid):
        if not at.is_last_chance and level_of(at.opening) == 1:
            for height in range(4, at.level(suit), -1):
                yield Row(bid(height, suit), n.PREEMPT, 5, 10, {suit: height + 4}, when=fair(suit))
    for suit in (suit for suit in reversed(at.unbid) if at.cheapest(suit) <= game_in(suit)):
        call, points = at.cheapest(suit), (8, 11, 13, 14, 16)[at.level(suit) - 1] - less
        best = longest(suit)
        yield Row(
            call,
            n.OVERCALL,
            points,
            17,
            {suit: 5 + (at.level(suit) > 2)},
            when=both(best, fair(suit)),
        )
        yield Row(call, n.OVERCALL, points - 2, 17, {suit: 6}, when=both(best, good(suit)))
    if at.highest < bid(3, NT) or (level == 4 and at.highest == at.opening):
        yield from takeout_doubles(at, max(12, 11 + level) - less - (len(at.theirs) == 2))
    for suit in (suit for suit in reversed(at.unbid) if at.level(suit) <= 3):
        points = 8 + 3 * at.level(suit) - less
        yield Row(at.cheapest(suit), n.OVERCALL, points, 17, {suit: 5}, when=longest(suit))
    if level <= 4:
        yield Row(DOUBLE, n.STRONG_DOUBLE, 18 - less)
    yield Row(PASS, "", 0, 17)


def takeout_doubles(at: Spot, points: int) -> Rows:
    support = dict.fromkeys(at.unbid, 3 if len(at.unbid) != 2 or at.me.bids else 4)
    short = dict.fromkeys(at.theirs, 2 if len(at.theirs) == 1 else 3)

    def with_shortness(hand: Hand) -> int:
        return hand.points + any(hand.lengths[suit] < 2 for suit in at.theirs)

    if at.theirs:
        yield Row(
            DOUBLE, n.TAKEOUT, points, 37, support, short, force=Force.ROUND, count=with_shortness
        )


def _against_strength(at: Spot) -> Rows:
    if at.highest == bid(1, NT) and not at.is_last_chance:
        yield Row(DOUBLE, n.PENALTY, 15)
    if at.right.last.name in (n.STAYMAN, n.TRANSFER):
        named = strain_of(at.highest)
        yield Row(DOUBLE, n.FOR_THE_LEAD, at_least={named: 5}, when=good(named))
    for suit in (suit for suit in reversed(at.unbid) if at.level(suit) <= 3):
        if at.level(suit) == 2:
            yield Row(bid(3, suit), n.PREEMPT, 5, 11, {suit: 7}, when=fair(suit))
        yield Row(
            at.cheapest(suit), n.OVERCALL, 3 + 3 * at.level(suit), 17, {suit: 6}, when=fair(suit)
        )
        if at.level(suit) == 2:
            yield Row(
                bid(2, suit),
                n.OVERCALL,
                10,
                17,
                {suit: 5},
                when=both(good(suit), lambda hand: not hand.is_balanced),
            )


def _two_suiters(at: Spot, theirs: Strain) -> Rows:
    points = 7 if at.level(theirs) == 2 else 10
    majors = {suit: 5 for suit in MAJORS if suit is not theirs}
    yield Row(
        at.cheapest(theirs),
        n.MICHAELS,
        points,
        37,
        majors,
        force=Force.ROUND,
        when=lambda hand: hand.shape[1] >= 5,
    )
    if level_of(at.opening) == 1 and not at.is_last_chance:
        lowest = dict.fromkeys(at.unbid[:2], 5)
        yield Row(bid(2, NT), n.UNUSUAL, 7, at_least=lowest, force=Force.ROUND)
    elif at.highest == at.opening and level_of(at.opening) == 1:
        yield Row(bid(2, NT), n.OVERCALL, 19, 21, balanced=True, when=stopping(theirs))


def _preferring(suit: Strain, among: tuple[Strain, ...]) -> Test:
    """The longest of these, but a major of four cards before a minor of five."""

    def test(hand: Hand) -> bool:
        def worth(each: Strain) -> float:
            length = hand.lengths[each]
            return (
                length
                + 1.5 * (each in MAJORS and length >= 4)
                + (each if length >= 4 else -each) / 10
            )

        return max(among, key=worth) is suit

    return test


def answering_a_double(at: Spot) -> Rows:
    suits = tuple(suit for suit in FOUR_SUITS if suit not in at.theirs)
    stopped, is_forced = stopping(*at.theirs), at.right.last.call in (PASS, REDOUBLE)
    more = max(0, 12 - at.partner.low)
    for theirs in at.theirs if at.is_forced() else ():
        yield Row(
            PASS,
            n.PENALTY,
            7,
            at_least={theirs: 5 if level_of(at.highest) < 3 else 4},
            when=good(theirs),
        )
    for major in (suit for suit in suits if suit in MAJORS):
        cards = 5 if at.level(major) < 3 else 4
        yield Row(
            game_in(major), n.TO_PLAY, 12 + more, 18, {major: cards}, when=_preferring(major, suits)
        )
    yield Row(
        bid(3, NT),
        n.TO_PLAY,
        13 + more,
        18,
        at_most={s: 3 for s in suits if s in MAJORS},
        when=stopped,
    )
    for theirs in (suit for suit in at.theirs if at.level(suit) <= 3):
        yield Row(at.cheapest(theirs), n.CUE_BID, 13 + more, force=Force.ROUND)
    for suit in reversed(suits):
        best = _preferring(suit, suits)
        if suit is max(set(suits) - set(MAJORS), default=None):
            yield from _notrump_answers(at, suits)
        if at.jump(suit) <= min(game_in(suit), bid(4, MAJORS[1])) and (
            suit in MAJORS or at.level(suit) < 3
        ):
            yield Row(
                at.jump(suit),
                n.INVITATION,
                9 + more,
                12 + more,
                {suit: 4},
                force=Force.INVITE,
                when=best,
            )
        if is_forced:
            yield Row(at.cheapest(suit), n.AS_ASKED, 0, 9 + more, {suit: 4}, when=best)
        elif at.level(suit) <= 3:
            yield Row(at.cheapest(suit), n.COMPETING, 4 + at.level(suit), 11, {suit: 4}, when=best)
    for suit in suits if is_forced else ():
        yield Row(at.cheapest(suit), n.MINIMUM, when=_preferring(suit, suits))


def _notrump_answers(at: Spot, suits: tuple[Strain, ...]) -> Rows:
    no_major = {suit: 3 for suit in suits if suit in MAJORS}
    stopped = stopping(*at.theirs)
    yield Row(bid(2, NT), n.INVITATION, 11, 12, at_most=no_major, force=Force.INVITE, when=stopped)
    yield Row(bid(1, NT), n.NATURAL, 6, 10, at_most=no_major, when=stopped)


def after_doubling(at: Spot) -> Rows:
    """Partner may have been made to bid with nothing, so going on shows extra."""
    if at.partner.low >= 9 or len(at.me.bids) > 1:
        return
    for suit in at.partner.last.at_least.keys() - set(at.theirs):
        level = at.level(suit)
        if suit in MAJORS:
            yield Row(
                game_in(suit), n.TO_PLAY, 25 - max(2, at.partner.low), 37, {suit: 4}, trumps=suit
            )
        if suit not in MAJORS and level >= 3:
            yield Row(
                game_in(suit),
                n.TO_PLAY,
                23,
                37,
                {suit: 4},
                trumps=suit,
                when=lambda hand: not hand.stops(at.theirs),
            )
        if suit not in MAJORS and at.level(NT) == 1:
            yield Row(bid(1, NT), n.NATURAL, 18, 20, balanced=True, when=stopping(*at.theirs))
        if level == 2:
            yield Row(at.jump(suit), n.INVITATION, 19, 22, {suit: 4}, force=Force.INVITE)
        if level <= 3:
            yield Row(at.cheapest(suit), n.RAISE, 16, 18 if level == 2 else 22, {suit: 4})
    for suit in (
        suit for suit in reversed(FOUR_SUITS) if suit not in at.theirs and at.level(suit) <= 3
    ):
        yield Row(at.jump(suit), n.LONG_SUIT, 21, at_least={suit: 6}, force=Force.INVITE)
        yield Row(at.cheapest(suit), n.STRONG_DOUBLE, 17, 21, {suit: 5}, when=longest(suit))
    stopped = stopping(*at.theirs)
    yield Row(bid(3, NT), n.TO_PLAY, 23, when=stopped)
    if at.level(NT) == 1:
        yield Row(bid(2, NT), n.NATURAL, 21, 22, balanced=True, when=stopped)
    if at.level(NT) <= 2:
        yield Row(at.cheapest(NT), n.NATURAL, 18, 22, balanced=True, when=stopped)
    for theirs in (suit for suit in at.theirs if at.level(suit) <= 3):
        yield Row(at.cheapest(theirs), n.CUE_BID, 21, force=Force.ROUND)
    yield from takeout_doubles(at, 17) if level_of(at.highest) <= 3 else ()
    yield Row(PASS, n.MINIMUM, 0, 17)


def answering_an_overcall(at: Spot) -> Rows:
    suit, stopped = at.partner.suits[0], stopping(*at.theirs)
    more = 8 - at.partner.low
    if suit in MAJORS:
        yield Row(game_in(suit), n.TO_PLAY, 0, 10, {suit: 5})
    for theirs in (theirs for theirs in at.theirs if at.cheapest(theirs) < bid(3, suit)):
        yield Row(
            at.cheapest(theirs),
            n.CUE_RAISE,
            11 + max(0, more),
            37,
            {suit: 3},
            force=Force.ROUND,
            trumps=suit,
        )
    if suit in MAJORS:
        yield Row(game_in(suit), n.TO_PLAY, 16 + more, 24, {suit: 3}, trumps=suit)
    if at.level(suit) == 2:
        yield Row(bid(3, suit), n.PREEMPT, 3, 7, {suit: 4})
    if at.level(suit) <= 3:
        yield Row(at.cheapest(suit), n.RAISE, 2 + 2 * at.level(suit), 12, {suit: 3}, trumps=suit)
    for new in (new for new in reversed(at.unbid) if at.level(new) <= 3):
        points = 6 + 2 * at.level(new)
        yield Row(
            at.cheapest(new), n.NEW_SUIT, points, 17, {new: 5}, when=both(longest(new), fair(new))
        )
    yield Row(bid(3, NT), n.TO_PLAY, 16 + more, 22, when=stopped)
    yield Row(bid(2, NT), n.INVITATION, 13 + more, 15 + more, force=Force.INVITE, when=stopped)
    yield Row(bid(1, NT), n.NATURAL, 8, 12, when=stopped)


def answering_two_suits(at: Spot) -> Rows:
    suits, is_forced = at.partner.suits, at.is_forced()
    for suit in reversed(suits):
        best = _preferring(suit, suits)
        if suit in MAJORS:
            yield Row(game_in(suit), n.TO_PLAY, 14, 37, {suit: 3}, trumps=suit, when=best)
            yield Row(game_in(suit), n.TO_PLAY, at_least={suit: 5}, when=best)
        if at.level(suit) == 2:
            yield Row(bid(3, suit), n.PREEMPT, at_least={suit: 4}, when=best)
        if at.level(suit) <= 3 or is_forced:
            yield Row(at.cheapest(suit), n.PREFERENCE, at_least={suit: 3}, when=best)
    if is_forced and len(suits) == 1:
        yield Row(
            at.cheapest(NT), n.MINOR_ASK, force=Force.ROUND, when=lambda hand: at.level(NT) == 2
        )
    elif len(suits) == 1:
        yield Row(bid(4, NT), n.MINOR_ASK, 12, at_least=dict.fromkeys(MINORS, 4), force=Force.ROUND)
    for suit in suits if is_forced else ():
        yield Row(at.cheapest(suit), n.MINIMUM, when=_preferring(suit, suits))


def escaping_a_penalty_double(at: Spot) -> Rows:
    """Partner has doubled one no trump. Only a very weak hand with a long suit runs."""
    for suit in reversed(FOUR_SUITS):
        yield Row(bid(2, suit), n.TO_PLAY, 0, 4, {suit: 5}, force=Force.STOP, when=longest(suit))
    if at.right.last.call == PASS:
        yield Row(PASS, "")


def after_two_suits(at: Spot) -> Rows:
    """Partner has chosen a suit, perhaps with nothing."""
    for suit in at.partner.last.at_least:
        if suit in MAJORS:
            yield Row(
                game_in(suit), n.TO_PLAY, 18 - at.partner.lengths[suit] // 2, at_least={suit: 5}
            )
        if at.level(suit) == 3:
            yield Row(bid(3, suit), n.INVITATION, 15, at_least={suit: 5}, force=Force.INVITE)
    if not at.is_forced():
        yield Row(PASS, "")


def naming_the_minor(at: Spot) -> Rows:
    for minor in MINORS:
        if at.level(minor) == 3:
            yield Row(bid(4, minor), n.MAXIMUM, 16, at_least={minor: 5}, force=Force.INVITE)
        yield Row(
            at.cheapest(minor),
            n.AS_ASKED,
            0,
            15 if at.level(minor) == 3 else 37,
            {minor: 5},
            force=Force.STOP,
        )


def reopening(at: Spot) -> Rows:
    """Opener's second turn, when partner has not bid."""
    suit, more = strain_of(at.opening), 0 if at.is_last_chance else 3
    if level_of(at.highest) <= 2 + at.is_last_chance:
        yield from takeout_doubles(at, 12 + more + 3 * (level_of(at.highest) > 2))
    if at.level(NT) <= 2:
        yield Row(at.cheapest(NT), n.NATURAL, 18, 19, balanced=True, when=stopping(*at.theirs))
    if at.level(suit) == 2:
        yield Row(bid(3, suit), n.LONG_SUIT, 17, at_least={suit: 6}, force=Force.INVITE)
    for new in (new for new in reversed(at.unbid) if at.level(new) <= 3):
        is_cheap = at.cheapest(new) < bid(2, suit)
        yield Row(
            at.cheapest(new),
            n.NEW_SUIT,
            12 + more if is_cheap else 16,
            21,
            {suit: 5, new: 4 if is_cheap else 5},
        )
    if at.level(suit) <= 3:
        yield Row(at.cheapest(suit), n.LONG_SUIT, 6 + 3 * at.level(suit), 21, {suit: 6})
    if level_of(at.highest) <= 3:
        yield Row(DOUBLE, n.STRONG_DOUBLE, 19)
    yield Row(PASS, "")
