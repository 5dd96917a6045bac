"""The day: what each player may say and do, and how the votes are counted."""

from collections import Counter
from functools import lru_cache, partial
from math import ceil

from engine.chance import Chance
from engine.events import EVERYONE, Audience
from engine.games.werewolf import pieces as p
from engine.games.werewolf.night import Nights
from engine.games.werewolf.pieces import Phase, Power, Role, Statement, Suspicion, Trust
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.step import Step

SUSPICIONS = tuple(Suspicion)


class Days(Nights):
    def day_powers(self, seat: Seat) -> list[Power]:
        return self.card(seat).day_powers(self, seat) if self.phase is Phase.OPEN else []

    def day_prompt(self, seat: Seat) -> Prompt:
        talk: tuple[Move, ...] = ()
        if self.statements.get(seat, 0) < p.STATEMENTS_A_DAY:
            talk = _statements(seat, tuple(self.living), len(self.roles), self.possible)
        pause = (2, 2 + len(self.living))
        if self.phase is Phase.VERDICT and seat not in self.candidates:
            need = Need.OPTIONAL if seat in self.verdicts else Need.AWAITED
            return Prompt((p.Verdict(True), p.Verdict(False), *talk), need, pause=pause)
        if self.phase in (Phase.DEFENCE, Phase.VERDICT):
            return Prompt(talk, Need.OPTIONAL, pause=pause)
        others = [other for other in self.candidates or self.living if other != seat]
        reasoned_votes = Unlisted(
            p.Vote,
            count=len(others) * len(SUSPICIONS),
            sample=partial(_any_reasoned_vote, others),
            choices={"target": others, "reason": SUSPICIONS},
        )
        uses = (move for power in self.day_powers(seat) for move in power.moves)
        # Most days of trials end before everyone has named someone, so silence is no absence.
        waits = self.options.vote == "trial" or self.phase is Phase.RUNOFF
        return Prompt(
            (*map(p.Vote, others), p.Vote(None), *talk, *uses),
            Need.OPTIONAL if seat in self.votes else Need.AWAITED if waits else Need.REQUIRED,
            unlisted=(reasoned_votes,),
            pause=pause,
        )

    def say(self, seat: Seat, statement: Statement, step: Step) -> None:
        self.statements[seat] = self.statements.get(seat, 0) + 1
        match statement:
            case p.Claim(Role() as role):
                self.claims[seat] = role
            case p.Report(int(target), wolf):
                self.claims[seat] = p.VISIONARY
                self.reports = [r for r in self.reports if (r.seer, r.target) != (seat, target)]
                self.reports.append(p.Finding(seat, target, wolf))
        step.tell(p.Said(seat, statement), to=EVERYONE)

    # Counting

    @property
    def votes_are_secret(self) -> bool:
        """With trials, only the verdict is."""
        return self.options.ballot == "secret" and self.options.vote != "trial"

    def hearers(self, seat: Seat, *, secret: bool) -> Audience:
        return (seat,) if secret else EVERYONE

    def weight(self, seat: Seat) -> int:
        return self.weights.get(seat, 1)

    def all_votes(self) -> int:
        return sum(map(self.weight, self.living)) if self.weights else len(self.living)

    def tally(self) -> Counter[Seat | None]:
        counts: Counter[Seat | None] = Counter()
        for voter, target in self.votes.items():
            counts[target] += self.weight(voter)
        return counts

    def needed(self, *, to_spare: bool = False) -> int:
        votes = self.all_votes()
        if self.options.vote == "majority" or to_spare:
            return votes // 2 + 1
        if self.options.vote == "trial":
            return max(2, ceil(votes / 3))
        return max(votes // 2 + 1, votes - self.wolves_dealt)

    def closing(self) -> p.Vote | None:
        """The choice that has enough votes to close the day, or to begin a trial."""
        for target, count in self.tally().most_common():
            if count >= self.needed(to_spare=target is None):
                return p.Vote(target)
        return None

    def quorum(self) -> int:
        """The fewest votes that put someone out at the clock."""
        if self.options.vote != "majority":
            return self.needed()
        return max(2, ceil(self.all_votes() / 3)) if self.version >= 2 else 1

    def leaders(self) -> list[Seat | None]:
        counts = self.tally()
        most = max(counts.values(), default=0)
        return [target for target in counts if counts[target] == most]

    def accused(self) -> Seat | None:
        if self.options.vote == "trial":
            counts = Counter({True: 0, False: 0})
            for voter, guilty in self.verdicts.items():
                counts[guilty] += self.weight(voter)
            return self.candidates[0] if counts[True] > counts[False] else None
        if closing := self.closing():
            return closing.target
        leaders = self.leaders()
        stands = len(leaders) == 1 and self.tally()[leaders[0]] >= self.quorum()
        return leaders[0] if stands else None

    def tied(self) -> list[Seat]:
        """The players for a runoff, if there is to be one."""
        leaders = self.leaders()
        due = self.options.tie == "runoff" and self.options.vote != "trial" and not self.candidates
        if not due or len(leaders) < 2 or None in leaders:
            return []
        return [seat for seat in self.living if seat in leaders]

    def saviour(self, accused: Seat) -> Role | None:
        """The role that saves the accused. Their own is asked last, so that it is not wasted."""
        seats = sorted(self.seats, key=lambda seat: seat == accused)
        saving = (seat for seat in seats if self.card(seat).spares(self, seat, accused))
        return next((self.roles[seat] for seat in saving), None)


@lru_cache(maxsize=256)
def _statements(
    seat: Seat, living: tuple[Seat, ...], players: int, roles: tuple[Role, ...]
) -> tuple[Move, ...]:
    """Cached, as there are hundreds and every vote asks for every seat's again."""
    others = [other for other in living if other != seat]
    anyone_else = [other for other in range(players) if other != seat]
    return (
        *map(p.Claim, roles),
        *(p.Report(other, wolf) for other in anyone_else for wolf in (True, False)),
        *(p.Accuse(other, reason) for other in others for reason in Suspicion),
        *(p.Defend(anyone, reason) for anyone in living for reason in Trust),
    )


def _any_reasoned_vote(others: list[Seat], chance: Chance) -> p.Vote:
    return p.Vote(chance.choice(others), chance.choice(SUSPICIONS))
