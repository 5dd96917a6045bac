"""The rules of Win, Lose, Banana."""

from typing import Self

from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, TimedOut, Viewer
from engine.games.banana import pieces as p
from engine.games.banana.pieces import Card, Place
from engine.inputs import Setup
from engine.mechanics.turns import NOT_YOUR_TURN, Turns
from engine.moves import Move, Need, Prompt, Seat
from engine.rules import Outcome, Rules, Tally
from engine.step import Step
from engine.words import _

FLIPPING = Clock("flip", 30)
PLEADING = Clock("pleading", 120, discussion=True)


def debtor(finder: Seat, players: int) -> Seat:
    """Who owes the banana: the other player, or a lone player themselves."""
    return (finder + 1) % players


class WinLoseBanana(Rules[p.Options, p.View]):
    turns: Turns
    cards: list[Card]
    flips: list[p.Flipped] = []
    pleaders: list[Seat] = []
    believed: Seat | None = None

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        cards = step.chance.shuffled(Card)
        if setup.players < len(cards):
            step.tell(p.LaidOut(tuple(cards)), to=RECAP_ONLY)
            step.open(FLIPPING)
            return cls(Turns.from_anyone(setup.players, step.chance), cards)
        for seat, card in enumerate(cards):
            step.tell(p.Dealt(seat, card), to=(seat,))
        step.tell(p.Revealed(cards.index(Card.WIN)), to=EVERYONE)
        step.open(PLEADING)
        return cls(Turns(setup.players, cards.index(Card.WIN)), cards)

    @property
    def picker(self) -> Seat:
        return self.turns.current

    @property
    def dealt_out(self) -> bool:
        """With three, each player holds a card. With fewer, the cards lie face down."""
        return self.turns.players == len(self.cards)

    @property
    def picks(self) -> list[Move]:
        if self.dealt_out:
            return [p.Believe(seat) for seat in self.turns.others(self.picker)]
        return [p.Flip(place) for place in Place if all(flip.place != place for flip in self.flips)]

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat == self.picker:
            return Prompt(self.picks)
        if self.dealt_out and seat not in self.pleaders:
            return Prompt((p.Plead(),), Need.OPTIONAL, pause=(3, 8))
        return None

    def objection(self, seat: Seat, move: Move) -> str | None:
        match move:
            case p.Flip() if self.dealt_out:
                return _("With three players, the cards are already dealt.")
            case p.Flip():
                return _("That card is taken.") if seat == self.picker else _(NOT_YOUR_TURN)
            case p.Plead() | p.Believe() if not self.dealt_out:
                return _("That takes three players. Just pick a card.")
            case p.Plead() if seat == self.picker:
                return _("Everyone can see that you hold WIN.")
            case p.Plead():
                return _("You have made your claim. Now make it convincing.")
        return (
            _("Pick one of the other two.")
            if seat == self.picker
            else _("Only the holder of WIN picks.")
        )

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Flip(place):
                self.flips.append(p.Flipped(seat, place, self.cards[place]))
                step.tell(self.flips[-1], to=EVERYONE)
                self.turns.advance()
                step.open(FLIPPING)
            case p.Plead():
                self.pleaders.append(seat)
                step.tell(p.Pleaded(seat), to=EVERYONE)
            case p.Believe(target):
                self.believed = target
                step.tell(p.Believed(seat, target, self.cards[target]), to=EVERYONE)

    def expire(self, clock: str, step: Step) -> None:
        step.tell(TimedOut(self.picker), to=EVERYONE)
        self.play(self.picker, step.chance.choice(self.picks), step)

    def outcome(self) -> Outcome | None:
        if self.believed is not None:
            right = self.cards[self.believed] is Card.BANANA
            return Outcome(
                tuple(sorted((self.picker, self.believed))) if right else (self.believed,)
            )
        if len(self.flips) < self.turns.players:
            return None
        winners = tuple(flip.seat for flip in self.flips if flip.card is Card.WIN)
        finders = [flip.seat for flip in self.flips if flip.card is Card.BANANA]
        debts = tuple(Tally(debtor(seat, self.turns.players), "bananas-owed") for seat in finders)
        return Outcome(winners, tallies=debts)

    def view(self, viewer: Viewer) -> p.View:
        seen: set[Viewer] = {flip.place for flip in self.flips}
        if self.dealt_out:
            # The holder of LOSE or BANANA can work out the rest, but is shown only their own.
            seen = {self.picker, viewer}
        over = self.outcome() is not None
        return p.View(
            players=self.turns.players,
            turn=self.picker,
            cards=tuple(card if over or i in seen else None for i, card in enumerate(self.cards)),
            flips=tuple(self.flips),
            pleaders=tuple(self.pleaders),
            believed=self.believed,
        )
