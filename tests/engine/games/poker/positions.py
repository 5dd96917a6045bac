import re

from engine.games.poker import GAME
from engine.games.poker.hand import Hand
from engine.games.poker.pieces import Player, Stage
from engine.games.poker.ranking import CODES
from tests.engine.tables import arrange, deal, time_out

HOLES = ("AsAh", "KsKh", "QsQh", "JsJh")
BOARD = "2c7d9c3d4c"


def cards(text):
    return [CODES.index(code) for code in re.findall("..", text)]


def table(*stacks, holes=HOLES, board=BOARD, **options):
    """The first hand, with the button in the last seat. The lowest seat has the best cards."""
    players = [Player(seat, stack, tuple(cards(holes[seat]))) for seat, stack in enumerate(stacks)]
    hand = Hand.begin(players, cards(board), (10, 20), 20 if options.get("ante") else 0)
    match = deal(GAME, len(stacks), **options)
    return arrange(match, hand=hand, stacks=list(stacks), bought=list(stacks))


def play(match, *moves):
    """Each is made by whoever is on turn. Returns who that was."""
    seats = []
    for move in moves:
        seats.append(match.state.hand.turn)
        match.play(seats[-1], move)
    return seats


def run_out(match):
    while match.state.stage is Stage.RUNNING_OUT:
        time_out(match)
    return match.state.stacks
