"""Runs with known hands, in which seat 0 starts."""

from engine.games.zipzapzop import GAME
from engine.games.zipzapzop.pieces import Card, Dealt, Lay, Ready
from engine.inputs import Delivered
from tests.engine.tables import arrange, deal, time_out

ZIP, ZAP, ZOP = Card
FOUR = [ZIP], [ZAP], [ZOP], [ZIP]


def counting_down(hands=FOUR, **options):
    match = arrange(deal(GAME, len(hands), **options), hands=list(map(list, hands)), turn=0)
    for seat, entry in enumerate(match.history):
        match.history[seat] = type(entry)(Dealt(seat, tuple(hands[seat])), (seat,))
    for seat in match.seats:
        match.play(seat, Ready())
    match.apply(Delivered(0))
    return match


def running(hands=FOUR, shown_at=100, **options):
    match = counting_down(hands, **options)
    time_out(match)
    match.apply(Delivered(shown_at))
    return match


def lay(match, *targets):
    """Each turn takes a second."""
    for target in targets:
        at = match.main_timer.since + 1
        match.play(match.state.turn, Lay(target), at)
        if not match.outcome:
            match.apply(Delivered(at))
    return match
