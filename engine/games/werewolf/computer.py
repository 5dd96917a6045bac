"""Werewolf's computer players.

A wolf reasons, speaks and keeps time exactly as a villager in its seat would, and only then
leans away from its pack. So neither its reasons nor its pace give it away.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.chance import Chance
from engine.computer import Observation
from engine.games.werewolf import pieces as p
from engine.games.werewolf.beliefs import Record, conduct, suspicions
from engine.games.werewolf.pieces import OFFICES, Phase, Role, Statement
from engine.games.werewolf.reasons import case_against, case_for
from engine.moves import Move, Need, Seat

# Shares of the day's clock, while some living person has yet to vote.
OPENINGS_END, VOTING_BEGINS, VOTING_ENDS, MAY_CLOSE = 0.2, 0.3, 0.6, 0.75

TOLERANCE = 0.35
"""A vote goes only to someone at least this suspect, compared with the chief suspect."""


@dataclass(frozen=True)
class Temper:
    sharpness: float
    """The power to which suspicions are raised. Below 1, evidence is undervalued."""
    recalls_votes: bool
    poses: float
    """How often a wolf opens a day by posing as the Seer. Unprovoked, it seldom pays."""
    counterclaims: float
    """How often a cornered wolf does."""
    loyalty: float
    """What a wolf multiplies its suspicion of a packmate by."""


EASY = Temper(sharpness=0.4, recalls_votes=False, poses=0.12, counterclaims=0.2, loyalty=0.1)
SMART = Temper(sharpness=1, recalls_votes=True, poses=0.04, counterclaims=0.6, loyalty=0.45)


def easy(known: Observation[p.View], chance: Chance) -> Move | None:
    """Forgets how people voted, and is only half persuaded by evidence."""
    return Mind(known, chance, EASY).move()


def smart(known: Observation[p.View], chance: Chance) -> Move | None:
    return Mind(known, chance, SMART).move()


class Mind:
    """One look at the table."""

    def __init__(self, known: Observation[p.View], chance: Chance, temper: Temper) -> None:
        assert known.view.secrets
        self.known, self.chance, self.temper = known, chance, temper
        self.seat, self.view, self.secrets = (
            known.seat,
            known.view,
            known.view.secrets,
        )
        self.others = [seat for seat in self.view.living if seat != self.seat]
        self.people = [seat for seat in self.others if seat in known.people]
        self.claims_seer = self.view.claims.get(self.seat) is Role.SEER
        self.told = [report for report in self.view.reports if report.seer == self.seat]

    def move(self) -> Move | None:
        prompt = self.known.prompt
        if self.view.phase is Phase.VERDICT and prompt.need is not Need.OPTIONAL:
            will = self.ill_will
            return p.Verdict(will[self.view.candidates[0]] >= TOLERANCE * max(will.values()))
        if prompt.of(p.Choose):
            move = self.night() if self.view.night else p.Choose(None)
            is_legal = move is None or move in prompt.moves or move in prompt.also_legal
            return move if is_legal else self.chance.choice(prompt.of(p.Choose))
        if not prompt.of(p.Vote):
            return None
        if self.is_early(0, OPENINGS_END) and not self.spoken:
            return None
        may_speak = self.known.prompt.of(p.Claim) and not self.known.minding
        statement = self.speak() if may_speak else None
        return statement if statement in prompt.moves else self.vote()

    # What it thinks

    @cached_property
    def record(self) -> Record:
        return Record.of(self.known.events)

    @cached_property
    def spoken(self) -> list[Statement]:
        return [said.statement for said in self.record.today if said.seat == self.seat]

    @cached_property
    def suspicion(self) -> list[float]:
        """What it believes or, as a wolf, what it would believe if its story were true."""
        visions: Sequence[p.Finding] | None = None
        if self.secrets.role is Role.SEER:
            visions = self.secrets.visions
        elif self.claims_seer and self.secrets.pack:
            visions = self.told
        record = self.record if self.temper.recalls_votes else Record(self.record.today)
        chances = suspicions(self.view, self.seat, conduct(self.view, record, self.people), visions)
        return [chance**self.temper.sharpness for chance in chances]

    @cached_property
    def ill_will(self) -> dict[Seat, float]:
        """How much it wants each other player voted out."""
        will = {seat: self.suspicion[seat] + 1e-6 for seat in self.others}
        for wolf in self.secrets.pack:
            if wolf in will:
                will[wolf] *= 0 if self.last_chance else self.temper.loyalty
            if wolf in self.people and (target := self.view.votes.get(wolf)) in will:
                assert target is not None
                will[target] = max(will.values())
        return will

    @property
    def last_chance(self) -> bool:
        """Whether, for all the village knows, one more mistake loses the game."""
        return len(self.view.living) <= 2 * (self.view.wolves - len(self.view.caught)) + 2

    def likeliest(self, scores: dict[Seat, float]) -> Seat:
        """The highest scorer, or one close behind."""
        return max(scores, key=lambda seat: scores[seat] * self.chance.between(1, 1.5))

    # Night: it never waits, so every role has answered before the shortest night is over

    def night(self) -> Move | None:
        if self.known.prompt.need is Need.OPTIONAL:
            return None
        if self.seat in self.secrets.choices:
            return p.Follow() if self.known.prompt.of(p.Follow) else p.Done()
        suspects = {seat: self.suspicion[seat] for seat in self.others}
        match self.secrets.power:
            case Role.WEREWOLF:
                return p.Choose(self.prey())
            case Role.SEER:
                seen = {vision.target for vision in self.secrets.visions}
                unseen = {seat: odds for seat, odds in suspects.items() if seat not in seen}
                return p.Choose(self.likeliest(unseen or suspects))
            case Role.ASSASSIN:
                mark = self.likeliest(suspects)
                return p.Choose(mark if suspects[mark] > 0.55 else None)
            case Role.DUKE:
                return p.Choose(self.likeliest(self.worth(self.view.living)))
            case Role.CONTESSA:
                ward = self.likeliest(self.worth(self.others))
                return p.Choose(ward if suspects[ward] < 0.15 else None)
        # The recap would quote a suspicion as the person's own.
        return p.Choose(None if self.known.minding else self.likeliest(suspects))

    def worth(self, seats: Sequence[Seat]) -> dict[Seat, float]:
        """What each player's life is worth to the village: a Seer's most, then the trusted."""
        claims = self.view.claims
        return {
            seat: (1.01 - self.suspicion[seat]) ** 2 * (9 if claims.get(seat) is Role.SEER else 1)
            for seat in seats
        }

    def prey(self) -> Seat:
        picks = {wolf: pick for wolf, pick in self.secrets.choices.items() if pick is not None}
        if picks:
            return picks[max(picks, key=lambda wolf: wolf in self.people)]
        outsiders = [seat for seat in self.others if seat not in self.secrets.pack]
        return self.likeliest(self.worth(outsiders or self.others))

    # Talk

    def speak(self) -> Statement | None:
        if self.claims_seer and (report := self.next_report()):
            return report
        accuser, cornered = self.unanswered_accuser(), self.is_cornered()
        if not self.claims_seer and self.comes_out(threatened=accuser is not None or cornered):
            return self.next_report() or p.Claim(Role.SEER)
        if accuser is not None:
            return p.Accuse(accuser, case_against(accuser, self.seat, self.view, self.record))
        role = self.secrets.role
        impersonated = role in OFFICES and self.view.claimants(role)
        if (cornered or impersonated) and self.seat not in self.view.claims:
            return p.Claim(self.alibi() if self.secrets.pack else role)
        if cornered:
            return p.Defend(self.seat, case_for(self.seat, self.view, self.record))
        return None if self.spoken else self.opening()

    def alibi(self) -> Role:
        """The role that a cornered wolf claims."""
        view = self.view
        taken = {*view.claims.values(), *(death.role for death in view.deaths)}
        free = [office for office in OFFICES if office in view.in_play and office not in taken]
        return self.chance.choice([*free, Role.VILLAGER])

    def unanswered_accuser(self) -> Seat | None:
        """Whoever has claimed to see a wolf in this seat since it last spoke."""
        for said in reversed(self.record.today):
            if said.seat == self.seat:
                break
            if said.statement == p.Report(self.seat, wolf=True):
                return said.seat
        return None

    def is_cornered(self) -> bool:
        """Whether the vote is running against it, and it has yet to plead."""
        if 2 * len(self.view.voters(self.seat)) < self.view.needed:
            return False
        return not any(
            isinstance(said, p.Claim) or (isinstance(said, p.Defend) and said.target == self.seat)
            for said in self.spoken
        )

    def comes_out(self, *, threatened: bool) -> bool:
        """Whether to claim the Seer's card now."""
        view, temper = self.view, self.temper
        rivals = view.claimants(Role.SEER)
        if self.secrets.role is Role.SEER:
            alive = [vision for vision in self.secrets.visions if vision.target in view.living]
            has_news = any(v.wolf for v in alive) or 3 * len(alive) >= len(self.others)
            return threatened or has_news or bool(rivals) or self.last_chance
        if not self.secrets.pack or any(rival in self.secrets.pack for rival in rivals):
            return False
        if threatened:
            return self.chance.happens(temper.counterclaims)
        return not self.spoken and self.chance.happens(temper.poses)

    def next_report(self) -> p.Report | None:
        """A vision not yet told, the newest first. A wolf invents one for each night."""
        told = {report.target for report in self.told}
        if self.secrets.role is Role.SEER:
            untold = [vision for vision in self.secrets.visions if vision.target not in told]
            return p.Report(untold[-1].target, untold[-1].wolf) if untold else None
        if not self.secrets.pack or len(told) >= self.view.round:
            return None
        night = self.view.round - sum(isinstance(said, p.Report) for said in self.spoken)
        since_dead = [death.seat for death in self.view.deaths if death.round >= night]
        untold_of = [seat for seat in (*self.others, *since_dead) if seat not in told]
        return self.invent(untold_of) if untold_of else None

    def invent(self, candidates: Sequence[Seat]) -> p.Report:
        view, pack = self.view, self.secrets.pack
        named = view.caught | {report.target for report in self.told if report.wolf}
        framable = [seat for seat in candidates if seat in view.living and seat not in pack]
        # A Seer mostly comes out because of a wolf, so a first vision had better be of one.
        eagerness = 0.25 if self.told else 0.85
        if framable and len(named) < len(pack) and self.chance.happens(eagerness):
            return p.Report(self.likeliest({s: self.ill_will[s] for s in framable}), wolf=True)
        target = self.chance.choice(candidates)
        return p.Report(target, wolf=target in view.caught)

    def opening(self) -> Statement:
        """Its first words of the day: it stands up for someone it trusts, or names a suspect."""
        will = self.ill_will
        accused = [said.statement for said in self.record.today]
        for said in reversed(accused):
            friend = said.target if isinstance(said, p.Accuse) else None
            if friend in will and will[friend] < TOLERANCE * max(will.values()):
                assert friend is not None
                if not any(isinstance(d, p.Defend) and d.target == friend for d in accused):
                    return p.Defend(friend, case_for(friend, self.view, self.record))
        suspect = self.likeliest(will)
        return p.Accuse(suspect, case_against(suspect, self.seat, self.view, self.record))

    # The vote

    @cached_property
    def people_are_deciding(self) -> bool:
        return any(person not in self.view.votes for person in self.people)

    def is_early(self, start: float, end: float) -> bool:
        """While people are deciding, computers take turns through this part of the day."""
        living = self.view.living
        place = (living.index(self.seat) + 3 * self.view.round) % len(living) / len(living)
        return self.people_are_deciding and self.known.time_used < start + place * (end - start)

    def vote(self) -> p.Vote | None:
        view = self.view
        if self.is_early(VOTING_BEGINS, VOTING_ENDS) or self.awaits_openings():
            return None
        will = {s: w for s, w in self.ill_will.items() if s in (view.candidates or view.living)}
        bar = TOLERANCE * max(will.values())
        support = {seat: len(view.voters(seat)) for seat in will if will[seat] >= bar}
        current = view.votes.get(self.seat)
        if current not in support:
            target = self.likeliest({s: will[s] * (1 + support[s] / 4) for s in support})
        elif view.closing or not self.all_have_voted():
            return None
        else:
            target = max(support, key=support.__getitem__)
        closes = support[target] + 1 >= view.needed
        too_soon = self.people_are_deciding and self.known.time_used < MAY_CLOSE
        if target == current or (closes and too_soon):
            return None
        if self.known.minding:
            return p.Vote(target)
        joins = current in support
        return p.Vote(target, case_against(target, self.seat, view, self.record, joins=joins))

    def awaits_openings(self) -> bool:
        heard = {said.seat for said in self.record.today}.union(self.people, self.view.votes)
        return self.known.time_used < OPENINGS_END and not heard.issuperset(self.others)

    def all_have_voted(self) -> bool:
        return len(self.view.votes) == len(self.view.living) or self.known.time_used >= MAY_CLOSE
