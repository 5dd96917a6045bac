"""The rules of Werewolf: the order in which things happen, and who knows what."""

from typing import Self

from msgspec.structs import replace

from engine.chance import Chance
from engine.clocks import Clock, Pace
from engine.events import EVERYONE, RECAP_ONLY, Circle, Viewer
from engine.games.werewolf import deals
from engine.games.werewolf import pieces as p
from engine.games.werewolf.aftermath import LAST_PACK
from engine.games.werewolf.day import Days
from engine.games.werewolf.objections import objection
from engine.games.werewolf.pieces import Phase
from engine.inputs import Setup
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.step import Step
from engine.text import one_line
from engine.words import N_

NIGHT = Clock("night", 90)
DAY = Clock("day", 300, discussion=True)
MAJORITY = Clock("majority", 10, paced=False)
SECONDS = {Phase.LATE: 15, Phase.DYING: 20, Phase.DEFENCE: 30, Phase.VERDICT: 30, Phase.RUNOFF: 30}
SHORTEST_NIGHT = 15
"""In seconds. It hides the extra press that a pack needs."""
TIME_TO_CHANGE = 5
"""The seconds between the night's last answer and dawn."""
SECONDS_A_HEAD = 30
"""Of a day that shrinks."""
LEAST_DAY_LEFT = 30
"""The seconds that a day has when it goes on after a shot or a trial."""


