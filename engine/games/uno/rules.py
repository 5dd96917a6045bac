"""The rules of Uno."""

from bisect import insort
from collections.abc import Container, Mapping, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, TimedOut, Viewer
from engine.games.uno import pieces as p
from engine.games.uno.deck import (
    CARDS,
    COLOUR_OF,
    COLOURS,
    DECK,
    DRAW_FOUR,
    DRAW_TWO,
    FITTING,
    OF_COLOUR,
    OF_RANK,
    PENALTIES,
    RANK_OF,
    REVERSE,
    SEVEN,
    SKIP,
    WILDS,
    ZERO,
    Card,
    Colour,
    colour_of,
    points,
    rank_of,
)
from engine.games.uno.objections import objection
from engine.games.uno.pairs import FEWEST_PLAYERS, pair_of, team_of
from engine.inputs import Setup
from engine.mechanics.teams import Position
from engine.mechanics.turns import Turns
from engine.mechanics.windows import Window
from engine.moves import Move, Need, Prompt, Seat
from engine.rules import Outcome, Rules
from engine.step import Step
from engine.words import _

TURN = Clock("turn", 45)
CHALLENGE = Clock("challenge", 20)
CHANCE_TO_CATCH = (3, 5)
"""How long a computer player holds back while anyone could catch a player or jump in."""
FOR_A_TURN = p.Cause.TURN  # Looking up an enum's member is slow.
WAYS_TO_PLAY = [
    [p.Play(card, colour) for colour in COLOURS] if card in WILDS else [p.Play(card)]
    for card in CARDS
]


class DrawFour(Struct):
    """A Wild Draw 4 that the next player has yet to answer."""

    seat: Seat
    hand: list[Card]
    """As it was then: a catch may add to it before the answer."""
    bluff: bool
    window: Window[p.Challenge]


