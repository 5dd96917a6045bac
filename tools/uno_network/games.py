"""Thousands of two-player games by the default rules, played in step.

Everyone calls Uno and nobody bluffs. What each player can tell of the other's hand follows
`engine.games.uno.hidden_hands`.
"""

import numpy as np

from engine.games.uno import deck
from engine.games.uno import hidden_hands as hidden
from engine.games.uno.deck import CARDS, COLOURS, DRAW_FOUR, PENALTIES, WILD, rank_of
from engine.games.uno.pieces import HAND
from tools.uno_network.positions import (
    FITS,
    IN_COLOUR,
    IS_ACTION,
    IS_WILD,
    Array,
    features,
    table,
)

COPIES = table(deck.COPIES)
PENALTY = table([PENALTIES.get(rank_of(card), 0) for card in CARDS])
GOES_AGAIN = (IS_ACTION + PENALTY) > 0
MOST_FOLLOWED = 14
"""Beliefs follow so many cards of a hand, and take any others to be like them."""
# Every way to lay a card. One more move, numbered `PASS`, ends a turn with none laid.
CARD, COLOUR = np.nonzero(IN_COLOUR.T + IS_WILD[:, None])
PASS = len(CARD)


class Games:
    def __init__(self, count: int, random: np.random.Generator) -> None:
        self.random = random
        self.all = np.arange(count)
        self.hands = np.zeros((count, 2, len(CARDS)), dtype=np.float32)
        self.deck = np.zeros((count, len(CARDS)), dtype=np.float32)
        self.weights = np.zeros((count, 2, MOST_FOLLOWED, len(CARDS)), dtype=np.float32)
        self.followed = np.zeros((count, 2), dtype=int)
        self.top, self.colour, self.turn = np.zeros((3, count), dtype=int)
        self.deal(self.all)

    def deal(self, games: Array) -> None:
        self.hands[games] = self.weights[games] = self.followed[games] = 0
        self.top[games] = self._pick(np.tile(COPIES * (1 - IS_WILD), (len(games), 1)))
        self.colour[games] = self.top[games] // (WILD // len(COLOURS))
        self.deck[games] = COPIES
        self.deck[games, self.top[games]] -= 1
        for _ in range(HAND):
            for seat in (0, 1):
                self._draw(games, np.full(len(games), seat))

    def begin_turns(self) -> tuple[Array, Array]:
        """Whoever cannot play draws. Gives every legal move, and the game that it belongs to."""
        fits = FITS[self.top, self.colour]
        stuck = np.flatnonzero(~(self.hands[self.all, self.turn] * fits).any(axis=1))
        seats, missing = self.turn[stuck], fits[stuck]
        self.weights[stuck, seats] *= 1 - missing[:, None] * (1 - hidden.RULED_OUT)
        drawn = self._draw(stuck, seats)
        fitted = missing[np.arange(len(stuck)), drawn]
        could_be = missing == fitted[:, None]
        self.weights[stuck, seats, self.followed[stuck, seats] - 1] = could_be + hidden.RULED_OUT

        playable = self.hands[self.all, self.turn] * fits > 0
        playable[:, DRAW_FOUR] &= ~playable[:, :WILD].any(axis=1)
        games, moves = np.nonzero(np.column_stack([playable[:, CARD], ~playable.any(axis=1)]))
        return games, moves

    def expected_hands(self, unseen: Array) -> Array:
        """How many of each card the player whose turn it is expects the other to hold."""
        weights = self.weights[self.all, 1 - self.turn]
        totals = weights @ unseen[:, :, None]
        shares = (totals > 0) / np.maximum(totals, 1e-20)
        expected = (shares.transpose(0, 2, 1) @ weights)[:, 0] * unseen
        counts = self.hands[self.all, 1 - self.turn].sum(axis=1)
        scaled: Array = expected * (counts / expected.sum(axis=1))[:, None]
        return scaled

    def positions_after(self, games: Array, moves: Array) -> Array:
        unseen = self.deck + self.hands[self.all, 1 - self.turn]
        unseen /= unseen.sum(axis=1, keepdims=True)
        rival, unseen = self.expected_hands(unseen)[games], unseen[games]
        hand = self.hands[games, self.turn[games]]
        top, colour, laid = self.top[games], self.colour[games], moves != PASS
        top[laid], colour[laid] = CARD[moves[laid]], COLOUR[moves[laid]]
        hand[laid, top[laid]] -= 1
        rival += (PENALTY[top] * laid)[:, None] * unseen
        return features(hand, rival, unseen, top, colour, GOES_AGAIN[top] & laid)

    def play(self, moves: Array) -> Array:
        """Makes a move in each game, and says which it won. Those are dealt again."""
        games = np.flatnonzero(moves != PASS)
        seats, cards, colours = self.turn[games], CARD[moves[games]], COLOUR[moves[games]]
        self.hands[games, seats, cards] -= 1
        self._learn_from(games, seats, cards, colours)
        self.top[games], self.colour[games] = cards, colours
        for count in range(int(PENALTY.max())):
            owing = PENALTY[cards] > count
            self._draw(games[owing], 1 - seats[owing])
        won: Array = ~self.hands[self.all, self.turn].any(axis=1)
        self.turn = np.where(GOES_AGAIN[self.top] & (moves != PASS), self.turn, 1 - self.turn)
        self.deal(np.flatnonzero(won))
        return won

    def _learn_from(self, games: Array, seats: Array, cards: Array, colours: Array) -> None:
        rows, weights = np.arange(len(games)), self.weights[games, seats]
        left = self.hands[games, seats].sum(axis=1)
        likeliest = (weights[rows, :, cards] / (weights.sum(axis=2) + 1e-20)).argmax(axis=1)
        last = self.followed[games, seats] - 1
        weights[rows, likeliest] = weights[rows, last]
        weights[rows, last] = left[:, None] > last[:, None]
        self.followed[games, seats] -= left <= last

        wild = IS_WILD[cards] > 0
        passed_over = np.where(wild, hidden.PASSED_OVER_FOR_A_WILD, hidden.PASSED_OVER)
        liking = wild * hidden.NAMED_COLOUR / np.maximum(1, left)
        fitted = FITS[self.top[games], self.colour[games]] - IS_WILD
        factors = 1 - fitted * table(1 - passed_over)[:, None]
        factors *= 1 + IN_COLOUR[colours] * table(liking)[:, None]
        self.weights[games, seats] = weights * factors[:, None]

    def _draw(self, games: Array, seats: Array) -> Array:
        empty = games[self.deck[games].sum(axis=1) <= 1]
        self.deck[empty] = COPIES - self.hands[empty].sum(axis=1)
        self.deck[empty, self.top[empty]] -= 1
        cards = self._pick(self.deck[games])
        self.deck[games, cards] -= 1
        self.hands[games, seats, cards] += 1
        self.followed[games, seats] = np.minimum(MOST_FOLLOWED, self.followed[games, seats] + 1)
        self.weights[games, seats, self.followed[games, seats] - 1] = 1
        return cards

    def _pick(self, counts: Array) -> Array:
        totals = counts.cumsum(axis=1)
        cards: Array = (totals > self.random.random((len(counts), 1)) * totals[:, -1:]).argmax(1)
        return cards
