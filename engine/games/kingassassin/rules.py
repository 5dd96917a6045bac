"""The rules of King and Assassin."""

from typing import Self

from engine.cards import JOKER
from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, Room, Venue, Viewer
from engine.games.kingassassin import cast as c
from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.chamber import Chamber
from engine.games.kingassassin.deck import deck_for, fewest_players, leave_undealt
from engine.games.kingassassin.objections import objection
from engine.games.kingassassin.pieces import ASSASSIN, KING, Part, Phase, Route, Team, team_of
from engine.inputs import Setup
from engine.moves import Move, Need, Prompt, Seat
from engine.rules import Outcome, Rules
from engine.step import Step
from engine.words import _

HOSTAGES = {
    range(6, 11): {3: 1, 2: 1, 1: 1},
    range(11, 14): {5: 2, 4: 2, 3: 2, 2: 1, 1: 1},
    range(14, 18): {5: 3, 4: 2, 3: 2, 2: 1, 1: 1},
    range(18, 22): {5: 4, 4: 3, 3: 2, 2: 1, 1: 1},
    range(22, 31): {5: 5, 4: 4, 3: 3, 2: 2, 1: 1},
}
"""By players, then by the round's length in minutes."""
LARGE_GAME = 11
WARNINGS = {f"warning {seconds}": seconds for seconds in (60, 30, 10)}
NAMING = Clock("hostages", 30, paced=False)
PREDICTING = Clock("prediction", 30, paced=False)
MINGLING_PAUSE = (4, 9)
VENUES = {"threads": Venue.THREADS, "voice": Venue.VOICE, "in-person": Venue.PANELS}
ROLES = {
    KING: "king",
    ASSASSIN: "assassin",
    JOKER: "gambler",
    c.PHYSICIAN: "physician",
    c.POISONER: "poisoner",
    c.HEIR: "heir",
    c.UNDERSTUDY: "understudy",
    c.COURTIER: "courtier",
    c.RIVAL: "rival",
    c.MARTYR: "martyr",
    c.SURVIVOR: "survivor",
    **dict.fromkeys(c.SPIES, "spy"),
    **dict.fromkeys(c.SHY, "shy"),
    **dict.fromkeys(c.COY, "coy"),
}


def round_clock(name: str, seconds: int, *, shown: bool) -> Clock:
    return Clock(name, seconds, paced=False, grace=0, on_delivery=True, shown=shown)


