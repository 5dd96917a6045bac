"""The rules of contract bridge."""

from collections.abc import Sequence
from typing import Self

from engine.clocks import Clock
from engine.events import EVERYONE, TimedOut, Viewer
from engine.games.bridge import pieces as p
from engine.games.bridge.auction import PASS, Auction, Call, Contract
from engine.games.bridge.objections import objection
from engine.games.bridge.scoring import Sheet
from engine.inputs import Setup
from engine.mechanics.teams import Position
from engine.mechanics.tricks import (
    HEIGHTS,
    PARTNERSHIPS,
    PLAYERS,
    SUITS,
    Tricks,
    deal_hands,
    in_order,
    left_of,
    partner_of,
    side_of,
)
from engine.moves import Move, Need, Prompt, Seat
from engine.rules import Outcome, Rules, Tally
from engine.step import Step

TURN = Clock("turn", 60)
CLAIM = Clock("claim", 60)
BRISKLY = (1.0, 2.0)
"""A computer's pause, in seconds. A deal has some sixty turns."""
MOST_PASS_OUTS = 3
LONGEST_RUBBER = 24


class Bridge(Rules[p.Options, p.View]):
    options: p.Options
    auction: Auction
    number: int = 1
    sheet: Sheet = Sheet()
    slams: list[int] = []
    """The side that made each."""
    pass_outs: int = 0
    over: bool = False
    # One deal
    vulnerable: tuple[bool, bool] = (False, False)
    hands: list[list[int]] = []
    contract: Contract | None = None
    tricks: Tricks | None = None
    face_up: list[Seat] = []
    handed_over: bool = False
    claim: int | None = None
    undecided: list[Seat] = []
    """The defenders who have yet to answer the claim."""
    claimed_with: int = 0
    """How many tricks were left at the last claim."""

    @classmethod
    def positions(cls, players: int, options: p.Options) -> Sequence[Position]:
        return PARTNERSHIPS

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        game = cls(setup.options, Auction(step.chance.below(PLAYERS)))
        game.deal_cards(game.auction.dealer, step)
        return game

    @property
    def is_rubber(self) -> bool:
        return self.options.scoring == "rubber"

    @property
    def in_charge(self) -> Seat | None:
        if self.contract is None:
            return None
        return partner_of(self.contract.declarer) if self.handed_over else self.contract.declarer

    @property
    def awaited(self) -> list[Seat]:
        if self.claim is not None:
            return self.undecided
        turn, in_charge = (self.tricks or self.auction).turn, self.in_charge
        return [in_charge if in_charge == partner_of(turn) else turn]

    @property
    def may_claim(self) -> bool:
        """Once a trick, on the declaring side's turn."""
        if self.tricks is None or self.awaited != [self.in_charge]:
            return False
        return self.claimed_with != self.tricks.left

    # Who may do what

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat not in self.awaited:
            return None
        if self.claim is not None:
            return Prompt([p.Accept(), p.PlayOn()], Need.AWAITED, pause=BRISKLY)
        if self.tricks is None:
            return Prompt([p.move_for(call) for call in self.auction.legal()], pause=BRISKLY)
        cards = [p.Play(card) for card in self.playable(self.tricks)]
        claims = tuple(map(p.Claim, range(self.tricks.left + 1))) if self.may_claim else ()
        hand_over = [p.HandOver()] if seat == self.in_charge and not self.handed_over else []
        return Prompt([*cards, *claims], pause=BRISKLY, incidental=claims, also_legal=hand_over)

    def playable(self, tricks: Tricks) -> list[int]:
        return in_order(tricks.current.playable(self.hands[tricks.turn]))

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Play(card):
                self.play_card(card, step)
            case p.HandOver():
                self.hand_over(seat, step)
            case p.Claim(int(tricks)):
                self.make_claim(seat, tricks, step)
            case p.Accept():
                self.accept_claim(seat, step)
            case p.PlayOn():
                self.refuse_claim(seat, step)
            case _:
                self.call(p.CALLS[move], step)

    def expire(self, clock: str, step: Step) -> None:
        seat = self.awaited[0]
        step.tell(TimedOut(seat), to=EVERYONE)
        if self.claim is not None:
            self.refuse_claim(seat, step)
        elif self.tricks is None:
            self.call(PASS, step)
        else:
            trumps, cards = self.tricks.trumps, self.playable(self.tricks)
            self.play_card(min(cards, key=lambda c: (SUITS[c] is trumps, HEIGHTS[c])), step)

    # The deal and the auction

    def deal_cards(self, dealer: Seat, step: Step) -> None:
        self.auction, self.hands = Auction(dealer), deal_hands(step.chance)
        self.vulnerable = self.is_vulnerable(0), self.is_vulnerable(1)
        self.contract, self.tricks, self.face_up = None, None, []
        self.handed_over, self.claimed_with = False, 0
        step.tell(p.Dealt(self.number, dealer), to=EVERYONE)
        for seat, hand in enumerate(self.hands):
            step.tell(p.Holds(seat, tuple(hand)), to=(seat,))
        step.open(TURN)

    def is_vulnerable(self, side: int) -> bool:
        """In a rubber, a side with a game. In Chicago: nobody, the dealer's side twice, both."""
        if self.is_rubber:
            return self.sheet.games[side] > 0
        deals = side == side_of(self.auction.dealer)
        return (False, deals, deals, True)[(self.number - 1) % 4]

    def call(self, call: Call, step: Step) -> None:
        self.auction = self.auction.after(call)
        step.tell(p.Called(self.auction), to=EVERYONE)
        if not self.auction.is_over:
            step.open(TURN)
        elif contract := self.auction.contract():
            self.contract, self.pass_outs = contract, 0
            self.tricks = Tricks.led_by(left_of(contract.declarer), contract.strain.trumps)
            step.tell(p.Declared(contract), to=EVERYONE)
            step.open(TURN)
        else:
            self.pass_out(step)

    def pass_out(self, step: Step) -> None:
        """The same dealer deals again, but not for ever."""
        step.tell(p.Scored(self.board(0), self.sheet, self.sheet), to=EVERYONE)
        self.pass_outs += 1
        if self.pass_outs < MOST_PASS_OUTS:
            self.deal_cards(self.auction.dealer, step)
        elif self.is_rubber:
            self.stop_rubber(step)
        else:
            self.next_deal(step)

    # The play

    def play_card(self, card: int, step: Step) -> None:
        assert self.contract and self.tricks
        self.hands[self.tricks.turn].remove(card)
        tricks = self.tricks = self.tricks.after(card)
        self.spread(partner_of(self.contract.declarer), step)
        if tricks.last and not tricks.current.cards:
            step.tell(p.TrickWon(tricks.turn, tricks.last.leader, tricks.last.cards), to=EVERYONE)
        if tricks.left == 0:
            self.score(0, step)
        elif tricks.left == 1:
            self.play_card(self.hands[tricks.turn][0], step)
        else:
            step.open(TURN)

    def spread(self, seat: Seat, step: Step) -> None:
        if seat not in self.face_up:
            self.face_up.append(seat)
            step.tell(p.Spread(seat, tuple(self.hands[seat])), to=EVERYONE)

    def hand_over(self, declarer: Seat, step: Step) -> None:
        self.handed_over = True
        step.tell(p.HandedOver(declarer), to=EVERYONE)
        step.open(TURN)

    def make_claim(self, seat: Seat, tricks: int, step: Step) -> None:
        assert self.contract and self.tricks
        self.claim, self.claimed_with = tricks, self.tricks.left
        self.undecided = [left_of(seat), partner_of(left_of(seat))]
        self.spread(self.contract.declarer, step)
        step.tell(p.Claimed(seat, tricks, self.tricks.left), to=EVERYONE)
        step.open(CLAIM)

    def accept_claim(self, seat: Seat, step: Step) -> None:
        assert self.claim is not None
        self.undecided.remove(seat)
        if not self.undecided:
            claimed, self.claim = self.claim, None
            step.tell(p.ClaimAccepted(), to=EVERYONE)
            self.score(claimed, step)

    def refuse_claim(self, seat: Seat, step: Step) -> None:
        """Play goes on, with declarer's cards still face up."""
        self.claim, self.undecided = None, []
        step.tell(p.ClaimRefused(seat), to=EVERYONE)
        step.open(TURN)

    # The score

    def board(self, tricks: int) -> p.Board:
        hands = [list(hand) for hand in self.hands]
        for trick in (*self.tricks.finished, self.tricks.current) if self.tricks else ():
            for seat, card in trick.plays:
                hands[seat].append(card)
        dealt = tuple(tuple(in_order(hand)) for hand in hands)
        return p.Board(self.number, self.vulnerable, dealt, self.auction, self.tricks, tricks)

    def score(self, claimed: int, step: Step) -> None:
        assert self.contract and self.tricks
        contract, before, side = self.contract, self.sheet, side_of(self.contract.declarer)
        board = self.board(self.tricks.won_by(side, partner_of(side)) + claimed)
        if self.is_rubber:
            self.sheet = before.after_rubber(contract, board.tricks, board.hands)
        else:
            self.sheet = before.after_duplicate(contract, board.tricks, self.vulnerable[side])
        if contract.level >= 6 and board.tricks >= contract.target:
            self.slams.append(side)
        step.tell(p.Scored(board, before, self.sheet), to=EVERYONE)
        self.next_deal(step)

    def next_deal(self, step: Step) -> None:
        self.pass_outs = 0
        if self.sheet.rubber_is_won if self.is_rubber else self.number == self.options.deals:
            self.over = True
        elif self.number == LONGEST_RUBBER:
            self.stop_rubber(step)
        else:
            self.number += 1
            self.deal_cards(left_of(self.auction.dealer), step)

    def stop_rubber(self, step: Step) -> None:
        self.sheet, self.over = self.sheet.unfinished(), True
        step.tell(p.RubberStopped(), to=EVERYONE)

    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        seats = range(PLAYERS)
        scores = tuple(self.sheet.totals[side_of(seat)] for seat in seats)
        winners = tuple(seat for seat in seats if scores[seat] == max(scores))
        slams = ((seat, self.slams.count(side_of(seat))) for seat in seats)
        return Outcome(winners, scores, tuple(Tally(seat, "slams", n) for seat, n in slams if n))

    def side(self, seat: Seat) -> str:
        return PARTNERSHIPS[seat].key

    # What a viewer sees

    def view(self, viewer: Viewer) -> p.View:
        def is_seen(seat: Seat) -> bool:
            is_played_for = self.handed_over and viewer == partner_of(seat) == self.in_charge
            return seat == viewer or seat in self.face_up or is_played_for

        return p.View(
            self.options,
            self.number,
            self.vulnerable,
            self.sheet,
            self.auction,
            self.contract,
            self.tricks,
            tuple(tuple(hand) if is_seen(seat) else None for seat, hand in enumerate(self.hands)),
            self.in_charge,
            self.claim,
            self.may_claim,
            tuple(self.awaited),
        )
