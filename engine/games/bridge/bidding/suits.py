"""After an opening of one in a suit: the response, opener's rebid, and the fourth suit."""

from engine.games.bridge.auction import DOUBLE, PASS, REDOUBLE, Strain, bid, level_of, strain_of
from engine.games.bridge.bidding import names as n
from engine.games.bridge.bidding.hands import CLUBS, DIAMONDS, HEARTS, MAJORS, NT, SPADES, Hand
from engine.games.bridge.bidding.table import (
    Force,
    Row,
    Rows,
    Spot,
    Test,
    both,
    game_in,
    good,
    longest,
    stopping,
)


def responses(at: Spot) -> Rows:
    suit = strain_of(at.opening)
    if at.right.last.call == DOUBLE:
        yield from _over_a_double(at, suit)
    elif at.highest == bid(1, NT):
        yield Row(DOUBLE, n.PENALTY, 10)
        yield from _raises(at, suit)
        for new in at.unbid:
            yield Row(bid(2, new), n.TO_PLAY, 5, 9, {new: 6}, force=Force.STOP)
    elif at.is_contested:
        yield from _over_an_overcall(at, suit)
    else:
        yield from _uncontested(at, suit)
    yield Row(PASS, n.TOO_WEAK, 0, 9 if at.is_contested else 5)


def _uncontested(at: Spot, suit: Strain) -> Rows:
    for new in at.unbid:
        yield Row(at.jump(new), n.JUMP_SHIFT, 19, 37, {new: 5}, force=Force.GAME, when=longest(new))
    if suit in MAJORS:
        yield Row(bid(4, suit), n.PREEMPT, 4, 9, {suit: 5}, when=lambda hand: hand.shape[3] < 2)
        if not at.me.has_passed:
            yield Row(bid(2, NT), n.JACOBY, 13, 37, {suit: 4}, force=Force.GAME, trumps=suit)
        yield from _raises(at, suit)
    no_major = {major: 3 for major in at.unbid if major in MAJORS}
    if suit not in MAJORS and not at.me.has_passed:
        flat = no_major | ({DIAMONDS: 4} if suit is CLUBS else {})
        yield Row(bid(2, NT), n.NATURAL, 13, 15, {}, flat, balanced=True, force=Force.GAME)
        yield Row(bid(3, NT), n.NATURAL, 16, 18, {}, flat, balanced=True)
    yield from _new_suits(at, level=1)
    if suit in MAJORS:
        yield Row(bid(3, NT), n.NATURAL, 15, 17, at_most={suit: 2}, balanced=True)
    yield from _new_suits(at, level=2)
    if suit not in MAJORS:
        yield from _raises(at, suit)
    yield Row(bid(1, NT), n.NATURAL, 6, 10)
    for new in at.unbid:
        # With values and nothing else to say, a three-card minor must do.
        if new not in MAJORS:
            yield Row(at.cheapest(new), n.WAITING, 11, at_least={new: 3}, force=Force.ROUND)


def _raises(at: Spot, suit: Strain) -> Rows:
    support = {suit: 3 if suit in MAJORS else 4 if suit is DIAMONDS else 5}
    trumps = suit if suit in MAJORS else None
    most = 37 if at.me.has_passed else 12
    yield Row(bid(3, suit), n.LIMIT_RAISE, 10, most, support, force=Force.INVITE, trumps=trumps)
    yield Row(bid(2, suit), n.RAISE, 6, 9, support, trumps=trumps)


def _new_suits(at: Spot, level: int) -> Rows:
    """The longest suit first, and four-card suits from the lowest."""
    force = Force.NONE if at.me.has_passed else Force.GAME if level > 2 else Force.ROUND
    suits = [suit for suit in at.unbid if at.level(suit) == level]
    points = (6, 10, 12)[level - 1]
    for test in (_best_for_its_level, _any_length) if level == 1 else (_best_for_its_level,):
        for suit in suits:
            needs_five = level > 1 and (suit in MAJORS or level > 2)
            # With both majors unbid, a negative double shows four of one.
            needs_five |= at.highest == bid(1, HEARTS) and not at.is_ours
            cards = {suit: 5 if needs_five else 4}
            yield Row(bid(level, suit), n.NEW_SUIT, points, 37, cards, force=force, when=test(suit))


