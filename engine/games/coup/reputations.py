"""What each Coup player has been seen to do, read from the events."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.events import Event
from engine.games.coup import pieces as p
from engine.games.coup.pieces import TERMS, Card, Deed
from engine.moves import Seat

NONE = -1
KINDS = range(5)
KIND = {card: kind for kind, card in enumerate(p.Edition().cards)}
"""Each card's number. The Inquisitor has the Ambassador's, since no game has both."""
KIND[Card.INQUISITOR] = KIND[Card.AMBASSADOR]
DEEDS = list(Deed)
PLAIN_DEEDS = (Deed.INCOME, Deed.FOREIGN_AID)


def _one_for_each_kind() -> list[int]:
    return [0] * len(KINDS)


@dataclass(slots=True)
class Reputation:
    # Since their hand last changed:
    claims: list[int] = field(default_factory=_one_for_each_kind)
    unblocked: list[int] = field(default_factory=_one_for_each_kind)
    """How often they let an action through that the card would have blocked."""
    caught: list[int] = field(default_factory=_one_for_each_kind)
    plain_turns: int = 0
    # How it last changed:
    swapped: int = 0
    redrawn: int = 0
    # In the whole game:
    challenges: int = 0
    claims_heard: int = 0
    last_deed: int = NONE
    lost: int = NONE


class Reputations:
    def __init__(self, players: int, events: Iterable[Event]) -> None:
        self.of = [Reputation() for _ in range(players)]
        self.shown: dict[tuple[Seat, Seat], int] = {}
        """The card that a player has shown to an Inquisitor and may still hold, by those two."""
        self._going_ahead: p.Acted | None = None
        for event in events:
            self._note(event)

    def _note(self, event: Event) -> None:
        match event:
            case p.TurnBegan() if self._going_ahead:
                self._note_unblocked(self._going_ahead)
            case p.Acted():
                self._note_action(event)
            case p.Blocked():
                self._note_claim(event.seat, event.card)
            case p.BlockStood():
                self._going_ahead = None
            case p.Challenged():
                self._note_challenge(event)
            case p.Lost():
                self._note_loss(event.seat, KIND[event.card])
            case p.Shown():
                self.shown[event.seat, event.inquisitor] = KIND[event.card]
            case p.Swapped():
                self._note_new_cards(event.seat, KINDS, chosen=True)
            case p.Examined(replaced=True):
                self._note_new_cards(event.seat, KINDS)

    def _note_action(self, acted: p.Acted) -> None:
        self._going_ahead, deed = acted, acted.act.deed
        self.of[acted.seat].last_deed = DEEDS.index(deed)
        self.of[acted.seat].plain_turns += deed in PLAIN_DEEDS
        if card := TERMS[deed].claims:
            self._note_claim(acted.seat, card)

    def _note_claim(self, claimant: Seat, card: Card) -> None:
        self.of[claimant].claims[KIND[card]] += 1
        for seat, listener in enumerate(self.of):
            listener.claims_heard += seat != claimant

    def _note_unblocked(self, acted: p.Acted) -> None:
        for card in TERMS[acted.act.deed].blocked_by:
            for seat, player in enumerate(self.of):
                if seat != acted.seat and acted.act.target in (None, seat):
                    player.unblocked[KIND[card]] += 1

    def _note_challenge(self, challenged: p.Challenged) -> None:
        seat, kind = challenged.claimant, KIND[challenged.card]
        self.of[challenged.challenger].challenges += 1
        if challenged.held:
            whole_hand = challenged.shown or self.of[seat].lost != NONE
            self._note_new_cards(seat, KINDS if whole_hand else [kind])
            return
        if self._going_ahead and self._going_ahead.seat == seat:
            self._going_ahead = None
        if challenged.shown:
            self.of[seat].claims[kind] += 2  # They denied the card, and were seen to hold it.
        else:
            self.of[seat].claims[kind], self.of[seat].caught[kind] = 0, 1

    def _note_loss(self, seat: Seat, kind: int) -> None:
        self.of[seat].lost, self.of[seat].claims[kind] = kind, 0
        self.shown = {
            pair: card for pair, card in self.shown.items() if (pair[0], card) != (seat, kind)
        }

    def _note_new_cards(self, seat: Seat, gone: Iterable[int], *, chosen: bool = False) -> None:
        player = self.of[seat]
        for kind in gone:
            player.claims[kind] = 0
        player.unblocked, player.caught = _one_for_each_kind(), _one_for_each_kind()
        player.plain_turns, player.swapped, player.redrawn = 0, chosen, not chosen
        self.shown = {pair: card for pair, card in self.shown.items() if pair[0] != seat}
