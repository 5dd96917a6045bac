"""What a player may do at the Open Table, judged only from what they can see."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from math import ceil
from typing import Any

from engine.chance import Chance
from engine.games.opentable import pieces as p
from engine.games.opentable.pieces import Place
from engine.mechanics.dice import MOST_DICE, unrollable
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.text import figure
from engine.words import _, ngettext

MENU_LENGTH = 25
MOST_POINTS = 1_000_000
FAMILY_WEIGHT = 8
"""Stands in for a family's true size, so that self-play tries every verb and not just the
two million changes of score."""


def prompt(view: p.View, seat: Seat) -> Prompt:
    moves: list[Move] = []
    if view.players[seat].pile:
        moves += p.LookAtPile(), p.PickUpPile()
    if view.discards:
        moves.append(p.Reshuffle())
    if seat == view.may_undo:
        moves.append(p.Undo())
    if seat == view.host:
        moves += p.Gather(), p.Close()
    return Prompt(moves, Need.OPTIONAL, tuple(_families(view, seat)))


def others(view: p.View, seat: Seat) -> list[Seat]:
    return [other for other in view.present if other != seat]


def next_turn(view: p.View, seat: Seat) -> Seat:
    """Until the marker is in use, the turn is taken to be the mover's."""
    return view.after(seat if view.turn is None else view.turn)


def may_have_the_turn(view: p.View) -> list[Seat]:
    return [seat for seat in view.present if seat != view.turn]


def dealt_to(view: p.View, gather: bool) -> list[Seat]:
    """From the host's left. A latecomer waits for a new hand, unless only latecomers are left."""
    new_hand = gather or view.deck == view.deck_size
    in_hand = [seat for seat in view.present if new_hand or view.players[seat].dealt_in]
    return sorted(in_hand or view.present, key=lambda seat: seat <= view.host)


def own_spots(view: p.View, seat: Seat) -> list[int]:
    return [laid.spot for laid in view.table if laid.owner == seat]


def known_spots(view: p.View) -> list[int]:
    return [laid.spot for laid in view.table if laid.card is not None]


def largest_deal(view: p.View, gather: bool) -> int:
    """Enough to deal out every card, though the last hands may come up one short."""
    return ceil((view.deck_size if gather else view.deck) / len(dealt_to(view, gather)))


def _families(view: p.View, seat: Seat) -> Iterator[Unlisted]:
    hand, rest = view.hand, others(view, seat)
    yield _family(p.Roll, _one_of(range(1, MOST_DICE + 1)))
    yield _family(p.Score, _one_of((-10, -1, 1, 10)))
    yield _family(p.Bet, _one_of((1, 5, 10)))
    if view.pot:
        yield _family(p.TakePot, _one_of((1, view.pot)))
    if players := may_have_the_turn(view):
        yield _family(p.PassTurn, _one_of(players), to=players)
    if view.deck:
        yield _family(p.Draw, partial(_few, view.deck))
        yield _family(p.TurnUp, partial(_few, view.deck))
    if hand:
        yield _family(p.Play, partial(_some, hand), _one_of((True, False)), cards=hand)
        yield _family(p.Discard, partial(_some, hand), cards=hand)
        yield _family(p.Show, partial(_some, hand), _one_of([None, *rest]), cards=hand, to=rest)
        yield _family(p.ShowHand, view.hand_edition)
    if hand and rest:
        yield _family(p.Give, partial(_some, hand), _one_of(rest), cards=hand, to=rest)
    if own := own_spots(view, seat):
        yield _family(p.Flip, partial(_some, own), spots=own)
    if known := known_spots(view):
        yield _family(p.PickUp, partial(_some, known), spots=known)
    if view.table:
        places = list(Place)
        yield _family(p.Sweep, _one_of(places), view.table_edition, to=places)
    if seat == view.host:
        gather = view.deck < len(view.present)
        yield _family(p.Deal, partial(_few, largest_deal(view, gather)), gather)


def _family(kind: type[Move], *fields: object, **choices: Any) -> Unlisted:
    """Each field is a value, or a function that draws one."""
    return Unlisted(kind, FAMILY_WEIGHT, partial(_any_move, kind, fields), choices)


def _any_move(kind: type[Move], fields: Sequence[object], chance: Chance) -> Move:
    return kind(*(field(chance) if callable(field) else field for field in fields))