def _best_for_its_level(suit: Strain) -> Test:
    """A hand that can bid only once shows a major before a longer minor."""

    def test(hand: Hand) -> bool:
        hides_a_major = suit is DIAMONDS and hand.points < 10 and max(hand.lengths[HEARTS:]) >= 4
        return hand.is_longest(suit) and not hides_a_major

    return test


def _any_length(suit: Strain) -> Test:
    def test(hand: Hand) -> bool:
        if suit not in MAJORS:
            return max(hand.lengths[HEARTS:]) < 4 and hand.points >= 10
        is_better = hand.lengths[suit] >= hand.lengths[SPADES]
        return is_better and (hand.points < 13 or hand.lengths[CLUBS] < 5 or suit is HEARTS)

    return test


def _over_a_double(at: Spot, suit: Strain) -> Rows:
    support = {suit: 4 if suit in MAJORS else 5}
    if suit in MAJORS:
        yield Row(bid(4, suit), n.PREEMPT, 4, 9, {suit: 5})
    yield Row(bid(2, NT), n.JORDAN, 10, at_least=support, force=Force.ROUND)
    yield Row(REDOUBLE, n.STRENGTH, 10)
    yield Row(bid(3, suit), n.PREEMPT, 3, 8, support)
    if suit in MAJORS:
        yield Row(bid(2, suit), n.RAISE, 6, 10, {suit: 3}, trumps=suit)
    for new in at.unbid:
        yield Row(at.jump(new), n.PREEMPT, 3, 7, {new: 5 + at.level(new)}, when=good(new))
    yield from _new_suits(at, level=1)
    yield Row(bid(2, suit), n.RAISE, 6, 9, {suit: 4})
    for new in (new for new in at.unbid if at.level(new) == 2):
        yield Row(bid(2, new), n.LONG_SUIT, 6, 9, {new: 6})
    yield Row(bid(1, NT), n.NATURAL, 7, 9)


def _over_an_overcall(at: Spot, suit: Strain) -> Rows:
    support = {suit: 3 if suit in MAJORS else 4}
    cues = [at.cheapest(theirs) for theirs in at.theirs if at.level(theirs) < 4]
    strong_raises = [
        Row(c, n.CUE_RAISE, 13, 37, support, force=Force.GAME, trumps=suit) for c in cues
    ]
    if suit in MAJORS:
        yield Row(bid(4, suit), n.TO_PLAY, 4, 9, {suit: 5})
        yield from strong_raises[:1]
        yield from _raises(at, suit)
        yield Row(bid(4, suit), n.TO_PLAY, 12, 18, support, trumps=suit)
    for level in (1, 2, 3):
        yield from (row for row in _new_suits(at, level) if 5 in row.at_least.values())
    yield from _negative_doubles(at)
    yield from _new_suits(at, level=1)
    stopped = stopping(*at.theirs)
    yield Row(bid(3, NT), n.NATURAL, 13, 18, when=both(stopped, lambda hand: hand.shape[3] > 1))
    yield from _new_suits(at, level=2)
    yield Row(bid(2, NT), n.INVITATION, 11, 12, force=Force.INVITE, when=stopped)
    yield Row(bid(1, NT), n.NATURAL, 7, 10, balanced=True, when=stopped)
    yield from (*strong_raises[:1], *_raises(at, suit))
    yield Row(bid(2, suit), n.RAISE, 6, 10, support)


def _negative_doubles(at: Spot) -> Rows:
    """Up to two spades, a double shows the unbid majors, or with none of those the minors."""
    if at.highest > bid(2, SPADES):
        yield from (Row(DOUBLE, n.PENALTY, 10, when=good(suit)) for suit in at.theirs)
        return
    points = 6 if at.highest <= bid(1, SPADES) else 8
    majors = [suit for suit in at.unbid if suit in MAJORS]
    yield Row(
        DOUBLE, n.NEGATIVE, points, 37, dict.fromkeys(majors or at.unbid, 4), force=Force.ROUND
    )