class KingAndAssassin(Rules[p.Options, p.View]):
    options: p.Options
    cards: list[int]
    chambers: list[Chamber]
    seen: list[dict[Seat, Part]]
    """For each player, how much they have been shown of each other's card."""
    offers: list[p.Offered] = []
    phase: Phase = Phase.ROUND
    round: int = 0
    prediction: Team | None = None
    undealt: int | None = None

    @classmethod
    def misfit(cls, players: int, options: p.Options) -> str | None:
        cast = c.cards_of(options.cast)
        if c.needs_colours(cast) and not options.colours:
            return _(
                "Spies and the Coy need Show colours, and {least} players or more. "
                "Turn it on in Settings, or change the cast.",
                least=LARGE_GAME,
            )
        if players < fewest_players(cast):
            return _(
                "This cast takes {least} players or more. Choose a smaller one in Settings.",
                least=fewest_players(cast),
            )
        if players >= LARGE_GAME:
            return None
        if options.colours:
            return _(
                "Showing colours takes {least} players or more. Turn it off in Settings.",
                least=LARGE_GAME,
            )
        if options.rounds == 5:
            return _(
                "Five rounds take {least} players or more. Choose three in Settings.",
                least=LARGE_GAME,
            )
        return None

    @classmethod
    def venue(cls, options: p.Options) -> Venue:
        return VENUES[options.rooms]

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        cards = deck_for(setup.players, step.chance, c.cards_of(setup.options.cast))
        undealt = leave_undealt(cards, step.chance) if len(cards) > setup.players else None
        seats = step.chance.shuffled(range(setup.players))
        chambers = [Chamber(number, 1, sorted(seats[number::2])) for number in (0, 1)]
        game = cls(setup.options, cards, chambers, [{} for _card in cards], undealt=undealt)
        for seat, card in enumerate(cards):
            step.tell(p.Dealt(seat, card), to=(seat,))
        if undealt is not None:
            step.tell(p.LeftUndealt(undealt), to=RECAP_ONLY)
        game.begin_round([[], []], step)
        return game

    @property
    def minutes(self) -> int:
        return self.options.rounds + 1 - self.round

    @property
    def hostages(self) -> int:
        return next(row[self.minutes] for size, row in HOSTAGES.items() if len(self.cards) in size)

    @property
    def parts(self) -> tuple[Part, ...]:
        return (Part.CARD, Part.COLOUR) if self.options.colours else (Part.CARD,)

    @property
    def gambler(self) -> Seat | None:
        return self.cards.index(JOKER) if JOKER in self.cards else None

    @property
    def in_rooms(self) -> bool:
        return self.phase in (Phase.ROUND, Phase.HOSTAGES)

    def chamber_of(self, seat: Seat) -> Chamber:
        first, second = self.chambers
        return first if seat in first.seats else second

    def missing(self, chamber: Chamber) -> int:
        return self.hostages - len(chamber.hostages)

    def rooms(self) -> tuple[Room, ...]:
        return tuple(chamber.room for chamber in self.chambers) if self.in_rooms else ()

    # What may be done

    def prompt(self, seat: Seat) -> Prompt | None:
        chamber = self.chamber_of(seat)
        if self.phase is Phase.ROUND:
            moves = self.showings(seat, chamber) + chamber.politics(seat)
            return Prompt(moves, Need.OPTIONAL, pause=MINGLING_PAUSE)
        if self.phase is Phase.HOSTAGES and seat == chamber.leader and self.missing(chamber):
            # Who leads, and whether they have chosen, is that room's own business.
            sendings = chamber.sendings(self.missing(chamber))
            return Prompt((), unlisted=(sendings,), secret=True, pause=(4, 8))
        if self.phase is Phase.PREDICTION and seat == self.gambler:
            return Prompt((p.Predict(Team.RED), p.Predict(Team.BLACK)))
        return None

    def showings(self, seat: Seat, chamber: Chamber) -> list[Move]:
        moves: list[Move] = []
        offered = {(offer.target, offer.part) for offer in self.offers if offer.seat == seat}
        for part in self.parts:
            if not p.may_show(self.cards[seat], part):
                continue
            if chamber.shown.get(seat, 0) < part:
                moves.append(p.ShowRoom(part))
            for other in chamber.seats:
                if other != seat and not self.has_seen(other, seat, part):
                    moves.append(p.Show(other, part))
                    if not self.has_seen(seat, other, part) and (other, part) not in offered:
                        moves.append(p.Swap(other, part))
        return [*moves, p.Withdraw()] if offered else moves

    def has_seen(self, watcher: Seat, holder: Seat, part: Part) -> bool:
        return self.seen[watcher].get(holder, 0) >= part

    def objection(self, seat: Seat, move: Move) -> str | None:
        shown = {watcher: seen[seat] for watcher, seen in enumerate(self.seen) if seat in seen}
        return objection(self.view(seat), seat, move, shown)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        chamber = self.chamber_of(seat)
        match move:
            case p.Show(int(target), part):
                self.show(seat, target, part, step)
            case p.ShowRoom(part):
                self.show_room(seat, part, step)
            case p.Swap(int(target), part):
                self.swap(p.Offered(seat, target, part), step)
            case p.Withdraw():
                self.offers = [offer for offer in self.offers if offer.seat != seat]
            case p.Point(int(target)):
                chamber.point(seat, target, step)
            case p.Unpoint():
                chamber.unpoint(seat, step)
            case p.HandOver(int(target)):
                chamber.offer_lead(seat, target, step)
            case p.Accept():
                chamber.hand_over(seat, step)
            case p.Decline():
                chamber.keep_lead(step)
            case p.Send(hostages):
                chamber.send(list(hostages), step)
                if not any(map(self.missing, self.chambers)):
                    self.exchange(step)
            case p.Predict(team):
                self.predict(team, step)

    # Showing

    def glimpse(self, seat: Seat, part: Part) -> p.Glimpse:
        card = self.cards[seat]
        return p.Glimpse(team_of(card), card) if part is Part.CARD else p.Glimpse(p.colour_of(card))

    def show(self, seat: Seat, target: Seat, part: Part, step: Step) -> None:
        step.tell(p.Showed(seat, target, self.glimpse(seat, part)), to=(seat, target))
        self.let_see(target, seat, part, step)

    def show_room(self, seat: Seat, part: Part, step: Step) -> None:
        chamber = self.chamber_of(seat)
        chamber.shown[seat] = part
        step.tell(p.Showed(seat, None, self.glimpse(seat, part)), to=chamber.room)
        for watcher in chamber.seats:
            if watcher != seat and not self.has_seen(watcher, seat, part):
                self.let_see(watcher, seat, part, step)

    def swap(self, offer: p.Offered, step: Step) -> None:
        if p.Offered(offer.target, offer.seat, offer.part) in self.offers:
            self.show(offer.seat, offer.target, offer.part, step)
        else:
            self.offers.append(offer)
            step.tell(offer, to=(offer.seat, offer.target))

    def let_see(self, watcher: Seat, holder: Seat, part: Part, step: Step) -> None:
        """A watcher who had said "I show if you show" is held to it."""
        self.seen[watcher][holder] = part
        pair = {watcher, holder}
        met = [o for o in self.offers if {o.seat, o.target} == pair and o.part <= part]
        self.offers = [offer for offer in self.offers if offer not in met]
        if promised := [offer.part for offer in met if offer.seat == watcher]:
            self.show(watcher, holder, max(promised), step)

    # Time

    def begin_round(self, arrivals: list[list[Seat]], step: Step) -> None:
        self.round += 1
        self.phase = Phase.ROUND
        step.tell(p.RoundBegan(self.round, self.minutes, self.hostages), to=EVERYONE)
        for chamber, arrived in zip(self.chambers, arrivals, strict=True):
            gathered = p.Gathered(chamber.number, tuple(chamber.seats), tuple(sorted(arrived)))
            step.tell(gathered, to=chamber.room)
        step.tell(p.Placed(), to=tuple(range(len(self.cards))))
        length = 60 * self.minutes
        step.open(round_clock("round", length, shown=True))
        for name, left in WARNINGS.items():
            if left < length:
                step.start(round_clock(name, length - left, shown=False))

    def expire(self, clock: str, step: Step) -> None:
        if clock in WARNINGS:
            for room in self.rooms():
                step.tell(p.Warned(WARNINGS[clock]), to=room)
        elif self.phase is Phase.ROUND:
            self.ring_bell(step)
        elif self.phase is Phase.HOSTAGES:
            for chamber in self.chambers:
                if missing := self.missing(chamber):
                    chamber.send(step.chance.sample(chamber.sendable, missing), step, drawn=True)
            self.exchange(step)
        else:
            self.predict(None, step)

    def resume(self, step: Step) -> None:
        """A round goes on from the second at which it stopped. A decision starts afresh."""
        if self.phase is not Phase.ROUND:
            step.start(NAMING if self.phase is Phase.HOSTAGES else PREDICTING)

    def ring_bell(self, step: Step) -> None:
        self.phase, self.offers = Phase.HOSTAGES, []
        for chamber in self.chambers:
            if chamber.leader is None:
                chamber.install(step.chance.choice(chamber.seats), Route.DRAWN, [], step)
            assert chamber.leader is not None
            chamber.heir, chamber.pointing = None, {}
            step.tell(p.BellRang(chamber.leader, self.hostages), to=chamber.room)
        step.open(NAMING)

    def exchange(self, step: Step) -> None:
        arrivals = [chamber.hostages for chamber in reversed(self.chambers)]
        self.chambers = list(map(Chamber.after_exchange, self.chambers, arrivals))
        if self.round < self.options.rounds:
            self.begin_round(arrivals, step)
            return
        if step.version >= 2:
            step.tell(p.Crossed(tuple(tuple(sorted(seats)) for seats in arrivals)), to=EVERYONE)
        step.tell(p.DoorsLocked(self.gambler), to=EVERYONE)
        if self.gambler is None:
            self.phase = Phase.OVER
        else:
            self.phase = Phase.PREDICTION
            step.open(PREDICTING)

    # Who wins

    def predict(self, team: Team | None, step: Step) -> None:
        self.phase, self.prediction = Phase.OVER, team
        step.tell(p.Predicted(self.cards.index(JOKER), team), to=EVERYONE)

    def seat_of(self, card: int) -> Seat:
        """Where the King or the Assassin sits, or else whoever stands in."""
        return self.cards.index(p.playing(card, self.undealt))

    def have_swapped(self, one: Seat, other: Seat) -> bool:
        return self.has_seen(one, other, Part.CARD) and self.has_seen(other, one, Part.CARD)

    def is_with(self, seat: Seat, card: int) -> bool:
        return self.seat_of(card) in self.chamber_of(seat).seats

    @property
    def winner(self) -> Team | None:
        if self.phase is not Phase.OVER:
            return None
        card = ASSASSIN if self.is_with(self.seat_of(ASSASSIN), KING) else KING
        helper = p.HELPERS[card]
        if helper in self.cards and not self.have_swapped(
            self.seat_of(card), self.cards.index(helper)
        ):
            return None
        return team_of(card)

    def wins(self, seat: Seat) -> bool:
        card, winner = self.cards[seat], self.winner
        if card in p.WISHES:
            other, together = p.WISHES[card]
            return self.is_with(seat, other) == together
        return winner is not None and winner is (
            self.prediction if card == JOKER else team_of(card)
        )

    def outcome(self) -> Outcome | None:
        if self.phase is not Phase.OVER:
            return None
        return Outcome(tuple(filter(self.wins, range(len(self.cards)))))

    def side(self, seat: Seat) -> str:
        """Each grey card plays alone."""
        card = self.cards[seat]
        return ROLES[card] if card in c.GREYS else team_of(card).value

    def role(self, seat: Seat) -> str:
        return ROLES.get(self.cards[seat], self.side(seat))

    # Who sees what

    def view(self, viewer: Viewer) -> p.View:
        here: Chamber | None = None
        seen: dict[Seat, Part] = {}
        swapped: list[Seat] = []
        if isinstance(viewer, int):
            swapped = [seat for seat in self.seen[viewer] if self.have_swapped(viewer, seat)]
            here, seen = self.chamber_of(viewer), self.seen[viewer] | {viewer: Part.CARD}
        elif viewer in self.rooms():
            here = self.chambers[self.rooms().index(viewer)]
            seen = here.shown
        if self.phase is Phase.OVER:
            seen = dict.fromkeys(range(len(self.cards)), Part.CARD)
        return p.View(
            phase=self.phase,
            round=self.round,
            rounds=self.options.rounds,
            hostages=self.hostages,
            parts=self.parts,
            in_person=self.venue(self.options) is Venue.PANELS,
            rosters=tuple(tuple(chamber.seats) for chamber in self.chambers),
            here=here.view() if here and self.in_rooms else None,
            known={seat: self.glimpse(seat, part) for seat, part in seen.items()},
            offers=tuple(offer for offer in self.offers if viewer in (offer.seat, offer.target)),
            gambler=None if self.in_rooms else self.gambler,
            prediction=self.prediction,
            winner=self.winner,
            cast=c.cards_of(self.options.cast),
            swapped=tuple(swapped),
            undealt=self.undealt if self.phase is Phase.OVER else None,
        )
