"""The rules of Zip Zap Zop."""

from typing import Self

from engine.clocks import Clock
from engine.events import EVERYONE, Viewer
from engine.games.zipzapzop import pieces as p
from engine.games.zipzapzop.chains import fair_deal, targets
from engine.games.zipzapzop.pieces import DECK, Card, Ending, Phase, card_at
from engine.inputs import Setup
from engine.moves import Move, Need, Prompt, Seat
from engine.rules import Feat, Outcome, Rules
from engine.step import Step
from engine.words import _

READYING = Clock("ready", 60, paced=False)
COUNTDOWN = Clock("countdown", 5, paced=False, grace=0, on_delivery=True)
TURN = "turn"
WAVING_PAUSE = (0.5, 1.1)
RECORDS = {"one": "longest-chain", "all": "longest-chain-with-all-twelve-cards"}


class ZipZapZop(Rules[p.Options, p.View]):
    options: p.Options
    hands: list[list[Card]]
    turn: Seat = 0
    phase: Phase = Phase.READY
    ready: list[Seat] = []
    waving: list[Seat] = []
    chain: list[p.Laid] = []
    ended: p.Ended | None = None

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        game = cls(setup.options, [[] for _seat in range(setup.players)])
        game.deal_run(step)
        return game

    def deal_run(self, step: Step) -> None:
        players = len(self.hands)
        cards = len(DECK) if self.options.deal == "all" else players
        self.hands, self.turn = fair_deal(players, cards, step.chance)
        self.phase, self.ready, self.waving, self.chain = Phase.READY, [], [], []
        for seat, hand in enumerate(self.hands):
            step.tell(p.Dealt(seat, tuple(hand)), to=(seat,))
        step.open(READYING)

    @property
    def due(self) -> Card:
        return card_at(len(self.chain))

    def prompt(self, seat: Seat) -> Prompt | None:
        if self.phase is Phase.READY:
            return None if seat in self.ready else Prompt((p.Ready(),))
        if seat != self.turn:
            may_wave = self.hands[seat] and seat not in self.waving
            return Prompt((p.Wave(),), Need.OPTIONAL, pause=WAVING_PAUSE) if may_wave else None
        if self.phase is Phase.COUNTDOWN:
            return None
        # A computer leaves time for people to wave. Nobody is pinged: it would come too late.
        pause = 0.5 * self.options.seconds, 0.8 * self.options.seconds
        return Prompt(list(map(p.Lay, targets(self.hands, seat))), Need.OPTIONAL, pause=pause)

    def objection(self, seat: Seat, move: Move) -> str | None:
        if isinstance(move, p.Ready):
            return _("You are ready.") if self.phase is Phase.READY else _("The run has begun.")
        if self.phase is Phase.READY:
            return _("The run starts when everyone has pressed Ready.")
        if not self.hands[seat]:
            return _("You have no card left. Cheer the others on!")
        if not isinstance(move, p.Lay):
            return (
                _("It is your turn: pick a player.") if seat == self.turn else _("You are waving.")
            )
        if seat != self.turn:
            return _("It is not your turn. Wave if you want the next card.")
        if self.phase is Phase.COUNTDOWN:
            return _("Wait for the countdown to end.")
        if move.target == seat and None in targets(self.hands, seat):
            return _("The last card needs no target.")
        return _("Pick another player who still has a card.")

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Ready():
                self.ready.append(seat)
                if len(self.ready) == len(self.hands):
                    self.count_down(step)
            case p.Wave():
                self.waving.append(seat)
                step.tell(p.Waved(seat, card_at(len(self.chain) + 1)), to=EVERYONE)
            case p.Lay(target):
                self.lay(target, step.elapsed(TURN), step)

    def count_down(self, step: Step) -> None:
        self.phase = Phase.COUNTDOWN
        step.tell(p.Began(self.turn), to=EVERYONE)
        step.open(COUNTDOWN)

    def begin_turn(self, step: Step) -> None:
        self.phase = Phase.RUN
        step.open(Clock(TURN, self.options.seconds, paced=False, on_delivery=True, shown=False))

    def lay(self, target: Seat | None, seconds: float, step: Step) -> None:
        if seconds > self.options.seconds:
            self.end(Ending.LATE, step, seconds)
            return
        laid = p.Laid(self.turn, self.due, target, seconds)
        self.hands[self.turn].remove(self.due)
        self.chain.append(laid)
        self.waving = []
        step.tell(laid, to=EVERYONE)
        if target is None:
            self.end(Ending.TRIUMPH, step)
            return
        self.turn = target
        if self.due in self.hands[target]:
            self.begin_turn(step)
        else:
            self.end(Ending.LACKING, step)

    def expire(self, clock: str, step: Step) -> None:
        if self.phase is Phase.READY:
            self.count_down(step)
        elif self.phase is Phase.COUNTDOWN:
            self.begin_turn(step)
        else:
            self.end(Ending.LATE, step)

    def resume(self, step: Step) -> None:
        if self.phase is Phase.READY:
            step.start(READYING)
        else:
            step.tell(p.Cut(), to=EVERYONE)
            self.deal_run(step)

    def end(self, ending: Ending, step: Step, seconds: float | None = None) -> None:
        self.phase, self.ended = Phase.OVER, p.Ended(ending, self.turn, self.due, seconds)
        step.tell(self.ended, to=EVERYONE)

    def outcome(self) -> Outcome | None:
        if self.ended is None:
            return None
        winners = range(len(self.hands)) if self.ended.ending is Ending.TRIUMPH else ()
        return Outcome(tuple(winners), feat=Feat(RECORDS[self.options.deal], len(self.chain)))

    def view(self, viewer: Viewer) -> p.View:
        return p.View(
            phase=self.phase,
            options=self.options,
            counts=tuple(map(len, self.hands)),
            chain=tuple(self.chain),
            ready=tuple(self.ready),
            waving=tuple(self.waving),
            turn=None if self.phase is Phase.READY else self.turn,
            targets=tuple(targets(self.hands, self.turn)) if self.phase is Phase.RUN else (),
            hands={
                s: tuple(hand) for s, hand in enumerate(self.hands) if self.ended or s == viewer
            },
            ended=self.ended,
        )
