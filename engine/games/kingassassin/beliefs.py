"""What one player can work out from the cards that they have been shown."""

from collections.abc import Iterable
from functools import cached_property

from engine.computer import Observation
from engine.games.kingassassin.pieces import ASSASSIN, KING, RoomView, Team, View, team_of
from engine.moves import Seat

RETICENCE = 3
"""How much likelier a roommate who has never shown is to be hiding something, than a stranger."""


class Beliefs:
    def __init__(self, seen: Observation[View]) -> None:
        self.seat = seen.seat
        self.view = seen.view
        self.team = seen.view.known[seen.seat].team

    @property
    def room(self) -> RoomView:
        assert self.view.here
        return self.view.here

    def card_of(self, seat: Seat) -> int | None:
        glimpse = self.view.known.get(seat)
        return glimpse.card if glimpse else None

    def is_marked(self, seat: Seat) -> bool:
        return self.card_of(seat) in (KING, ASSASSIN)

    @cached_property
    def friends(self) -> list[Seat]:
        """Roommates known to be on this player's team."""
        known = self.view.known
        others = (seat for seat in self.room.seats if seat != self.seat and seat in known)
        return [seat for seat in others if known[seat].team is self.team]

    @property
    def well_led(self) -> bool:
        """The Gambler is content with any leader."""
        return self.team is Team.GAMBLER or self.room.leader in (self.seat, *self.friends)

    @property
    def in_strength(self) -> bool:
        """Whether most of the team is probably in this room."""
        known, players = self.view.known, sum(map(len, self.view.rosters))
        unfound = players // 2 - sum(glimpse.team is self.team for glimpse in known.values())
        strangers = sum(seat not in known for seat in self.room.seats)
        likely = unfound * strangers / (players - len(known)) if strangers else 0
        return 2 * (1 + len(self.friends) + likely) > players // 2

    def odds(self, card: int) -> dict[Seat, float]:
        """For each player who may hold this card, the chance that they do."""
        known, here = self.view.known, self.view.here
        weights = {}
        for roster in self.view.rosters:
            for seat in roster:
                if self.card_of(seat) == card:
                    return {seat: 1}
                if seat not in known or (
                    known[seat].card is None and known[seat].team is team_of(card)
                ):
                    weights[seat] = RETICENCE if here and seat in here.seats else 1
        total = sum(weights.values())
        return {seat: weight / total for seat, weight in weights.items()}

    def chance_among(self, card: int, seats: Iterable[Seat]) -> float:
        odds = self.odds(card)
        return sum(odds.get(seat, 0) for seat in seats)

    def sendable_odds(self, card: int) -> dict[Seat, float]:
        odds, staying = self.odds(card), (self.room.leader, *self.room.hostages)
        return {seat: odds.get(seat, 0) for seat in self.room.seats if seat not in staying}

    @property
    def certain_here(self) -> list[int]:
        """Which of the Assassin and the King have been seen in this room."""
        return [card for card in (ASSASSIN, KING) if card in map(self.card_of, self.room.seats)]

    @property
    def likely_here(self) -> list[int]:
        return [c for c in (ASSASSIN, KING) if self.chance_among(c, self.room.seats) > 0.5]

    @property
    def together(self) -> float:
        """The chance that the King and the Assassin are in one room."""
        return sum(
            self.chance_among(KING, roster) * self.chance_among(ASSASSIN, roster)
            for roster in self.view.rosters
        )