def answering_jacoby(at: Spot) -> Rows:
    suit = strain_of(at.opening)
    for side in at.unbid:
        yield Row(bid(4, side), n.NEW_SUIT, at_least={side: 5}, force=Force.GAME, when=good(side))
    for side in at.unbid:
        yield Row(bid(3, side), n.SHORTNESS, at_most={side: 1}, force=Force.GAME)
    yield Row(bid(3, suit), n.MAXIMUM, 18, force=Force.GAME)
    yield Row(bid(3, NT), n.NATURAL, 15, 17, force=Force.ROUND)
    yield Row(bid(4, suit), n.MINIMUM, 12, 14)


def game_tries(at: Spot) -> Rows:
    """Partner has raised a major to two."""
    suit = strain_of(at.opening)

    def needs_help(side: Strain) -> Test:
        return lambda hand: hand.lengths[side] >= 4 and hand.lengths[suit] == 5

    yield Row(game_in(suit), n.TO_PLAY, 19, 26, trumps=suit)
    yield Row(bid(2, NT), n.INVITATION, 16, 18, balanced=True, force=Force.INVITE)
    for side in (side for side in at.unbid if at.cheapest(side) < bid(3, suit)):
        yield Row(
            at.cheapest(side),
            n.GAME_TRY,
            17,
            18,
            force=Force.ROUND,
            trumps=suit,
            when=needs_help(side),
        )


def answering_a_game_try(at: Spot) -> Rows:
    suit, side = strain_of(at.opening), strain_of(at.partner.last.call)
    yield Row(game_in(suit), n.TO_PLAY, 9, trumps=suit)
    yield Row(
        game_in(suit), n.TO_PLAY, 7, when=lambda hand: hand.lengths[side] < 2 or hand.is_fair(side)
    )
    yield Row(bid(3, suit), n.MINIMUM, force=Force.STOP)


def rebids(at: Spot) -> Rows:
    """Opener's second bid, when partner has bid a new suit or one no trump, or has doubled."""
    suit, response = strain_of(at.opening), at.partner.bids[-1]
    partners = [each for each in at.partner.suits if each is not suit]
    majors = [each for each in partners if each in MAJORS]
    is_free = at.right.last.call != PASS
    for major in majors:
        yield from _opener_raises(at, major)
    for partners_suit in partners if not (is_free or at.is_forced()) else ():
        yield Row(PASS, n.MINIMUM, 0, 12, {partners_suit: 3})
    if response.call == bid(1, NT):
        yield Row(bid(3, NT), n.TO_PLAY, 19, balanced=True)
        yield Row(bid(2, NT), n.INVITATION, 17, 18, balanced=True, force=Force.INVITE)
        yield Row(PASS, n.MINIMUM, 12, 16, balanced=True)
    stopped = stopping(*at.theirs)
    if at.level(NT) <= 2:
        yield Row(at.jump(NT), n.NATURAL, 18, 19, balanced=True, force=Force.INVITE, when=stopped)
    for new in (new for new in at.unbid if at.level(new) <= 2 and not _is_reverse(at, new)):
        yield Row(at.jump(new), n.JUMP_SHIFT, 19, at_least={new: 4}, force=Force.GAME)
    for new in (new for new in at.unbid if at.level(new) == 1):
        yield Row(bid(1, new), n.NEW_SUIT, 12, 18, {new: 4})
    if response.low >= 10 and at.level(NT) == 2:
        yield Row(bid(3, NT), n.NATURAL, 15, 19, balanced=True, when=stopped)
    if at.level(NT) <= 2 - is_free:
        yield Row(at.cheapest(NT), n.NATURAL, 12, 14, balanced=True, when=stopped)
    if suit in MAJORS:
        yield Row(game_in(suit), n.LONG_SUIT, 19, at_least={suit: 6})
    for new in (new for new in reversed(at.unbid) if _is_reverse(at, new) and at.level(new) <= 3):
        yield Row(at.cheapest(new), n.REVERSE, 16, 21, {suit: 5, new: 4}, force=Force.ROUND)
    if at.level(suit) == 2:
        yield Row(bid(3, suit), n.LONG_SUIT, 16, 18, {suit: 6}, force=Force.INVITE)
    for minor in (each for each in partners if each not in MAJORS):
        yield from _opener_raises(at, minor)
    for new in (
        new for new in reversed(at.unbid) if at.level(new) == 2 and not _is_reverse(at, new)
    ):
        force = Force.ROUND if response.low >= 10 else Force.NONE
        yield Row(
            bid(2, new),
            n.NEW_SUIT,
            12,
            18,
            {new: 4},
            {suit: 6},
            force=force,
            when=_not_minimum_with_six(suit, new),
        )
    if at.level(suit) <= 3:
        yield Row(at.cheapest(suit), n.LONG_SUIT, 10, 15 if at.level(suit) == 2 else 18, {suit: 6})
    yield Row(bid(3, NT), n.TO_PLAY, 19, when=stopped)
    if not is_free and response.call != bid(1, NT):
        yield from _with_nothing_more_to_show(at, suit, majors)


