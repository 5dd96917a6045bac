"""Pots and side pots: who can win which chips, and how they are shared."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from engine.moves import Seat


class Pot(Struct, frozen=True):
    chips: int
    seats: tuple[Seat, ...]
    """Those who can win it."""

    def winners(self, strengths: Mapping[Seat, int]) -> list[Seat]:
        best = max(strengths[seat] for seat in self.seats)
        return [seat for seat in self.seats if strengths[seat] == best]


def uncalled(bets: Mapping[Seat, int]) -> tuple[Seat, int]:
    """Who has bet the most, and how much of it nobody has matched."""
    first, second = sorted(bets, key=lambda seat: -bets[seat])[:2]
    return first, bets[first] - bets[second]


def pots(paid: Mapping[Seat, int], contenders: Collection[Seat], dead: int = 0) -> list[Pot]:
    """The main pot, then each side pot. Their seats keep the order of `paid`.

    A contender can win from each player as much as they paid themselves. `dead` chips, which are
    nobody's bet, go to the main pot.
    """
    found, taken = [], 0
    levels = sorted({paid[seat] for seat in contenders})
    for level in levels:
        reach = level if level < levels[-1] else max(paid.values())
        within = dead + sum(min(chips, reach) for chips in paid.values())
        seats = tuple(seat for seat in paid if seat in contenders and paid[seat] >= level)
        found.append(Pot(within - taken, seats))
        taken = within
    return found


def shares(chips: int, winners: Sequence[Seat]) -> dict[Seat, int]:
    """Odd chips go one each, from the first winner on."""
    each, odd = divmod(chips, len(winners))
    return {seat: each + (place < odd) for place, seat in enumerate(winners)}


def awards(
    paid: Mapping[Seat, int], strengths: Mapping[Seat, int], dead: int = 0
) -> list[dict[Seat, int]]:
    """The shares of each pot. Pots with the same winners are shared as one, for fewer odd chips."""
    winners = {seat for pot in pots(paid, strengths) for seat in pot.winners(strengths)}
    return [shares(pot.chips, pot.winners(strengths)) for pot in pots(paid, winners, dead)]
