"""What each move does at the Open Table."""

from collections.abc import Collection, Sequence
from typing import Self

from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, Viewer
from engine.games.opentable import legality
from engine.games.opentable.decks import DECKS, arranged
from engine.games.opentable.pieces import (
    BecameHost,
    Close,
    Closed,
    Confided,
    Deal,
    Dealt,
    Discard,
    Discarded,
    Draw,
    Drew,
    Flip,
    Flipped,
    Gather,
    Gathered,
    Gave,
    Give,
    Got,
    HandBegan,
    NewPanel,
    Options,
    PickUp,
    PickUpPile,
    Place,
    Play,
    Played,
    Reshuffle,
    Reshuffled,
    Roll,
    Rolled,
    Saw,
    Score,
    Scored,
    Show,
    Showed,
    ShowHand,
    Sweep,
    Took,
    TookPile,
    TurnedUp,
    TurnUp,
    Unseen,
    View,
)
from engine.games.opentable.state import Holdings, Table, cards_of, lot_of
from engine.highwire.dice import roll
from engine.inputs import Setup
from engine.moves import Move, Prompt, Seat
from engine.rules import Outcome, Rules
from engine.step import Step

IDLE = Clock("idle", 60 * 60, paced=False, shown=False)


class OpenTable(Rules[Options, View]):
    options: Options
    host: Seat
    players: list[Holdings]
    table: Table
    deck: list[int]
    discards: list[int] = []
    hand_number: int = 0
    last_deal: int = 0
    """How many cards began this hand."""
    closed: bool = False

    @classmethod
    def deal(cls, setup: Setup[Options], step: Step) -> Self:
        players = [Holdings() for _ in range(setup.players)]
        deck = step.chance.shuffled(DECKS[setup.options.deck])
        step.open(IDLE)
        return cls(setup.options, setup.host, players, Table(), deck)

    def prompt(self, seat: Seat) -> Prompt:
        return legality.prompt(self.view(seat), seat)

    def objection(self, seat: Seat, move: Move) -> str | None:
        return legality.objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        step.start(IDLE)
        player = self.players[seat]
        match move:
            case Draw() | TurnUp() | Reshuffle():
                self.use_deck(seat, move, step)
            case Play() | Discard() | Give() | Show() | ShowHand():
                self.use_hand(seat, move, step)
            case Flip(spots):
                flipped = self.table.flip(spots)
                up, down = cards_of(flipped, face_up=True), cards_of(flipped, face_up=False)
                step.tell(Flipped(seat, up, down), to=EVERYONE)
            case PickUp(spots):
                self.take(seat, spots, Place.HAND, step)
            case Sweep(Place() as place):
                self.take(seat, self.table.spots, place, step)
            case PickUpPile():
                step.tell(TookPile(seat, len(player.pile)), to=EVERYONE)
                self.hand_to(seat, player.empty_pile(), step)
            case Roll(dice, sides):
                step.tell(Rolled(seat, roll(dice, sides, step.chance), sides), to=EVERYONE)
            case Score(points):
                player.score += points
                step.tell(Scored(seat, points, player.score), to=EVERYONE)
            case Deal(count, gather):
                if gather:
                    self.gather(step)
                self.deal_round(count, step)
            case Gather():
                self.gather(step)
            case Close():
                self.close(seat, step)

    def use_deck(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case Draw(count):
                step.tell(Drew(seat, count), to=EVERYONE)
                self.hand_to(seat, self.off_the_top(count), step)
            case TurnUp(count):
                laid = self.table.lay(self.off_the_top(count), None, face_up=True)
                step.tell(TurnedUp(seat, cards_of(laid)), to=EVERYONE)
            case Reshuffle():
                step.tell(Reshuffled(seat, len(self.discards)), to=EVERYONE)
                self.deck, self.discards = step.chance.shuffled(self.deck + self.discards), []

    def use_hand(self, seat: Seat, move: Move, step: Step) -> None:
        player = self.players[seat]
        match move:
            case Play(cards, face_up):
                player.release(cards)
                # A menu gives cards in order, so one turned over would hint at its neighbours.
                laid = self.table.lay(
                    cards if face_up else step.chance.shuffled(cards), seat, face_up
                )
                step.tell(Played(seat, lot_of(laid)), to=EVERYONE)
                _note_for_recap(cards_of(laid, face_up=False), step)
            case Discard(cards):
                player.release(cards)
                self.discards += cards
                step.tell(Discarded(seat, len(cards)), to=EVERYONE)
                _note_for_recap(cards, step)
            case Give(cards, int(to)):
                player.release(cards)
                step.tell(Gave(seat, to, len(cards)), to=EVERYONE)
                self.hand_to(to, cards, step)
            case Show(cards, int(to)):
                step.tell(Confided(seat, to, len(cards)), to=EVERYONE)
                step.tell(Saw(to, seat, arranged(cards)), to=(to,))
            case Show() | ShowHand():
                shown = arranged(move.cards if isinstance(move, Show) else player.hand)
                player.showing = list(arranged({*player.showing, *shown}))
                step.tell(Showed(seat, shown), to=EVERYONE)

    def take(self, seat: Seat, spots: Collection[int], place: Place, step: Step) -> None:
        player, lifted = self.players[seat], self.table.lift(spots)
        hidden = cards_of(lifted, face_up=False)
        step.tell(Took(seat, lot_of(lifted), place), to=EVERYONE)
        if place is Place.HAND:
            player.receive(cards_of(lifted))
            if hidden:
                step.tell(Got(seat, arranged(hidden)), to=(seat,))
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
        step.tell(Got(seat, arranged(cards)), to=(seat,))

    # The host

    def deal_round(self, count: int, step: Step) -> None:
        seats = len(self.players)
        if len(self.deck) == len(DECKS[self.options.deck]):
            self.hand_number += 1
            self.last_deal = count
            step.tell(HandBegan(self.hand_number), to=EVERYONE)
            step.tell(NewPanel(), to=tuple(range(seats)))
        cards = self.off_the_top(count * seats)
        step.tell(Dealt(self.host, count, ran_out=len(cards) < count * seats), to=EVERYONE)
        for place in range(min(seats, len(cards))):
            self.hand_to((self.host + 1 + place) % seats, cards[place::seats], step)

    def gather(self, step: Step) -> None:
        self.players = [Holdings(score=player.score) for player in self.players]
        self.table.lift(self.table.spots)
        self.deck, self.discards = step.chance.shuffled(DECKS[self.options.deck]), []
        step.tell(Gathered(self.host, self.hand_number), to=EVERYONE)
        step.open(IDLE)

    def change_host(self, seat: Seat, step: Step) -> None:
        self.host = seat
        step.tell(BecameHost(seat), to=EVERYONE)

    def expire(self, clock: str, step: Step) -> None:
        self.close(None, step)

    def close(self, by: Seat | None, step: Step) -> None:
        self.closed = True
        step.tell(Closed(by), to=EVERYONE)

    def outcome(self) -> Outcome | None:
        return Outcome(winners=()) if self.closed else None

    def view(self, viewer: Viewer) -> View:
        own = self.players[viewer] if isinstance(viewer, int) else Holdings()
        return View(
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
        )


def _note_for_recap(hidden: tuple[int, ...], step: Step) -> None:
    if hidden:
        step.tell(Unseen(hidden), to=RECAP_ONLY)
