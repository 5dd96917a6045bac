"""How `smart` plays against one rival: it makes the move with the best odds of winning."""

from statistics import fmean

from engine.chance import Chance
from engine.computer import Observation
from engine.games.uno import pieces as p
from engine.games.uno.beliefs import Beliefs
from engine.games.uno.deck import (
    CARDS,
    COLOURS,
    DRAW_FOUR,
    WILDS,
    Card,
    Colour,
    colour_of,
    fitting,
)
from engine.games.uno.network import winning_odds
from engine.games.uno.position import Position
from engine.moves import Move

SEARCHED_HAND = 4
"""With so few cards left, every way of stringing turns together is tried."""
DRAWS_TRIED = 6


class Duel:
    def __init__(self, seen: Observation[p.View], beliefs: Beliefs, chance: Chance) -> None:
        view, rival, unseen = seen.view, 1 - seen.seat, sum(beliefs.unseen) or 1
        odds = [count / unseen for count in beliefs.unseen]
        expected = beliefs.expected_hand(rival)
        self._now = Position(view.hand, expected, odds, view.top, view.colour, my_turn=True)
        self._would_bluff = bool(view.matches)
        self._trust = beliefs.trust(rival)
        self._chance = chance
        self._judged: dict[tuple[tuple[Card, ...], Card, Colour], float] = {}

    def best_play(self, plays: list[p.Play]) -> p.Play:
        honest = [play for play in plays if play.card != DRAW_FOUR or not self._would_bluff]
        best = max(honest or plays, key=lambda play: self._odds(self._laid(play).after_penalty()))
        if bluffs := [play for play in plays if play not in honest]:
            bluff = max(bluffs, key=lambda play: self._odds(self._laid(play).after_penalty()))
            unchallenged = self._odds(self._laid(bluff).after_penalty())
            challenged = fmean(_judge(self._laid(bluff).after_drawing(c)) for c in self._draws(4))
            odds = self._trust * unchallenged + (1 - self._trust) * challenged
            if odds > self._odds(self._laid(best).after_penalty()):
                return bluff
        return best

    def answer_to_draw_four(self, bluff_odds: float) -> Move:
        now, draws = self._now, self._draws(6)
        accepted = fmean(_judge(now.after_drawing(cards[:4])) for cards in draws)
        wrong = fmean(_judge(now.after_drawing(cards)) for cards in draws)
        challenged = bluff_odds * _judge(now.after_penalty()) + (1 - bluff_odds) * wrong
        return p.Challenge() if challenged > accepted else p.Accept()

    def _laid(self, play: p.Play) -> Position:
        colour = colour_of(play.card) if play.colour is None else play.colour
        assert colour is not None
        return self._now.after_laying(play.card, colour)

    def _odds(self, position: Position) -> float:
        """Of a position that this turn's plays have led to."""
        key = (position.hand, position.top, position.colour)
        if key not in self._judged:
            searched = position.my_turn and len(position.hand) <= SEARCHED_HAND
            ahead = [self._odds(each) for each in _next_plays(position)] if searched else []
            self._judged[key] = max(ahead) if ahead else _judge(position)
        return self._judged[key]

    def _draws(self, count: int) -> list[list[Card]]:
        unseen = self._now.unseen
        return [
            [self._chance.weighted(CARDS, unseen) for _ in range(count)] for _ in range(DRAWS_TRIED)
        ]


def _judge(position: Position) -> float:
    return winning_odds(position.features()) if position.hand else 1


def _next_plays(position: Position) -> list[Position]:
    cards = fitting(position.top, position.colour).intersection(position.hand)
    honest = cards - {DRAW_FOUR} if cards - WILDS else cards
    return [
        position.after_laying(card, colour).after_penalty()
        for card in honest
        for colour in COLOURS
        if card in WILDS or colour is colour_of(card)
    ]
