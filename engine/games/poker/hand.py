"""One hand of no-limit hold'em: the blinds, the betting and the showdown."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from engine.games.poker import pieces as p
from engine.games.poker.pieces import RIVER, Deed, Player
from engine.games.poker.ranking import best_five, strength
from engine.mechanics.pots import Pot, awards, pots, uncalled
from engine.moves import Seat


class Hand(Struct):
    players: list[Player]
    """From the button's left, round to the button."""
    undealt: list[int]
    """The cards that will come to the table."""
    big_blind: int
    price: int
    full_raise: int
    """The last full bet or raise of the street."""
    ante: int = 0
    board: list[int] = []
    raises: int = 0
    turn: Seat | None = None
    """Nobody's, once this street's betting is done."""
    aggressor: Seat | None = None

    @classmethod
    def begin(
        cls, players: list[Player], undealt: list[int], blinds: Sequence[int], ante: int
    ) -> Self:
        small, big = blinds
        hand = cls(players, undealt, big, price=big, full_raise=big)
        # Heads-up, the button posts the small blind.
        small_blind, big_blind = players[::-1] if len(players) == 2 else players[:2]
        _put_in(small_blind, small)
        _put_in(big_blind, big)
        hand.ante = min(ante, big_blind.stack)
        big_blind.stack -= hand.ante
        hand._pass_turn(big_blind)
        return hand

    def player(self, seat: Seat) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    @property
    def contenders(self) -> list[Player]:
        return [player for player in self.players if not player.folded]

    @property
    def pot(self) -> int:
        return self.ante + sum(player.paid for player in self.players)

    @property
    def pots(self) -> list[Pot]:
        """From the streets that are done."""
        paid = {player.seat: player.paid - player.bet for player in self.players}
        return pots(paid, [player.seat for player in self.contenders], self.ante)

    @property
    def can_bet_on(self) -> bool:
        return sum(player.stack > 0 for player in self.contenders) > 1

    # Betting

    def owed(self, player: Player) -> int:
        return max(0, min(self.price, player.most, self._most_against(player)) - player.bet)

    def is_open_to(self, player: Player) -> bool:
        """All-ins reopen the betting only once they come to a full raise."""
        return player.acted_at is None or self.price - player.acted_at >= self.full_raise

    def raise_range(self, player: Player) -> tuple[int, int] | None:
        if min(player.most, self._most_against(player)) <= self.price:
            return None
        least = min(self.price + self.full_raise, player.most)
        return (least, player.most) if self.is_open_to(player) else None

    def act(self, bet: int | None) -> p.Acted:
        """The player on turn makes their bet up to this much, or with `None` folds."""
        player = next(player for player in self.players if player.seat == self.turn)
        before = self.owed(player), self.pot, self.raises, bool(self.raise_range(player))
        added = 0 if bet is None else bet - player.bet
        if bet is None:
            deed, player.folded = Deed.FOLD, True
        elif bet > self.price:
            deed = Deed.RAISE if self.price else Deed.BET
            self.full_raise = max(self.full_raise, bet - self.price)
            self.price, self.aggressor = bet, player.seat
            self.raises += 1
        else:
            deed = Deed.CALL if added else Deed.CHECK
        _put_in(player, added)
        player.acted_at = self.price
        self._pass_turn(player)
        street, all_in = len(self.board), not player.stack
        return p.Acted(player.seat, deed, street, player.bet, added, all_in, *before)

    def _most_against(self, player: Player) -> int:
        others = (other for other in self.players if other is not player and not other.folded)
        return max((other.most for other in others), default=0)

    def _pass_turn(self, last: Player) -> None:
        after = self.players.index(last) + 1
        waiting = filter(self._must_act, self.players[after:] + self.players[:after])
        self.turn = next((player.seat for player in waiting), None)

    def _must_act(self, player: Player) -> bool:
        if player.folded or not player.stack:
            return False
        if player.acted_at is None and self.raise_range(player):
            return True
        return self.owed(player) > 0

    # Between streets

    def gather(self) -> p.Returned | None:
        """The bets go to the pot, apart from any that was not called."""
        seat, spare = uncalled({player.seat: player.bet for player in self.players})
        for player in self.players:
            if player.seat == seat:
                _put_in(player, -spare)
            player.bet, player.acted_at = 0, None
        self.price, self.full_raise, self.raises = 0, self.big_blind, 0
        return p.Returned(seat, spare) if spare else None

    def deal_street(self) -> p.Turned:
        self.board += [self.undealt.pop(0) for _card in range(1 if self.board else 3)]
        self.aggressor = None
        self._pass_turn(self.players[-1])
        return p.Turned(tuple(self.board))

    # The end

    def show(self, player: Player) -> p.Showed:
        player.shown = True
        return p.Showed(player.seat, player.cards, tuple(self.board))

    def turn_up(self) -> list[p.Showed]:
        return [self.show(player) for player in self._yet_to_show()]

    def showdown(self) -> list[p.Showed | p.Mucked]:
        """A hand is mucked if, in every pot that it could win, a better one has been shown."""
        assert len(self.board) == RIVER
        strengths, events = self._strengths(), list[p.Showed | p.Mucked]()
        for player in self._yet_to_show():
            last_pot = [pot for pot in self.pots if player.seat in pot.seats][-1]
            rivals = [o.seat for o in self.contenders if o.shown and o.seat in last_pot.seats]
            beaten = any(strengths[seat] > strengths[player.seat] for seat in rivals)
            events.append(p.Mucked(player.seat) if beaten else self.show(player))
        return events

    def pay(self) -> list[p.Won]:
        contested = len(self.contenders) > 1
        strengths = self._strengths() if contested else {self.contenders[0].seat: 0}
        paid, events = {player.seat: player.paid for player in self.players}, []
        for number, shares in enumerate(awards(paid, strengths, self.ante)):
            for player in self.players:
                if chips := shares.get(player.seat):
                    player.stack += chips
                    player.won += chips
                    five = tuple(best_five([*player.cards, *self.board])) if contested else ()
                    events.append(p.Won(player.seat, chips, five, number > 0, len(shares) > 1))
        return events

    def _strengths(self) -> dict[Seat, int]:
        return {player.seat: strength([*player.cards, *self.board]) for player in self.contenders}

    def _yet_to_show(self) -> list[Player]:
        """From the street's last aggressor, or else from the button's left."""
        players = self.contenders
        first = next((n for n, player in enumerate(players) if player.seat == self.aggressor), 0)
        return [player for player in players[first:] + players[:first] if not player.shown]


def _put_in(player: Player, chips: int) -> None:
    chips = min(chips, player.stack)
    player.stack -= chips
    player.bet += chips
    player.paid += chips
