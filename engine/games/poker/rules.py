"""A game of poker: hand after hand, as a tournament or as a cash game."""

from collections.abc import Iterable
from functools import partial
from typing import Self

from msgspec.structs import replace

from engine.cards import STANDARD_DECK
from engine.chance import Chance
from engine.clocks import Clock
from engine.events import EVERYONE, Event, TimedOut, Viewer
from engine.games.poker import objections
from engine.games.poker import pieces as p
from engine.games.poker.hand import Hand
from engine.games.poker.pieces import RIVER, Player, Stage
from engine.inputs import Setup
from engine.mechanics.tricks import HEIGHTS
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.rules import Outcome, Rules, Tally
from engine.step import Step

TURN = Clock("turn", 30)
NEXT_CARD = Clock("card", 3, paced=False, grace=0, shown=False)
AFTER_A_FOLD = Clock("deal", 4, paced=False, grace=0, shown=False)
AFTER_A_SHOWDOWN = Clock("deal", 8, paced=False, grace=0, shown=False)
SECOND_PLAYER = Clock("players", 120)
NO_HURRY = (40, 60)
"""The pause for what is optional, which a computer player has no use for."""


class Poker(Rules[p.Options, p.View]):
    options: p.Options
    stacks: list[int]
    """By seat, as the last hand left them."""
    bought: list[int]
    """By seat. In a cash game, nothing until they are first dealt in."""
    places: list[int]
    pots_won: list[int]
    seated: list[Seat]
    hand: Hand
    number: int = 0
    stage: Stage = Stage.SETTLED
    orders: list[p.Order] = []

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        count, no_hand = setup.players, Hand([], [], 0, 0, 0)
        stacks, bought, places, pots_won = ([0] * count for _each in range(4))
        game = cls(setup.options, stacks, bought, places, pots_won, list(range(count)), no_hand)
        game.deal_hand(step.chance.below(count), step)
        return game

    def takes_late_seats(self) -> bool:
        return self.options.is_cash

    def reseat(self, seats: tuple[Seat, ...], step: Step) -> None:
        for by_seat in (self.stacks, self.bought, self.places, self.pots_won):
            by_seat.extend([0] * (seats[-1] + 1 - len(by_seat)))
        self.seated = list(seats)
        if self.stage is Stage.SHORT_HANDED and len(seats) > 1:
            self.next_hand(step)

    # A hand

    def next_hand(self, step: Step) -> None:
        if len(self.seated) < 2:
            self.stage = Stage.SHORT_HANDED
            step.open(SECOND_PLAYER)
            return
        last_button = self.hand.players[-1].seat
        self.deal_hand(next((s for s in self.seated if s > last_button), self.seated[0]), step)

    def deal_hand(self, button: Seat, step: Step) -> None:
        self.number += 1
        seats = sorted(self.seated, key=lambda seat: seat <= button)
        broke = [seat for seat in seats if not self.stacks[seat]]
        news: list[Event] = [p.Rebought(s, self.options.stack) for s in broke if self.bought[s]]
        for seat in broke:
            self.stacks[seat] = self.options.stack
            self.bought[seat] += self.options.stack
        small = self.options.small_blind(self.number)
        if self.number > 1 and small > self.options.small_blind(self.number - 1):
            news.append(p.BlindsRose(small))

        deck = step.chance.shuffled(STANDARD_DECK)
        players = [Player(seat, self.stacks[seat], _two_from(deck)) for seat in seats]
        ante = 2 * small if self.options.ante else 0
        self.hand = Hand.begin(players, deck[:RIVER], (small, 2 * small), ante)
        stacks = tuple(self.stacks[seat] for seat in seats)
        _tell([p.HandBegan(self.number, tuple(seats), stacks, small, self.hand.ante), *news], step)
        for player in players:
            step.tell(p.Dealt(player.seat, player.cards), to=(player.seat,))
        self.carry_on(step)

    def carry_on(self, step: Step) -> None:
        hand = self.hand
        if hand.turn is not None:
            self.stage = Stage.BETTING
            step.open(TURN)
            return
        self.orders = []
        _tell([hand.gather()], step)
        if len(hand.contenders) == 1:
            self.settle(step)
            return
        if not hand.can_bet_on:
            _tell(hand.turn_up(), step)
        if len(hand.board) == RIVER:
            _tell(hand.showdown(), step)
            self.settle(step)
        elif hand.can_bet_on:
            self.deal_street(step)
        else:
            self.stage = Stage.RUNNING_OUT
            step.open(NEXT_CARD)

    def deal_street(self, step: Step) -> None:
        _tell([self.hand.deal_street()], step)
        self.carry_on(step)

    def settle(self, step: Step) -> None:
        players = self.hand.players
        _tell([*self.hand.pay(), p.HandEnded(tuple(player.stack for player in players))], step)
        if not self.options.is_cash:
            self.knock_out([player.seat for player in players if not player.stack], step)
        for player in players:
            self.stacks[player.seat] = player.stack
            self.pots_won[player.seat] += player.won > 0
        is_last = self.number == self.options.hands if self.options.is_cash else not self.seated[1:]
        self.stage = Stage.OVER if is_last else Stage.SETTLED
        step.open(AFTER_A_SHOWDOWN if len(self.hand.contenders) > 1 else AFTER_A_FOLD)

    def knock_out(self, fallen: list[Seat], step: Step) -> None:
        """Of those who fall together, whoever began the hand with more ranks higher."""
        self.seated = [seat for seat in self.seated if seat not in fallen]
        for seat in sorted(fallen, key=self.stacks.__getitem__):
            above = sum(self.stacks[other] > self.stacks[seat] for other in fallen)
            self.places[seat] = len(self.seated) + above + 1
            _tell([p.WentOut(seat, self.places[seat])], step)

    # Moves

    def prompt(self, seat: Seat) -> Prompt | None:
        player = self.hand.player(seat)
        if player is None or player.folded:
            return None
        if self.stage is Stage.SETTLED and player.won and not player.shown:
            return Prompt([p.Show()], Need.OPTIONAL, pause=NO_HURRY)
        if self.stage is not Stage.BETTING or not player.stack:
            return None
        return self.bets(player) if seat == self.hand.turn else self.orders_for(player)

    def bets(self, player: Player) -> Prompt:
        hand, owed = self.hand, self.hand.owed(player)
        moves: list[Move] = [p.Fold(), p.Call()] if owed else [p.Check()]
        also: list[Move] = [] if owed else [p.Fold(), p.Call()]
        if self.order_of(player.seat):
            also.append(p.CancelOrder())
        if (allowed := hand.raise_range(player)) is None:
            return Prompt(moves, also_legal=also + [p.AllIn()] * (owed == player.stack))
        least, most = allowed
        sizes = {least, hand.price + (hand.pot + owed) // 2, hand.price + hand.pot + owed}
        moves += [*(p.Raise(to) for to in sorted(sizes) if least <= to < most), p.AllIn()]
        any_size = Unlisted(p.Raise, most - least + 1, partial(_any_raise, least, most))
        if least == most:
            return Prompt(moves, also_legal=[*also, p.Raise(most)])
        return Prompt(moves, unlisted=(any_size,), also_legal=also)

    def orders_for(self, player: Player) -> Prompt:
        given, owed = self.order_of(player.seat), self.hand.owed(player)
        moves: list[Move] = []
        if given is None or given.call is not None:
            moves.append(p.OrderCheckOrFold())
        if owed and (given is None or given.call != owed):
            moves.append(p.OrderCall())
        if given:
            moves.append(p.CancelOrder())
        return Prompt(moves, Need.OPTIONAL, secret=True, pause=NO_HURRY)

    def order_of(self, viewer: Viewer) -> p.Order | None:
        return next((order for order in self.orders if order.seat == viewer), None)

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objections.objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        player = self.hand.player(seat)
        assert player
        self.orders = [order for order in self.orders if order.seat != seat]
        match move:
            case p.Fold():
                self.act(None, step)
            case p.Check() | p.Call():
                self.act(player.bet + self.hand.owed(player), step)
            case p.Raise(to):
                self.act(to, step)
            case p.AllIn():
                self.act(player.most, step)
            case p.Show():
                _tell([self.hand.show(player)], step)
                step.open(AFTER_A_FOLD)
            case p.OrderCheckOrFold():
                self.orders.append(p.Order(seat))
            case p.OrderCall():
                self.orders.append(p.Order(seat, self.hand.owed(player)))

    def act(self, bet: int | None, step: Step) -> None:
        _tell([self.hand.act(bet)], step)
        self.carry_on(step)

    def expire(self, clock: str, step: Step) -> None:
        if self.stage is Stage.BETTING:
            player = next(each for each in self.hand.players if each.seat == self.hand.turn)
            _tell([TimedOut(player.seat)], step)
            self.play(player.seat, p.Fold() if self.hand.owed(player) else p.Check(), step)
        elif self.stage is Stage.RUNNING_OUT:
            self.deal_street(step)
        elif self.stage is Stage.SETTLED:
            self.next_hand(step)
        else:
            self.stage = Stage.OVER

    # What is seen

    def view(self, viewer: Viewer) -> p.View:
        hand = self.hand
        own = hand.player(viewer) if isinstance(viewer, int) else None
        return p.View(
            options=self.options,
            number=self.number,
            stage=self.stage,
            players=tuple(
                replace(player, cards=player.cards if player.shown or player is own else ())
                for player in hand.players
            ),
            board=tuple(hand.board),
            pot=hand.pot,
            pots=tuple(pot.chips for pot in hand.pots),
            price=hand.price,
            raises=hand.raises,
            turn=hand.turn,
            stacks=tuple(self.stacks),
            bought=tuple(self.bought),
            seated=tuple(self.seated),
            places=tuple(self.places),
            owed=hand.owed(own) if own else 0,
            raise_range=hand.raise_range(own) if own else None,
            order=self.order_of(viewer),
        )

    def outcome(self) -> Outcome | None:
        if self.stage is not Stage.OVER:
            return None
        if self.options.is_cash:
            scores = [stack - cost for stack, cost in zip(self.stacks, self.bought, strict=True)]
        else:
            scores = [len(self.places) - (place or 1) for place in self.places]
        best = max(scores)
        winners = tuple(s for s, score in enumerate(scores) if score == best and self.bought[s])
        tallies = tuple(Tally(seat, "pots", won) for seat, won in enumerate(self.pots_won) if won)
        return Outcome(winners, tuple(scores), tallies)


def _tell(events: Iterable[Event | None], step: Step) -> None:
    for event in events:
        if event is not None:
            step.tell(event, to=EVERYONE)


def _two_from(deck: list[int]) -> tuple[int, ...]:
    return tuple(sorted([deck.pop(), deck.pop()], key=lambda card: -HEIGHTS[card]))


def _any_raise(least: int, most: int, chance: Chance) -> Move:
    return p.Raise(least + chance.below(most - least + 1))
