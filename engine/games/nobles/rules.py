"""The rules of Nobles."""

from functools import partial
from typing import Self

from msgspec.structs import replace

from engine.chance import Chance
from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, Event, TimedOut, Viewer
from engine.games.nobles import pieces as p
from engine.games.nobles.factions import FACTION_CARDS, bonus
from engine.games.nobles.objections import objection
from engine.games.nobles.pieces import Faction, Noble, Stage
from engine.inputs import Setup
from engine.mechanics.turns import Rounds
from engine.mechanics.windows import Window
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.rules import Outcome, Rules
from engine.step import Step

STUDY = Clock("study", 30)
TURN = Clock("turn", 60)
CHALLENGES = Clock("challenges", 15)
CHOICE = Clock("choice", 30)
PAYMENT = 2
MOST_IMPERSONATIONS = 3
MOST_ROUNDS = 30


def announce(event: Event, step: Step) -> None:
    """The table hears it for this turn and the next. After that, players must remember."""
    step.tell(event, to=EVERYONE, fades_after=2)


class Nobles(Rules[p.Options, p.View]):
    options: p.Options
    turns: Rounds
    deck: list[Noble]
    """From the bottom to the top."""
    cards: list[Noble]
    factions: list[Faction]
    points: list[int]
    piles: list[list[Noble]]
    window: Window[None]
    milled: list[Noble] = []
    protected: list[Seat] = []
    forfeits: list[Seat] = []
    stage: Stage = Stage.DEAL
    claim: p.Claim | None = None
    """The claim being judged or used, while it still matters."""
    impersonations: int = 0
    ended_by_kill: bool = False
    hunter: Seat | None = None

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        options, seats, chance = setup.options, range(setup.players), step.chance
        turns = Rounds.from_anyone(setup.players, chance)
        deck = chance.shuffled(noble for noble, n in options.court.items() for _ in range(n))
        cards = [deck.pop() for _ in seats]
        factions = chance.sample(FACTION_CARDS, setup.players) if options.factions else []
        step.tell(p.Dealt(tuple(cards)), to=EVERYONE, fades_after=1)
        for seat, faction in enumerate(factions):
            step.tell(p.Sworn(seat, faction), to=RECAP_ONLY)
        return cls(
            options,
            turns,
            deck,
            cards,
            factions,
            points=[0 for _ in seats],
            piles=[[] for _ in seats],
            window=Window.open(seats, STUDY, step),
        )

    @property
    def actor(self) -> Seat:
        return self.turns.current

    @property
    def others(self) -> list[Seat]:
        return self.turns.others(self.actor)

    @property
    def swappable(self) -> list[Seat]:
        return [seat for seat in self.others if seat not in self.protected]

    @property
    def awaited(self) -> list[Seat]:
        if self.stage in (Stage.DEAL, Stage.CHALLENGES):
            return self.window.awaited
        return [self.target if self.stage is Stage.INQUISITION else self.actor]

    @property
    def target(self) -> Seat:
        assert self.claim and self.claim.target is not None
        return self.claim.target

    def has_just_used(self, noble: Noble) -> bool:
        return self.stage is Stage.SWAP and self.claim is not None and self.claim.noble is noble

    @property
    def has_nothing_left(self) -> bool:
        """An Investigator is asked whatever they saw, or the wait would tell what it was."""
        may_go_on = any(map(self.has_just_used, (Noble.IMPERSONATOR, Noble.INVESTIGATOR)))
        return not (self.swappable or may_go_on or self.is_over)

    # Who may do what

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat not in self.awaited:
            return None
        match self.stage:
            case Stage.DEAL:
                return self.window.prompt(seat, [p.Ready()])
            case Stage.ACTION:
                return Prompt([*self.claims(), p.Look(), p.Redraw()])
            case Stage.CHALLENGES:
                aimed = self.claim is not None and self.claim.target == seat
                answers = [p.Challenge(), p.Allow()]
                return self.window.prompt(seat, answers, allow=p.Allow(), aimed=aimed)
            case Stage.INQUISITION:
                return Prompt([p.Confess(noble) for noble in self.options.court])
            case Stage.HUNT:
                return Prompt([], unlisted=(self.accusations(),))
        moves: list[Move] = [*map(p.Swap, self.swappable), p.EndTurn()]
        if self.has_just_used(Noble.IMPERSONATOR):
            moves += self.claims()
        if self.has_just_used(Noble.INVESTIGATOR) and self.cards[self.target] in p.VILLAINS:
            moves.append(p.Expose())
        return Prompt(moves, Need.AWAITED)

    def claims(self) -> list[p.Claim]:
        others = self.others
        return [claim for noble in self.options.court for claim in self.uses(noble, others)]

    def uses(self, noble: Noble, others: list[Seat]) -> list[p.Claim]:
        if noble in p.UNAIMED:
            return [p.Claim(noble)]
        if noble is Noble.ASSASSIN:
            return [p.Claim(noble, seat, guess) for seat in others for guess in self.options.court]
        if noble is Noble.BISHOP:
            return [p.Claim(noble, a, receiver=b) for a in others for b in others if a != b]
        if noble is Noble.IMPERSONATOR:
            others = self.swappable if self.impersonations < MOST_IMPERSONATIONS else []
        return [p.Claim(noble, seat) for seat in others]

    def accusations(self) -> Unlisted:
        factions, others = list(Faction), self.others
        sample = partial(_any_accusation, len(others))
        return Unlisted(p.Accuse, len(factions) ** len(others), sample, {"factions": factions})

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Ready() | p.Allow():
                self.window.allow(seat)
            case p.Challenge():
                self.window.react(seat, None)
            case p.Claim():
                self.make_claim(move, step)
            case p.Look():
                self.look(seat, step)
                self.offer_swap(step)
            case p.Redraw():
                self.replace(seat, step, seen=True)
                self.offer_swap(step)
            case p.Expose():
                self.expose(step)
            case p.Confess(noble):
                self.confess(noble, step)
            case p.Accuse(factions):
                self.accuse(factions, step)
            case p.Swap(target):
                self.swap(target, step)
                self.end_turn(step)
            case p.EndTurn():
                self.end_turn(step)
        if isinstance(move, p.Ready | p.Allow | p.Challenge) and self.window.all_answered:
            self.close_window(step)

    def expire(self, clock: str, step: Step) -> None:
        if self.stage in (Stage.DEAL, Stage.CHALLENGES):
            self.close_window(step)
            return
        if self.stage is Stage.SWAP:
            self.end_turn(step)
            return
        [seat] = self.awaited
        announce(TimedOut(seat), step)
        if self.stage is Stage.ACTION:
            self.play(seat, p.Look(), step)
        elif self.stage is Stage.INQUISITION:
            self.confess(step.chance.choice(list(self.options.court)), step)
        else:
            self.play(seat, self.accusations().sample(step.chance), step)

    # Turns and rounds

    def begin_turn(self, step: Step) -> None:
        self.stage, self.claim, self.impersonations = Stage.ACTION, None, 0
        announce(p.TurnBegan(self.turns.round, self.actor), step)
        step.open(TURN)

    def offer_swap(self, step: Step) -> None:
        self.stage = Stage.SWAP
        if self.has_nothing_left and step.version >= 2:
            self.end_turn(step)
        else:
            step.open(CHOICE)

    def end_turn(self, step: Step) -> None:
        self.pass_on(step)
        while self.actor in self.forfeits and not self.is_over:
            self.forfeits.remove(self.actor)
            announce(p.Skipped(self.actor), step)
            self.pass_on(step)
        step.age()
        if not self.is_over:
            self.begin_turn(step)

    def pass_on(self, step: Step) -> None:
        number = self.turns.round
        if self.turns.advance() in self.protected:
            self.protected.remove(self.actor)
        if self.turns.round > number and self.options.mill:
            self.milled.append(self.deck.pop())
            announce(p.Milled(len(self.deck)), step)

    # Claims and challenges

    def make_claim(self, claim: p.Claim, step: Step) -> None:
        self.stage, self.claim = Stage.CHALLENGES, claim
        announce(p.Claimed(self.actor, claim), step)
        if self.cards[self.actor] is not claim.noble:
            step.tell(p.Bluffed(self.actor, self.cards[self.actor]), to=RECAP_ONLY)
        self.window = Window.open(self.others, CHALLENGES, step)

    def close_window(self, step: Step) -> None:
        if self.claim is None:
            self.begin_turn(step)
        elif self.window.reactions:
            challenger, _ = step.chance.choice(self.window.reactions)
            for seat, _ in self.window.reactions:
                if seat != challenger and step.version >= 2:
                    step.tell(p.NotDrawn(seat), to=(seat,), fades_after=2)
            self.challenge(challenger, self.claim, step)
        else:
            self.use_power(self.claim, step)

    def challenge(self, challenger: Seat, claim: p.Claim, step: Step) -> None:
        card = self.cards[self.actor]
        announce(p.Challenged(self.actor, card, challenger, claim.noble, self.turns.round), step)
        if card is claim.noble:
            self.punish(challenger, step)
            self.use_power(claim, step)
        else:
            self.score(challenger, 1, step)
            self.end_turn(step)

    def punish(self, challenger: Seat, step: Step) -> None:
        match self.options.wrong_challenge:
            case "point":
                self.score(challenger, -1, step)
            case "turn":
                self.forfeit(challenger, step)
            case "half" if (points := self.points[challenger]) > 0:
                self.score(challenger, points // 2 - points, step)

    # The powers

    def use_power(self, claim: p.Claim, step: Step) -> None:
        actor = self.actor
        match claim:
            case p.Claim(noble) if noble in p.ROYALS:
                self.score(actor, p.ROYALS[noble], step)
            case p.Claim(Noble.PROTECTOR):
                self.protected.append(actor)
            case p.Claim(Noble.INVESTIGATOR, int(target)):
                self.look(target, step)
            case p.Claim(Noble.THIEF, int(target)):
                self.pay(target, actor, step)
                self.replace(actor, step)
            case p.Claim(Noble.IMPERSONATOR, int(target)):
                self.impersonations += 1
                self.swap(target, step)
            case p.Claim(Noble.ASSASSIN, int(target), Noble() as guess):
                self.assassinate(target, guess, step)
            case p.Claim(Noble.HERALD, int(target)):
                self.replace(target, step)
            case p.Claim(Noble.BISHOP, int(target), receiver=int(receiver)):
                self.pay(target, receiver, step)
            case p.Claim(Noble.INQUISITOR):
                self.stage = Stage.INQUISITION
                step.open(CHOICE)
                return
            case p.Claim(Noble.WITCH_HUNTER_GENERAL):
                announce(p.Shown(actor, self.cards[actor]), step)
                self.stage = Stage.HUNT
                step.open(TURN)
                return
        self.offer_swap(step)

    def expose(self, step: Step) -> None:
        announce(p.Exposed(self.target, self.cards[self.target], self.actor), step)
        self.score(self.actor, 1, step)
        self.claim = None
        if self.has_nothing_left and step.version >= 2:
            self.end_turn(step)

    def assassinate(self, target: Seat, guess: Noble, step: Step) -> None:
        if self.cards[target] is not guess:
            announce(p.Missed(target, guess), step)
            self.replace(self.actor, step)
        elif guess is Noble.ASSASSIN:
            announce(p.Escaped(target, guess), step)
            self.replace(target, step)
        else:
            announce(p.Killed(self.actor, target, guess), step)
            self.piles[self.actor].append(guess)
            self.points[self.actor] += p.KILL
            self.draw(target, step)
            self.ended_by_kill = not self.deck

    def confess(self, guess: Noble, step: Step) -> None:
        target = self.target
        announce(p.Confessed(target, self.cards[target], guess), step)
        if self.cards[target] is not guess:
            self.replace(target, step)
            self.forfeit(target, step)
        self.offer_swap(step)

    def accuse(self, factions: tuple[Faction, ...], step: Step) -> None:
        actor, named = self.actor, tuple(zip(self.others, factions, strict=True))
        step.tell(p.Accused(actor, named), to=RECAP_ONLY)
        if (
            self.cards[actor] is Noble.WITCH_HUNTER_GENERAL
            and self.factions[actor] is Faction.WITCH_HUNTERS
            and all(self.factions[seat] is faction for seat, faction in named)
        ):
            self.hunter = actor
        else:
            announce(p.HuntFailed(actor), step)
            self.score(actor, p.FAILED_HUNT, step)
            self.offer_swap(step)

    # Cards and points

    def look(self, holder: Seat, step: Step, *, just_drawn: bool = False) -> None:
        announce(p.Looked(self.actor, holder, just_drawn), step)
        # With nobody to swap with, the turn may be over before there is time to look.
        turns = 2 if not self.swappable and step.version >= 2 else 1
        saw = p.Saw(holder, self.cards[holder], self.actor)
        step.tell(saw, to=(self.actor,), fades_after=turns)

    def swap(self, target: Seat, step: Step) -> None:
        cards, actor = self.cards, self.actor
        cards[actor], cards[target] = cards[target], cards[actor]
        announce(p.Swapped(actor, target), step)
        for seat in (actor, target):
            step.tell(p.Drew(seat, cards[seat]), to=RECAP_ONLY)

    def replace(self, seat: Seat, step: Step, *, seen: bool = False) -> None:
        self.deck.insert(0, self.cards[seat])
        announce(p.Replaced(seat, seen), step)
        self.draw(seat, step)
        if seen:
            self.look(seat, step, just_drawn=True)

    def draw(self, seat: Seat, step: Step) -> None:
        self.cards[seat] = self.deck.pop()
        step.tell(p.Drew(seat, self.cards[seat]), to=RECAP_ONLY)

    def score(self, seat: Seat, points: int, step: Step) -> None:
        self.points[seat] += points
        announce(p.Scored(seat, points), step)

    def pay(self, seat: Seat, receiver: Seat, step: Step) -> None:
        self.points[seat] -= PAYMENT
        self.points[receiver] += PAYMENT
        announce(p.Paid(seat, receiver, PAYMENT), step)

    def forfeit(self, seat: Seat, step: Step) -> None:
        self.forfeits.append(seat)
        announce(p.Forfeited(seat), step)

    # Who wins

    @property
    def is_over(self) -> bool:
        return not self.deck or self.turns.round > MOST_ROUNDS or self.hunter is not None

    def bonus(self, seat: Seat) -> int:
        if not self.factions:
            return 0
        points, pile = self.points[seat], self.piles[seat]
        return bonus(self.factions[seat], points, pile, self.piles, self.ended_by_kill)

    def outcome(self) -> Outcome | None:
        if not self.is_over:
            return None
        if self.hunter is not None:
            return Outcome((self.hunter,))
        scores = tuple(points + self.bonus(seat) for seat, points in enumerate(self.points))
        return Outcome(tuple(s for s, score in enumerate(scores) if score == max(scores)), scores)

    def role(self, seat: Seat) -> str:
        return self.factions[seat].name.lower().replace("_", "-") if self.factions else ""

    def view(self, viewer: Viewer) -> p.View:
        over, reckoning = self.is_over, None
        if over and self.factions:
            bonuses = tuple(map(self.bonus, range(self.turns.players)))
            reckoning = p.Reckoning(tuple(self.factions), bonuses, self.hunter)
        return p.View(
            options=self.options,
            round=self.turns.round,
            turn=self.actor,
            stage=self.stage,
            deck=len(self.deck),
            points=tuple(self.points),
            piles=tuple(map(tuple, self.piles)),
            protected=tuple(self.protected),
            forfeits=tuple(self.forfeits),
            claim=self.claim,
            awaited=tuple(self.awaited),
            face_up=tuple(self.cards) if over or self.stage is Stage.DEAL else (),
            faction=self.factions[viewer] if self.factions and isinstance(viewer, int) else None,
            reckoning=reckoning,
        )

    def view_when_stopped(self, seat: Seat) -> p.View:
        return replace(self.view(seat), face_up=tuple(self.cards))


def _any_accusation(others: int, chance: Chance) -> p.Accuse:
    return p.Accuse(tuple(chance.choice(list(Faction)) for _other in range(others)))
