"""What each move does at the Open Table."""

from collections.abc import Collection, Sequence
from typing import Self

from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, Viewer
from engine.games.opentable import legality
from engine.games.opentable import pieces as p
from engine.games.opentable.decks import DECKS, arranged
from engine.games.opentable.pieces import Place
from engine.games.opentable.state import Before, Holdings, Table, cards_of, lot_of
from engine.inputs import Setup
from engine.mechanics.dice import roll
from engine.moves import Move, Prompt, Seat
from engine.rules import Outcome, Rules
from engine.step import Step

IDLE = Clock("idle", 60 * 60, paced=False, shown=False)
NEVER_SHOW = (
    p.Discard,
    p.PickUp,
    p.Sweep,
    p.Reshuffle,
    p.Gather,
    p.Score,
    p.Bet,
    p.TakePot,
    p.PassTurn,
)


class OpenTable(Rules[p.Options, p.View]):
    options: p.Options
    host: Seat
    players: list[Holdings]
    table: Table
    deck: list[int]
    discards: list[int] = []
    hand_number: int = 0
    last_deal: int = 0
    """How many cards began this hand."""
    closed: bool = False
    pot: int = 0
    turn: Seat | None = None
    before: Before | None = None
    late_seats: bool = False

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        players = [Holdings() for _ in range(setup.players)]
        deck = step.chance.shuffled(DECKS[setup.options.deck])
        step.open(IDLE)
        return cls(setup.options, setup.host, players, Table(), deck, late_seats=step.version >= 2)

    def prompt(self, seat: Seat) -> Prompt:
        return legality.prompt(self.view(seat), seat)

    def objection(self, seat: Seat, move: Move) -> str | None:
        return legality.objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        step.start(IDLE)
        if isinstance(move, p.Undo):
            self.undo(seat, step)
            return
        self.before = self.as_it_stands(seat) if self.shows_nothing(seat, move) else None
        player = self.players[seat]
        match move:
            case p.Draw() | p.TurnUp() | p.Reshuffle():
                self.use_deck(seat, move, step)
            case p.Play() | p.Discard() | p.Give() | p.Show() | p.ShowHand():
                self.use_hand(seat, move, step)
            case p.Flip(spots):
                flipped = self.table.flip(spots)
                up, down = cards_of(flipped, face_up=True), cards_of(flipped, face_up=False)
                step.tell(p.Flipped(seat, up, down), to=EVERYONE)
            case p.PickUp(spots):
                self.take(seat, spots, Place.HAND, step)
            case p.Sweep(Place() as place):
                self.take(seat, self.table.spots, place, step)
            case p.PickUpPile():
                step.tell(p.TookPile(seat, len(player.pile)), to=EVERYONE)
                self.hand_to(seat, player.empty_pile(), step)
            case p.LookAtPile():
                step.tell(p.Looked(seat), to=EVERYONE)
                step.tell(p.SawPile(seat, arranged(player.pile)), to=(seat,))
            case p.Roll(dice, sides):
                step.tell(p.Rolled(seat, roll(dice, sides, step.chance), sides), to=EVERYONE)
            case p.Score() | p.Bet() | p.TakePot():
                self.use_points(seat, move, step)
            case p.PassTurn(to):
                self.turn = legality.next_turn(self.view(seat), seat) if to is None else to
                step.tell(p.PassedTurn(seat, self.turn), to=EVERYONE)
            case p.Deal(count, gather):
                if gather:
                    self.gather(step)
                self.deal_round(count, step)
            case p.Gather():
                self.gather(step)
            case p.Close():
                self.close(seat, step)

    def use_deck(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Draw(count):
                step.tell(p.Drew(seat, count), to=EVERYONE)
                self.hand_to(seat, self.off_the_top(count), step)
            case p.TurnUp(count):
                laid = self.table.lay(self.off_the_top(count), None, face_up=True)
                step.tell(p.TurnedUp(seat, cards_of(laid)), to=EVERYONE)
            case p.Reshuffle():
                step.tell(p.Reshuffled(seat, len(self.discards)), to=EVERYONE)
                self.deck, self.discards = step.chance.shuffled(self.deck + self.discards), []

    def use_hand(self, seat: Seat, move: Move, step: Step) -> None:
        player = self.players[seat]
        match move:
            case p.Play(cards, face_up):
                player.release(cards)
                # A menu gives cards in order, so one turned over would hint at its neighbours.
                laid = self.table.lay(
                    cards if face_up else step.chance.shuffled(cards), seat, face_up
                )
                step.tell(p.Played(seat, lot_of(laid)), to=EVERYONE)
                _note_for_recap(cards_of(laid, face_up=False), step)
            case p.Discard(cards):
                player.release(cards)
                self.discards += cards
                step.tell(p.Discarded(seat, len(cards)), to=EVERYONE)
                _note_for_recap(cards, step)
            case p.Give(cards, int(to)):
                player.release(cards)
                step.tell(p.Gave(seat, to, len(cards)), to=EVERYONE)
                self.hand_to(to, cards, step)
            case p.Show(cards, int(to)):
                step.tell(p.Confided(seat, to, len(cards)), to=EVERYONE)
                step.tell(p.Saw(to, seat, arranged(cards)), to=(to,))
            case p.Show() | p.ShowHand():
                shown = arranged(move.cards if isinstance(move, p.Show) else player.hand)
                player.showing = list(arranged({*player.showing, *shown}))
                step.tell(p.Showed(seat, shown), to=EVERYONE)

    def use_points(self, seat: Seat, move: Move, step: Step) -> None:
        player = self.players[seat]
        match move:
            case p.Score(points):
                player.score += points
                step.tell(p.Scored(seat, points, player.score), to=EVERYONE)
            case p.Bet(points):
                player.score -= points
                self.pot += points
                step.tell(p.Staked(seat, points, self.pot), to=EVERYONE)
            case p.TakePot(asked):
                points = asked or self.pot
                player.score += points
                self.pot -= points
                step.tell(p.TookPot(seat, points), to=EVERYONE)

    def take(self, seat: Seat, spots: Collection[int], place: Place, step: Step) -> None:
        player, lifted = self.players[seat], self.table.lift(spots)
        hidden = cards_of(lifted, face_up=False)
        step.tell(p.Took(seat, lot_of(lifted), place), to=EVERYONE)
        if place is Place.HAND:
            player.receive(cards_of(lifted))
            if hidden:
                step.tell(p.Got(seat, arranged(hidden)), to=(seat,))
            return
        _note_for_recap(hidden, step)
        if place is Place.PILE:
            player.pile += cards_of(lifted)
            player.tricks += 1
        else:
            self.discards += cards_of(lifted)

    def off_the_top(self, count: int) -> list[int]:
        cards, self.deck = self.deck[:count], self.deck[count:]
        return cards

    def hand_to(self, seat: Seat, cards: Sequence[int], step: Step) -> None:
        self.players[seat].receive(cards)
        step.tell(p.Got(seat, arranged(cards)), to=(seat,))

    # Taking a move back

    def shows_nothing(self, seat: Seat, move: Move) -> bool:
        """Whether nobody learns a card or a roll from this move. Everyone can tell if it is so."""
        face_down = [laid for laid in self.table.laid if not laid.face_up]
        match move:
            case p.Play(face_up=face_up):
                return not face_up
            case p.Flip(spots):
                return all(laid.spot not in spots for laid in face_down)
            case p.Sweep(Place.HAND):
                return all(laid.owner == seat for laid in face_down)
        return isinstance(move, NEVER_SHOW)

    def as_it_stands(self, mover: Seat) -> Before:
        players = [player.copy() for player in self.players]
        cards = [*self.table.laid], [*self.deck], [*self.discards]
        return Before(mover, players, *cards, self.pot, self.turn)

    def undo(self, seat: Seat, step: Step) -> None:
        before, self.before = self.before, None
        assert before
        # Editions only go forward, so that no press meant for the undone position fits a later one.
        for then, now in zip(before.players, self.players, strict=True):
            then.edition = max(then.edition, now.edition) + (then.hand != now.hand)
        self.table.edition += before.laid != self.table.laid
        self.players, self.table.laid = before.players, before.laid
        self.deck, self.discards = before.deck, before.discards
        self.pot, self.turn = before.pot, before.turn
        step.tell(p.Undid(seat), to=EVERYONE)

    # Coming and going

    def takes_late_seats(self) -> bool:
        return self.late_seats

    def reseat(self, seats: tuple[Seat, ...], step: Step) -> None:
        """A leaver's cards stay theirs until the next hand, in case they come back."""
        for _ in range(len(self.players), seats[-1] + 1):
            self.players.append(Holdings(present=False, dealt_in=False))
        for seat, player in enumerate(self.players):
            if player.present != (seat in seats):
                player.present = seat in seats
                step.tell(p.SatDown(seat) if player.present else p.GotUp(seat), to=EVERYONE)
            if self.between_hands:
                player.dealt_in = player.present
        if self.turn is not None and self.turn not in seats:
            self.turn = self.view(None).after(self.turn)
        self.before = None

    @property
    def between_hands(self) -> bool:
        return len(self.deck) == len(DECKS[self.options.deck])

    # The host

    def deal_round(self, count: int, step: Step) -> None:
        receiving = legality.dealt_to(self.view(None), gather=False)
        seats = len(receiving)
        if self.between_hands:
            for player in self.players:
                player.dealt_in = player.present
            self.hand_number += 1
            self.last_deal = count
            step.tell(p.HandBegan(self.hand_number), to=EVERYONE)
            step.tell(p.NewPanel(), to=tuple(sorted(receiving)))
        cards = self.off_the_top(count * seats)
        step.tell(p.Dealt(self.host, count, ran_out=len(cards) < count * seats), to=EVERYONE)
        for place in range(min(seats, len(cards))):
            self.hand_to(receiving[place], cards[place::seats], step)

    def gather(self, step: Step) -> None:
        self.players = [
            Holdings(score=player.score, present=player.present, dealt_in=player.present)
            for player in self.players
        ]
        self.table.lift(self.table.spots)
        self.deck, self.discards = step.chance.shuffled(DECKS[self.options.deck]), []
        step.tell(p.Gathered(self.host, self.hand_number), to=EVERYONE)
        step.open(IDLE)

    def change_host(self, seat: Seat, step: Step) -> None:
        if seat == self.host and step.version >= 2:
            return
        self.host, self.before = seat, None
        step.tell(p.BecameHost(seat), to=EVERYONE)

    def expire(self, clock: str, step: Step) -> None:
        self.close(None, step)

    def close(self, by: Seat | None, step: Step) -> None:
        self.closed = True
        step.tell(p.Closed(by), to=EVERYONE)

    def outcome(self) -> Outcome | None:
        return Outcome(winners=()) if self.closed else None

    def view(self, viewer: Viewer) -> p.View:
        own = self.players[viewer] if isinstance(viewer, int) else Holdings()
        return p.View(
            host=self.host,
            hand_number=self.hand_number,
            last_deal=self.last_deal,
            deck=len(self.deck),
            deck_size=len(DECKS[self.options.deck]),
            discards=len(self.discards),
            table=self.table.seen_by(viewer),
            table_edition=self.table.edition,
            players=tuple(player.seen() for player in self.players),
            hand=arranged(own.hand),
            hand_edition=own.edition,
            pot=self.pot,
            turn=self.turn,
            may_undo=self.before.mover if self.before else None,
        )


def _note_for_recap(hidden: tuple[int, ...], step: Step) -> None:
    if hidden:
        step.tell(p.Unseen(hidden), to=RECAP_ONLY)
