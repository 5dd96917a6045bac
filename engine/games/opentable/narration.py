"""Open Table's moves, announced and recalled."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.opentable import pieces as p
from engine.games.opentable.decks import face_of, short_name
from engine.games.opentable.pieces import Place
from engine.mechanics.dice import described, ornament
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import figure, listed
from engine.words import N_, _, ngettext

NAMED_IN_FULL = 7
"""More Highwire cards than this go by their playing cards alone."""
TAKES = {
    Place.HAND: N_("{name} picks up {cards}."),
    Place.PILE: N_("{name} takes {cards} to their pile."),
    Place.DISCARDS: N_("{name} clears {cards} to the discards."),
}
SHUFFLES = (
    N_("{name} gathers the cards and shuffles."),
    N_("{name} gathers the cards and riffles them twice."),
    N_("{name} gathers the cards and gives them a good shuffle."),
)


class OpenTableNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Moved(seat):
                name = who.name(seat)
                said = _with_the_deck(event, name, who) or _with_cards(event, name, who)
                return said or _without_cards(event, name, who)
            case p.Got(cards=cards) if len(cards) <= NAMED_IN_FULL:
                return "🔒 " + _("You get {cards}.", cards=named(cards))
            case p.Saw(holder=holder, cards=cards):
                name = who.name(holder)
                return "🔒 " + _("{name} shows you {cards}.", name=name, cards=in_full(cards))
            case p.SawPile(cards=cards):
                return "🔒 " + _("Your pile holds {cards}.", cards=named(cards))
            case p.SatDown(seat):
                return _("{name} sits down.", name=who.name(seat))
            case p.BecameHost(seat):
                return _("{name} deals from now on.", name=who.name(seat))
            case p.Closed(None):
                return _("The table closes, after an hour with no move.")
            case p.Closed(int(seat)):
                return _("{name} closes the table.", name=who.name(seat))
        return None

    def tell_player(self, event: Event, who: Names) -> str | None:
        match event:
            case p.PassedTurn(seat, to) if to == who.viewer != seat:
                return "▶️ " + _("{name} passes the turn to you.", name=who.name(seat))
            case p.Gave(seat, to, count) if to == who.viewer:
                return ngettext(
                    "{name} passes you a card.",
                    "{name} passes you {count} cards.",
                    count,
                    name=who.name(seat),
                )
            case p.Saw():
                return self.narrate(event, who)
        return None

    def secret(self, scene: Scene[p.View]) -> str:
        return named(scene.view.hand)

    def result(self, scene: Scene[p.View]) -> str:
        return self.narrate(scene.events[-1], scene) or ""

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        return []

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Hand {number}", number=event.number) if isinstance(event, p.HandBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Got(seat, cards):
                return "-# " + _("{name} gets {cards}.", name=who.name(seat), cards=named(cards))
            case p.Saw(seat=seat, cards=cards) | p.SawPile(seat, cards):
                return "-# " + _("{name} sees {cards}.", name=who.name(seat), cards=named(cards))
            case p.Unseen(cards):
                return "-# " + _("Face down: {cards}.", cards=named(cards))
            case p.GotUp(seat):
                return _("{name} leaves the table.", name=who.name(seat))
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        moves = _not_undone(scene.events)
        tricks = (e.seat for e in moves if isinstance(e, p.Took) and e.to is Place.PILE)
        gifts = (e.seat for e in moves if isinstance(e, p.Gave) for _card in range(e.count))
        dice = (e.seat for e in moves if isinstance(e, p.Rolled) for _die in e.dice)
        return [
            *most(_("Trick taker"), tricks, _("tricks taken: {count}"), least=2),
            *most(_("Open-handed"), gifts, _("cards passed: {count}"), least=2),
            *most(_("High roller"), dice, _("dice rolled: {count}"), least=2),
        ]


def named(cards: Sequence[int]) -> str:
    return " ".join(map(short_name, cards)) if len(cards) > NAMED_IN_FULL else in_full(cards)


def in_full(cards: Sequence[int]) -> str:
    return ", ".join(face_of(card).label for card in cards)


def _not_undone(events: Sequence[Event]) -> list[p.Moved]:
    moves: list[p.Moved] = []
    for event in events:
        if isinstance(event, p.Undid):
            moves.pop()
        elif isinstance(event, p.Moved):
            moves.append(event)
    return moves


def _with_the_deck(event: p.Moved, name: str, who: Names) -> str | None:
    match event:
        case p.Dealt(ran_out=True):
            return _("{name} deals out the deck.", name=name)
        case p.Dealt(count=count):
            return ngettext(
                "{name} deals a card each.", "{name} deals {count} cards each.", count, name=name
            )
        case p.Drew(count=count):
            return ngettext("{name} draws a card.", "{name} draws {count} cards.", count, name=name)
        case p.TurnedUp(cards=cards):
            return _("{name} turns up {cards}.", name=name, cards=named(cards))
        case p.Reshuffled():
            return _("{name} shuffles the discards back into the deck.", name=name)
        case p.Gathered(hand_number=number):
            return _(who.vary(SHUFFLES, number), name=name)
    return None


def _with_cards(event: p.Moved, name: str, who: Names) -> str | None:
    match event:
        case p.Played(lot=lot):
            return _("{name} plays {cards}.", name=name, cards=_lot(lot))
        case p.Discarded(count=count):
            return ngettext(
                "{name} discards a card.", "{name} discards {count} cards.", count, name=name
            )
        case p.Gave(to=to, count=count):
            return ngettext(
                "{name} passes a card to {other}.",
                "{name} passes {count} cards to {other}.",
                count,
                name=name,
                other=who.name(to),
            )
        case p.Showed(cards=cards):
            return _("{name} shows {cards}.", name=name, cards=named(cards))
        case p.Confided(to=to, count=count):
            return ngettext(
                "{name} shows a card to {other}.",
                "{name} shows {count} cards to {other}.",
                count,
                name=name,
                other=who.name(to),
            )
        case p.Flipped(up=up, down=()):
            return _("{name} turns {cards} face up.", name=name, cards=named(up))
        case p.Flipped(up=(), down=down):
            return _("{name} turns {cards} face down.", name=name, cards=named(down))
        case p.Flipped(up=up, down=down):
            return _(
                "{name} turns {some} face up, and {others} face down.",
                name=name,
                some=named(up),
                others=named(down),
            )
        case p.Took(lot=lot, to=place):
            return _(TAKES[place], name=name, cards=_lot(lot))
        case p.TookPile(count=count):
            return _("{name} picks up their pile of {number}.", name=name, number=count)
        case p.Looked():
            return _("{name} looks at their pile.", name=name)
    return None


def _without_cards(event: p.Moved, name: str, who: Names) -> str:
    match event:
        case p.Rolled(dice=dice, sides=sides):
            rolls = _("{name} rolls {dice}.", name=name, dice=described(dice, sides))
            return ornament(dice, sides) + rolls
        case p.Scored(points=points, total=total):
            return _(
                "{name} scores {points}, making {total}.",
                name=name,
                points="+" * (points >= 0) + figure(points),
                total=figure(total),
            )
        case p.Staked(points=points):
            return _("{name} bets {points}.", name=name, points=figure(points))
        case p.TookPot(points=points):
            return _("{name} takes {points} from the pot.", name=name, points=figure(points))
        case p.PassedTurn(seat, to) if seat == to:
            return _("{name} takes the turn.", name=name)
        case p.PassedTurn(to=to):
            return _("{name} passes the turn to {other}.", name=name, other=who.name(to))
    assert isinstance(event, p.Undid)
    return "↩️ " + _("{name} takes that back.", name=name)


def _lot(lot: p.Lot) -> str:
    hidden = ngettext("a card face down", "{count} cards face down", lot.face_down)
    return listed(filter(None, (named(lot.face_up), hidden if lot.face_down else "")))
