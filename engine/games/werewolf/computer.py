"""Werewolf's computer players. What is particular to a role is in that role's file.

A wolf reasons, speaks and keeps time exactly as a villager in its seat would, and only then
leans away from its pack. So neither its reasons nor its pace give it away.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.chance import Chance
from engine.computer import Observation
from engine.games.werewolf import pieces as p
from engine.games.werewolf.beliefs import (
    FIRST_LIE,
    LATER_LIE,
    Record,
    conduct,
    proved_roles,
    suspicions,
)
from engine.games.werewolf.pieces import VISIONARY, Phase, Role, Side, Statement, Suspicion, Trust
from engine.games.werewolf.reasons import case_against, case_for, is_news
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.tactics import Clues, Judgement
from engine.moves import Move, Need, Seat

# Shares of the day's clock, while some living person has yet to vote.
OPENINGS_END, VOTING_BEGINS, VOTING_ENDS, MAY_CLOSE = 0.2, 0.3, 0.6, 0.75
HEARING = 0.06
"""No computer closes the vote before this share of the clock, so that a claim can be answered."""
OPENINGS = 3
"""Once so many accusations and defences are made in a day, it speaks only when it must."""

TOLERANCE = 0.35
"""A vote goes only to someone at least this suspect, compared with the chief suspect."""
TELLING = 4
"""A clue that multiplies or divides a player's odds by this much is worth coming out for."""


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


