"""A Bridge pair with habits: bidding up or down, doubling, psyching, stock leads and false claims.

Nothing plain can hold an auction, so the pair starts from `smart`'s system and card play.
"""

from engine.games.bridge import GAME
from engine.games.bridge import pieces as p
from engine.games.bridge.auction import DOUBLE, PASS, REDOUBLE, bid, level_of, strain_of
from engine.games.bridge.bidding import names, system
from engine.games.bridge.bidding.hands import ACE, FOUR_SUITS, NT, Hand
from engine.games.bridge.bidding.table import game_in
from engine.games.bridge.computer import smart
from engine.games.bridge.play.knowledge import by_suit
from engine.mechanics.tricks import HEIGHTS, side_of
from tests.bench.counters.family import Family

NEVER = 99


def cheapest(strain, auction):
    return next(
        (call for call in auction.legal() if level_of(call) and strain_of(call) is strain), None
    )


def openings(habits, hand, longest, chance):
    if hand.shape[0] >= habits.preempts_with:
        yield bid(min(4, hand.shape[0] - 4 + habits.preempts_higher), longest)
    if hand.points >= habits.opens_with:
        yield bid(1, longest)
    if chance.happens(habits.psyches):
        yield bid(1, NT)


def our_contract(habits, hand, partner, contract, auction):
    points, trumps = hand.playing_in(contract.strain) + partner.low, contract.strain
    if contract.doubled and points >= habits.redoubles_with:
        yield REDOUBLE
    if points >= habits.bids_slam_with:
        yield bid(6, trumps)
    if points >= habits.bids_game_with and auction.highest < game_in(trumps):
        yield bid(3, NT) if level_of(game_in(trumps)) == 5 else game_in(trumps)


def their_contract(habits, hand, partner, contract, auction):
    points = hand.points + partner.low
    trumps = hand.lengths[contract.strain] if contract.strain is not NT else 0
    defence = points + habits.a_trump_is_worth * trumps
    defence += habits.a_level_is_worth * (contract.level - 4)
    is_settled = auction.calls[-1] == PASS or auction.highest >= game_in(contract.strain)
    is_high = contract.level >= habits.doubles_from_level
    if is_settled and is_high and defence >= habits.doubles_with:
        yield DOUBLE
    fits = {suit: hand.lengths[suit] + partner.lengths[suit] for suit in FOUR_SUITS}
    suit = max(fits, key=fits.get)
    call = cheapest(suit, auction)
    if call and fits[suit] >= 8 and level_of(call) + 6 <= fits[suit] - habits.competes_short_by:
        yield call
    may_overcall = call and not partner.bids and hand.lengths[suit] >= 5 and level_of(call) <= 2
    if may_overcall and hand.points >= habits.overcalls_with:
        yield call


def next_call(habits, seen, chance):
    """Habits speak where the system would pass."""
    auction, cards = seen.view.auction, seen.view.hands[seen.seat]
    usual = system.choose(auction.calls, cards, habits.never_bids)
    if usual != PASS:
        return usual
    hand, partner, contract = Hand(cards), system.shown(auction.calls)[2], auction.contract()
    if contract is None:
        wishes = openings(habits, hand, max(FOUR_SUITS, key=hand.lengths.__getitem__), chance)
    elif side_of(contract.declarer) == side_of(seen.seat):
        wishes = our_contract(habits, hand, partner, contract, auction)
    else:
        wishes = their_contract(habits, hand, partner, contract, auction)
    return next((wish for wish in wishes if wish in auction.legal()), PASS)


def opening_lead(habits, view):
    suits, trumps = by_suit(view.hands[view.turn]), view.play.trumps
    plain = [cards for suit, cards in enumerate(suits) if cards and suit != trumps]
    leads = {
        "trump": suits[trumps][-1:] if trumps is not None else [],
        "ace": [cards[0] for cards in plain if HEIGHTS[cards[0]] == ACE],
        "shortest": [cards[0] for cards in sorted(plain, key=len)],
        "longest": [cards[-1] for cards in sorted(plain, key=len, reverse=True)],
    }
    habit = habits.leads_at_no_trumps if trumps is None else habits.leads_against_a_suit
    return next(iter(leads.get(habit, ())), None)


def play(habits, seen, chance):
    view = seen.view
    if view.play is None:
        return p.move_for(next_call(habits, seen, chance))
    if view.claim is not None:
        return p.PlayOn() if habits.refuses_claims else smart(seen, chance)
    if not view.play.played and (card := opening_lead(habits, view)) is not None:
        return p.Play(card)
    if view.may_claim and view.play.left == habits.claims_the_rest_at and seen.prompt.of(p.Claim):
        return p.Claim(view.play.left)
    return smart(seen, chance)


FAMILY = Family(
    GAME,
    players=4,
    teams=True,
    play=play,
    habits={
        "never_bids": ((), (names.PREEMPT,), (names.PENALTY,), (names.SLAM, names.BLACKWOOD)),
        "opens_with": (NEVER, 11, 9),
        "preempts_with": (NEVER, 7, 6),
        "preempts_higher": (0, 1),
        "psyches": (0, 0.2),
        "overcalls_with": (NEVER, 9, 5),
        "competes_short_by": (NEVER, 0, -1),
        # Its own points, and the fewest that partner has shown.
        "bids_game_with": (NEVER, 25, 23, 21),
        "bids_slam_with": (NEVER, 32, 30),
        "redoubles_with": (NEVER, 23),
        "doubles_with": (NEVER, 20, 16, 12, 0),
        "doubles_from_level": (3, 2, 4, 5),
        "a_trump_is_worth": (1, 0, 2),
        "a_level_is_worth": (2, 0, 4),
        "leads_at_no_trumps": (None, "longest", "ace", "shortest"),
        "leads_against_a_suit": (None, "trump", "ace", "shortest"),
        "claims_the_rest_at": (NEVER, 3, 7),
        "refuses_claims": (False, True),
    },
    starts=[
        {"doubles_with": 16},
        {"doubles_with": 0},
        {"bids_game_with": 23, "opens_with": 11},
        {"competes_short_by": 0, "preempts_with": 6, "overcalls_with": 9},
        {"psyches": 0.2, "claims_the_rest_at": 3},
    ],
    search_games=1000,
    fresh_games=600,
)