def _with_nothing_more_to_show(at: Spot, suit: Strain, partners_majors: list[Strain]) -> Rows:
    if at.partner.bids[-1].low >= 10:
        yield Row(at.cheapest(suit), n.LONG_SUIT, 10, 16, {suit: 5})
    for major in partners_majors:
        yield Row(at.cheapest(major), n.PREFERENCE, 10, 15, {major: 3})
    yield Row(at.cheapest(suit), n.MINIMUM, 10, 16, {suit: 5})
    yield Row(at.cheapest(NT), n.MINIMUM, 10, 16)


def _is_reverse(at: Spot, new: Strain) -> bool:
    """Partner could return to the first suit only at the three level."""
    return at.cheapest(new) > bid(2, strain_of(at.opening))


def _not_minimum_with_six(suit: Strain, new: Strain) -> Test:
    return lambda hand: (
        hand.lengths[suit] < 6 or hand.lengths[new] > 4 or hand.points > 13 or new in MAJORS
    )


def _opener_raises(at: Spot, suit: Strain) -> Rows:
    support = {suit: max(3, 8 - at.partner.lengths[suit])}
    trumps = suit if suit in MAJORS else None
    if suit in MAJORS:
        yield Row(game_in(suit), n.RAISE, min(19, 26 - at.partner.low), 37, support, trumps=suit)
    if level_of(at.jump(suit)) <= 3:
        yield Row(at.jump(suit), n.INVITATION, 16, 18, support, force=Force.INVITE, trumps=trumps)
    if at.level(suit) <= 3:
        yield Row(
            at.cheapest(suit), n.RAISE, 12, 15 if at.level(suit) < 3 else 18, support, trumps=trumps
        )


def fourth_suit(at: Spot) -> Rows:
    """With the values for game and no clear place to play, responder bids the last suit."""
    (suit,) = at.unbid

    def is_stuck(hand: Hand) -> bool:
        has_fit = any(hand.lengths[major] + at.partner.lengths[major] >= 8 for major in MAJORS)
        has_five = any(hand.lengths[major] == 5 for major in at.me.suits if major in MAJORS)
        return not has_fit and (has_five or not hand.stops([suit]))

    if at.level(suit) == 1:
        yield Row(at.cheapest(suit), n.NEW_SUIT, 6, at_least={suit: 4}, force=Force.ROUND)
    call = at.jump(suit) if at.level(suit) == 1 else at.cheapest(suit)
    if call < bid(3, NT):
        points = max(8, 24 - at.partner.low)
        yield Row(call, n.FOURTH_SUIT, points, force=Force.ROUND, when=is_stuck)


def answering_the_fourth_suit(at: Spot) -> Rows:
    fourth, first = strain_of(at.partner.last.call), at.partner.suits[0]
    if first in MAJORS:
        yield Row(
            at.jump(first), n.RAISE, 15, at_least={first: 3}, when=lambda hand: at.level(first) < 4
        )
        yield Row(at.cheapest(first), n.RAISE, at_least={first: 3})
    yield Row(bid(3, NT), n.NATURAL, 15 if at.level(NT) == 2 else 0, when=stopping(fourth))
    yield Row(bid(2, NT), n.NATURAL, 12, 14, when=stopping(fourth))
    yield Row(at.cheapest(fourth), n.RAISE, at_least={fourth: 4})
    for suit in reversed(at.me.suits):
        yield Row(at.cheapest(suit), n.LONG_SUIT, at_least={suit: max(5, at.me.lengths[suit] + 1)})
    yield Row(at.cheapest(first), n.PREFERENCE, at_least={first: 2})
