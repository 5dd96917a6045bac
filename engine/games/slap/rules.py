"""The rules of Slap."""

from typing import Self

from engine.cards import STANDARD_DECK, rank_of
from engine.clocks import Clock
from engine.events import EVERYONE, Viewer
from engine.games.slap import pieces as p
from engine.games.slap.pieces import DEMANDS, LENGTH, SECONDS_A_CARD, Phase, is_for_slapping
from engine.inputs import Setup
from engine.mechanics.turns import Turns
from engine.moves import Move, Need, Prompt, Seat
from engine.rules import Outcome, Rules
from engine.step import Step
from engine.words import _

READYING = Clock("ready", 60, paced=False)
PAUSE = Clock("pause", 2.5, paced=False, grace=0, on_delivery=True, shown=False)
GATHERING = Clock("gathering", 1, paced=False, grace=0, shown=False)
CARD = "card"
REACTION = (0.8, 1.7)
"""What a person on a phone takes, in seconds."""


class Slap(Rules[p.Options, p.View]):
    options: p.Options
    turns: Turns
    stacks: list[list[int]]
    phase: Phase = Phase.READY
    ready: list[Seat] = []
    pile: list[int] = []
    forfeits: list[int] = []
    """Paid for wrong slaps. They go with the pile, face down."""
    slaps: list[tuple[float, Seat]] = []
    """Of the card now showing, right or wrong, with the time at which each was made."""
    came_back: list[Seat] = []
    demand: tuple[Seat, int] | None = None
    """Who is owed cards, and how many more."""
    seconds: float = 0
    time_is_up: bool = False

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        deck, players = step.chance.shuffled(STANDARD_DECK), setup.players
        turns = Turns.from_anyone(players, step.chance)
        step.open(READYING)
        # The odd cards start under the pile, so that everyone begins level.
        odd = len(deck) % players
        stacks = [deck[odd + seat :: players] for seat in range(players)]
        return cls(setup.options, turns, stacks, forfeits=deck[:odd])

    def has_slapped(self, viewer: Viewer) -> bool:
        return any(seat == viewer for made_at, seat in self.slaps)

    def prompt(self, seat: Seat) -> Prompt | None:
        if self.phase is Phase.READY:
            return None if seat in self.ready else Prompt((p.Ready(),))
        if seat in self.turns.out:
            return None
        return Prompt((p.Slap(),), Need.OPTIONAL, secret=True, pause=REACTION)

    def objection(self, seat: Seat, move: Move) -> str | None:
        if seat in self.turns.out:
            return _("You are out of this game.")
        if isinstance(move, p.Ready):
            return _("You are ready.")
        return _("The cards start when everyone has pressed Ready.")

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        if isinstance(move, p.Ready):
            self.ready.append(seat)
            if len(self.ready) == len(self.stacks):
                self.pause(step)
        elif self.phase is Phase.CARD and not self.has_slapped(seat):
            self.slap(seat, step)

    def slap(self, seat: Seat, step: Step) -> None:
        self.slaps.append((step.made_at, seat))
        if not is_for_slapping(self.pile, self.options):
            self.forfeit(seat, step)
        elif len(self.slaps) == 1:
            # An earlier slap may still be on its way.
            step.stop(CARD)
            step.start(GATHERING)

    def forfeit(self, seat: Seat, step: Step) -> None:
        step.tell(p.Missed(seat, self.pile[-1]), to=EVERYONE)
        if self.stacks[seat]:
            self.forfeits.append(self.stacks[seat].pop())
        else:
            self.put_out(seat, step)

    def expire(self, clock: str, step: Step) -> None:
        if self.phase is Phase.READY:
            self.pause(step)
        elif clock == GATHERING.name:
            (first, seat), *later = sorted(self.slaps, key=lambda slap: slap[0])
            margin = round(later[0][0] - first, 3) if later else None
            self.take(p.Took(seat, self.at_stake, self.pile[-1], margin), step)
        elif self.demand and not (self.demand[1] and self.can_pay(self.demand[0])):
            self.take(p.Took(self.demand[0], self.at_stake, self.pile[-1], slapped=False), step)
        elif self.seconds >= LENGTH:
            self.time_is_up = True
        elif any(self.stacks):
            self.turn_a_card(step)
        else:
            self.deal_again(step)

    # Turning cards

    def pause(self, step: Step) -> None:
        self.phase, self.slaps = Phase.PAUSE, []
        step.open(PAUSE)

    def turn_a_card(self, step: Step) -> None:
        owner = self.demand[0] if self.demand else None
        while not self.stacks[self.turns.current] or self.turns.current == owner:
            self.turns.advance()
        seat = self.turns.current
        self.pile.append(self.stacks[seat].pop())
        demanded = DEMANDS.get(rank_of(self.pile[-1])) if self.options.rules == "ratscrew" else None
        if demanded:
            self.demand = seat, demanded
        elif self.demand:
            self.demand = self.demand[0], self.demand[1] - 1
        if demanded or not self.demand:
            self.turns.advance()
        self.phase, self.slaps = Phase.CARD, []
        self.seconds += SECONDS_A_CARD[self.options.speed]
        step.open(self.card_clock())

    def card_clock(self) -> Clock:
        """A card that can be slapped stays a little longer, for presses that are on their way."""
        grace = 1 if is_for_slapping(self.pile, self.options) else 0
        seconds = SECONDS_A_CARD[self.options.speed]
        return Clock(CARD, seconds, paced=False, grace=grace, on_delivery=True, shown=False)

    def can_pay(self, owner: Seat) -> bool:
        return any(stack for seat, stack in enumerate(self.stacks) if seat != owner)

    # Taking the pile

    @property
    def at_stake(self) -> int:
        return len(self.pile) + len(self.forfeits)

    def take(self, took: p.Took, step: Step) -> None:
        seat = took.seat
        if took.slapped and not self.stacks[seat] and seat not in self.came_back:
            self.came_back.append(seat)
        self.stacks[seat][:0] = step.chance.shuffled(self.pile + self.forfeits)
        self.pile, self.forfeits, self.demand, self.turns.current = [], [], None, seat
        step.tell(took, to=EVERYONE)
        for other in self.came_back:
            if not self.stacks[other] and other not in self.turns.out:
                self.put_out(other, step)
        self.pause(step)

    def put_out(self, seat: Seat, step: Step) -> None:
        self.turns.out.append(seat)
        if self.demand and self.demand[0] == seat:
            self.demand = None
        step.tell(p.WentOut(seat), to=EVERYONE)

    def deal_again(self, step: Step) -> None:
        cards, seats = step.chance.shuffled(self.pile + self.forfeits), self.turns.remaining
        for share, seat in enumerate(seats):
            self.stacks[seat] = cards[share :: len(seats)]
        self.pile, self.forfeits = [], []
        step.tell(p.DealtAgain(), to=EVERYONE)
        self.pause(step)

    def outcome(self) -> Outcome | None:
        cards, remaining = tuple(map(len, self.stacks)), self.turns.remaining
        if not (self.time_is_up or len(remaining) == 1 or len(STANDARD_DECK) in cards):
            return None
        most = max(cards[seat] for seat in remaining)
        return Outcome(tuple(seat for seat in remaining if cards[seat] == most), cards)

    def view(self, viewer: Viewer) -> p.View:
        return p.View(
            options=self.options,
            phase=self.phase,
            ready=tuple(self.ready),
            counts=tuple(map(len, self.stacks)),
            out=tuple(self.turns.out),
            pile=self.at_stake,
            top=tuple(self.pile[-3:]),
            owed=self.demand[1] if self.demand else 0,
            seconds_left=max(0, LENGTH - self.seconds),
            has_slapped=self.has_slapped(viewer),
        )