class Mind(Judgement):
    """One look at the table."""

    def __init__(self, known: Observation[p.View], chance: Chance, temper: Temper) -> None:
        assert known.view.secrets
        self.known, self.chance, self.temper = known, chance, temper
        self.seat, self.view, self.secrets = known.seat, known.view, known.view.secrets
        self.card, self.minding = ROLES[self.secrets.role], known.minding
        self.others = [seat for seat in self.view.living if seat != self.seat]
        self.people = [seat for seat in self.others if seat in known.people]
        self.claims_seer = self.view.claims.get(self.seat) is VISIONARY
        self.told = [report for report in self.view.reports if report.seer == self.seat]

    def move(self) -> Move | None:
        view, prompt = self.view, self.known.prompt
        if self.seat in view.dying:
            return p.Choose(self.card.choose(self, self.others))
        if view.dying or not prompt.moves:
            return None
        if view.night:
            return self.night()
        if view.phase is Phase.OPEN and self.is_early(0, OPENINGS_END) and not self.spoken:
            return None
        if use := self.day_power():
            return use
        may_speak = view.statements.get(self.seat, 0) < p.STATEMENTS_A_DAY and not self.minding
        if may_speak and (statement := self.speak()) and statement in prompt.moves:
            return statement
        if view.phase is Phase.VERDICT and prompt.need is not Need.OPTIONAL:
            will = self.ill_will
            return p.Verdict(will[view.candidates[0]] >= TOLERANCE * max(will.values()))
        return self.vote() if view.phase in (Phase.OPEN, Phase.RUNOFF) else None

    # What it thinks

    @cached_property
    def record(self) -> Record:
        return Record.of(self.known.events)

    @cached_property
    def spoken(self) -> list[Statement]:
        return [said.statement for said in self.record.today if said.seat == self.seat]

    @cached_property
    def learnt(self) -> list[p.Note]:
        return [event.note for event in self.known.events if type(event) is p.Learnt]

    def notes(self, what: str) -> list[p.Note]:
        return [note for note in self.learnt if note.what == what]

    @cached_property
    def clues(self) -> Clues:
        clues = Clues(allies=set(self.secrets.pack))
        clues.looked_at.update(vision.target for vision in self.secrets.visions)
        for note in self.learnt:
            ROLES[note.role].infer(clues, note, self.view)
        return clues

    @cached_property
    def suspicion(self) -> list[float]:
        """What it believes or, as a liar, what it would believe if its story were true."""
        visions: Sequence[p.Finding] | None = None
        if self.secrets.role is VISIONARY:
            visions = self.secrets.visions
        elif self.claims_seer and self.card.lies:
            visions = self.told
        record = self.record if self.temper.recalls_votes else self.todays_record
        odds, roles = conduct(self.view, record, self.people), {}
        if not self.card.lies:
            for seat, factor in self.clues.odds.items():
                odds[seat] *= factor
            roles = self.clues.roles | ({} if visions is not None else {self.seat: self.card.role})
        chances = suspicions(self.view, self.seat, odds, visions, roles)
        return [chance**self.temper.sharpness for chance in chances]

    @property
    def todays_record(self) -> Record:
        return Record(self.record.today, votes=self.record.votes)

    @cached_property
    def ill_will(self) -> dict[Seat, float]:
        """How much it wants each other player voted out."""
        clues, will = self.clues, {seat: self.suspicion[seat] + 1e-6 for seat in self.others}
        most = max(will.values())
        if self.card.side is Side.WOLVES and not clues.allies:
            # It knows no wolf, so it steers clear of whoever looks most like one.
            will = {seat: min(each, 1.01 - each) for seat, each in will.items()}
        for seat in clues.quarry.intersection(will):
            will[seat] = 1.5 * most
        for wolf in sorted(clues.allies.intersection(will)):
            will[wolf] *= 0 if self.last_chance else self.temper.loyalty
            if wolf in self.people and (target := self.view.votes.get(wolf)) in will:
                assert target is not None
                will[target] = max(will.values())
        return will | dict.fromkeys(clues.dear.intersection(will), 0)

    @property
    def last_chance(self) -> bool:
        """Whether, for all the village knows, one more mistake loses the game."""
        wolves = max(1, self.view.wolves - len(self.view.caught))
        return len(self.view.living) <= 2 * wolves + 2

    def worth(self, seats: Iterable[Seat]) -> dict[Seat, float]:
        """What each player's life is worth to the village: a Seer's most, then the trusted."""
        roles = {**self.view.claims, **self.view.shown, **self.clues.roles}
        return {
            seat: (1.01 - self.suspicion[seat]) ** 2 * ROLES[roles.get(seat, Role.VILLAGER)].value
            for seat in seats
        }

    # Night: it never waits, so every role has answered before the shortest night is over

    def night(self) -> Move | None:
        prompt, secrets = self.known.prompt, self.secrets
        if prompt.need is Need.OPTIONAL:
            return None
        if self.view.phase is Phase.OPEN and self.seat not in secrets.choices:
            targets = [move.target for move in prompt.of(p.Choose) if move.target is not None]
            return p.Choose(ROLES[secrets.power].choose(self, targets) if targets else None)
        for power in secrets.powers:
            unused = power.key not in secrets.uses.get(self.seat, ())
            if unused and (use := self.card.plan(self, power)):
                return use
        follows = prompt.of(p.Follow) and self.clues.dear.isdisjoint(self.pack_picks)
        return p.Follow() if follows else p.Done()

    @property
    def pack_picks(self) -> list[Seat]:
        choices = self.secrets.choices
        wolves = sorted(choices, key=lambda wolf: wolf not in self.people)
        return [pick for wolf in wolves if (pick := choices[wolf]) is not None]

    def prey(self) -> Seat | None:
        """Whom it would hunt, as a wolf."""
        return ROLES[Role.WEREWOLF].choose(self, self.others)

    def day_power(self) -> p.Use | None:
        """Like its vote, a power waits for the talk."""
        if not self.secrets.powers or self.is_early(VOTING_BEGINS, VOTING_ENDS):
            return None
        if self.awaits_openings() and not self.in_danger:
            return None
        return next(
            filter(None, (self.card.plan(self, each) for each in self.secrets.powers)), None
        )

    # Talk

    def speak(self) -> Statement | None:
        if self.claims_seer and (report := self.next_report()):
            return report
        accuser, cornered = self.unanswered_accuser(), self.is_cornered()
        if not self.claims_seer and self.comes_out(threatened=accuser is not None or cornered):
            return self.next_report() or p.Claim(VISIONARY)
        if accuser is not None:
            return p.Accuse(accuser, Suspicion.FALSE_CLAIM)
        if self.card.courts_the_vote:
            return self.opening()
        testimony = self.testimony()
        may_claim = self.seat not in self.view.claims and self.seat not in self.view.shown
        if may_claim and (cornered or testimony or self.is_impersonated()):
            return p.Claim(self.alibi() if self.card.lies else self.card.role)
        if testimony:
            return testimony
        if cornered:
            return p.Defend(self.seat, case_for(self.seat, self.view, self.record))
        return self.opening()

    def is_impersonated(self) -> bool:
        card, view = self.card, self.view
        if card.lies or card.plain:
            return False
        return len(view.claimants(card.role)) >= max(card.least, view.in_play.count(card.role))

    def testimony(self) -> p.Accuse | p.Defend | None:
        """What its role has shown it, once that would catch a wolf or save an innocent."""
        if not self.card.informed:
            return None
        for seat, factor in self.clues.odds.items():
            if seat not in self.others or (self.seat, seat) in self.record.testimony:
                continue
            if factor >= TELLING and self.suspicion[seat] > 0.4 and seat not in self.clues.dear:
                return p.Accuse(seat, Suspicion.FOUND_OUT)
            under_fire = 2 * self.view.count(seat) >= self.view.needed
            if factor <= 1 / TELLING and (under_fire or self.seat in self.view.claims):
                return p.Defend(seat, Trust.VOUCHED)
        return None

    def alibi(self) -> Role:
        """The role that a cornered liar claims. Its holder may be dead, or may speak up."""
        view = self.view
        taken = {VISIONARY, *view.claims.values(), *proved_roles(view).values()}
        cards = (ROLES[role] for role in view.in_play or view.possible if role not in taken)
        free = [c.role for c in cards if c.side is Side.VILLAGE and not (c.plain or c.told_as)]
        unseen_dead = sum(not (death.role or death.wolf) for death in view.deaths)
        if free and self.chance.happens(0.3 + unseen_dead / view.players):
            return self.chance.choice(free)
        return (
            Role.VILLAGER if Role.VILLAGER in view.possible else self.chance.choice(view.possible)
        )

    def unanswered_accuser(self) -> Seat | None:
        """Whoever has claimed to see a wolf in this seat since it last spoke."""
        for said in reversed(self.record.today):
            if said.seat == self.seat:
                break
            if said.statement == p.Report(self.seat, wolf=True) and said.seat in self.others:
                return said.seat
        return None

    def is_cornered(self) -> bool:
        """Whether the vote is running against it, and it has yet to plead."""
        return self.in_danger and not any(
            isinstance(said, p.Claim) or (isinstance(said, p.Defend) and said.target == self.seat)
            for said in self.spoken
        )

    def comes_out(self, *, threatened: bool) -> bool:
        """Whether to claim the Seer's card now."""
        view, temper = self.view, self.temper
        rivals = view.claimants(VISIONARY)
        if self.secrets.role is VISIONARY:
            alive = [vision for vision in self.secrets.visions if vision.target in view.living]
            found = any(v.wolf and v.target not in self.clues.dear for v in alive)
            has_news = found or 3 * len(alive) >= len(self.others)
            return threatened or has_news or bool(rivals) or self.last_chance
        if not self.card.lies or VISIONARY not in view.possible or self.seat in view.claims:
            return False
        if self.clues.allies.intersection(rivals):
            return False
        if threatened:
            return not self.card.courts_the_vote and self.chance.happens(temper.counterclaims)
        # It looks at the table many times a day, so only a look that it votes at may count.
        first_look = not self.spoken and self.seat not in view.voted and self.is_ready_to_vote()
        return first_look and self.chance.happens(max(temper.poses, self.card.claims_visions / 2))

    def next_report(self) -> p.Report | None:
        """A vision not yet told, the newest first. A liar invents one for each night."""
        told = {report.target for report in self.told}
        if self.secrets.role is VISIONARY:
            visions = [
                v for v in self.secrets.visions if not (v.wolf and v.target in self.clues.dear)
            ]
            untold = [vision for vision in visions if vision.target not in told]
            return p.Report(untold[-1].target, untold[-1].wolf) if untold else None
        if not self.card.lies or len(told) >= self.view.round:
            return None
        night = self.view.round - sum(isinstance(said, p.Report) for said in self.spoken)
        since_dead = [death.seat for death in self.view.deaths if death.round >= night]
        untold_of = [seat for seat in (*self.others, *since_dead) if seat not in told]
        return self.invent(untold_of) if untold_of else None

    def invent(self, candidates: Sequence[Seat]) -> p.Report:
        view = self.view
        named = view.caught | {report.target for report in self.told if report.wolf}
        framable = [seat for seat in self.strangers(candidates) if seat in view.living]
        eagerness = LATER_LIE if self.told else FIRST_LIE
        if framable and len(named) < view.wolves and self.chance.happens(eagerness):
            return p.Report(self.likeliest({s: self.ill_will[s] for s in framable}), wolf=True)
        target = self.chance.choice(candidates)
        return p.Report(target, wolf=target in view.caught)

    def opening(self) -> Statement | None:
        """Before it votes it may stand up for someone or name a suspect, if that adds something."""
        view, record = self.view, self.record
        if self.spoken or self.seat in view.voted or view.phase is not Phase.OPEN:
            return None
        if sum(isinstance(s.statement, p.Accuse | p.Defend) for s in record.today) >= OPENINGS:
            return None
        will = self.ill_will
        for said in reversed(record.today):
            friend = said.statement.target if isinstance(said.statement, p.Accuse) else None
            if friend in will and will[friend] < TOLERANCE * max(will.values()):
                assert friend is not None
                trust = case_for(friend, view, record)
                if trust is not Trust.NO_EVIDENCE and is_news(friend, trust, record):
                    return p.Defend(friend, trust)
        suspect = self.likeliest(will)
        reason = case_against(suspect, self.seat, view, record)
        return p.Accuse(suspect, reason) if is_news(suspect, reason, record) else None

    # The vote

    @cached_property
    def people_are_deciding(self) -> bool:
        return any(person not in self.view.voted for person in self.people)

    def is_early(self, start: float, end: float) -> bool:
        """While people are deciding, computers take turns through this part of the day."""
        living = self.view.living
        place = (living.index(self.seat) + 3 * self.view.round) % len(living) / len(living)
        return self.people_are_deciding and self.known.time_used < start + place * (end - start)

    def is_ready_to_vote(self) -> bool:
        return self.view.phase is Phase.RUNOFF or not self.is_early(VOTING_BEGINS, VOTING_ENDS)

    def vote(self) -> p.Vote | None:
        """Its first vote is its own opinion. Only when all have voted does it join others."""
        view = self.view
        if not self.is_ready_to_vote():
            return None
        will = {s: w for s, w in self.ill_will.items() if s in (view.candidates or view.living)}
        bar = TOLERANCE * max(will.values())
        support = {seat: self.support(seat) for seat in will if will[seat] >= bar}
        current = view.votes.get(self.seat)
        if current not in support:
            follows = current is not None or self.votes_blind
            target = self.likeliest({s: will[s] * (1 + follows * support[s]) for s in support})
        elif view.closing or self.votes_blind or not self.all_have_voted():
            return None
        else:
            target = max(support, key=lambda seat: (support[seat], will[seat]))
        closes = view.count(target) + view.weights.get(self.seat, 1) >= view.needed
        too_soon = self.people_are_deciding and self.known.time_used < MAY_CLOSE
        if target == current or (closes and (too_soon or self.awaits_openings())):
            return None
        reason = case_against(target, self.seat, view, self.record, joins=current in support)
        cites = reason is not Suspicion.HUNCH and is_news(target, reason, self.record)
        return p.Vote(target, reason if cites and not self.minding else None)

    @property
    def votes_blind(self) -> bool:
        return self.view.options.ballot == "secret" and self.view.options.vote != "trial"

    def support(self, seat: Seat) -> float:
        """The votes against a seat or, where those are secret, the accusations."""
        if self.votes_blind:
            said = (each.statement for each in self.record.today)
            return sum(isinstance(each, p.Accuse) and each.target == seat for each in said)
        # The day's first vote was cast before any talk was weighed, so it never breaks a tie.
        first = self.record.votes[0] if self.record.votes else None
        hasty = first and first.vote.target == seat == self.view.votes.get(first.seat)
        return self.view.count(seat) - (0.5 if hasty else 0)

    def awaits_openings(self) -> bool:
        return self.view.phase is Phase.OPEN and self.known.time_used < HEARING

    def all_have_voted(self) -> bool:
        return len(self.view.voted) == len(self.view.living) or self.known.time_used >= MAY_CLOSE
