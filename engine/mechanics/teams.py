"""Teams that are known to all before the deal, and the jobs within them."""

from collections.abc import Sequence

from msgspec import Struct

from engine.moves import Seat


class Position(Struct, frozen=True):
    """What a seat is, for people to choose in the lobby. Several seats may be the same."""

    key: str
    team: str
    """The team's name, marked for the catalogue."""
    title: str = ""
    """For a seat with a job: team and job together, such as "Red spymaster"."""


def seated(positions: Sequence[Position], wishes: Sequence[str]) -> list[int]:
    """For each seat, which of the wishers takes it. An earlier wish beats a later one."""
    taken: dict[Seat, int] = {}
    for wisher, wish in enumerate(wishes):
        free = (seat for seat, it in enumerate(positions) if it.key == wish and seat not in taken)
        if (seat := next(free, None)) is not None:
            taken[seat] = wisher
    others = iter([wisher for wisher in range(len(wishes)) if wisher not in taken.values()])
    return [taken[seat] if seat in taken else next(others) for seat in range(len(positions))]
