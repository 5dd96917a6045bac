"""The rules of Love Letter."""

from typing import Self

from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, TimedOut, Viewer
from engine.games.loveletter import pieces as p
from engine.games.loveletter.pieces import DECK, Card
from engine.games.loveletter.words import the
from engine.inputs import Setup
from engine.mechanics.turns import NOT_YOUR_TURN, Turns
from engine.moves import Move, Prompt, Seat
from engine.rules import Outcome, Rules
from engine.step import Step
from engine.words import _

TURN = Clock("turn", 60)
TOKENS_TO_WIN = {2: 7, 3: 5, 4: 4}
GUESSES = tuple(card for card in Card if card is not Card.GUARD)
AIMED_AT_ANOTHER = (Card.GUARD, Card.PRIEST, Card.BARON, Card.KING)


class LoveLetter(Rules[p.Options, p.View]):
    goal: int
    tokens: list[int]
    turns: Turns
    round: int = 0
    deck: list[Card] = []
    unseen: list[Card] = []
    face_up: list[Card] = []
    hands: list[list[Card]] = []
    discards: list[list[Card]] = []
    protected: list[Seat] = []

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        players, tokens = setup.players, setup.options.tokens
        goal = TOKENS_TO_WIN[players] if tokens == "auto" else tokens
        game = cls(goal, [0] * players, Turns.from_anyone(players, step.chance))
        game.begin_round(game.turns.current, step)
        return game

    def begin_round(self, starter: Seat, step: Step) -> None:
        players = self.turns.players
        self.round += 1
        self.turns = Turns(players, starter)
        self.deck = step.chance.shuffled(DECK)
        self.unseen = [self.deck.pop()]
        self.face_up = [self.deck.pop() for card in range(3 if players == 2 else 0)]
        self.hands = [[] for seat in range(players)]
        self.discards = [[] for seat in range(players)]
        self.protected = []
        step.tell(p.RoundBegan(self.round, starter), to=EVERYONE)
        for seat in range(players):
            self.draw(seat, step)
        self.begin_turn(step)

    def begin_turn(self, step: Step) -> None:
        if self.turns.current in self.protected:
            self.protected.remove(self.turns.current)
        self.draw(self.turns.current, step)
        step.open(TURN)

    def draw(self, seat: Seat, step: Step) -> None:
        card = (self.deck or self.unseen).pop()
        self.hands[seat].append(card)
        step.tell(p.Drew(seat, card), to=(seat,))

    # What may be played

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat != self.turns.current:
            return None
        return Prompt([play for card in self.playable(seat) for play in self.uses(seat, card)])

    def playable(self, seat: Seat) -> list[Card]:
        hand = self.hands[seat]
        if Card.COUNTESS in hand and (Card.KING in hand or Card.PRINCE in hand):
            return [Card.COUNTESS]
        return sorted(set(hand))

    def uses(self, seat: Seat, card: Card) -> list[p.Play]:
        targets = [other for other in self.turns.others(seat) if other not in self.protected]
        if card is Card.PRINCE:
            return [p.Play(card, target) for target in (*targets, seat)]
        if card not in AIMED_AT_ANOTHER or not targets:
            return [p.Play(card)]
        if card is Card.GUARD:
            return [p.Play(card, target, guess) for target in targets for guess in GUESSES]
        return [p.Play(card, target) for target in targets]

    def objection(self, seat: Seat, move: Move) -> str | None:
        assert isinstance(move, p.Play)
        if seat in self.turns.out:
            return _("You are out of this round. You are dealt in again when it ends.")
        if seat != self.turns.current:
            return _(NOT_YOUR_TURN)
        if move.card not in self.hands[seat]:
            return _("You do not hold {the_card}.", the_card=the(move.card))
        if move.card not in self.playable(seat):
            return _(
                "You hold the Countess with {the_card}, so she must go.", the_card=the(move.card)
            )
        if move.target in self.turns.out:
            return _("That player is out of this round. Choose another.")
        if move.target in self.protected:
            return _("That player is protected by the Handmaid until their next turn.")
        if move.target == seat and move.card in AIMED_AT_ANOTHER:
            return _("Play {the_card} on someone else.", the_card=the(move.card))
        if move.guess is Card.GUARD:
            return _("A Guard cannot name a Guard. Guess any other card.")
        if move.target is None:
            return _("Choose a player for {the_card}.", the_card=the(move.card))
        if move.card is Card.GUARD and move.guess is None:
            return _("Name the card that you think they hold.")
        return None

    # What each card does

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        assert isinstance(move, p.Play)
        self.hands[seat].remove(move.card)
        self.discards[seat].append(move.card)
        step.tell(p.Discarded(seat, move), to=EVERYONE)
        match move:
            case p.Play(Card.GUARD, int(target), Card() as guess):
                self.guard(target, guess, step)
            case p.Play(Card.PRIEST, int(target)):
                self.show(target, seat, step)
            case p.Play(Card.BARON, int(target)):
                self.baron(seat, target, step)
            case p.Play(Card.HANDMAID):
                self.protected.append(seat)
            case p.Play(Card.PRINCE, int(target)):
                self.prince(target, step)
            case p.Play(Card.KING, int(target)):
                self.king(seat, target, step)
            case p.Play(Card.COUNTESS) if self.held(seat) not in (Card.KING, Card.PRINCE):
                step.tell(p.Bluffed(seat, self.held(seat)), to=RECAP_ONLY)
            case p.Play(Card.PRINCESS):
                self.put_out(seat, Card.PRINCESS, step)
        if self.deck and len(self.turns.remaining) > 1:
            self.turns.advance()
            self.begin_turn(step)
        else:
            self.end_round(step)

    def guard(self, target: Seat, guess: Card, step: Step) -> None:
        if self.held(target) is guess:
            self.put_out(target, Card.GUARD, step)
        else:
            step.tell(p.Missed(target, guess), to=EVERYONE)

    def baron(self, seat: Seat, target: Seat, step: Step) -> None:
        self.show(target, seat, step)
        self.show(seat, target, step)
        if self.held(seat) is self.held(target):
            step.tell(p.Tied((seat, target)), to=EVERYONE)
        else:
            self.put_out(min(seat, target, key=self.held), Card.BARON, step)

    def prince(self, target: Seat, step: Step) -> None:
        if self.held(target) is Card.PRINCESS:
            self.put_out(target, Card.PRINCE, step)
            return
        step.tell(p.Dropped(target, self.held(target)), to=EVERYONE)
        self.discards[target].append(self.hands[target].pop())
        self.draw(target, step)

    def king(self, seat: Seat, target: Seat, step: Step) -> None:
        mine, theirs = self.held(seat), self.held(target)
        self.hands[seat], self.hands[target] = [theirs], [mine]
        step.tell(p.Traded(seat, gave=mine, got=theirs), to=(seat,))
        step.tell(p.Traded(target, gave=theirs, got=mine), to=(target,))

    def held(self, seat: Seat) -> Card:
        return self.hands[seat][0]

    def show(self, holder: Seat, seat: Seat, step: Step) -> None:
        step.tell(p.Saw(seat, holder, self.held(holder)), to=(seat,))

    def put_out(self, seat: Seat, cause: Card, step: Step) -> None:
        step.tell(p.WentOut(seat, self.held(seat), cause), to=EVERYONE)
        self.discards[seat].append(self.hands[seat].pop())
        self.turns.out.append(seat)

    def expire(self, clock: str, step: Step) -> None:
        seat = self.turns.current
        step.tell(TimedOut(seat), to=EVERYONE)
        self.play(seat, step.chance.choice(self.uses(seat, min(self.playable(seat)))), step)

    # Who wins

    def end_round(self, step: Step) -> None:
        standing = {s: (self.held(s), sum(self.discards[s])) for s in self.turns.remaining}
        winners = tuple(seat for seat in standing if standing[seat] == max(standing.values()))
        shown = tuple((seat, self.held(seat)) for seat in standing) if len(standing) > 1 else ()
        for winner in winners:
            self.tokens[winner] += 1
        step.tell(p.RoundEnded(self.round, winners, shown), to=EVERYONE)
        if not self.outcome():
            self.begin_round(step.chance.choice(winners), step)

    def outcome(self) -> Outcome | None:
        winners = tuple(seat for seat, tokens in enumerate(self.tokens) if tokens >= self.goal)
        return Outcome(winners, tuple(self.tokens)) if winners else None

    def view(self, viewer: Viewer) -> p.View:
        return p.View(
            round=self.round,
            goal=self.goal,
            tokens=tuple(self.tokens),
            turn=self.turns.current,
            out=tuple(self.turns.out),
            protected=tuple(self.protected),
            discards=tuple(map(tuple, self.discards)),
            face_up=tuple(self.face_up),
            deck=len(self.deck),
            hand=tuple(sorted(self.hands[viewer])) if isinstance(viewer, int) else (),
        )
