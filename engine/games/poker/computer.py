"""Poker's computer players. `smart` plays a solved strategy for two, or else by equity and odds."""

from math import prod

from engine.chance import Chance
from engine.computer import Observation
from engine.games.poker import pieces as p
from engine.games.poker.heads_up.betting import COMMITTED
from engine.games.poker.heads_up.rivals import rival_has_a_fault
from engine.games.poker.heads_up.strategy import solved_bet
from engine.games.poker.pieces import RIVER
from engine.games.poker.ranking import Kind, kind_of
from engine.games.poker.reading import (
    USUAL,
    Habit,
    Reading,
    equity,
    is_drawing,
    opening_share,
    showdowns,
)
from engine.games.poker.starting_hands import DEEPEST_PUSH, starting_hand
from engine.moves import Move

PATIENCE = 0.11
"""The most equity that is passed up to wait for a better chance against a reckless player."""


def easy(seen: Observation[p.View], chance: Chance) -> Move | None:
    """It looks only at its own hand, likes to see the next card, and seldom bluffs."""
    view = seen.view
    if view.turn != seen.seat:
        return None
    turn = Turn(seen, chance)
    if view.board:
        on_the_table = kind_of(view.board) if len(view.board) == RIVER else Kind.HIGH_CARD
        liking = 0.25 + 0.3 * (on_the_table - kind_of([*turn.hole, *view.board]))
    else:
        liking = 0.9 * (1 - starting_hand(turn.hole).standing)
    liking += chance.between(-0.15, 0.15)
    if liking > 0.65 + 0.15 * view.raises or (not view.owed and chance.happens(0.06)):
        return turn.raise_to(view.raise_by(0.5))
    return turn.call() if liking > 1.3 * turn.pot_odds - 0.15 else turn.give_up()


def smart(seen: Observation[p.View], chance: Chance) -> Move | None:
    if seen.view.turn != seen.seat:
        return None
    turn, bet = Turn(seen, chance), solved_bet(seen, chance)
    if bet is not None and not rival_has_a_fault(seen):
        if bet > seen.view.price:
            return turn.raise_to(bet)
        return turn.call() if bet else turn.give_up()
    reading = Reading(seen.view, seen.events)
    if seen.view.board:
        return _after_the_flop(turn, reading)
    return _against_a_raise(turn, reading) if seen.view.raises else _first_in(turn, reading)


class Turn:
    """Where a player stands, and their moves."""

    def __init__(self, seen: Observation[p.View], chance: Chance) -> None:
        view, me = seen.view, seen.view.player(seen.seat)
        assert me
        self.view, self.me, self.hole, self.chance = view, me, me.cards, chance
        self.rivals = [other for other in view.players if other is not me and not other.folded]
        self.at_stake = min(me.most, max(rival.most for rival in self.rivals))
        later = view.players[view.players.index(me) + 1 :]
        self.acts_last = all(other.folded or not other.stack for other in later)
        self.ends_the_betting = me.bet + view.owed >= self.at_stake
        beyond_reach = sum(max(0, other.bet - me.most) for other in view.players)
        self.pot_odds = view.owed / (view.pot + view.owed - beyond_reach)

    def give_up(self) -> Move:
        return p.Fold() if self.view.owed else p.Check()

    def call(self) -> Move:
        return p.Call() if self.view.owed else p.Check()

    def raise_to(self, chips: float) -> Move:
        if self.view.raise_range is None:
            return self.call()
        least, most = self.view.raise_range
        to = max(least, 5 * round(chips / 5))
        return p.AllIn() if to >= min(most, COMMITTED * self.at_stake) else p.Raise(to)

    def can_bluff(self, chips: float) -> bool:
        """There is somebody who could fold, and the bet leaves room to give up."""
        return all(rival.stack for rival in self.rivals) and chips < COMMITTED * self.at_stake


def _patience(turn: Turn, reading: Reading, bet: float) -> float:
    """The equity, beyond the pot odds, that this bet needs: a tournament can be lost only once."""
    if turn.view.options.is_cash:
        return 0
    edge = min(reading.recklessness(rival.seat) for rival in turn.rivals)
    time_to_wait = min(1, turn.at_stake / turn.view.big_blind / 35)
    return PATIENCE * edge * time_to_wait * min(1, 2 * bet / turn.at_stake)


def _continue(turn: Turn, reading: Reading, fair: float, kept: float) -> Move | None:
    """A call, if the part of its equity that it can expect to keep is worth the price."""
    view = turn.view
    if turn.ends_the_betting or view.price < COMMITTED * 0.6 * turn.at_stake:
        needed = turn.pot_odds + _patience(turn, reading, view.price)
        return turn.call() if fair * (1 if turn.ends_the_betting else kept) > needed else None
    # A call would leave too little to fold, so it is all or nothing.
    more = turn.at_stake - view.price
    odds = (view.owed + more) / (view.pot + view.owed + 2 * more)
    if fair > odds + _patience(turn, reading, turn.at_stake) / 2:
        return turn.raise_to(turn.at_stake)
    return None


