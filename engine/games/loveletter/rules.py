"""The rules of Love Letter."""

from itertools import permutations
from typing import Self

from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, TimedOut, Viewer
from engine.games.loveletter import pieces as p
from engine.games.loveletter.pieces import COURT_CARDS, COURT_DECK, DECK, Card, rank
from engine.games.loveletter.words import the
from engine.inputs import Setup
from engine.mechanics.turns import NOT_YOUR_TURN, Turns
from engine.moves import Move, Prompt, Seat
from engine.rules import Outcome, Rules
from engine.step import Step
from engine.words import _

TURN = Clock("turn", 60)
CHOICE = Clock("choice", 30)
TOKENS_TO_WIN = {2: 7, 3: 5, 4: 4}
COURT_TOKENS_TO_WIN = {2: 6, 3: 5, 4: 4, 5: 3, 6: 3}
GUESSES = tuple(card for card in p.CLASSIC_CARDS if card is not Card.GUARD)
COURT_GUESSES = tuple(card for card in COURT_CARDS if card is not Card.GUARD)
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
    court: bool = False
    keeping: bool = False

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        players, tokens = setup.players, setup.options.tokens
        court = setup.options.edition == "court"
        goal = (
            (COURT_TOKENS_TO_WIN if court else TOKENS_TO_WIN)[players]
            if tokens == "auto"
            else tokens
        )
        game = cls(goal, [0] * players, Turns.from_anyone(players, step.chance), court=court)
        game.begin_round(game.turns.current, step)
        return game

    def begin_round(self, starter: Seat, step: Step) -> None:
        players = self.turns.players
        self.round += 1
        self.turns = Turns(players, starter)
        self.deck = step.chance.shuffled(COURT_DECK if self.court else DECK)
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
        if self.keeping:
            pairs = permutations(sorted(self.hands[seat], key=rank), 2)
            return Prompt([p.Keep(card, bottom) for card, bottom in dict.fromkeys(pairs)])
        return Prompt([play for card in self.playable(seat) for play in self.uses(seat, card)])

    def playable(self, seat: Seat) -> list[Card]:
        hand = self.hands[seat]
        if Card.COUNTESS in hand and (Card.KING in hand or Card.PRINCE in hand):
            return [Card.COUNTESS]
        return sorted(set(hand), key=rank)

    def uses(self, seat: Seat, card: Card) -> list[p.Play]:
        targets = [other for other in self.turns.others(seat) if other not in self.protected]
        if card is Card.PRINCE:
            return [p.Play(card, target) for target in (*targets, seat)]
        if card not in AIMED_AT_ANOTHER or not targets:
            return [p.Play(card)]
        if card is Card.GUARD:
            guesses = COURT_GUESSES if self.court else GUESSES
            return [p.Play(card, target, guess) for target in targets for guess in guesses]
        return [p.Play(card, target) for target in targets]

    def objection(self, seat: Seat, move: Move) -> str | None:
        assert isinstance(move, p.Play | p.Keep)
        if seat in self.turns.out:
            return _("You are out of this round. You are dealt in again when it ends.")
        if seat != self.turns.current:
            return _(NOT_YOUR_TURN)
        if move.card not in self.hands[seat]:
            return _("You do not hold {the_card}.", the_card=the(move.card))
        if isinstance(move, p.Keep):
            if self.keeping:
                return _("Say which of your other cards goes to the very bottom.")
            return _("You choose a card to keep only after playing a Chancellor.")
        if self.keeping:
            return _("You have played the Chancellor. Choose the card that you keep.")
        return self.objection_to_play(seat, move)

    def objection_to_play(self, seat: Seat, move: p.Play) -> str | None:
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
        if move.guess and move.guess not in GUESSES and not self.court:
            return _("Only the Court edition has {the_card}.", the_card=the(move.guess))
        if move.target is None:
            return _("Choose a player for {the_card}.", the_card=the(move.card))
        if move.card is Card.GUARD and move.guess is None:
            return _("Name the card that you think they hold.")
        return None

    # What each card does

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        if isinstance(move, p.Keep):
            self.keep(seat, move, step)
            return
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
            case p.Play(Card.CHANCELLOR) if self.deck:
                self.chancellor(seat, step)
                return
            case p.Play(Card.KING, int(target)):
                self.king(seat, target, step)
            case p.Play(Card.COUNTESS) if self.held(seat) not in (Card.KING, Card.PRINCE):
                step.tell(p.Bluffed(seat, self.held(seat)), to=RECAP_ONLY)
            case p.Play(Card.PRINCESS):
                self.put_out(seat, Card.PRINCESS, step)
        self.end_turn(step)

    def end_turn(self, step: Step) -> None:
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
            self.put_out(
                min(seat, target, key=lambda each: rank(self.held(each))), Card.BARON, step
            )

    def prince(self, target: Seat, step: Step) -> None:
        if self.held(target) is Card.PRINCESS:
            self.put_out(target, Card.PRINCE, step)
            return
        step.tell(p.Dropped(target, self.held(target)), to=EVERYONE)
        self.discards[target].append(self.hands[target].pop())
        self.draw(target, step)

    def chancellor(self, seat: Seat, step: Step) -> None:
        for _card in range(min(2, len(self.deck))):
            self.draw(seat, step)
        self.keeping = True
        step.open(CHOICE)

    def keep(self, seat: Seat, move: p.Keep, step: Step) -> None:
        rest = self.hands[seat]
        rest.remove(move.card)
        under = sorted(rest, key=lambda card: card is not move.bottom)
        self.hands[seat], self.deck, self.keeping = [move.card], under + self.deck, False
        step.tell(p.Kept(seat, move.card, tuple(under)), to=(seat,))
        step.tell(p.PutBack(seat, len(under)), to=EVERYONE)
        self.end_turn(step)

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
        if self.keeping:
            hand = sorted(self.hands[seat], key=rank)
            self.keep(seat, p.Keep(hand[-1], bottom=hand[0]), step)
        else:
            self.play(seat, step.chance.choice(self.uses(seat, self.playable(seat)[0])), step)

    # Who wins

    def end_round(self, step: Step) -> None:
        standing = {seat: self.standing(seat) for seat in self.turns.remaining}
        winners = tuple(seat for seat in standing if standing[seat] == max(standing.values()))
        shown = tuple((seat, self.held(seat)) for seat in standing) if len(standing) > 1 else ()
        for winner in winners:
            self.tokens[winner] += 1
        spies = [seat for seat in standing if Card.SPY in self.discards[seat]]
        spy = spies[0] if len(spies) == 1 else None
        if spy is not None:
            self.tokens[spy] += 1
        step.tell(p.RoundEnded(self.round, winners, shown, self.court, spy), to=EVERYONE)
        if not self.outcome():
            self.begin_round(step.chance.choice(winners), step)

    def standing(self, seat: Seat) -> tuple[float, int]:
        """Discards break a tie, except in the Court edition."""
        return rank(self.held(seat)), 0 if self.court else sum(self.discards[seat])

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
            hand=tuple(sorted(self.hands[viewer], key=rank)) if isinstance(viewer, int) else (),
            court=self.court,
            keeping=self.keeping,
        )
