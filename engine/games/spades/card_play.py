"""How a computer chooses a card: first what it wants from the trick, and then how to get it."""

from engine.cards import STANDARD_DECK, Suit
from engine.computer import Observation
from engine.games.spades import pieces as p
from engine.games.spades.hands import QUEEN, TEN, highest, lowest
from engine.games.spades.scoring import BAG_LIMIT
from engine.mechanics.tricks import HEIGHTS, PLAYERS, SUITS, beats, of_suit
from engine.moves import Seat

SPADES = Suit.SPADES


class CardPlay:
    def __init__(self, seen: Observation[p.View], *, counts_cards: bool = True) -> None:
        view = self.view = seen.view
        self.seat, self.counts_cards = seen.seat, counts_cards
        self.cards = [move.card for move in seen.prompt.of(p.Play)]
        self.side = view.options.sides[view.options.side_of(seen.seat)]
        self.rivals = [side for side in view.options.sides if side != self.side]
        self.needs = view.needs(self.side)

        trick = self.trick = view.tricks.current
        self.winning = trick.winner(SPADES) if trick.cards else None
        self.to_play = [(seen.seat + n) % PLAYERS for n in range(1, PLAYERS - len(trick.cards))]
        self.winners = [
            c for c in self.cards if trick.cards and beats(c, trick.best(SPADES), SPADES)
        ]
        self.losers = [card for card in self.cards if card not in self.winners]

        known = {*view.hand, *(view.tricks.played if counts_cards else trick.cards)}
        self.unseen = [card for card in STANDARD_DECK if card not in known]
        self.voids = [view.tricks.voids(seat) if counts_cards else set() for seat in range(PLAYERS)]

    def choose(self) -> int:
        if self.view.is_on_nil(self.seat):
            return self.keep_nil()
        for seat in sorted(range(PLAYERS), key=lambda seat: seat not in self.side):
            if self.view.is_on_nil(seat):
                card = self.cover(seat) if seat in self.side else self.attack(seat)
                if card is not None:
                    return card
        if not self.wants_tricks():
            return self.duck()
        return self.follow_to_win() if self.trick.cards else self.lead_to_win()

    # What is known

    def above(self, card: int) -> int:
        """How many higher cards of its suit are still out."""
        return sum(HEIGHTS[other] > HEIGHTS[card] for other in of_suit(self.unseen, SUITS[card]))

    def below(self, card: int) -> int:
        return len(of_suit(self.unseen, SUITS[card])) - self.above(card)

    def length(self, card: int) -> int:
        return len(of_suit(self.view.hand, SUITS[card]))

    def can_trump(self, seat: Seat, suit: Suit) -> bool:
        has_none = suit in self.voids[seat] or not of_suit(self.unseen, suit)
        has_spades = SPADES not in self.voids[seat] and bool(of_suit(self.unseen, SPADES))
        return suit is not SPADES and has_none and has_spades

    def will_hold(self, card: int) -> bool:
        """Whether a card that is winning should survive the rivals who have yet to play."""
        led = SUITS[self.trick.cards[0] if self.trick.cards else card]
        for rival in (seat for seat in self.to_play if seat not in self.side):
            if SUITS[card] is not led:
                beaten = self.can_trump(rival, led) and self.above(card)
            else:
                follows = led not in self.voids[rival]
                beaten = self.can_trump(rival, led) or (follows and self.above(card))
            if beaten:
                return False
        return True

    def sure_tricks(self) -> int:
        """The spades that must win, however the others lie."""
        spades = sorted(of_suit(self.view.hand, SPADES), key=lambda card: -HEIGHTS[card])
        return max([0, *(held - self.above(card) for held, card in enumerate(spades, 1))])

    # What is wanted

    def wants_tricks(self) -> bool:
        view, left = self.view, self.view.tricks.left
        if not (view.options.bags and self.counts_cards):
            return self.needs > 0 or not view.options.bags
        if self.needs > self.sure_tricks():
            return True
        wanted = [needs for side in self.rivals if 0 < (needs := view.needs(side)) <= left]
        spare = left - sum(wanted) - max(0, self.needs)
        bags = view.standings[view.options.side_of(self.seat)].bags - min(0, self.needs)
        # With few tricks to spare, a bag or two may set a rival.
        return bool(wanted) and spare <= (0 if bags >= BAG_LIMIT - 3 else 1)

    def can_spare(self, tricks: int) -> bool:
        """Whether the side's own bid is safe, or leaves this many tricks over."""
        return self.needs <= self.sure_tricks() or self.view.tricks.left - self.needs >= tricks

    # Nils

    def keep_nil(self) -> int:
        if not self.trick.cards:
            return self.lead_to_lose()
        if not self.losers:
            return lowest(self.cards) if self.to_play else highest(self.cards)
        return max(self.losers, key=self.danger)

    def danger(self, card: int) -> tuple[float, int]:
        """How likely a card is to win a trick that is not wanted. Low cards beside it guard it."""
        out = len(of_suit(self.unseen, SUITS[card]))
        guards = sum(HEIGHTS[c] < HEIGHTS[card] for c in of_suit(self.view.hand, SUITS[card]))
        if self.trick.led is SUITS[card]:
            return 0, HEIGHTS[card]
        is_spade = SUITS[card] is SPADES
        return is_spade + self.below(card) / (out or 1) - 0.15 * guards, HEIGHTS[card]

    def cover(self, partner: Seat) -> int | None:
        if not self.trick.cards:
            return min(self.cards, key=lambda card: self.exposure(partner, card))
        if self.winning == partner:
            return lowest(self.winners) if self.winners else None
        best, led = self.trick.best(SPADES), self.trick.led
        is_covered = SUITS[best] is not led or not self.above(best) or led in self.voids[partner]
        if partner not in self.to_play or is_covered:
            # High cards are kept for covering, unless the bid needs them.
            return None if self.needs > self.sure_tricks() else self.discard()
        if not self.winners:
            return self.discard()
        if SUITS[self.winners[0]] is not led:
            return lowest(self.winners)
        return self.cheapest_like(highest(self.winners))

    def exposure(self, partner: Seat, lead: int) -> tuple[int, int]:
        """How many cards could put partner above this lead."""
        return 0 if SUITS[lead] in self.voids[partner] else self.above(lead), -self.length(lead)

    def attack(self, rival: Seat) -> int | None:
        """Leave low cards on top, for as long as the side's own bid can afford it."""
        if self.winning == rival:
            return highest(self.losers) if self.losers and self.can_spare(2) else None
        if not self.can_spare(self.needs // 2 + 2):
            return None
        if not self.trick.cards:
            leads = [card for card in self.cards if SUITS[card] not in self.voids[rival]]
            low = [card for card in leads if self.below(card) < self.above(card)]
            return min(low, key=self.below, default=None)
        best, led = self.trick.best(SPADES), self.trick.led
        is_low = SUITS[best] is led and HEIGHTS[best] < TEN and led not in self.voids[rival]
        if rival in self.to_play and is_low:
            under = of_suit(self.losers, led)
            return highest(under) if under else self.discard()
        # The nil is safe this time, so the low cards are kept for later.
        if self.needs > self.sure_tricks() and (card := self.follow_to_win()) in self.winners:
            return card
        return self.duck()

    # Winning and losing tricks

    def lead_to_win(self) -> int:
        plain = [card for card in self.cards if SUITS[card] is not SPADES]
        if masters := [card for card in plain if self.will_hold(card)]:
            return max(masters, key=self.below)
        spades = of_suit(self.cards, SPADES)
        is_long = 2 * len(spades) > len(of_suit(self.unseen, SPADES)) > 0
        if spades and (is_long or not plain) and not self.above(highest(spades)):
            return highest(spades)
        return min(plain or spades, key=self.cost_of_leading)

    def lead_to_lose(self) -> int:
        return min(self.cards, key=lambda card: (not self.above(card), self.below(card)))

    def cost_of_leading(self, card: int) -> float:
        suit, cost = SUITS[card], HEIGHTS[card] / 10
        for seat in self.to_play:
            if self.can_trump(seat, suit):
                cost += -3 if seat in self.side else 2
        held = of_suit(self.view.hand, suit)
        seconds = [other for other in held if self.above(other) == 1]
        if len(seconds) > 1:
            cost -= 2 * (card in seconds)  # One drives out the master, and the other wins.
        elif seconds:
            cost += 1.5
        if of_suit(self.view.hand, SPADES):
            cost += 0.4 * len(held)  # A short suit can soon be trumped.
        return cost

    def follow_to_win(self) -> int:
        best = self.trick.best(SPADES)
        is_ours = self.winning in self.side and self.view.bids[self.winning] != p.NIL
        if not self.winners or (is_ours and self.will_hold(best)):
            return self.discard()
        if holding := [card for card in self.winners if self.will_hold(card)]:
            trumps_a_good_card = SUITS[holding[0]] is not SUITS[best] and not self.above(best)
            return self.discard() if is_ours and trumps_a_good_card else lowest(holding)
        if SUITS[self.winners[0]] is not self.trick.led:
            return lowest(self.winners)
        is_trumped = any(self.can_trump(seat, SUITS[best]) for seat in self.to_play)
        if len(self.to_play) > 1 or is_trumped or (is_ours and HEIGHTS[best] >= QUEEN):
            return self.discard()  # Second hand low, and third hand high.
        return self.cheapest_like(highest(self.winners))

    def cheapest_like(self, card: int) -> int:
        """The lowest winner that is as good as this one."""
        return lowest(other for other in self.winners if self.above(other) == self.above(card))

    def discard(self) -> int:
        """The card that will be missed least."""

        def worth(card: int) -> tuple[bool, float]:
            guards_an_honour = any(
                self.above(other) == self.length(card) - 1
                for other in of_suit(self.view.hand, SUITS[card])
            )
            return SUITS[card] is SPADES, HEIGHTS[card] + self.length(card) + 8 * guards_an_honour

        return min(self.cards, key=worth)

    def duck(self) -> int:
        """Lose the trick with a high card. If it must be won, be rid of a high card too."""
        if not self.trick.cards:
            return self.lead_to_lose()
        spare = self.losers
        if self.needs > 0:
            # The bid is counting on the spades.
            spare = [card for card in spare if SUITS[card] is not SPADES]
            if not spare:
                return self.follow_to_win()
        if spare:
            return highest(spare)
        return lowest(self.cards) if self.to_play else highest(self.cards)
