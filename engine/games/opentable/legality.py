"""What a player may do at the Open Table, judged only from what they can see."""

from collections.abc import Callable, Collection, Iterator, Sequence
from math import ceil
from typing import Any

from engine.chance import Chance
from engine.games.opentable.pieces import (
    Close,
    Deal,
    Discard,
    Draw,
    Flip,
    Gather,
    Give,
    PickUp,
    PickUpPile,
    Place,
    Play,
    Reshuffle,
    Roll,
    Score,
    Show,
    ShowHand,
    Sweep,
    TurnUp,
    View,
)
from engine.highwire.dice import MOST_DICE, unrollable
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.text import counted

MENU_LENGTH = 25
MOST_POINTS = 1_000_000
FAMILY_WEIGHT = 8
"""Stands in for a family's true size, so that self-play tries every verb and not just the
two million changes of score."""


def prompt(view: View, seat: Seat) -> Prompt:
    moves: list[Move] = []
    if view.players[seat].pile:
        moves.append(PickUpPile())
    if view.discards:
        moves.append(Reshuffle())
    if seat == view.host:
        moves += Gather(), Close()
    return Prompt(moves, Need.OPTIONAL, tuple(_families(view, seat)))


def others(view: View, seat: Seat) -> list[Seat]:
    return [other for other in range(len(view.players)) if other != seat]


def own_spots(view: View, seat: Seat) -> list[int]:
    return [laid.spot for laid in view.table if laid.owner == seat]


def known_spots(view: View) -> list[int]:
    return [laid.spot for laid in view.table if laid.card is not None]


def largest_deal(view: View, gather: bool) -> int:
    """Enough to deal out every card, though the last hands may come up one short."""
    return ceil((view.deck_size if gather else view.deck) / len(view.players))


def _families(view: View, seat: Seat) -> Iterator[Unlisted]:
    hand, rest = view.hand, others(view, seat)
    yield _family(Roll, lambda c: Roll(1 + c.below(MOST_DICE)))
    yield _family(Score, lambda c: Score(c.choice((-10, -1, 1, 10))))
    if view.deck:
        yield _family(Draw, lambda c: Draw(_few(view.deck, c)))
        yield _family(TurnUp, lambda c: TurnUp(_few(view.deck, c)))
    if hand:
        yield _family(Play, lambda c: Play(_some(hand, c), c.happens(0.5)), cards=hand)
        yield _family(Discard, lambda c: Discard(_some(hand, c)), cards=hand)
        yield _family(
            Show, lambda c: Show(_some(hand, c), c.choice([None, *rest])), cards=hand, to=rest
        )
        yield _family(ShowHand, lambda c: ShowHand(view.hand_edition))
    if hand and rest:
        yield _family(Give, lambda c: Give(_some(hand, c), c.choice(rest)), cards=hand, to=rest)
    if own := own_spots(view, seat):
        yield _family(Flip, lambda c: Flip(_some(own, c)), spots=own)
    if known := known_spots(view):
        yield _family(PickUp, lambda c: PickUp(_some(known, c)), spots=known)
    if view.table:
        places = list(Place)
        yield _family(Sweep, lambda c: Sweep(c.choice(places), view.table_edition), to=places)
    if seat == view.host:
        gather = view.deck < len(view.players)
        yield _family(Deal, lambda c: Deal(_few(largest_deal(view, gather), c), gather))


def _family(kind: type[Move], sample: Callable[[Chance], Move], **choices: Any) -> Unlisted:
    return Unlisted(kind, FAMILY_WEIGHT, sample, choices)


def _few(most: int, chance: Chance) -> int:
    return 1 + chance.below(min(most, 3))


def _some(items: Sequence[int], chance: Chance) -> tuple[int, ...]:
    """From one menu, so that a panel can make the move."""
    return tuple(chance.sample(items[:MENU_LENGTH], _few(len(items), chance)))


def objection(view: View, seat: Seat, move: Move) -> str | None:
    match move:
        case Deal() | Gather() | Close() if seat != view.host:
            return "Only the host deals, gathers the cards or closes the table."
        case Deal(count, gather):
            return _too_many(count, largest_deal(view, gather))
        case Draw(count) | TurnUp(count):
            return _too_many(count, view.deck)
        case Play() | Discard() | Give() | Show() | ShowHand():
            return _from_hand(view, seat, move)
        case Flip() | PickUp() | Sweep():
            return _from_table(view, seat, move)
        case PickUpPile():
            return "Your pile is empty."
        case Reshuffle():
            return "There are no discards to shuffle back."
        case Roll(dice, sides):
            return unrollable(dice, sides)
        case Score(points) if not 0 < abs(points) <= MOST_POINTS:
            return f"Give the points to add, such as 10 or -10, up to {MOST_POINTS:,} at a time."
    return None


def _from_hand(view: View, seat: Seat, move: Move) -> str | None:
    match move:
        case _ if not view.hand:
            return "You have no cards in your hand."
        case ShowHand(edition) if edition not in (None, view.hand_edition):
            return "Your hand has just changed. Look again before you show it."
        case Give(_, to) | Show(_, int(to)) if to not in others(view, seat):
            return "Choose another player at this table."
        case Play(cards) | Discard(cards) | Give(cards) | Show(cards):
            return _not_among(cards, view.hand, "Choose only cards that are in your hand.")
    return None


def _from_table(view: View, seat: Seat, move: Move) -> str | None:
    match move:
        case _ if not view.table:
            return "There are no cards on the table."
        case Flip(spots):
            reason = "You can only turn over cards that lie before you."
            return _not_among(spots, own_spots(view, seat), reason)
        case PickUp(spots):
            reason = "That card has just been taken or turned over. Look again."
            return _not_among(spots, known_spots(view), reason)
        case Sweep(to=None):
            return "Say where the cards go: your hand, your pile or the discards."
        case Sweep(edition=edition) if edition not in (None, view.table_edition):
            return "The cards on the table have just changed. Look again."
    return None


def _too_many(count: int, most: int) -> str | None:
    if not most:
        return "The deck is empty. Shuffle the discards back, or have the host gather the cards."
    if not 1 <= count <= most:
        return f"Choose at least 1 and at most {counted(most, 'card')}."
    return None


def _not_among(chosen: Sequence[int], allowed: Collection[int], reason: str) -> str | None:
    if not chosen:
        return "Choose at least one card."
    if len(set(chosen)) < len(chosen):
        return "Choose each card only once."
    return None if all(item in allowed for item in chosen) else reason