def _one_of(values: Sequence[object]) -> Callable[[Chance], object]:
    return partial(Chance.choice, items=values)


def _few(most: int, chance: Chance) -> int:
    return 1 + chance.below(min(most, 3))


def _some(items: Sequence[int], chance: Chance) -> tuple[int, ...]:
    """From one menu, so that a panel can make the move."""
    return tuple(chance.sample(items[:MENU_LENGTH], _few(len(items), chance)))


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    match move:
        case p.Deal() | p.Gather() | p.Close() if seat != view.host:
            return _("Only the host deals, gathers the cards or closes the table.")
        case p.Deal(count, gather):
            return _too_many(count, largest_deal(view, gather))
        case p.Draw(count) | p.TurnUp(count):
            return _too_many(count, view.deck)
        case p.Play() | p.Discard() | p.Give() | p.Show() | p.ShowHand():
            return _from_hand(view, seat, move)
        case p.Flip() | p.PickUp() | p.Sweep():
            return _from_table(view, seat, move)
        case p.PickUpPile() | p.LookAtPile():
            return _("Your pile is empty.")
        case p.Reshuffle():
            return _("There are no discards to shuffle back.")
        case p.Roll(dice, sides):
            return unrollable(dice, sides)
        case p.Score() | p.Bet() | p.TakePot():
            return _of_points(view, move)
        case p.PassTurn(to):
            return _of_the_turn(view, next_turn(view, seat) if to is None else to)
        case p.Undo():
            return _("You can undo only the last move, if it was yours and showed nothing.")
    return None


def _of_points(view: p.View, move: Move) -> str | None:
    most = figure(MOST_POINTS)
    match move:
        case p.Score(points) if not 0 < abs(points) <= MOST_POINTS:
            return _(
                "Give the points to add, such as 10 or -10, up to {most} at a time.", most=most
            )
        case p.Bet(points) if not 0 < points <= MOST_POINTS:
            return _("Bet from 1 to {most} points.", most=most)
        case p.TakePot() if not view.pot:
            return _("The pot is empty.")
        case p.TakePot(int(points)) if not 0 < points <= view.pot:
            return _("The pot holds {pot}. Take from 1 to that many.", pot=figure(view.pot))
    return None


def _of_the_turn(view: p.View, to: Seat) -> str | None:
    if to == view.turn:
        return _("It is their turn already.")
    return None if to in view.present else _("Choose a player at this table.")


def _from_hand(view: p.View, seat: Seat, move: Move) -> str | None:
    match move:
        case _ if not view.hand:
            return _("You have no cards in your hand.")
        case p.ShowHand(edition) if edition not in (None, view.hand_edition):
            return _("Your hand has just changed. Look again before you show it.")
        case p.Give(to=to) | p.Show(to=int(to)) if to not in others(view, seat):
            return _("Choose another player at this table.")
        case p.Play(cards) | p.Discard(cards) | p.Give(cards) | p.Show(cards):
            return _not_among(cards, view.hand, _("Choose only cards that are in your hand."))
    return None


def _from_table(view: p.View, seat: Seat, move: Move) -> str | None:
    match move:
        case _ if not view.table:
            return _("There are no cards on the table.")
        case p.Flip(spots):
            reason = _("You can only turn over cards that lie before you.")
            return _not_among(spots, own_spots(view, seat), reason)
        case p.PickUp(spots):
            reason = _("That card has just been taken or turned over. Look again.")
            return _not_among(spots, known_spots(view), reason)
        case p.Sweep(to=None):
            return _("Say where the cards go: your hand, your pile or the discards.")
        case p.Sweep(edition=edition) if edition not in (None, view.table_edition):
            return _("The cards on the table have just changed. Look again.")
    return None


def _too_many(count: int, most: int) -> str | None:
    if not most:
        return _("The deck is empty. Shuffle the discards back, or have the host gather the cards.")
    if not 1 <= count <= most:
        return ngettext(
            "Choose at least 1 and at most {count} card.",
            "Choose at least 1 and at most {count} cards.",
            most,
        )
    return None


def _not_among(chosen: Sequence[int], allowed: Collection[int], reason: str) -> str | None:
    if not chosen:
        return _("Choose at least one card.")
    if len(set(chosen)) < len(chosen):
        return _("Choose each card only once.")
    return None if all(item in allowed for item in chosen) else reason
