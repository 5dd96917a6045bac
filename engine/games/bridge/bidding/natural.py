"""Every later bid: add partner's points to yours, and find the level and the strain."""

from collections.abc import Iterator

from engine.games.bridge.auction import BIDS, DOUBLE, PASS, Strain, bid, level_of, strain_of
from engine.games.bridge.bidding import names as n
from engine.games.bridge.bidding.hands import ACE, FOUR_SUITS, KING, MAJORS, NT, Hand
from engine.games.bridge.bidding.table import Force, Row, Rows, Spot, Test, game_in, stopping

FIT = 8
GAME, MINOR_GAME, SLAM, GRAND_SLAM = 25, 28, 33, 37


def _fits(at: Spot) -> Iterator[tuple[Strain, dict[Strain, int]]]:
    """Each suit that could be trumps, majors first, with the cards that this hand needs."""
    for suit in reversed(FOUR_SUITS):
        if suit not in at.theirs or suit in (*at.partner.suits, *at.me.suits):
            yield suit, {suit: min(7, FIT - at.partner.lengths[suit])}


def _agreed(at: Spot) -> Strain | None:
    together = {s: at.me.lengths[s] + at.partner.lengths[s] for s in reversed(FOUR_SUITS)}
    return next((suit for suit, cards in together.items() if cards >= FIT), None)


def _aces(*counts: int) -> Test:
    return lambda hand: hand.count(ACE) in counts


def _kings(*counts: int) -> Test:
    return lambda hand: hand.count(KING) in counts


def showing_kings(at: Spot) -> Rows:
    for steps, name in enumerate(n.KINGS):
        yield Row(at.partner.last.call + 1 + steps, name, when=_kings(steps, steps + 4))


def after_hearing_of_kings(at: Spot) -> Rows:
    every_king = _kings(4 - n.KINGS.index(at.partner.last.name))
    for strain, cards in (*_fits(at), (NT, {})):
        yield Row(bid(7, strain), n.SLAM, at_least=cards, force=Force.STOP, when=every_king)
        small = PASS if at.highest == bid(6, strain) else bid(6, strain)
        yield Row(small, n.SLAM, at_least=cards, force=Force.STOP)


def showing_aces(at: Spot) -> Rows:
    for steps, name in enumerate(n.ACES):
        yield Row(at.partner.last.call + 1 + steps, name, when=_aces(steps, steps + 4))


def after_hearing_of_aces(at: Spot) -> Rows:
    shown = n.ACES.index(at.partner.last.name)
    enough = _aces(*range(3 - shown, 5))
    again = at.me.last.call + 5
    points = GRAND_SLAM - at.partner.low - 2
    yield Row(again, n.KING_ASK, points, points + 1, force=Force.ROUND, when=_aces(4 - shown))
    for suit, cards in _fits(at):
        yield Row(
            bid(7, suit),
            n.SLAM,
            GRAND_SLAM - at.partner.low,
            37,
            cards,
            force=Force.STOP,
            when=_aces(4 - shown),
        )
        yield Row(bid(6, suit), n.SLAM, at_least=cards, force=Force.STOP, when=enough)
        stop = PASS if strain_of(at.highest) is suit else at.cheapest(suit)
        yield Row(stop, n.TO_PLAY, at_least=cards, force=Force.STOP)
    yield Row(bid(6, NT), n.SLAM, force=Force.STOP, when=enough)
    yield Row(at.cheapest(NT), n.TO_PLAY, force=Force.STOP)


