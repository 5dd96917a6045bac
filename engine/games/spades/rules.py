"""The rules of Spades."""

from collections.abc import Sequence
from typing import Self

from engine.cards import Suit
from engine.clocks import Clock
from engine.events import EVERYONE, TimedOut, Viewer
from engine.games.spades import pieces as p
from engine.games.spades.hands import likely_tricks, lowest
from engine.games.spades.objections import objection
from engine.games.spades.pieces import BIDS, BLIND_NIL_BEHIND, NIL, TEAMS
from engine.games.spades.scoring import leader, limit_reached, score
from engine.inputs import Setup
from engine.mechanics.teams import Position
from engine.mechanics.tricks import PLAYERS, SUITS, Tricks, deal_hands, left_of, partner_of
from engine.moves import Move, Prompt, Seat
from engine.rules import Outcome, Rules, Tally
from engine.step import Step

TURN = Clock("turn", 30)
CARD_PAUSE = (1.0, 2.0)


class Spades(Rules[p.Options, p.View]):
    options: p.Options
    dealer: Seat
    tricks: Tricks
    standings: list[p.Standing]
    """By side."""
    nils_made: list[int]
    number: int = 0
    hands: list[list[int]] = []
    bids: dict[Seat, int] = {}
    face_down: list[Seat] = []
    """Those who may bid blind nil, and so have not seen their cards."""
    blind: list[Seat] = []
    broken: bool = False

    @classmethod
    def positions(cls, players: int, options: p.Options) -> Sequence[Position]:
        return TEAMS * 2 if options.teams == "partners" else ()

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        dealer = step.chance.below(PLAYERS)
        standings = [p.Standing() for _ in setup.options.sides]
        tricks = Tricks.led_by(dealer, Suit.SPADES)
        game = cls(setup.options, dealer, tricks, standings, nils_made=[0] * PLAYERS)
        game.deal_hand(step)
        step.open(TURN)
        return game

    def deal_hand(self, step: Step) -> None:
        self.number += 1
        self.dealer = left_of(self.dealer)
        self.hands = deal_hands(step.chance)
        self.tricks = Tricks.led_by(left_of(self.dealer), Suit.SPADES)
        self.bids, self.blind, self.broken = {}, [], False
        step.tell(p.Dealt(self.number, self.dealer), to=EVERYONE)
        self.face_down = list(range(PLAYERS))
        for seat in range(PLAYERS):
            if not (self.options.blind_nil and self.is_far_behind(seat)):
                self.pick_up(seat, step)

    def is_far_behind(self, seat: Seat) -> bool:
        own = self.standings[self.options.side_of(seat)]
        return any(side.points - own.points >= BLIND_NIL_BEHIND for side in self.standings)

    def pick_up(self, seat: Seat, step: Step) -> None:
        self.face_down.remove(seat)
        step.tell(p.Holds(seat, tuple(self.hands[seat])), to=(seat,))

    # Who may do what

    @property
    def is_bidding(self) -> bool:
        return len(self.bids) < PLAYERS

    @property
    def turn(self) -> Seat:
        return (self.dealer + 1 + len(self.bids)) % PLAYERS if self.is_bidding else self.tricks.turn

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat != self.turn:
            return None
        if seat in self.face_down:
            return Prompt([p.Look(), p.BlindNil()])
        if self.is_bidding:
            return Prompt([p.Bid(tricks) for tricks in self.open_bids(seat)])
        return Prompt([p.Play(card) for card in self.playable(seat)], pause=CARD_PAUSE)

    def open_bids(self, seat: Seat) -> Sequence[int]:
        """The second of two partners must bring their bids up to the minimum."""
        minimum = self.options.minimum
        if self.options.teams == "solo":
            return [bid for bid in BIDS if bid == NIL or bid >= minimum]
        partners_bid = self.bids.get(partner_of(seat), minimum)
        return [bid for bid in BIDS if bid + partners_bid >= minimum]

    def playable(self, seat: Seat) -> list[int]:
        hand, trick = self.hands[seat], self.tricks.current
        if trick.cards or self.broken or not self.options.breaking:
            return trick.playable(hand)
        return [card for card in hand if SUITS[card] is not Suit.SPADES] or list(hand)

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Look():
                self.pick_up(seat, step)
            case p.BlindNil():
                self.blind.append(seat)
                self.bid(seat, NIL, step)
                self.pick_up(seat, step)
            case p.Bid(tricks):
                self.bid(seat, tricks, step)
            case p.Play(card):
                self.play_card(seat, card, step)
                if self.tricks.left == 1:
                    self.play_last_trick(step)
                    self.score_hand(step)
        step.open(TURN)

    def expire(self, clock: str, step: Step) -> None:
        seat = self.turn
        step.tell(TimedOut(seat), to=EVERYONE)
        if seat in self.face_down:
            self.pick_up(seat, step)
        if self.is_bidding:
            worth = likely_tricks(self.hands[seat])
            bids = [bid for bid in self.open_bids(seat) if bid != NIL]
            self.play(seat, p.Bid(min(bids, key=lambda bid: abs(bid - worth))), step)
        else:
            self.play(seat, p.Play(lowest(self.playable(seat))), step)

    # A hand

    def bid(self, seat: Seat, tricks: int, step: Step) -> None:
        self.bids[seat] = tricks
        step.tell(p.BidMade(seat, tricks, seat in self.blind), to=EVERYONE)
        partner = partner_of(seat)
        if partner in self.face_down and NIL not in self.open_bids(partner):
            self.pick_up(partner, step)

    def play_card(self, seat: Seat, card: int, step: Step) -> None:
        trick = self.tricks.current.after(card)
        self.hands[seat].remove(card)
        self.tricks = self.tricks.after(card)
        if SUITS[card] is Suit.SPADES and trick.led is not Suit.SPADES and not self.broken:
            self.broken = True
            if self.options.breaking:
                step.tell(p.SpadesBroken(seat), to=EVERYONE)
        if trick.is_complete:
            winner = self.tricks.turn
            step.tell(p.TrickWon(winner, trick), to=EVERYONE)
            if self.bids[winner] == NIL and self.tricks.won_by(winner) == 1:
                step.tell(p.NilFailed(winner), to=EVERYONE)

    def play_last_trick(self, step: Step) -> None:
        """Nobody has a choice."""
        for _ in range(PLAYERS):
            self.play_card(self.turn, self.hands[self.turn][0], step)

    def score_hand(self, step: Step) -> None:
        options, taken = self.options, [self.tricks.won_by(seat) for seat in range(PLAYERS)]
        scores = tuple(
            score({seat: self.bids[seat] for seat in side}, taken, self.blind, before, options)
            for side, before in zip(options.sides, self.standings, strict=True)
        )
        self.standings = [each.after for each in scores]
        for seat, bid in self.bids.items():
            self.nils_made[seat] += bid == taken[seat] == NIL
        last = p.TrickWon(self.tricks.turn, self.tricks.finished[-1])
        tied = limit_reached(self.standings, options) and leader(self.standings) is None
        step.tell(p.Scored(self.number, options.sides, scores, last, tied), to=EVERYONE)
        if not self.outcome():
            self.deal_hand(step)

    def outcome(self) -> Outcome | None:
        if self.tricks.left or not limit_reached(self.standings, self.options):
            return None
        if (winner := leader(self.standings)) is None:
            return None
        points = (self.standings[self.options.side_of(seat)].points for seat in range(PLAYERS))
        nils = (Tally(seat, "nils", made) for seat, made in enumerate(self.nils_made) if made)
        return Outcome(self.options.sides[winner], tuple(points), tuple(nils))

    def side(self, seat: Seat) -> str:
        return TEAMS[seat % 2].key if self.options.teams == "partners" else ""

    def view(self, viewer: Viewer) -> p.View:
        hand = self.hands[viewer] if isinstance(viewer, int) else []
        return p.View(
            self.options,
            self.number,
            self.turn,
            () if viewer in self.face_down else tuple(hand),
            tuple(map(self.bids.get, range(PLAYERS))),
            tuple(self.blind),
            self.tricks,
            self.broken,
            tuple(self.standings),
        )