def _first_in(turn: Turn, reading: Reading) -> Move:
    """Before the flop, with no raise yet."""
    view, hand = turn.view, starting_hand(turn.hole)
    behind = sum(rival.acted_at is None and rival.stack > 0 for rival in turn.rivals)
    limpers = sum(rival.acted_at is not None for rival in turn.rivals)
    share, depth = opening_share(behind) * 0.8**limpers, turn.at_stake / view.big_blind
    if view.raise_range is None:
        fair = hand.equity(1) ** len(turn.rivals)
        return turn.call() if fair > turn.pot_odds else turn.give_up()
    defends = max(reading.rate(rival.seat, Habit.DEFEND) for rival in turn.rivals)
    heads_up = len(turn.rivals) == behind == 1
    if depth <= DEEPEST_PUSH:
        if heads_up and not 0.35 < defends < 0.8:
            # They call far too seldom or too often, so the balanced table is not the best reply.
            gain = 1 - defends + defends * (2 * hand.equity(defends) - 1) * depth
            pushes = gain > -0.5
        elif heads_up:
            pushes = hand.push_depth >= round(depth)
        else:
            pushes = hand.standing < share * (0.8 + 2.5 / depth)
        return p.AllIn() if pushes else turn.give_up()
    # Weak hands are raised to take the blinds, which is no use against those who never let go.
    reckless = max(reading.recklessness(rival.seat) for rival in turn.rivals)
    steals = heads_up and len(view.players) == 2 and defends < 0.45
    if hand.standing < (1 if steals else share) * (1 - 0.75 * reckless):
        return turn.raise_to(view.big_blind * (2.25 + limpers + (not turn.acts_last) * 0.5))
    shoves = max(reading.rate(rival.seat, Habit.SHOVE) for rival in turn.rivals)
    worth_a_look = hand.standing < (2 * share if limpers else share) and shoves < 0.15
    return turn.call() if worth_a_look and turn.pot_odds < 0.3 else turn.give_up()


def _against_a_raise(turn: Turn, reading: Reading) -> Move:
    view, hand = turn.view, starting_hand(turn.hole)
    raiser = max(turn.rivals, key=lambda rival: rival.bet)
    share = reading.starting_range(raiser.seat)
    callers = sum(rival.bet == raiser.bet for rival in turn.rivals) - 1
    waiting = len(turn.rivals) - callers - 1
    fair = hand.equity(share) * 0.78**callers * 0.97**waiting
    reraise = view.price * (2.7 + callers + (not turn.acts_last) * 0.6)
    # Only the better part of their range stays in against another raise.
    staying = max(0.5, reading.rate(raiser.seat, Habit.DEFEND))
    needed = (0.55 if turn.can_bluff(reraise) else 0.51) + _patience(turn, reading, 2 * reraise)
    if hand.equity(share * staying) * 0.98**waiting > needed:
        return turn.raise_to(reraise)
    # With betting to come, a hand is often folded before it can win its share.
    kept = 1 if not raiser.stack else 0.88 if turn.acts_last else 0.78
    margin = fair * kept - turn.pot_odds
    is_marginal = abs(margin) < 0.03 and view.raises == 1 and staying < 0.75 and not callers
    if is_marginal and turn.can_bluff(reraise) and turn.chance.happens(0.12):
        return turn.raise_to(reraise)
    return _continue(turn, reading, fair, kept) or turn.give_up()


def _after_the_flop(turn: Turn, reading: Reading) -> Move:
    view, chance = turn.view, turn.chance
    seats = [rival.seat for rival in turn.rivals]
    results = showdowns(turn.hole, view.board, min(map(reading.starting_range, seats)), chance)
    ranges = [reading.likelihoods(seat, len(results)) for seat in seats]
    folds = [reading.rate(seat, reading.way_to_fold(seat)) for seat in seats]
    fair = prod(equity(results, weights) for weights in ranges)
    if_called = min(
        equity(results, weights, 1 - fold) for weights, fold in zip(ranges, folds, strict=True)
    ) * 0.88 ** (len(seats) - 1)
    drawing = is_drawing(turn.hole, view.board)
    # At 1, bluffs are about a third of its bets, so that always calling them gains nothing.
    bluffing = prod(min(1.8, max(0, (fold - 0.2) / (USUAL[Habit.FOLD] - 0.2))) for fold in folds)
    bluffing /= len(seats) ** 2

    if not view.owed:
        bet = view.raise_by(0.6 if min(folds) > 0.25 else 1 if if_called < 0.75 else 1.5)
        if if_called > 0.55:
            eager = max(reading.rate(seat, Habit.BET) for seat in seats)
            traps = not turn.acts_last and chance.happens(eager**2)
            return p.Check() if traps else turn.raise_to(bet)
        urge = 0.65 if drawing else 0.3 if fair < 0.35 else 0
        is_safe = drawing or len(view.board) == RIVER or turn.can_bluff(bet)
        bluffs = is_safe and all(r.stack for r in turn.rivals) and chance.happens(urge * bluffing)
        return turn.raise_to(bet) if bluffs else p.Check()

    bet = view.raise_by(0.75)
    if if_called > 0.66 + _patience(turn, reading, bet):
        return turn.raise_to(bet)
    urge = 0.2 if drawing else 0.04 if fair < turn.pot_odds else 0
    if view.raises == 1 and turn.can_bluff(bet) and chance.happens(urge * bluffing):
        return turn.raise_to(bet)
    if len(view.board) == RIVER:
        needed = turn.pot_odds + _patience(turn, reading, view.price)
        return p.Call() if fair > needed else p.Fold()
    # A draw that comes wins more bets.
    kept = 1.15 if drawing else 0.88 if turn.acts_last else 0.8
    return _continue(turn, reading, fair, kept) or p.Fold()