class Uno(Rules[p.Options, p.View]):
    options: p.Options
    scores: list[int]
    turns: Turns
    starter: Seat
    round: int = 0
    deck: list[Card] = []
    discards: list[Card] = []
    colour: Colour = Colour.RED
    hands: list[list[Card]] = []
    """Each is kept in order."""
    drawn: Card | None = None
    """The card that the turn's player has drawn, and has yet to play or keep."""
    owed: int = 0
    """The cards that the turn's player faces, from a Draw 4 or a stack."""
    draw_four: DrawFour | None = None
    called: list[Seat] = []
    silent: Seat | None = None
    """Who can be caught on one card."""
    winner: Seat | None = None
    trading: bool = False
    """The turn's player has laid a 7, and has yet to choose a hand."""

    def __post_init__(self) -> None:
        for hand in self.hands:  # Older saved games have them in the order drawn.
            hand.sort()

    @property
    def published(self) -> bool:
        return self.options.rules == "published"

    @classmethod
    def misfit(cls, players: int, options: p.Options) -> str | None:
        if options.teams == "pairs" and (players < FEWEST_PLAYERS or players % 2):
            return _("Pairs take 4, 6, 8 or 10 players. Add a computer, or turn **Teams** off.")
        return None

    @classmethod
    def positions(cls, players: int, options: p.Options) -> Sequence[Position]:
        if options.teams == "off":
            return ()
        seats = max(FEWEST_PLAYERS, players + players % 2)
        return [pair_of(seat, seats) for seat in range(seats)]

    def team(self, seat: Seat) -> tuple[Seat, ...]:
        return team_of(seat, self.turns.players, self.options)

    def side(self, seat: Seat) -> str:
        return "" if self.options.teams == "off" else pair_of(seat, self.turns.players).key

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        turns = Turns.from_anyone(setup.players, step.chance)
        game = cls(setup.options, [0] * setup.players, turns, turns.current)
        game.begin_round(step)
        return game

    def begin_round(self, step: Step) -> None:
        players = self.turns.players
        self.round += 1
        self.turns = Turns(players, self.starter)
        self.called = []
        self.deck = step.chance.shuffled(DECK)
        self.hands = [sorted(self.deck.pop() for card in range(p.HAND)) for seat in range(players)]
        while (colour := colour_of(self.deck[-1])) is None:
            self.deck = step.chance.shuffled(self.deck)
        first = self.deck.pop()
        self.discards, self.colour = [first], colour
        step.tell(p.RoundBegan(self.round, self.starter, first), to=EVERYONE)
        for seat, hand in enumerate(self.hands):
            step.tell(p.Dealt(seat, tuple(hand)), to=(seat,))
        if rank_of(first) == DRAW_TWO:
            self.owed = PENALTIES[DRAW_TWO]
            self.pay(step)
        elif rank_of(first) == SKIP:
            self.skip(step)
        elif rank_of(first) == REVERSE:
            self.reverse(step)
        step.open(TURN)

    # What may be done

    def prompt(self, seat: Seat) -> Prompt | None:
        prompt = self.turn_prompt(seat) if seat == self.turns.current else None
        if self.options.jump_in and self.open_to_a_jump():
            if prompt is None and self.discards[-1] in self.hands[seat]:
                prompt = Prompt(self.plays(seat, self.discards[-1:]), Need.OPTIONAL)
        elif self.silent is None:
            return prompt
        # Computers hold back whether or not anyone has the card to jump in with.
        shouts = self.shouts(seat)
        if prompt is None:
            return Prompt(shouts, Need.OPTIONAL, pause=CHANCE_TO_CATCH) if shouts else None
        moves, incidental = [*prompt.moves, *shouts], (*prompt.incidental, *shouts)
        return replace(prompt, moves=moves, incidental=incidental, pause=CHANCE_TO_CATCH)

    def open_to_a_jump(self) -> bool:
        return self.discards[-1] not in WILDS and self.drawn is None and not self.trading

    def shouts(self, seat: Seat) -> list[Move]:
        if seat == self.silent:
            return [p.Call()]
        return [] if self.silent is None or self.silent in self.team(seat) else [p.Catch()]

    def turn_prompt(self, seat: Seat) -> Prompt | None:
        """A call before the next-to-last card is not incidental: that card waits for its player."""
        moves, hand = self.turn_moves(seat), self.hands[seat]
        if self.draw_four:
            return self.draw_four.window.prompt(seat, moves, allow=p.Accept(), aimed=True)
        if len(hand) == 1:  # The colour that a last card names makes no difference.
            return Prompt(moves, aimed=self.owed > 0, incidental=tuple(WAYS_TO_PLAY[hand[0]][1:]))
        return Prompt(moves, aimed=True) if self.owed else Prompt(moves)

    def turn_moves(self, seat: Seat) -> list[Move]:
        if self.trading:
            return [p.Trade(other) for other in self.turns.others(seat)]
        moves = self.plays(seat, self.allowed())
        if self.owed:
            moves += [p.Accept(), p.Challenge()] if self.draw_four else [p.Accept()]
        elif not moves or self.options.rules == "published":
            moves.append(p.Draw() if self.drawn is None else p.Keep())
        return moves

    def plays(self, seat: Seat, cards: Container[Card]) -> list[Move]:
        """The ways to lay those of these cards that this player holds."""
        moves: list[Move] = []
        hand, listed = self.hands[seat], None
        for card in hand:
            if card in cards and card != listed:
                moves += WAYS_TO_PLAY[card]
                listed = card
        if len(hand) == 2 and moves and seat not in self.called:
            moves.append(p.Call())
        return moves

    def allowed(self) -> frozenset[Card]:
        """The cards that the turn's player may lay, if they hold them."""
        top = self.discards[-1]
        if self.owed:
            return OF_RANK[RANK_OF[top]] if self.options.stacking else frozenset()
        fits = FITTING[top][self.colour]
        return fits if self.drawn is None else fits & {self.drawn}

    def playable(self, seat: Seat) -> list[Card]:
        return sorted(self.allowed().intersection(self.hands[seat]))

    def matches(self, seat: Seat) -> tuple[Card, ...]:
        """The cards that would make this player's Draw 4 a bluff."""
        hand, top, colour = self.hands[seat], self.discards[-1], self.colour
        if DRAW_FOUR not in hand:
            return ()
        matching = OF_COLOUR[colour] if self.published else FITTING[top][colour]
        return tuple(sorted(matching.intersection(hand) - WILDS))

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objection(self.view(seat), seat, move, self.playable(seat))

    # What each move does

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        # Any move of the turn ends the chance to catch. A call or a catch settles it too, but
        # opens no new decision, so the turn's controls and clock stand.
        silent, self.silent = self.silent, None
        if type(move) is p.Play:  # Quicker than `match`.
            if seat != self.turns.current:
                step.tell(p.JumpedIn(seat), to=EVERYONE)
                self.turns.current = seat
            self.lay(seat, move.card, move.colour, step)
        elif type(move) is p.Draw:
            self.draw_for_turn(seat, step)
        elif type(move) is p.Keep:
            step.tell(p.Kept(seat), to=EVERYONE)
            self.end_turn(step)
        elif type(move) is p.Accept:
            self.pay(step)
            step.open(TURN)
        elif type(move) is p.Challenge:
            self.challenge(seat, step)
        elif type(move) is p.Trade:
            self.trade(seat, move.target, step)
        elif type(move) is p.Call:
            self.called.append(seat)
            self.silent = None if seat == silent else silent
            step.tell(p.Called(seat), to=EVERYONE)
        elif type(move) is p.Catch and silent is not None:
            step.tell(p.Caught(silent, by=seat), to=EVERYONE)
            self.draw(silent, 2 if self.published else 4, p.Cause.CATCH, step)

    def end_turn(self, step: Step) -> None:
        self.drawn = None
        self.turns.advance()
        step.open(TURN)

    def lay(self, seat: Seat, card: Card, named: Colour | None, step: Step) -> None:
        hand, rank = self.hands[seat], RANK_OF[card]
        matches = self.matches(seat) if card == DRAW_FOUR else ()
        colour = COLOUR_OF[card] if named is None else named
        assert colour is not None
        hand.remove(card)
        self.discards.append(card)
        self.colour = colour
        self.drawn = self.draw_four = None
        if rank in PENALTIES:
            self.owed += PENALTIES[rank]
        step.tell(p.Laid(seat, card, colour, len(hand)), to=EVERYONE)
        if matches:
            step.tell(p.Bluffed(seat, matches), to=RECAP_ONLY)
        if self.options.seven_zero and hand and rank in (SEVEN, ZERO):
            self.seven_or_zero(seat, rank, step)
            return
        if len(hand) == 1 and seat not in self.called:
            self.silent = seat

        if rank == REVERSE and self.turns.players > 2:
            self.reverse(step)
        victim = self.turns.advance()
        if not hand:
            self.end_round(seat, step)
        elif rank == DRAW_FOUR:
            window: Window[p.Challenge] = Window.open([victim], CHALLENGE, step)
            self.draw_four = DrawFour(seat, list(hand), bool(matches), window)
        else:
            if rank == SKIP or (rank == REVERSE and self.turns.players == 2):
                self.skip(step)
            elif rank == DRAW_TWO and not self.options.stacking:
                self.pay(step)
            step.open(TURN)

    def seven_or_zero(self, seat: Seat, rank: int, step: Step) -> None:
        turns = self.turns
        if rank == ZERO:
            step.tell(p.PassedHands(turns.direction), to=EVERYONE)
            self.move_hands({giver: turns.after(giver) for giver in turns.remaining}, step)
            self.end_turn(step)
        elif turns.players == 2:
            self.trade(seat, turns.after(seat), step)
        else:
            self.trading = True
            step.open(TURN)

    def trade(self, seat: Seat, target: Seat, step: Step) -> None:
        self.trading = False
        step.tell(p.Traded(seat, target), to=EVERYONE)
        self.move_hands({seat: target, target: seat}, step)
        self.end_turn(step)

    def move_hands(self, takers: Mapping[Seat, Seat], step: Step) -> None:
        """Each of these players gives their hand to another, which cancels their call."""
        held = [tuple(hand) for hand in self.hands]
        for giver, seat in takers.items():
            self.hands[seat] = list(held[giver])
            step.tell(p.ChangedHand(seat, giver, held[giver], takers[seat], held[seat]), to=(seat,))
        self.called = [seat for seat in self.called if seat not in takers]

    def skip(self, step: Step) -> None:
        step.tell(p.Skipped(self.turns.current), to=EVERYONE)
        self.turns.advance()

    def reverse(self, step: Step) -> None:
        step.tell(p.Reversed(), to=EVERYONE)
        self.turns.reverse()

    def pay(self, step: Step, cause: p.Cause = p.Cause.PENALTY) -> None:
        """The turn's player draws what is owed, in place of their turn."""
        self.draw(self.turns.current, self.owed, cause, step)
        self.owed, self.draw_four = 0, None
        self.turns.advance()

    def challenge(self, seat: Seat, step: Step) -> None:
        laid = self.draw_four
        assert laid
        step.tell(p.Challenged(seat, laid.seat, laid.bluff), to=EVERYONE)
        step.tell(p.Saw(seat, laid.seat, tuple(sorted(laid.hand))), to=(seat,))
        if laid.bluff:
            self.draw(laid.seat, self.owed, p.Cause.CHALLENGE, step)
            self.owed, self.draw_four = 0, None
        else:
            self.owed += 2
            self.pay(step, p.Cause.CHALLENGE)
        step.open(TURN)

    def draw_for_turn(self, seat: Seat, step: Step) -> None:
        fits, only_one = FITTING[self.discards[-1]][self.colour], self.options.draw == "one"
        count = 1 if only_one else self.count_down_to(fits, step)
        cards = self.draw(seat, count, FOR_A_TURN, step)
        if not cards:
            self.end_turn(step)
        elif only_one and self.options.rules == "published":
            # Asked whether it fits or not, or the wait would tell everyone which.
            self.drawn = cards[0]
            step.open(TURN)
        elif cards[0] not in fits:
            self.end_turn(step)
        else:
            self.drawn = cards[0]
            step.tell(p.Fitted(seat), to=EVERYONE)
            if self.published or self.drawn in WILDS or len(self.hands[seat]) == 2:
                step.open(TURN)  # It may be kept, or there is a colour to name or Uno to call.
            else:
                self.lay(seat, self.drawn, None, step)

    def count_down_to(self, fits: frozenset[Card], step: Step) -> int:
        """How many cards it takes to draw one of these, or else all that there are."""
        if fits.isdisjoint(self.deck):
            self.refill(step)
        depths = (depth for depth, card in enumerate(reversed(self.deck), 1) if card in fits)
        return next(depths, len(self.deck))

    def refill(self, step: Step) -> None:
        if len(self.discards) > 1:
            self.deck[:0] = step.chance.shuffled(self.discards[:-1])
            del self.discards[:-1]
            step.tell(p.Reshuffled(), to=EVERYONE)

    def draw(self, seat: Seat, count: int, cause: p.Cause, step: Step) -> tuple[Card, ...]:
        """Gives the cards with the last one drawn first."""
        if len(self.deck) < count:
            self.refill(step)
        cards = tuple(self.deck[-count:])
        del self.deck[-count:]
        for card in cards:
            insort(self.hands[seat], card)
        if cards and seat in self.called:
            self.called.remove(seat)
        step.tell(p.Drew(seat, len(cards), cause), to=EVERYONE)
        step.tell(p.Got(seat, cards), to=(seat,))
        return cards

    def expire(self, clock: str, step: Step) -> None:
        seat = self.turns.current
        step.tell(TimedOut(seat), to=EVERYONE)
        self.play(seat, self.default_move(seat, step), step)
        while self.drawn is not None or self.trading:
            self.play(seat, self.default_move(seat, step), step)

    def default_move(self, seat: Seat, step: Step) -> Move:
        if self.trading:
            return p.Trade(min(self.turns.others(seat), key=lambda other: len(self.hands[other])))
        honest = [c for c in self.playable(seat) if c != DRAW_FOUR or not self.matches(seat)]
        if honest and not self.draw_four:
            return step.chance.choice(WAYS_TO_PLAY[step.chance.choice(honest)])
        return p.Accept() if self.owed else p.Draw() if self.drawn is None else p.Keep()

    # Who wins

    def end_round(self, seat: Seat, step: Step) -> None:
        if self.owed:
            self.pay(step)
        step.tell(p.WentOut(seat, tuple(map(tuple, self.hands))), to=EVERYONE)
        if self.options.points:
            team = self.team(seat)
            rivals = (hand for holder, hand in enumerate(self.hands) if holder not in team)
            won = sum(points(card) for hand in rivals for card in hand)
            for member in team:
                self.scores[member] += won
            step.tell(p.Scored(self.round, seat, won, self.scores[seat]), to=EVERYONE)
        if self.scores[seat] >= self.options.points:
            self.winner = seat
        else:
            self.starter = (self.starter + 1) % self.turns.players
            self.begin_round(step)

    def outcome(self) -> Outcome | None:
        if self.winner is None:
            return None
        return Outcome(self.team(self.winner), tuple(self.scores) if self.options.points else ())

    def view(self, viewer: Viewer) -> p.View:
        turns = self.turns
        hand: tuple[Card, ...] = ()
        matches: tuple[Card, ...] = ()
        if isinstance(viewer, int):
            hand = tuple(self.hands[viewer])
            matches = self.matches(viewer) if DRAW_FOUR in hand else ()
        counts = []
        for held in self.hands:
            counts.append(len(held))
        accused = self.draw_four.seat if self.draw_four else None
        has_drawn = self.drawn is not None
        drawn = self.drawn if has_drawn and viewer == turns.current else None
        # By position, since matching so many keywords would double the cost of a view.
        return p.View(
            self.options,
            self.round,
            tuple(self.scores),
            turns.current,
            turns.direction,
            self.discards[-1],
            self.colour,
            len(self.deck),
            tuple(counts),
            tuple(self.called),
            self.silent,
            self.owed,
            accused,
            has_drawn,
            hand,
            matches,
            drawn,
            self.trading,
        )
