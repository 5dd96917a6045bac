"""The rules of Werewolf."""

from collections import Counter
from functools import lru_cache, partial
from math import ceil
from typing import Self

from engine.chance import Chance
from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, Circle, Viewer
from engine.games.werewolf import pieces as p
from engine.games.werewolf.objections import objection
from engine.games.werewolf.pieces import Role, Side, Statement, Suspicion, Trust
from engine.inputs import Setup
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.rules import Outcome, Rules
from engine.step import Step
from engine.words import N_, ngettext

NIGHT = Clock("night", 90)
DAY = Clock("day", 300, discussion=True)
MAJORITY = Clock("majority", 10, paced=False)
SHORTEST_NIGHT = 15
"""In seconds. It hides the extra press that a pack needs."""
TIME_TO_CHANGE = 5
"""The seconds between the night's last answer and dawn."""
STALEMATE = 6
"""Three days and three nights."""
SUSPICIONS = tuple(Suspicion)
ROLE_ORDER = tuple(Role)


def special_roles(players: int, options: p.Options) -> list[Role]:
    """Every card of the deal but the Villagers."""
    wolves = min(players // 4, 4) if options.wolves == "auto" else options.wolves
    optional = {
        Role.ASSASSIN: options.assassin,
        Role.DUKE: options.duke,
        Role.CONTESSA: options.contessa,
    }
    return [Role.WEREWOLF] * wolves + [Role.SEER] + [role for role, on in optional.items() if on]


class Werewolf(Rules[p.Options, p.View]):
    options: p.Options
    roles: list[Role]
    living: list[Seat]
    round: int = 0
    night: bool = True
    deaths: list[p.Death] = []
    bloodless: int = 0
    """Days and nights running with no death."""

    choices: dict[Seat, Seat | None] = {}
    done: list[Seat] = []
    following: list[Seat] = []
    visions: list[p.Finding] = []

    votes: dict[Seat, Seat | None] = {}
    statements: dict[Seat, int] = {}
    claims: dict[Seat, Role] = {}
    reports: list[p.Finding] = []

    version: int = 1

    @classmethod
    def misfit(cls, players: int, options: p.Options) -> str | None:
        special = special_roles(players, options)
        wolves = special.count(Role.WEREWOLF)
        if 2 * wolves >= players:
            return ngettext(
                "{count} werewolf would win at the deal. Seat at least {least} players.",
                "{count} werewolves would win at the deal. "
                "Choose fewer, or seat at least {least} players.",
                wolves,
                least=2 * wolves + 1,
            )
        if len(special) > players:
            return ngettext(
                "These roles need {needed} seats, and there are {seats}. "
                "Turn a role off, or add {count} player.",
                "These roles need {needed} seats, and there are {seats}. "
                "Turn a role off, or add {count} players.",
                len(special) - players,
                needed=len(special),
                seats=players,
            )
        return None

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        special = special_roles(setup.players, setup.options)
        roles = step.chance.shuffled(special + [Role.VILLAGER] * (setup.players - len(special)))
        game = cls(setup.options, roles, list(range(setup.players)), version=setup.version)
        step.tell(p.Dealt(tuple(roles)), to=RECAP_ONLY)
        game.nightfall(step)
        return game

    def is_wolf(self, seat: Seat) -> bool:
        return self.roles[seat] is Role.WEREWOLF

    @property
    def pack(self) -> list[Seat]:
        return [seat for seat in self.living if self.roles[seat] is Role.WEREWOLF]

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in self.living if other != seat]

    # Who may do what

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat not in self.living:
            return None
        return self.night_prompt(seat) if self.night else self.day_prompt(seat)

    def night_prompt(self, seat: Seat) -> Prompt | None:
        if seat in self.done:
            return None
        choices = [*map(p.Choose, self.targets(seat)), p.Choose(None)]
        if self.hunts_in_a_pack(seat):
            return Prompt([*choices, p.Done(), p.Follow()], secret=True)
        if self.version < 2:
            return Prompt([*choices, p.Done()], secret=True)
        need = Need.OPTIONAL if self.has_answered(seat) else Need.REQUIRED
        return Prompt(choices, need, secret=True, also_legal=[p.Done()])

    def day_prompt(self, seat: Seat) -> Prompt:
        others = self.others(seat)
        may_speak = self.statements.get(seat, 0) < p.STATEMENTS_A_DAY
        reasoned_votes = Unlisted(
            p.Vote,
            count=len(others) * len(SUSPICIONS),
            sample=partial(_any_reasoned_vote, others),
            choices={"target": others, "reason": SUSPICIONS},
        )
        return Prompt(
            _day_moves(seat, tuple(self.living), tuple(self.in_play), may_speak),
            Need.OPTIONAL if seat in self.votes else Need.REQUIRED,
            unlisted=(reasoned_votes,),
            pause=(2, 2 + len(self.living)),
        )

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Choose() | p.Done() | p.Follow():
                self.answer(seat, move, step)
            case p.Vote():
                self.vote(seat, move, step)
            case p.Claim() | p.Report() | p.Accuse() | p.Defend():
                self.say(seat, move, step)

    def expire(self, clock: str, step: Step) -> None:
        if self.night:
            self.dawn(step)
        else:
            self.judge(step)

    # Night

    def nightfall(self, step: Step) -> None:
        self.round += 1
        self.night = True
        self.choices, self.done, self.following = {}, [], []
        self.votes, self.statements = {}, {}
        step.tell(p.NightFell(self.round, self.quiet), to=EVERYONE)
        step.tell(p.Woke(), to=tuple(self.living))
        step.open(NIGHT)

    @property
    def quiet(self) -> bool:
        return self.round == 1 and self.options.first_night == "quiet"

    def power(self, seat: Seat) -> Role:
        """The role that a seat acts as tonight. A Villager only says whom they suspect."""
        role = self.roles[seat]
        idle = self.quiet and role in (Role.WEREWOLF, Role.ASSASSIN, Role.DUKE)
        return Role.VILLAGER if idle else role

    def targets(self, seat: Seat) -> list[Seat]:
        match self.power(seat):
            case Role.DUKE:
                return self.living
            case Role.WEREWOLF:
                return [other for other in self.living if not self.is_wolf(other)]
        return self.others(seat)

    def hunts_in_a_pack(self, seat: Seat) -> bool:
        return self.power(seat) is Role.WEREWOLF and len(self.pack) > 1

    def has_answered(self, seat: Seat) -> bool:
        needs_done = self.version < 2 or self.hunts_in_a_pack(seat)
        return seat in self.done or (seat in self.choices and not needs_done)

    def answer(self, seat: Seat, move: p.Choose | p.Done | p.Follow, step: Step) -> None:
        was_awaited = not self.has_answered(seat)
        if isinstance(move, p.Choose):
            self.choices[seat] = move.target
        else:
            self.done.append(seat)
        if isinstance(move, p.Follow):
            self.following.append(seat)
        if len(self.done) == len(self.living):
            self.dawn(step)
        elif was_awaited and all(map(self.has_answered, self.living)):
            step.tell(p.Settled(), to=EVERYONE)
            seconds = max(TIME_TO_CHANGE, SHORTEST_NIGHT - step.elapsed(NIGHT.name))
            step.start(Clock("dawn", seconds, paced=False, grace=0, shown=False))

    def choice_of(self, role: Role) -> Seat | None:
        return next((t for seat, t in self.choices.items() if self.power(seat) is role), None)

    def prey(self) -> Seat | None:
        """Whom the wolves agree on. Followers' picks count only if no other wolf has picked."""
        picks = {w: pick for w in self.pack if (pick := self.choices.get(w)) is not None}
        firm = {pick for wolf, pick in picks.items() if wolf not in self.following}
        named = firm or set(picks.values())
        return named.pop() if len(named) == 1 else None

    def dawn(self, step: Step) -> None:
        for seat in self.living:
            step.tell(p.Chose(seat, self.power(seat), self.choices.get(seat)), to=RECAP_ONLY)
        killed = [] if self.quiet else self.bloodshed(step)
        if (target := self.choice_of(Role.SEER)) is not None:
            vision = p.Finding(self.roles.index(Role.SEER), target, self.is_wolf(target))
            self.visions.append(vision)
            step.tell(p.Saw(vision), to=(vision.seer,))
        self.bloodless += 1
        deaths = tuple(self.kill(seat) for seat in sorted(set(killed)))
        self.night = False
        step.tell(p.Dawned(self.round, deaths, last=bool(self.outcome())), to=EVERYONE)
        step.open(DAY)

    def bloodshed(self, step: Step) -> list[Seat]:
        """Those whom the wolves and the Assassin kill tonight."""
        killed = []
        prey, mark = self.prey(), self.choice_of(Role.ASSASSIN)
        guarded = prey is not None and prey == self.choice_of(Role.DUKE)
        step.tell(p.Hunted(prey, guarded), to=RECAP_ONLY)
        if prey is not None and not guarded:
            killed.append(prey)
        if mark is not None:
            if prey == self.roles.index(Role.ASSASSIN):
                step.tell(p.Foiled(mark), to=RECAP_ONLY)
            else:
                killed.append(mark)
        return killed

    def kill(self, seat: Seat) -> p.Death:
        role = self.roles[seat] if self.options.reveal == "role" else None
        wolf = self.is_wolf(seat) if role or not self.night else None
        death = p.Death(seat, self.round, self.night, wolf, role)
        self.living.remove(seat)
        self.deaths.append(death)
        self.bloodless = 0
        return death

    # Day

    def say(self, seat: Seat, statement: Statement, step: Step) -> None:
        self.statements[seat] = self.statements.get(seat, 0) + 1
        match statement:
            case p.Claim(Role() as role):
                self.claims[seat] = role
            case p.Report(int(target), wolf):
                self.claims[seat] = Role.SEER
                self.reports = [r for r in self.reports if (r.seer, r.target) != (seat, target)]
                self.reports.append(p.Finding(seat, target, wolf))
        step.tell(p.Said(seat, statement), to=EVERYONE)

    def vote(self, seat: Seat, vote: p.Vote, step: Step) -> None:
        if (seat, vote.target) in self.votes.items():
            return
        before = self.closing()
        self.votes[seat] = vote.target
        step.tell(p.Voted(seat, vote), to=EVERYONE)
        if not (after := self.closing()):
            step.stop(MAJORITY.name)
        elif after != before:
            step.start(MAJORITY)

    def needed(self, *, to_spare: bool = False) -> int:
        majority = len(self.living) // 2 + 1
        if self.options.vote == "majority" or to_spare:
            return majority
        return max(majority, len(self.living) - self.roles.count(Role.WEREWOLF))

    def closing(self) -> p.Vote | None:
        """The choice that has enough votes to close the day."""
        for target, count in Counter(self.votes.values()).items():
            if count >= self.needed(to_spare=target is None):
                return p.Vote(target)
        return None

    def quorum(self) -> int:
        """The fewest votes that put someone out at the clock."""
        if self.options.vote == "consensus":
            return self.needed()
        return max(2, ceil(len(self.living) / 3)) if self.version >= 2 else 1

    def accused(self) -> Seat | None:
        if closing := self.closing():
            return closing.target
        counts = Counter(self.votes.values())
        leaders = [target for target in counts if counts[target] == max(counts.values())]
        return leaders[0] if len(leaders) == 1 and counts[leaders[0]] >= self.quorum() else None

    def judge(self, step: Step) -> None:
        accused = self.accused()
        self.bloodless += 1
        death = None
        if accused is not None and accused != self.choice_of(Role.CONTESSA):
            death = self.kill(accused)
        step.tell(p.Judged(self.round, tuple(self.votes.items()), accused, death), to=EVERYONE)
        if not self.outcome():
            self.nightfall(step)

    # Who wins

    def outcome(self) -> Outcome | None:
        wolves = len(self.pack)
        if 0 < 2 * wolves < len(self.living):
            return Outcome(()) if self.bloodless >= STALEMATE else None
        winner = Side.WOLVES if wolves else Side.VILLAGE
        return Outcome(tuple(seat for seat in range(len(self.roles)) if self.side(seat) == winner))

    def side(self, seat: Seat) -> str:
        return (Side.WOLVES if self.is_wolf(seat) else Side.VILLAGE).value

    def role(self, seat: Seat) -> str:
        return self.roles[seat].value

    # Who knows what

    def circle(self, seat: Seat) -> Circle | None:
        if seat not in self.living:
            return Circle(
                N_("The dead"), tuple(sorted(death.seat for death in self.deaths)), "the-dead"
            )
        if self.is_wolf(seat) and len(self.pack) > 1:
            return Circle(N_("The pack"), tuple(self.pack), "the-pack")
        return None

    def silenced(self, seat: Seat) -> bool:
        return seat not in self.living and not self.outcome()

    @property
    def in_play(self) -> list[Role]:
        return sorted(self.roles, key=ROLE_ORDER.index)

    def secrets(self, seat: Seat) -> p.Secrets:
        role, wolf = self.roles[seat], self.is_wolf(seat)
        confidants = self.pack if wolf and seat in self.living else [seat]
        return p.Secrets(
            role=role,
            power=self.power(seat),
            pack=tuple(filter(self.is_wolf, range(len(self.roles)))) if wolf else (),
            choices={s: self.choices[s] for s in confidants if s in self.choices},
            done=tuple(s for s in confidants if s in self.done),
            following=tuple(s for s in confidants if s in self.following),
            visions=tuple(self.visions) if role is Role.SEER else (),
        )

    def view(self, viewer: Viewer) -> p.View:
        return p.View(
            round=self.round,
            night=self.night,
            in_play=tuple(self.in_play),
            living=tuple(self.living),
            deaths=tuple(self.deaths),
            statements=dict(self.statements),
            claims=dict(self.claims),
            reports=tuple(r for r in self.reports if self.claims[r.seer] is Role.SEER),
            votes=dict(self.votes),
            needed=self.needed(),
            closing=self.closing(),
            secrets=self.secrets(viewer) if isinstance(viewer, int) else None,
            roles=tuple(self.roles) if self.outcome() else (),
            accused=self.accused(),
            quorum=self.quorum(),
        )


@lru_cache(maxsize=256)
def _day_moves(
    seat: Seat, living: tuple[Seat, ...], in_play: tuple[Role, ...], may_speak: bool
) -> tuple[Move, ...]:
    """Cached, as there are hundreds and every vote asks for every seat's again."""
    others = [other for other in living if other != seat]
    moves: list[Move] = [*map(p.Vote, others), p.Vote(None)]
    if may_speak:
        anyone_else = [other for other in range(len(in_play)) if other != seat]
        moves += map(p.Claim, dict.fromkeys(in_play))
        moves += (p.Report(other, wolf) for other in anyone_else for wolf in (True, False))
        moves += (p.Accuse(other, reason) for other in others for reason in Suspicion)
        moves += (p.Defend(anyone, reason) for anyone in living for reason in Trust)
    return tuple(moves)


def _any_reasoned_vote(others: list[Seat], chance: Chance) -> p.Vote:
    return p.Vote(chance.choice(others), chance.choice(SUSPICIONS))
