"""What one player can work out from the cards that they have been shown."""

from collections.abc import Iterable
from functools import cached_property

from engine.computer import Observation
from engine.games.kingassassin.cast import HEIR, SPIES
from engine.games.kingassassin.pieces import (
    ASSASSIN,
    KING,
    STAND_INS,
    WISHES,
    RoomView,
    Team,
    View,
    team_of,
)
from engine.moves import Seat

RETICENCE = 3
"""How much likelier a roommate who has never shown is to be hiding something, than a stranger."""


class Beliefs:
    def __init__(self, seen: Observation[View]) -> None:
        self.seat = seen.seat
        self.view = seen.view
        self.team = seen.view.known[seen.seat].team
        card = seen.view.card_of(seen.seat)
        assert card is not None
        self.card = card
        self.is_alone = self.team not in (Team.RED, Team.BLACK)

    @property
    def room(self) -> RoomView:
        assert self.view.here
        return self.view.here

    def card_of(self, seat: Seat) -> int | None:
        return self.view.card_of(seat)

    def is_marked(self, seat: Seat) -> bool:
        return self.card_of(seat) in (KING, ASSASSIN)

    @cached_property
    def friends(self) -> list[Seat]:
        """Roommates known to be on this player's team."""
        if self.is_alone:
            return []
        known = self.view.known
        others = (seat for seat in self.room.seats if seat != self.seat and seat in known)
        return [seat for seat in others if known[seat].team is self.team]

    @property
    def proven_friends(self) -> list[Seat]:
        """A colour proves nothing while the other team's Spy is unaccounted for."""
        seen = set(map(self.card_of, self.view.known))
        spies = (card for card in SPIES if card in self.view.cast and card not in seen)
        at_large = any(team_of(spy) is not self.team for spy in spies)
        return [seat for seat in self.friends if not at_large or self.card_of(seat) is not None]

    @property
    def well_placed(self) -> bool:
        """Whether a grey card would probably win by staying in this room."""
        card, together = WISHES[self.card]
        return (card in self.likely_here) == together

    @property
    def well_led(self) -> bool:
        """Those who play alone are content with any leader."""
        return self.is_alone or self.room.leader in (self.seat, *self.friends)

    @property
    def in_strength(self) -> bool:
        """Whether most of the team is probably in this room."""
        known, players = self.view.known, sum(map(len, self.view.rosters))
        unfound = players // 2 - sum(glimpse.team is self.team for glimpse in known.values())
        strangers = sum(seat not in known for seat in self.room.seats)
        likely = unfound * strangers / (players - len(known)) if strangers else 0
        return 2 * (1 + len(self.friends) + likely) > players // 2

    def odds(self, card: int) -> dict[Seat, float]:
        """For each player who may hold this card, or stand in for it, the chance that they do."""
        known, here = self.view.known, self.view.here
        weights: dict[Seat, float] = {}
        for roster in self.view.rosters:
            for seat in roster:
                if self.card_of(seat) == card:
                    return {seat: 1}
                if seat not in known or (
                    known[seat].card is None and known[seat].team is team_of(card)
                ):
                    weights[seat] = RETICENCE if here and seat in here.seats else 1
        if HEIR in self.view.cast and card in STAND_INS:
            # The undealt card is as likely to be this one as a stranger's is.
            for seat, chance in self.odds(STAND_INS[card]).items():
                weights[seat] = weights.get(seat, 0) + chance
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
