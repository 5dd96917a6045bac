"""One room: who is in it, who leads it, and who is leaving."""

from functools import partial
from math import comb

from msgspec import Struct

from engine.chance import Chance
from engine.events import Room
from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.pieces import ROOM_NAMES, Part, Route
from engine.moves import Move, Seat, Unlisted
from engine.step import Step


class Chamber(Struct):
    """A room for the length of one round."""

    number: int
    round: int
    seats: list[Seat]
    leader: Seat | None = None
    heir: Seat | None = None
    """The player to whom the leader is offering the office."""
    retired: list[Seat] = []
    """Those who have handed over, and cannot lead again this round."""
    pointing: dict[Seat, Seat] = {}
    shown: dict[Seat, Part] = {}
    """What has been shown to the whole room."""
    hostages: list[Seat] = []

    @property
    def room(self) -> Room:
        # The title is saved with each event. Players see `room_name`, in their own language.
        title = f"{ROOM_NAMES[self.number]} · round {self.round}"
        return Room(f"{self.round}-{self.number}", title, tuple(self.seats))

    def after_exchange(self, arrivals: list[Seat]) -> "Chamber":
        stayers = [seat for seat in self.seats if seat not in self.hostages]
        return Chamber(self.number, self.round + 1, sorted(stayers + arrivals), self.leader)

    def view(self) -> p.RoomView:
        return p.RoomView(
            number=self.number,
            seats=tuple(self.seats),
            leader=self.leader,
            heir=self.heir,
            retired=tuple(self.retired),
            pointing=dict(self.pointing),
            hostages=tuple(self.hostages),
        )

    # Leaders

    def politics(self, seat: Seat) -> list[Move]:
        """What a player may do about the leadership while the clock runs."""
        candidates = [other for other in self.seats if other not in self.retired]
        pointed_at = self.pointing.get(seat)
        moves: list[Move] = [p.Point(other) for other in candidates if other != pointed_at]
        if pointed_at is not None:
            moves.append(p.Unpoint())
        if seat == self.leader:
            moves += [p.HandOver(other) for other in candidates if other not in (seat, self.heir)]
        if seat == self.heir:
            moves.append(p.Accept())
        if self.heir is not None and seat in (self.leader, self.heir):
            moves.append(p.Decline())
        return moves

    def point(self, seat: Seat, target: Seat, step: Step) -> None:
        if self.leader is None and target != seat:
            self.install(target, Route.NAMED, [seat], step)
            return
        self.pointing[seat] = target
        step.tell(p.Pointed(seat, target), to=self.room)
        backers = [other for other in self.seats if self.pointing.get(other) == target]
        if 2 * len(backers) > len(self.seats) and target != self.leader:
            self.install(target, Route.VOTED, backers, step)

    def unpoint(self, seat: Seat, step: Step) -> None:
        del self.pointing[seat]
        step.tell(p.Pointed(seat, None), to=self.room)

    def offer_lead(self, leader: Seat, heir: Seat, step: Step) -> None:
        self.heir = heir
        step.tell(p.LeadOffered(leader, heir), to=self.room)

    def keep_lead(self, step: Step) -> None:
        assert self.leader is not None
        self.heir = None
        step.tell(p.LeadKept(self.leader), to=self.room)

    def hand_over(self, heir: Seat, step: Step) -> None:
        assert self.leader is not None
        self.retired.append(self.leader)
        self.install(heir, Route.HANDED, [self.leader], step)

    def install(self, leader: Seat, route: Route, by: list[Seat], step: Step) -> None:
        self.leader, self.heir, self.pointing = leader, None, {}
        step.tell(p.Led(self.number, leader, route, tuple(by)), to=self.room)

    # Hostages

    @property
    def sendable(self) -> list[Seat]:
        return [seat for seat in self.seats if seat != self.leader and seat not in self.hostages]

    def sendings(self, missing: int) -> Unlisted:
        """The hostages may be named all at once, or a few at a time."""
        sendable, sizes = self.sendable, range(1, missing + 1)
        ways = [comb(len(sendable), size) for size in sizes]
        sample = partial(_any_sending, sendable, sizes, ways)
        return Unlisted(p.Send, sum(ways), sample, {"hostages": sendable})

    def send(self, hostages: list[Seat], step: Step, *, drawn: bool = False) -> None:
        assert self.leader is not None
        self.hostages += hostages
        step.tell(p.Sent(self.leader, tuple(sorted(hostages)), drawn), to=self.room)


def _any_sending(sendable: list[Seat], sizes: range, ways: list[int], chance: Chance) -> p.Send:
    return p.Send(tuple(chance.sample(sendable, chance.weighted(sizes, ways))))
