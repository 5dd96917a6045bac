"""A plain Spades pair: ways to count a hand, when to bid nil, and when to set or to bag a rival.

It knows the card play that `smart` knows, and its habits say what to use that for.
"""

from engine.cards import Suit
from engine.games.spades import GAME
from engine.games.spades import pieces as p
from engine.games.spades.card_play import CardPlay
from engine.games.spades.hands import (
    ACE,
    KING,
    QUEEN,
    SIDE_SUITS,
    heights,
    highest,
    likely_tricks,
    lowest,
    nil_safety,
)
from engine.games.spades.scoring import TRICK_POINTS
from engine.mechanics.tricks import TRICKS, of_suit, partner_of
from tests.bench.counters.family import Family

NEVER, ALWAYS = -99, 99


def counted(habits, hand):
    """Honours and long spades, as players count them at the table."""
    spades = heights(hand, Suit.SPADES)
    tricks = sum(height >= QUEEN for height in spades) + max(0, len(spades) - 3)
    for held in (heights(hand, suit) for suit in SIDE_SUITS):
        tricks += (ACE in held) + habits.a_king * (KING in held) + habits.a_queen * (QUEEN in held)
        tricks += habits.a_short_suit * (len(held) < 2 <= len(spades))
    return tricks


def bid(habits, seen):
    view = seen.view
    own, theirs = view.standings[seen.seat % 2], view.standings[1 - seen.seat % 2]
    partner, others = view.bids[partner_of(seen.seat)], [b for b in view.bids if b is not None]
    behind, goal = (theirs.points - own.points) / 100, view.options.points

    wanted = habits.nil_from - habits.nil_sooner_behind * behind
    if partner is not None:
        wanted -= habits.nil_sooner_with_cover * (partner - 3)
    if partner != p.NIL and nil_safety(view.hand) > wanted:
        return p.Bid(p.NIL)

    tricks = likely_tricks(view.hand) if habits.weighs_shape else counted(habits, view.hand)
    tricks += habits.adds + habits.adds_behind * behind + habits.adds_over_nil * (p.NIL in others)
    tricks += habits.adds_near_bags * (own.bags >= 7)
    if len(others) == 3:
        tricks += habits.fills_the_table * (habits.table_total - sum(others) - tricks)
    if partner is not None:
        to_win = (goal - own.points) / TRICK_POINTS - partner
        if 0 < to_win - tricks <= habits.stretches_to_win:
            tricks = to_win + 0.49
    return p.Bid(max(1, min(round(tricks), TRICKS - (partner or 0))))


class Play(CardPlay):
    def __init__(self, habits, seen):
        super().__init__(seen)
        self.habits = habits

    def wants_tricks(self):
        view, habits = self.view, self.habits
        if self.needs > (self.sure_tricks() if habits.counts_sure_spades else 0):
            return True
        theirs = view.needs(self.rivals[0])
        if not 0 < theirs <= view.tricks.left:
            return habits.takes_every_trick
        bags = view.standings[self.seat % 2].bags - min(0, self.needs)
        spare = view.tricks.left - theirs - max(0, self.needs)
        return spare <= (habits.sets_with_spare if bags < 7 else habits.sets_near_bags_with_spare)

    def attack(self, rival):
        return super().attack(rival) if self.habits.attacks_nil else None

    def can_spare(self, tricks):
        return super().can_spare(tricks + self.habits.own_bid_before_nil)

    def lead_to_win(self):
        spades = of_suit(self.cards, Suit.SPADES)
        if len(spades) >= self.habits.draws_trumps_with:
            return lowest(spades) if self.above(highest(spades)) else highest(spades)
        singletons = [card for card in self.cards if self.length(card) == 1 and card not in spades]
        if singletons and self.habits.leads_singletons and of_suit(self.view.hand, Suit.SPADES):
            return singletons[0]
        return super().lead_to_win()

    def follow_to_win(self):
        if self.habits.second_hand_high and len(self.trick.cards) == 1 and self.winners:
            follows = of_suit(self.winners, self.trick.led)
            return highest(follows) if follows else lowest(self.winners)
        return super().follow_to_win()


def play(habits, seen, chance):
    return bid(habits, seen) if seen.view.is_bidding else p.Play(Play(habits, seen).choose())


FAMILY = Family(
    GAME,
    players=4,
    teams=True,
    play=play,
    habits={
        "weighs_shape": (True, False),
        "a_king": (0.7, 1),
        "a_queen": (0.25, 0, 0.5),
        "a_short_suit": (0.5, 0, 1),
        "adds": (-0.3, -0.8, 0, 0.3),
        "adds_behind": (0, 0.15, 0.4),
        "adds_over_nil": (0.4, 0, 0.9),
        "adds_near_bags": (0.3, 0, 0.7),
        "fills_the_table": (0, 0.25, 0.5),
        "table_total": (12, 11, 13),
        "stretches_to_win": (0, 1, 2),
        "nil_from": (0.35, 0.15, 0.25, 0.5, ALWAYS),
        "nil_sooner_behind": (0, 0.08, 0.16),
        "nil_sooner_with_cover": (0.04, 0, 0.08),
        "counts_sure_spades": (True, False),
        "sets_with_spare": (1, NEVER, 2, 3, ALWAYS),
        "sets_near_bags_with_spare": (0, NEVER, 1, ALWAYS),
        "takes_every_trick": (False, True),
        "attacks_nil": (True, False),
        "own_bid_before_nil": (0, NEVER, 2),
        "draws_trumps_with": (ALWAYS, 3, 4, 5),
        "leads_singletons": (False, True),
        "second_hand_high": (False, True),
    },
    starts=[
        {},
        {"adds": -0.8, "sets_with_spare": NEVER},
        {"adds": 0, "sets_with_spare": ALWAYS, "counts_sure_spades": False},
        {"nil_from": 0.25, "nil_sooner_behind": 0.08, "fills_the_table": 0.25},
        {"weighs_shape": False, "a_king": 1, "nil_from": ALWAYS},
    ],
    search_games=2400,
    fresh_games=1200,
)
