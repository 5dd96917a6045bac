"""Open Table's moves, announced and recalled."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.opentable import pieces as p
from engine.games.opentable.decks import face_of, short_name
from engine.games.opentable.pieces import Place
from engine.highwire.dice import described
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import counted, listed

NAMED_IN_FULL = 7
"""More Highwire cards than this go by their playing cards alone."""
PLACES = {Place.HAND: "into their hand", Place.PILE: "to their pile", Place.DISCARDS: "to discard"}
SHUFFLES = ("and shuffles", "and riffles them twice", "and gives them a good shuffle")


class OpenTableNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Moved(seat):
                return f"{who.name(seat)} {_deed(event, who)}."
            case p.Got(_, cards) if len(cards) <= NAMED_IN_FULL:
                return f"🔒 You get {named(cards)}."
            case p.Saw(_, holder, cards):
                return f"🔒 {who.name(holder)} shows you {in_full(cards)}."
            case p.BecameHost(seat):
                return f"{who.name(seat)} is now the host, and deals."
            case p.Closed(None):
                return "The table closes, after an hour with no move."
            case p.Closed(int(seat)):
                return f"{who.name(seat)} closes the table."
        return None

    def result(self, scene: Scene[p.View]) -> str:
        closing = self.narrate(scene.events[-1], scene)
        return f"{closing}\n{score_sheet(scene)}".rstrip()

    def heading(self, event: Event, who: Names) -> str | None:
        return f"Hand {event.number}" if isinstance(event, p.HandBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Got(seat, cards):
                return f"-# {who.name(seat)} gets {named(cards)}."
            case p.Saw(seat, _, cards):
                return f"-# {who.name(seat)} sees {named(cards)}."
            case p.Unseen(cards):
                return f"-# Face down: {named(cards)}."
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        tricks = (e.seat for e in scene.events if isinstance(e, p.Took) and e.to is Place.PILE)
        gifts = (e.seat for e in scene.events if isinstance(e, p.Gave) for _ in range(e.count))
        dice = (e.seat for e in scene.events if isinstance(e, p.Rolled) for _ in e.dice)
        return [
            *most("Trick taker", tricks, "{} tricks", least=2),
            *most("Open-handed", gifts, "passed {} cards", least=2),
            *most("High roller", dice, "rolled {} dice", least=2),
        ]


def named(cards: Sequence[int]) -> str:
    return " ".join(map(short_name, cards)) if len(cards) > NAMED_IN_FULL else in_full(cards)


def in_full(cards: Sequence[int]) -> str:
    return ", ".join(face_of(card).label for card in cards)


def _deed(event: p.Moved, who: Names) -> str:
    match event:
        case p.Dealt(ran_out=True):
            return "deals out the deck"
        case p.Dealt(_, count):
            return f"deals {_cards(count)} to each hand"
        case p.Drew(_, count):
            return f"draws {_cards(count)}"
        case p.TurnedUp(_, cards):
            return f"turns up {named(cards)}"
        case p.Played(_, lot):
            return f"plays {_lot(lot)}"
        case p.Discarded(_, count):
            return f"discards {_cards(count)}"
        case p.Gave(_, to, count):
            return f"passes {_cards(count)} to {who.name(to)}"
        case p.Showed(_, cards):
            return f"shows {named(cards)}"
        case p.Confided(_, to, count):
            return f"shows {_cards(count)} to {who.name(to)}"
        case p.Flipped(_, up, down):
            ways = {"face up": up, "face down": down}
            return (
                f"turns {listed(f'{named(cards)} {way}' for way, cards in ways.items() if cards)}"
            )
        case p.Took(_, lot, place):
            return f"takes {_lot(lot)} {PLACES[place]}"
        case p.TookPile(_, count):
            return f"picks up their pile of {count}"
        case p.Reshuffled(_, count):
            return f"shuffles {counted(count, 'discard')} back into the deck"
        case p.Rolled(_, dice, sides):
            return f"rolls {described(dice, sides)}"
        case p.Scored(_, points, total):
            return f"scores {points:+,}, making {total:,}"
    assert isinstance(event, p.Gathered)
    return f"gathers all the cards {who.vary(SHUFFLES, event.hand_number)}"


def _cards(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards"


def _lot(lot: p.Lot) -> str:
    hidden = f"{_cards(lot.face_down)} face down" if lot.face_down else ""
    return listed(filter(None, (named(lot.face_up), hidden)))


def score_sheet(scene: Scene[p.View]) -> str:
    scores = [player.score for player in scene.view.players]
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat]) if any(scores) else []
    return "\n".join(f"{scene.name(seat)} · {counted(scores[seat], 'point')}" for seat in ranked)