def answering_a_slam_try(at: Spot) -> Rows:
    points = min(SLAM - at.partner.low, (at.me.low + at.me.high + 1) // 2)
    for suit in (suit for suit in at.partner.suits if suit in MAJORS):
        cards = {suit: FIT - at.partner.lengths[suit]}
        yield Row(bid(6, suit), n.SLAM, points, at_least=cards, force=Force.STOP)
        yield Row(at.cheapest(suit), n.MINIMUM, at_least=cards, force=Force.STOP)
    yield Row(bid(6, NT), n.SLAM, points, force=Force.STOP)
    yield Row(PASS, n.MINIMUM)


def natural(at: Spot) -> Rows:
    is_settled = at.partner.last.force is Force.STOP and at.is_ours
    if at.partner.bids and not is_settled:
        yield from _slams(at)
        if at.is_below_game or not at.is_ours:
            yield from _games(at)
            yield from _invitations(at)
            yield from _part_scores(at)
        elif at.highest == bid(3, NT):
            yield from (
                row for row in _major_games(at, 0) if at.partner.lengths[strain_of(row.call)] >= 4
            )
    yield from _penalty_doubles(at)
    if at.is_forced():
        yield from _when_forced(at)


def _slams(at: Spot) -> Rows:
    points = SLAM - at.partner.low
    if level_of(at.highest) >= 6 or points > at.me.high + 3 or at.me.last.name in n.ACES:
        return
    is_notrump = strain_of(at.partner.bids[-1].call) is NT and at.partner.bids[-1].name != n.JACOBY
    for suit, cards in _fits(at):
        if at.partner.lengths[suit] >= 2:
            if at.highest < bid(4, NT) and not is_notrump:
                yield Row(
                    bid(4, NT),
                    n.BLACKWOOD,
                    points,
                    force=Force.ROUND,
                    trumps=suit,
                    when=_holding(cards),
                )
            yield Row(bid(6, suit), n.SLAM, points, at_least=cards, trumps=suit)
    if is_notrump or not at.is_below_game:
        yield Row(bid(7, NT), n.SLAM, GRAND_SLAM - at.partner.low)
        yield Row(bid(6, NT), n.SLAM, points)
    if is_notrump and at.partner.high - at.partner.low <= 3:
        yield Row(bid(4, NT), n.QUANTITATIVE, SLAM - at.partner.high, points - 1, balanced=True)


def _holding(cards: dict[Strain, int]) -> Test:
    return lambda hand: all(hand.lengths[suit] >= least for suit, least in cards.items())


def _needed(at: Spot, total: int) -> int:
    """An invitation is accepted with a point less."""
    return max(0, total - at.partner.low - (at.partner.last.force is Force.INVITE))


def _major_games(at: Spot, points: int) -> Rows:
    for suit, cards in _fits(at):
        if suit in MAJORS:
            alone = 2 * (at.partner.lengths[suit] < 3 and points > 0)
            yield Row(
                game_in(suit),
                n.TO_PLAY,
                points + alone,
                max(points, SLAM - at.partner.low),
                cards,
                trumps=suit,
            )


def _unguarded(at: Spot) -> tuple[Strain, ...]:
    """The suits that this hand must stop, to bid no trumps."""
    if any(row.call in BIDS and strain_of(row.call) is NT for row in at.partner.bids):
        return ()
    return at.theirs or at.unbid[: len(at.unbid) == 1]


def _games(at: Spot) -> Rows:
    points = 0 if at.must_reach_game else _needed(at, GAME)
    if points > at.me.high + 3:
        return
    yield from _major_games(at, points)
    if _agreed(at) in MAJORS:
        return
    is_limited = at.me.high - at.me.low <= 5
    for suit in reversed(at.unbid) if not is_limited else ():
        if at.cheapest(suit) < bid(3, NT):
            cards = {suit: 4 if suit in MAJORS and at.level(suit) < 3 else 5}
            yield Row(at.cheapest(suit), n.NEW_SUIT, points, at_least=cards, force=Force.ROUND)
    for suit in (suit for suit in at.me.suits if suit in MAJORS and at.level(suit) <= 3):
        if at.must_reach_game:
            yield Row(
                at.cheapest(suit), n.LONG_SUIT, at_least={suit: max(6, at.me.lengths[suit] + 1)}
            )
        elif points:
            yield Row(game_in(suit), n.TO_PLAY, points + 1, at_least={suit: 6})
    unguarded = _unguarded(at)
    yield Row(
        bid(3, NT),
        n.TO_PLAY,
        points,
        max(points, SLAM - at.partner.low),
        trumps=NT,
        when=stopping(*unguarded),
    )
    for suit in (suit for suit in MAJORS if at.partner.lengths[suit] >= 6):
        yield Row(game_in(suit), n.TO_PLAY, points, at_least={suit: 1})
    for suit, cards in _fits(at):
        if suit not in MAJORS:
            yield Row(game_in(suit), n.TO_PLAY, _needed(at, MINOR_GAME), 37, cards, trumps=suit)
    may_cue = not is_limited and at.partner.last.name != n.CUE_BID
    for suit in (suit for suit in at.theirs if at.cheapest(suit) < bid(3, NT) and may_cue):
        yield Row(at.cheapest(suit), n.CUE_BID, points, force=Force.ROUND)
    for suit, cards in _fits(at):
        if (
            suit not in MAJORS
            and at.partner.lengths[suit] >= 4
            and at.level(suit) == 4
            and not is_limited
        ):
            yield Row(bid(4, suit), n.INVITATION, points, at_least=cards, force=Force.INVITE)


def _invitations(at: Spot) -> Rows:
    if at.partner.last.force is Force.INVITE or at.must_reach_game:
        return
    most = GAME - at.partner.low - 1
    least = max(
        most - 1, GAME - at.partner.high + (at.partner.high - at.partner.low > 2), at.me.low + 1
    )
    if least > most:
        return
    invitations = {}
    for suit, cards in _fits(at):
        if suit in at.me.suits and at.partner.lengths[suit] < 2:
            cards = {suit: 6}
        # Under pressure, a bid that is not a jump only competes.
        if at.is_ours or at.level(suit) < 3:
            trumps = suit if suit in MAJORS and at.partner.lengths[suit] > 2 else None
            invitations[suit] = Row(
                bid(3, suit), n.INVITATION, least, most, cards, force=Force.INVITE, trumps=trumps
            )
    yield from (row for suit, row in invitations.items() if suit in MAJORS)
    if _agreed(at) not in MAJORS:
        unguarded = _unguarded(at)
        yield Row(
            bid(2, NT),
            n.INVITATION,
            least,
            most + 1,
            force=Force.INVITE,
            when=stopping(*unguarded),
        )
        yield from (row for suit, row in invitations.items() if suit not in MAJORS)


def _part_scores(at: Spot) -> Rows:
    current = strain_of(at.highest) if at.is_ours else None
    most = max(at.me.low, GAME - at.partner.low - 3)
    for suit, cards in _fits(at):
        if not at.is_ours and at.level(suit) <= 3 and at.partner.lengths[suit] >= 3:
            # Compete for as many tricks as the side has trumps.
            trumps = {suit: max(2, max(FIT, at.level(suit) + 6) - at.partner.lengths[suit])}
            yield Row(
                at.cheapest(suit),
                n.COMPETING,
                17 - at.partner.low,
                37,
                trumps,
                force=Force.STOP,
                trumps=suit,
            )
        elif current not in (None, suit) and suit in MAJORS and at.level(suit) <= 3:
            if at.partner.lengths[suit] >= 4:
                yield Row(at.cheapest(suit), n.PREFERENCE, at_least=cards)
        elif current is suit and at.level(suit) == 2 and at.partner.high > 15:
            yield Row(bid(2, suit), n.RAISE, 7, most, cards)
    if current is not None and current is _agreed(at):
        return
    for suit in (suit for suit in at.unbid if at.level(suit) == 1):
        yield Row(bid(1, suit), n.NEW_SUIT, 6, at_least={suit: 4}, force=Force.ROUND)
    for suit in (suit for suit in at.me.suits if suit is not current and at.level(suit) <= 2):
        yield Row(at.cheapest(suit), n.LONG_SUIT, 0, most, {suit: max(6, at.me.lengths[suit] + 1)})
    if current is not NT:
        yield Row(bid(1, NT), n.NATURAL, 6, most, when=stopping(*at.theirs))
    if len(at.partner.suits) == 2 and current is at.partner.suits[1]:
        first = at.partner.suits[0]
        if at.level(first) <= 3:
            yield Row(
                at.cheapest(first),
                n.PREFERENCE,
                0,
                most,
                {first: 2},
                when=_no_shorter(first, current),
            )


def _no_shorter(suit: Strain, other: Strain) -> Test:
    return lambda hand: hand.lengths[suit] >= hand.lengths[other]


def _penalty_doubles(at: Spot) -> Rows:
    suit, level = strain_of(at.highest), level_of(at.highest)

    def has_trump_tricks(hand: Hand) -> bool:
        return suit is not NT and hand.lengths[suit] >= 4 and hand.is_fair(suit)

    if level >= 2 and at.partner.bids:
        yield Row(DOUBLE, n.PENALTY, 20 - at.partner.low, force=Force.STOP, when=has_trump_tricks)
    if level >= 4:
        yield Row(DOUBLE, n.PENALTY, 23 - at.partner.low, force=Force.STOP)


def _when_forced(at: Spot) -> Rows:
    agreed = _agreed(at)
    if agreed is not None:
        yield Row(at.cheapest(agreed), n.MINIMUM)
    for suit, cards in _fits(at):
        if at.partner.lengths[suit] >= 3:
            yield Row(at.cheapest(suit), n.MINIMUM, at_least=cards)
    for suit in at.me.suits:
        yield Row(at.cheapest(suit), n.MINIMUM, at_least={suit: max(5, at.me.lengths[suit] + 1)})
    if at.level(NT) <= 3:
        yield Row(at.cheapest(NT), n.MINIMUM)
    for suit in at.partner.suits[:1] or at.me.suits[:1]:
        yield Row(at.cheapest(suit), n.MINIMUM)
