"""The ten players of the worked game: A to E in one room, and F to J in the other."""

from engine.cards import JOKER, Suit, playing_card
from engine.games.kingassassin import GAME
from engine.games.kingassassin.chamber import Chamber
from engine.games.kingassassin.pieces import ASSASSIN, KING, Phase
from engine.inputs import Delivered
from tests.engine.tables import arrange, deal, time_out

A, B, C, D, E, F, G, H, I, J, K = range(11)  # noqa: E741
RED = {seat: playing_card(2 + seat, Suit.DIAMONDS) for seat in (A, B, F, H)}
BLACK = {seat: playing_card(2 + seat, Suit.CLUBS) for seat in (D, E, G, I)}
CARDS = RED | BLACK | {C: KING, J: ASSASSIN, K: JOKER}


def table(players=10, **options):
    """C is the King and J the Assassin. An eleventh player, K, is the Gambler, with A to E."""
    match = deal(GAME, players, **options)
    match.history.clear()
    chambers = [Chamber(0, 1, [A, B, C, D, E, K][: players - 5]), Chamber(1, 1, [F, G, H, I, J])]
    match = arrange(match, cards=[CARDS[seat] for seat in range(players)], chambers=chambers)
    match.apply(Delivered(0))
    return match


def play(match, *turns):
    for seat, move in turns:
        match.play(seat, move)
    return match


def ring(match):
    while match.state.phase is Phase.ROUND:
        time_out(match)
    return match


def led_by(match, first, second):
    match.state.chambers[0].leader, match.state.chambers[1].leader = first, second
    return match.copy()


def last_round(match):
    match.state.round = match.state.options.rounds
    return match.copy()


def leaders(match):
    return [chamber.leader for chamber in match.state.chambers]


def rosters(match):
    return [list(roster) for roster in match.state.view(None).rosters]


def known(match, viewer):
    return match.state.view(viewer).known