class Werewolf(Days):
    @classmethod
    def misfit(cls, players: int, options: p.Options) -> str | None:
        return deals.misfit(players, options)

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        roles = step.chance.shuffled(deals.cards(setup.players, setup.options, step.chance))
        living = list(range(setup.players))
        game = cls(setup.options, roles, living, version=setup.version, pace=setup.pace)
        step.tell(p.Dealt(tuple(roles)), to=RECAP_ONLY)
        for seat in living:
            game.card(seat).arrive(game, seat, step)
        game.nightfall(step)
        return game

    # Who may do what

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat in self.dying and seat not in self.shots:
            return Prompt([*map(p.Choose, self.living), p.Choose(None)], Need.AWAITED)
        if seat not in self.living:
            return None
        prompt = None
        if not self.dying:
            prompt = self.night_prompt(seat) if self.night else self.day_prompt(seat)
        if not self.options.last_words:
            return prompt if prompt and prompt.moves else None
        prompt = prompt or Prompt((), Need.OPTIONAL, secret=self.night)
        return replace(prompt, unlisted=(*prompt.unlisted, Unlisted(p.Will, 1, _any_will)))

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Will(text):
                self.wills[seat] = one_line(text).strip()
            case p.Choose(target) if self.dying:
                self.shots[seat] = target
                if len(self.shots) == len(self.dying):
                    self.fire(step)
            case p.Use() if not self.night:
                self.use(seat, move, step)
            case p.Choose() | p.Use() | p.Done() | p.Follow():
                self.answer(seat, move, step)
            case p.Vote():
                self.vote(seat, move, step)
            case p.Verdict(guilty):
                self.give_verdict(seat, guilty, step)
            case p.Claim() | p.Report() | p.Accuse() | p.Defend():
                self.say(seat, move, step)

    def expire(self, clock: str, step: Step) -> None:
        match self.phase:
            case Phase.OPEN if self.night:
                self.close_choices(step)
            case Phase.LATE:
                self.dawn(step)
            case Phase.DYING:
                self.fire(step)
            case Phase.DEFENCE:
                self.begin(Phase.VERDICT, step)
            case Phase.VERDICT:
                self.end_trial(step)
            case Phase.OPEN if tied := self.tied():
                step.tell(p.Tied(tuple(tied)), to=EVERYONE)
                self.candidates, self.votes = tied, {}
                self.begin(Phase.RUNOFF, step)
            case _:
                self.judge(step)

    def begin(self, phase: Phase, step: Step) -> None:
        """These steps are short enough already, so a quick pace leaves them as they are."""
        self.phase = phase
        step.open(Clock(phase.value, SECONDS[phase], paced=self.pace is not Pace.QUICK))

    def go_on(self, step: Step) -> None:
        """After deaths have been told: a dying player's shot, the rest of the day, or night."""
        self.read_wills(step)
        if self.dying:
            for seat in self.dying:
                step.tell(p.Announced(self.card(seat).note("aims", seat)), to=EVERYONE)
            self.begin(Phase.DYING, step)
        elif self.ending():
            self.phase = Phase.OPEN
        elif self.day_over:
            self.nightfall(step)
        else:
            self.phase = Phase.OPEN
            step.open(self.day_clock())
            self.count_votes(None, step)

    # Night

    def nightfall(self, step: Step) -> None:
        self.round += 1
        self.night, self.phase, self.day_over = True, Phase.OPEN, False
        self.choices, self.uses, self.done, self.following = {}, {}, [], []
        self.votes, self.statements, self.trials, self.day_spent = {}, {}, 0, 0
        step.tell(p.NightFell(self.round, self.quiet), to=EVERYONE)
        step.tell(p.Woke(), to=tuple(self.living))
        seconds = self.options.night
        step.open(NIGHT if seconds == "auto" else replace(NIGHT, seconds=seconds, paced=False))

    def answer(self, seat: Seat, move: p.Choose | p.Use | p.Done | p.Follow, step: Step) -> None:
        was_awaited = not self.has_answered(seat)
        self.take(seat, move)
        if self.phase is Phase.LATE:
            return
        if len(self.done) == len(self.living):
            self.close_choices(step)
        elif was_awaited and all(map(self.has_answered, self.living)):
            step.tell(p.Settled(), to=EVERYONE)
            seconds = max(TIME_TO_CHANGE, SHORTEST_NIGHT - step.elapsed(NIGHT.name))
            step.start(Clock("dawn", seconds, paced=False, grace=0, shown=False))

    def close_choices(self, step: Step) -> None:
        self.send_the_pack(step)
        if not self.has_late_step:
            self.dawn(step)
            return
        self.done = []
        self.begin(Phase.LATE, step)
        step.tell(p.Stirred(), to=EVERYONE)
        for seat in self.late_wakers():
            self.card(seat).wake_late(self, seat, step)

    def dawn(self, step: Step) -> None:
        for seat in self.living:
            step.tell(p.Chose(seat, self.power(seat), self.choices.get(seat)), to=self.onlookers)
            for key, target in self.uses.get(seat, {}).items():
                step.tell(p.Used(seat, self.roles[seat], key, target), to=self.onlookers)
        night, since = self.resolve(step), len(self.deaths)
        self.bloodless += 1
        for seat in sorted(night.killed):
            self.kill(seat)
        self.aftermath(since, step, night.turned)
        # Any other order would show who died of what.
        self.deaths[since:] = sorted(self.deaths[since:], key=lambda death: death.seat)
        self.night, self.uses, self.done, self.following = False, {}, [], []
        deaths = tuple(self.deaths[since:])
        step.tell(p.Dawned(self.round, deaths, last=bool(self.ending())), to=EVERYONE)
        self.go_on(step)

    # Day

    def day_clock(self) -> Clock:
        match self.options.day:
            case int(minutes):
                clock = replace(DAY, seconds=60 * minutes, paced=False)
            case "shrinking":
                clock = replace(DAY, seconds=SECONDS_A_HEAD * len(self.living))
            case _:
                clock = DAY
        if not self.day_spent:
            return clock
        left = max(LEAST_DAY_LEFT, clock.length(self.pace) - self.day_spent)
        return replace(clock, seconds=left, paced=False)

    def use(self, seat: Seat, move: p.Use, step: Step) -> None:
        before = self.closing()
        deed = self.card(seat).use(self, seat, move.target, step)
        if deed.ends_day:
            self.bloodless += 1
            self.day_over = True
            self.go_on(step)
        elif deed.kills:
            self.day_spent += step.elapsed(DAY.name)
            self.shoot([deed.kills], step)
        else:
            self.count_votes(before, step)

    def fire(self, step: Step) -> None:
        """The dying shoot together."""
        shots = []
        for seat in sorted(self.dying):
            if (target := self.shots.get(seat)) is None:
                step.tell(p.Announced(self.card(seat).note("holds", seat)), to=EVERYONE)
            else:
                shots.append(self.card(seat).note("shot", seat, target))
        self.dying, self.shots = [], {}
        self.shoot(shots, step)

    def shoot(self, shots: list[p.Note], step: Step) -> None:
        since = len(self.deaths)
        for note in shots:
            if note.others[0] in self.living:
                step.tell(p.Died(note, self.kill(note.others[0])), to=EVERYONE)
            else:
                step.tell(p.Announced(note), to=EVERYONE)
        self.aftermath(since, step)
        self.go_on(step)

    def vote(self, seat: Seat, vote: p.Vote, step: Step) -> None:
        if (seat, vote.target) in self.votes.items():
            return
        before, is_first = self.closing(), seat not in self.votes
        self.votes[seat] = vote.target
        step.tell(p.Voted(seat, vote), to=self.hearers(seat, secret=self.votes_are_secret))
        if is_first or not self.votes_are_secret:
            self.count_votes(before, step)

    def count_votes(self, before: p.Vote | None, step: Step) -> None:
        """Start or stop the day's last seconds, or begin a trial."""
        if self.votes_are_secret:
            if len(self.votes) == len(self.living):
                step.start(MAJORITY)
        elif not (after := self.closing()):
            step.stop(MAJORITY.name)
        elif self.options.vote == "trial" and after.target is not None:
            self.day_spent += step.elapsed(DAY.name)
            self.candidates, self.votes = [after.target], {}
            self.trials += 1
            step.tell(p.Charged(after.target, self.trials), to=EVERYONE)
            self.begin(Phase.DEFENCE, step)
        elif after != before:
            step.start(MAJORITY)

    def give_verdict(self, seat: Seat, guilty: bool, step: Step) -> None:
        if self.verdicts.get(seat) is not guilty:
            self.verdicts[seat] = guilty
            secret = self.options.ballot == "secret"
            step.tell(p.Found(seat, self.candidates[0], guilty), self.hearers(seat, secret=secret))
        if len(self.verdicts) == len(self.living) - 1:
            self.end_trial(step)

    def end_trial(self, step: Step) -> None:
        (defendant,), convicted = self.candidates, self.accused() is not None
        self.votes = {s: defendant if guilty else None for s, guilty in self.verdicts.items()}
        if not convicted:
            counts = self.tally()
            step.tell(p.Acquitted(defendant, counts[defendant], counts[None]), to=EVERYONE)
            self.votes = {}
        if convicted or self.trials == p.TRIALS_A_DAY:
            self.judge(step)
        else:
            self.candidates, self.verdicts = [], {}
            self.go_on(step)

    def judge(self, step: Step) -> None:
        accused, since = self.accused(), len(self.deaths)
        secret = self.options.ballot == "secret"
        verdict = p.Judged(self.round, () if secret else tuple(self.votes.items()), accused, None)
        if secret or self.weights:
            counts = self.tally()
            totals = tuple((s, counts[s]) for s in (*self.living, None) if counts[s])
            verdict = replace(verdict, totals=totals)
        self.bloodless += 1
        self.candidates, self.verdicts, self.day_over = [], {}, True
        if accused is not None and (saviour := self.saviour(accused)):
            verdict = replace(verdict, spared_by=saviour)
        elif accused is not None:
            verdict = replace(verdict, death=self.kill(accused))
            self.voted_out.append(accused)
        self.votes = {}
        step.tell(verdict, to=EVERYONE)
        self.aftermath(since, step)
        self.go_on(step)

    # Who knows what

    def circle(self, seat: Seat) -> Circle | None:
        if seat in self.dying:
            return None
        if seat not in self.living:
            dead = sorted(death.seat for death in self.deaths if death.seat not in self.dying)
            return Circle(N_("The dead"), tuple(dead), "the-dead")
        if self.is_wolf(seat):
            own = Circle(N_("The pack"), tuple(self.pack), "the-pack")
            circles = [own] if len(own.seats) > 1 else []
        else:
            circles = list(filter(None, [self.card(seat).circle(self, seat)]))
        circles += filter(None, (card.circle(self, seat) for card in self.cards))
        # Someone in two circles whispers to their own role's by night, and to the other by day.
        others = [circle for circle in circles if circle != circles[0]]
        return next(iter(circles if self.night else others or circles), None)

    def silenced(self, seat: Seat) -> bool:
        return seat not in self.living and seat not in self.dying and not self.ending()

    def muted(self, seat: Seat) -> bool:
        if self.options.voice == "off" or self.ending():
            return False
        return self.silenced(seat) or (self.night and self.options.voice == "night")

    def secrets(self, seat: Seat) -> p.Secrets:
        card, alive = self.card(seat), seat in self.living
        confidants = self.pack if card.wolf and alive else [seat]
        power = self.power(seat) if alive else card.role
        pack = self.kept(seat, LAST_PACK) or filter(self.is_wolf, self.seats)
        powers = (self.night_powers if self.night else self.day_powers)(seat) if alive else []
        return p.Secrets(
            role=card.told_as or card.role,
            power=(card.told_as or power) if power is card.role else power,
            pack=tuple(pack) if card.wolf else (),
            choices={s: self.choices[s] for s in confidants if s in self.choices},
            done=tuple(s for s in confidants if s in self.done),
            following=tuple(s for s in confidants if s in self.following),
            visions=tuple(vision for vision in self.visions if vision.seer == seat),
            powers=tuple(powers),
            uses={s: dict(self.uses[s]) for s in confidants if self.uses.get(s)},
            will=self.wills.get(seat, ""),
        )

    def view(self, viewer: Viewer) -> p.View:
        ending, secret = self.ending(), self.votes_are_secret
        verdicts_are_secret = self.options.ballot == "secret"
        sees_all = ending or viewer in self.onlookers
        return p.View(
            round=self.round,
            night=self.night,
            in_play=() if self.options.hides_roles and not ending else tuple(self.in_play),
            living=tuple(self.living),
            deaths=tuple(self.deaths),
            statements=dict(self.statements),
            claims=dict(self.claims),
            reports=tuple(r for r in self.reports if self.claims[r.seer] is p.VISIONARY),
            votes={s: vote for s, vote in self.votes.items() if s == viewer or not secret},
            needed=self.needed(),
            closing=None if secret else self.closing(),
            secrets=self.secrets(viewer) if isinstance(viewer, int) else None,
            roles=tuple(self.roles) if sees_all else (),
            accused=None if verdicts_are_secret else self.accused(),
            quorum=self.quorum(),
            options=self.options,
            players=len(self.roles),
            wolves=self.wolves_dealt,
            possible=self.possible,
            phase=self.phase,
            dying=tuple(self.dying),
            shown=dict(self.shown),
            weights=dict(self.weights),
            candidates=tuple(self.candidates),
            verdicts={
                s: guilty
                for s, guilty in self.verdicts.items()
                if s == viewer or not verdicts_are_secret
            },
            voted=tuple(sorted(self.verdicts or self.votes)),
            trials=self.trials,
            ending=ending,
        )


def _any_will(chance: Chance) -> p.Will:
    return p.Will("…")
