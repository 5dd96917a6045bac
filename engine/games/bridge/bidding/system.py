"""Which part of the table applies, the call that it gives a hand, and what a call means."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import chain

from msgspec.structs import replace

from engine.games.bridge.auction import BIDS, PASS, Call, bid, level_of, strain_of
from engine.games.bridge.bidding import competition, natural, notrump, openings, suits
from engine.games.bridge.bidding import names as n
from engine.games.bridge.bidding.hands import HEARTS, MAJORS, NT, Hand
from engine.games.bridge.bidding.table import SILENCE, Force, Row, Rows, Shown, Spot

Part = Callable[[Spot], Rows]

ANSWERS: dict[str, Part] = {
    n.STRONG_TWO: openings.over_two_clubs,
    n.PREEMPT: openings.over_a_preempt,
    n.STAYMAN: notrump.answering_stayman,
    n.TRANSFER: notrump.answering_a_transfer,
    n.MINOR_TRANSFER: notrump.answering_a_transfer,
    n.JACOBY: suits.answering_jacoby,
    n.FOURTH_SUIT: suits.answering_the_fourth_suit,
    n.TAKEOUT: competition.answering_a_double,
    n.MICHAELS: competition.answering_two_suits,
    n.UNUSUAL: competition.answering_two_suits,
    n.MINOR_ASK: competition.naming_the_minor,
    n.BLACKWOOD: natural.showing_aces,
    n.GERBER: natural.showing_aces,
    n.KING_ASK: natural.showing_kings,
    n.GAME_TRY: suits.answering_a_game_try,
    **dict.fromkeys(n.KINGS, natural.after_hearing_of_kings),
    n.QUANTITATIVE: natural.answering_a_slam_try,
    **dict.fromkeys(n.ACES, natural.after_hearing_of_aces),
}
"""By the name of partner's last call."""
SEQUELS: dict[str, Part] = {
    n.STRONG_TWO: openings.after_two_clubs,
    n.STAYMAN: notrump.after_stayman,
    n.TRANSFER: notrump.after_a_transfer,
    n.MINOR_TRANSFER: notrump.after_a_transfer,
    n.TAKEOUT: competition.after_doubling,
    n.MICHAELS: competition.after_two_suits,
    n.UNUSUAL: competition.after_two_suits,
}
"""By the name of one's own last call."""


def choose(calls: tuple[Call, ...], cards: Iterable[int], without: Collection[str] = ()) -> Call:
    """The first row that fits the hand, leaving out those with these names."""
    hand = Hand(cards)
    rows = chain.from_iterable(_rows(calls))
    fitting = (row for row in rows if row.name not in without and row.fits(hand))
    return next(fitting, SILENCE).call


@lru_cache(maxsize=512)
def meaning(calls: tuple[Call, ...]) -> Row:
    """What the last call shows. It depends on no hand, so anyone may be told."""
    call = calls[-1]
    in_each_part = ([row for row in part if row.call == call] for part in _rows(calls[:-1]))
    rows = next(filter(None, in_each_part), [])
    if not rows:
        return _unlisted(call)
    alike = [row for row in rows if row.name == rows[0].name]
    return replace(
        rows[0],
        low=max(0, min(row.low for row in alike)),
        high=max(row.high for row in alike),
        at_least={
            suit: least
            for suit in rows[0].at_least
            if (least := min(row.at_least.get(suit, 0) for row in alike))
        },
    )


def shown(calls: tuple[Call, ...]) -> tuple[Shown, ...]:
    """What each player has shown, starting with the one on turn."""
    players = [Shown() for _ in range(4)]
    for made in range(1, len(calls) + 1):
        players = [*players[1:], players[0].after(meaning(calls[:made]))]
    return tuple(players)


def _unlisted(call: Call) -> Row:
    """People make calls that the table lacks. A suit is taken to be a real one."""
    if call == bid(4, NT):
        return Row(call, n.BLACKWOOD, force=Force.ROUND)
    if call in BIDS and strain_of(call) is not NT:
        return Row(call, n.NATURAL, at_least={strain_of(call): 5})
    return SILENCE if call == PASS else Row(call, n.NO_AGREEMENT)


@lru_cache(maxsize=16)
def _rows(calls: tuple[Call, ...]) -> list[list[Row]]:
    """The legal rows of each part that applies, best first."""
    at = Spot(calls, shown(calls))
    parts: list[list[Row]] = []
    for part in _parts(at):
        earlier = {row.call: row for rows in parts for row in reversed(rows)}
        legal = (row for row in part(at) if row.call in at.legal)
        parts.append([row for row in legal if _may_share(earlier.get(row.call), row)])
    return parts


def _may_share(earlier: Row | None, row: Row) -> bool:
    """A call keeps its first meaning, unless it is a natural way to end or to obey a force."""
    if earlier is None:
        return True
    strain = strain_of(row.call)
    is_natural = strain in earlier.at_least or earlier.name in (n.NATURAL, n.TO_PLAY, n.SLAM)
    return is_natural and row.name in (n.TO_PLAY, n.SLAM, n.MINIMUM, n.COMPETING)


def _parts(at: Spot) -> Iterator[Part]:
    me, partner = at.me, at.partner
    if at.opener is None:
        yield openings.openings
        return
    if me.bids and me.bids[0].name == n.PREEMPT and partner.last.name not in ANSWERS:
        yield openings.after_a_preempt
    elif partner.last.name in ANSWERS and not (partner.last.name == n.PREEMPT and me.bids):
        yield ANSWERS[partner.last.name]
    elif me.last.name in SEQUELS and (partner.last.call != PASS or me.last.name == n.TAKEOUT):
        yield SEQUELS[me.last.name]
    elif partner.last.balanced and partner.last.name in (n.OPENING, n.OVERCALL):
        yield notrump.over_notrump if at.is_ours else notrump.over_notrump_and_an_overcall
    elif at.we_opened:
        yield from _when_we_opened(at)
    elif not me.bids and not partner.bids:
        yield competition.overcalls
    elif not me.bids and partner.last.name == n.OVERCALL:
        yield competition.answering_an_overcall
    elif not me.bids and partner.last.name == n.PENALTY and at.highest == bid(1, NT):
        yield competition.escaping_a_penalty_double
    yield natural.natural


def _when_we_opened(at: Spot) -> Iterator[Part]:
    me, partner = at.me, at.partner
    turns = len(me.bids), len(partner.bids)
    if level_of(at.opening) > 1 or strain_of(at.opening) is NT:
        asked = turns == (2, 2) and partner.bids[0].name == n.STAYMAN and me.suits == (HEARTS,)
        if asked and at.highest in (bid(2, NT), bid(3, NT)):
            yield notrump.correcting_to_spades
    elif turns == (0, 1) and partner.last.call == at.opening:
        yield suits.responses
    elif turns == (1, 0) and not at.is_ours:
        yield competition.reopening
    elif turns == (1, 1) and at.opener is me:
        response = partner.bids[0]
        if response.name in (n.NEW_SUIT, n.NEGATIVE, n.WAITING) or response.call == bid(1, NT):
            yield suits.rebids
        elif at.highest == response.call == at.opening + 5 and strain_of(at.opening) in MAJORS:
            yield suits.game_tries
    elif turns == (1, 2) and len(at.unbid) == 1 and not at.is_contested and me.suits:
        yield suits.fourth_suit
