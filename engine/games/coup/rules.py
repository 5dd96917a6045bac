"""The rules of Coup."""

from enum import StrEnum, auto
from itertools import combinations
from typing import Self

from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, TimedOut, Viewer
from engine.games.coup import pieces as p
from engine.games.coup.objections import objection
from engine.games.coup.pieces import MUST_COUP_AT, TERMS, Card, Deed, Faction, Stage
from engine.inputs import Setup
from engine.mechanics.turns import Turns
from engine.mechanics.windows import Window
from engine.moves import Move, Prompt, Seat
from engine.rules import Outcome, Rules
from engine.step import Step

TURN = Clock("turn", 60)
REACTION = Clock("reaction", 20)
CHOICE = Clock("choice", 30)


class Then(StrEnum):
    """Where the turn goes on, once a player has chosen which card to lose."""

    BLOCKS = auto()
    TARGET_BLOCKS = auto()
    EFFECT = auto()
    BLOCK_STANDS = auto()
    NEXT_TURN = auto()


class Coup(Rules[p.Options, p.View]):
    published: bool
    turns: Turns
    coins: list[int]
    deck: list[Card]
    hands: list[list[Card]]
    lost: list[list[Card]]
    window: Window[Card]
    number: int = 0
    stage: Stage = Stage.ACTION
    act: p.Act | None = None
    claim: tuple[Seat, Card] | None = None
    challenger: Seat | None = None
    loss: tuple[Seat, Then] | None = None
    drawn: list[Card] = []
    lapsed_blocks: list[tuple[Seat, Card]] = []
    """Those that were waiting when a challenge closed the window."""
    edition: p.Edition = p.Edition()
    factions: list[Faction] = []
    reserve: int = 0
    shown: Card | None = None

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        seats = range(setup.players)
        turns = Turns.from_anyone(setup.players, step.chance)
        coins = [1 if setup.players == 2 and seat == turns.current else 2 for seat in seats]
        edition = p.Edition.of(setup.options, setup.players)
        deck = step.chance.shuffled(edition.deck)
        hands = [[deck.pop(), deck.pop()] for _ in seats]
        published = setup.options.rules == "published"
        game = cls(published, turns, coins, deck, hands, [[] for _ in seats], Window([]))
        game.edition = edition
        if edition.factions:
            from_starter = ((seat - turns.current) % setup.players for seat in seats)
            game.factions = [list(Faction)[place % 2] for place in from_starter]
        for seat in seats:
            game.show_hand(seat, step)
        game.begin_turn(step)
        return game

    @property
    def actor(self) -> Seat:
        return self.turns.current

    @property
    def terms(self) -> p.Terms:
        assert self.act
        return TERMS[self.act.deed]

    @property
    def target(self) -> Seat | None:
        return self.act.target if self.act else None

    @property
    def awaited(self) -> list[Seat]:
        if self.stage in p.WINDOWS:
            return self.window.awaited
        if self.stage is Stage.SHOW:
            return [self.examined]
        return [self.loss[0] if self.loss else self.actor]

    @property
    def examined(self) -> Seat:
        assert self.target is not None
        return self.target

    # Who may do what

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat not in self.awaited:
            return None
        hand = self.hands[seat]
        match self.stage:
            case Stage.ACTION:
                return Prompt(self.actions())
            case Stage.LOSS:
                return Prompt([p.Lose(card) for card in sorted(set(hand))])
            case Stage.SWAP:
                hands = set(combinations(sorted(hand + self.drawn), len(hand)))
                return Prompt([p.Keep(cards) for cards in sorted(hands)])
            case Stage.SHOW:
                return Prompt([p.Show(card) for card in sorted(set(hand))], aimed=True)
            case Stage.VERDICT:
                return Prompt([p.Verdict(replace=True), p.Verdict(replace=False)])
        aimed_at = self.actor if self.stage is Stage.BLOCKED else self.target
        lapsed = dict(self.lapsed_blocks).get(seat)
        return self.window.prompt(
            seat,
            self.answers(self.may_block(seat)),
            allow=p.Allow(),
            aimed=seat == aimed_at,
            reoffered=p.Block(lapsed) if lapsed else None,
        )

    def actions(self) -> list[p.Act]:
        coins, allies = self.coins[self.actor], self.allies()
        rivals = [seat for seat in self.turns.others(self.actor) if seat not in allies]
        acts = []
        for deed in [Deed.COUP] if coins >= MUST_COUP_AT else self.edition.deeds:
            if deed is Deed.CONVERT:
                acts += [p.Act(deed, seat) for seat in (self.actor, *self.turns.others(self.actor))]
            elif TERMS[deed].aimed:
                acts += [p.Act(deed, seat) for seat in rivals]
            elif deed is not Deed.EMBEZZLE or self.reserve:
                acts.append(p.Act(deed))
        return [act for act in acts if act.cost(self.actor) <= coins]

    def allies(self) -> list[Seat]:
        return p.allies(self.factions, self.turns.remaining, self.actor) if self.factions else []

    def answers(self, may_block: bool) -> list[Move]:
        assert self.act
        may_block = may_block and self.stage is not Stage.BLOCKED
        blocks = self.edition.blockers(self.act.deed) if may_block else ()
        return [*([p.Challenge()] if self.claim else []), *map(p.Block, blocks), p.Allow()]

    def may_block(self, seat: Seat) -> bool:
        if self.target is None:
            return seat not in self.allies()
        return not self.published or self.target == seat

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Act():
                self.declare(move, step)
            case p.Challenge():
                self.challenge(seat, step)
            case p.Block(card):
                self.window.react(seat, card)
            case p.Allow():
                self.window.allow(seat)
            case p.Lose(card):
                self.turn_up(card, step)
            case p.Keep(cards):
                self.keep(cards, step)
            case p.Show(card):
                self.show(card, step)
            case p.Verdict(replace):
                self.give_verdict(replace, step)
        if isinstance(move, p.Block | p.Allow) and self.window.all_answered:
            self.close_window(step)

    def expire(self, clock: str, step: Step) -> None:
        if self.stage in p.WINDOWS:
            self.close_window(step)
            return
        [seat] = self.awaited
        step.tell(TimedOut(seat), to=EVERYONE)
        if self.stage is Stage.LOSS:
            self.turn_up(step.chance.choice(self.hands[seat]), step)
        elif self.stage is Stage.SWAP:
            self.keep(tuple(self.hands[seat]), step)
        elif self.stage is Stage.SHOW:
            self.show(step.chance.choice(self.hands[seat]), step)
        elif self.stage is Stage.VERDICT:
            self.give_verdict(False, step)
        elif self.coins[seat] >= MUST_COUP_AT:
            self.declare(step.chance.choice(self.actions()), step)
        else:
            self.declare(p.Act(Deed.INCOME), step)

    # A turn

    def begin_turn(self, step: Step) -> None:
        self.number += 1
        self.stage, self.act = Stage.ACTION, None
        step.tell(p.TurnBegan(self.number, self.actor), to=EVERYONE)
        step.open(TURN)

    def next_turn(self, step: Step) -> None:
        self.turns.advance()
        self.begin_turn(step)

    def declare(self, act: p.Act, step: Step) -> None:
        self.act, self.challenger, self.lapsed_blocks = act, None, []
        self.coins[self.actor] -= act.cost(self.actor)
        step.tell(p.Acted(self.number, self.actor, act), to=EVERYONE)
        if card := self.terms.claims or self.terms.denies:
            self.make_claim(self.actor, card, step)
            self.ask(Stage.REACTIONS, self.turns.others(self.actor), step)
        else:
            self.offer_block(self.turns.others(self.actor), step)

    def make_claim(self, seat: Seat, card: Card, step: Step) -> None:
        self.claim, self.challenger = (seat, card), None
        if not self.is_true(seat, card):
            step.tell(p.Bluffed(seat, card, denied=bool(self.terms.denies)), to=RECAP_ONLY)

    def is_true(self, seat: Seat, card: Card) -> bool:
        return card not in self.hands[seat] if self.terms.denies else card in self.hands[seat]

    def take_effect(self, step: Step) -> None:
        match self.act:
            case p.Act(Deed.COUP | Deed.ASSASSINATE, int(target)) if self.hands[target]:
                self.lose_a_card(target, Then.NEXT_TURN, step)
            case p.Act(Deed.EXAMINE, int(target)) if self.hands[target]:
                self.examine(step)
            case p.Act(Deed.CONVERT, int(target)):
                self.reserve += self.act.cost(self.actor)
                self.factions[target] = self.factions[target].other
                step.tell(p.Converted(target, self.factions[target]), to=EVERYONE)
                self.next_turn(step)
            case p.Act(Deed.EMBEZZLE):
                step.tell(p.Embezzled(self.actor, self.reserve), to=EVERYONE)
                self.coins[self.actor] += self.reserve
                self.reserve = 0
                self.next_turn(step)
            case p.Act(Deed.SWAP | Deed.EXCHANGE):
                self.stage = Stage.SWAP
                self.drawn = [self.deck.pop() for _ in range(self.terms.draws)]
                step.tell(p.Drew(self.actor, tuple(self.drawn)), to=(self.actor,))
                step.open(CHOICE)
            case _:
                if self.terms.coins:
                    self.collect(self.terms.coins, self.target, step)
                self.next_turn(step)

    def collect(self, coins: int, victim: Seat | None, step: Step) -> None:
        if victim is not None:
            coins = min(coins, self.coins[victim])
            self.coins[victim] -= coins
        self.coins[self.actor] += coins
        step.tell(p.Gained(self.actor, coins, victim), to=EVERYONE)

    def keep(self, cards: tuple[Card, ...], step: Step) -> None:
        returned = self.hands[self.actor] + self.drawn
        for card in cards:
            returned.remove(card)
        self.hands[self.actor], self.drawn = list(cards), []
        self.deck = step.chance.shuffled(self.deck + returned)
        step.tell(p.Swapped(self.actor), to=EVERYONE)
        self.show_hand(self.actor, step)
        self.next_turn(step)

    def show_hand(self, seat: Seat, step: Step) -> None:
        step.tell(p.Holds(seat, tuple(sorted(self.hands[seat]))), to=(seat,))

    # The Inquisitor

    def examine(self, step: Step) -> None:
        self.stage, hand = Stage.SHOW, self.hands[self.examined]
        if len(hand) > 1:
            step.open(CHOICE)
        else:
            self.show(hand[0], step)

    def show(self, card: Card, step: Step) -> None:
        self.stage, self.shown = Stage.VERDICT, card
        step.tell(p.Shown(self.examined, self.actor, card), to=(self.actor, self.examined))
        step.open(CHOICE)

    def give_verdict(self, replace: bool, step: Step) -> None:
        assert self.shown
        seat, card, self.shown = self.examined, self.shown, None
        step.tell(p.Examined(self.actor, seat, replace), to=EVERYONE)
        if replace:
            self.hands[seat].remove(card)
            self.hands[seat].append(self.deck.pop())
            self.deck = step.chance.shuffled([*self.deck, card])
            self.show_hand(seat, step)
        self.next_turn(step)

    # Blocks

    def ask(self, stage: Stage, seats: list[Seat], step: Step) -> None:
        self.stage, self.window = stage, Window.open(seats, REACTION, step)

    def offer_block(self, seats: list[Seat], step: Step) -> None:
        if self.terms.blocked_by and self.target not in self.turns.out:
            self.ask(Stage.BLOCKS, list(filter(self.may_block, seats)), step)
            for seat, card in self.lapsed_blocks:
                if seat in self.awaited and step.version >= 2:
                    step.tell(p.BlockLapsed(seat, card), to=(seat,))
        else:
            self.take_effect(step)

    def close_window(self, step: Step) -> None:
        """Nobody has challenged."""
        self.claim, self.lapsed_blocks, blocks = None, [], dict(self.window.reactions)
        if self.stage is Stage.BLOCKED:
            self.carry_on(Then.BLOCK_STANDS, step)
        elif blocks:
            blocker = self.target if self.target in blocks else next(iter(blocks))
            step.tell(p.Blocked(blocker, blocks[blocker]), to=EVERYONE)
            self.make_claim(blocker, blocks[blocker], step)
            doubters = self.turns.others(blocker) if self.published else [self.actor]
            self.ask(Stage.BLOCKED, doubters, step)
        else:
            self.take_effect(step)

    # Challenges

    def challenge(self, challenger: Seat, step: Step) -> None:
        assert self.claim
        claimant, card = self.claim
        self.claim, self.challenger = None, challenger
        self.lapsed_blocks, self.window.reactions = self.window.reactions, []
        held, of_a_block = self.is_true(claimant, card), self.stage is Stage.BLOCKED
        shown = tuple(sorted(self.hands[claimant])) if self.terms.denies else ()
        step.tell(p.Challenged(self.number, challenger, claimant, card, held, shown), to=EVERYONE)
        if held:
            self.redraw(claimant, card, step)
            self.lose_a_card(challenger, Then.BLOCK_STANDS if of_a_block else Then.BLOCKS, step)
        elif of_a_block:
            was_bystander = self.target not in (None, claimant)
            self.lose_a_card(claimant, Then.TARGET_BLOCKS if was_bystander else Then.EFFECT, step)
        else:
            if cost := self.terms.cost:
                self.coins[claimant] += cost
                step.tell(p.Refunded(claimant, cost), to=EVERYONE)
            self.lose_a_card(claimant, Then.NEXT_TURN, step)

    def redraw(self, seat: Seat, card: Card, step: Step) -> None:
        """What was shown as proof is replaced: the card, or the whole hand that lacks it."""
        cards = sorted(self.hands[seat]) if self.terms.denies else [card]
        for each in cards:
            self.hands[seat].remove(each)
        self.deck = step.chance.shuffled([*self.deck, *cards])
        self.hands[seat] += [self.deck.pop() for _ in cards]
        self.show_hand(seat, step)

    # Losing influence

    def lose_a_card(self, seat: Seat, then: Then, step: Step) -> None:
        self.stage, self.loss = Stage.LOSS, (seat, then)
        # A pair is asked too: losing one at once would tell the table what the other is.
        if len(self.hands[seat]) > 1:
            step.open(CHOICE)
        else:
            self.turn_up(self.hands[seat][0], step)

    def turn_up(self, card: Card, step: Step) -> None:
        assert self.loss
        (seat, then), self.loss = self.loss, None
        self.hands[seat].remove(card)
        self.lost[seat].append(card)
        step.tell(p.Lost(seat, card), to=EVERYONE)
        if not self.hands[seat]:
            step.tell(p.WentOut(seat, place=len(self.turns.remaining)), to=EVERYONE)
            self.turns.out.append(seat)
        if not self.outcome():
            self.carry_on(then, step)

    def carry_on(self, then: Then, step: Step) -> None:
        match then:
            case Then.BLOCKS:
                self.offer_block(self.turns.others(self.actor), step)
            case Then.TARGET_BLOCKS:
                assert self.target is not None
                self.offer_block([self.target], step)
            case Then.EFFECT:
                self.take_effect(step)
            case Then.BLOCK_STANDS:
                step.tell(p.BlockStood(), to=EVERYONE)
                self.next_turn(step)
            case Then.NEXT_TURN:
                self.next_turn(step)

    def outcome(self) -> Outcome | None:
        if len(self.turns.out) < self.turns.players - 1:
            return None
        lasted = self.turns.out + self.turns.remaining
        return Outcome((lasted[-1],), tuple(map(lasted.index, range(self.turns.players))))

    def view(self, viewer: Viewer) -> p.View:
        seat = viewer if isinstance(viewer, int) else None
        window_open, outcome = self.stage in p.WINDOWS, self.outcome()
        blocks = dict(self.window.reactions) if window_open else {}
        return p.View(
            number=self.number,
            turn=self.actor,
            stage=self.stage,
            coins=tuple(self.coins),
            influence=tuple(map(len, self.hands)),
            lost=tuple(map(tuple, self.lost)),
            act=self.act,
            claim=self.claim,
            challenger=self.challenger,
            may_block=seat is not None and self.may_block(seat),
            awaited=tuple(self.awaited),
            answers=tuple(self.answers(may_block=True)) if window_open else (),
            hand=() if seat is None else tuple(sorted(self.hands[seat])),
            drawn=tuple(sorted(self.drawn)) if seat == self.actor else (),
            waiting_block=None if seat is None else blocks.get(seat),
            last_hand=tuple(sorted(self.hands[outcome.winners[0]])) if outcome else (),
            edition=self.edition,
            factions=tuple(self.factions),
            reserve=self.reserve,
            shown=self.shown if seat in (self.actor, self.target) else None,
        )
