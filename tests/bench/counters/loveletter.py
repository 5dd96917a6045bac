"""Plain Love Letter for two: an order of cards, a few exceptions, and a read of the rival."""

from collections import Counter, defaultdict
from functools import cache

from engine.computer import Level
from engine.games.loveletter import GAME
from engine.games.loveletter import pieces as p
from engine.games.loveletter.beliefs import unseen_cards
from engine.games.loveletter.pieces import CLASSIC_CARDS, Card, Play
from engine.inputs import Setup
from engine.selfplay import series
from tests.bench.counters.family import Family

WATCHED_GAMES = 600
LATE = 4
"""With so few cards in the deck, `smart`'s discards are counted apart."""
NEVER = 2


def manner(seat, play, kept):
    """What a watcher notes of a play."""
    aimless, at_oneself = play.target is None, play.target == seat
    return play.card, aimless, at_oneself, play.guess is kept


@cache
def studied_discards():
    """For each hand that `smart` held in its own games, how often it played in each manner."""
    noted, smart = defaultdict(Counter), GAME.computers[Level.SMART]

    def watched(seen, chance):
        play, (low, high) = smart(seen, chance), seen.view.hand
        kept = high if play.card is low else low
        situation = low, high, bool(seen.view.protected), seen.view.deck <= LATE
        noted[situation][manner(seen.seat, play, kept)] += 1
        return play

    list(series(GAME, Setup("watched", 2, GAME.options()), WATCHED_GAMES, [watched]))
    return noted


def likelihood(habits, rival, play, kept, deck, shielded):
    """How well it fits the rival's play that they kept this card."""
    card = play.card
    if kept is Card.COUNTESS and card in (Card.KING, Card.PRINCE):
        return 0
    if habits.reads == "studied":
        noted = studied_discards()[*sorted((card, kept)), shielded, deck <= LATE]
        return (noted[manner(rival, play, kept)] + 0.1) / (noted.total() + 0.5)
    if habits.reads == "nothing":
        return 1
    if card is Card.COUNTESS:
        return 1 if kept in (Card.PRINCE, Card.KING, Card.PRINCESS) else habits.countess_bluffed
    if card is Card.BARON and not shielded and kept < Card.PRINCE:
        return habits.baron_with_a_low_card
    if play.guess is kept:
        return habits.named_their_own
    return habits.kept_the_lower if kept < card else 1


class Read:
    """The odds of the rival's card, and whether they know one of this seat's."""

    def __init__(self, habits, seen):
        events, rival = seen.events, 1 - seen.seat
        start = next(i for i in reversed(range(len(events))) if type(events[i]) is p.RoundBegan)
        fresh = dict.fromkeys(CLASSIC_CARDS, 1.0)
        fit, deck, shielded, hand, self.exposed = fresh, 10, False, [], None
        for event in events[start:]:
            match event:
                case p.Drew(_, card):
                    hand.append(card)
                case p.Discarded(seat, play) if seat == rival:
                    deck -= 1
                    fit = {
                        kept: (fit[kept] + fit[play.card])
                        * likelihood(habits, rival, play, kept, deck, shielded)
                        for kept in fit
                    }
                    if play.card in (Card.PRIEST, Card.BARON) and not shielded:
                        self.exposed = hand[0]
                case p.Discarded(_, play):
                    deck, shielded = deck - 1, play.card is Card.HANDMAID
                    hand.remove(play.card)
                    self.exposed = None if play.card is self.exposed else self.exposed
                case p.Missed(target, guess) if target == rival and habits.remembers_misses:
                    fit = fit | {guess: 0}
                case p.Saw(card=card) if habits.remembers_looks:
                    fit = {kept: float(kept is card) for kept in fit}
                case p.Traded(_, gave, got):
                    hand, self.exposed = [got], got
                    fit = {c: float(c is gave) for c in fit} if habits.remembers_looks else fresh
                case p.Dropped(seat):
                    deck -= 1
                    if seat == rival:
                        fit = fresh
                    else:
                        hand, self.exposed = [], None
        copies = unseen_cards(seen.view) if habits.counts_cards else p.COPIES
        weights = {card: count * (fit[card] + 1e-9) for card, count in copies.items()}
        total = sum(weights.values())
        self.odds = Counter({card: weight / total for card, weight in weights.items()})

    def edge(self, card):
        """How much likelier this card is to be the higher than the lower."""
        return sum(odds * ((card > other) - (card < other)) for other, odds in self.odds.items())


def play(habits, seen, chance):
    view, rival, read = seen.view, 1 - seen.seat, Read(habits, seen)
    (low, high), shielded = view.hand, rival in view.protected
    guess = max(
        CLASSIC_CARDS[1:],
        key=lambda card: (
            read.odds[card] * (1 + habits.names_higher * card) + chance.fraction() / 1e6
        ),
    )

    def urge(move):
        card = move.card
        kept = high if card is low else low
        edge, aimed = read.edge(kept), move.target == rival
        if card is Card.PRINCESS or (move.target == seen.seat and kept is Card.PRINCESS):
            return -100
        if move.target == seen.seat:
            wanted = edge < habits.redraws_under or (kept is read.exposed and habits.sheds_exposed)
            return habits.prince + (0.1 if wanted else -0.1)
        if card is Card.GUARD and aimed and read.odds[guess] >= habits.guards_at:
            return 50
        if card is Card.PRINCE and aimed and read.odds[Card.PRINCESS] >= habits.princes_at:
            return 45
        if card is Card.BARON and aimed:
            if edge >= habits.barons_at:
                return 40 if edge > 0.95 else habits.good_baron
            return -10 if edge < habits.shuns_baron_under else habits.baron
        if view.deck <= habits.keeps_high_from:
            return 20 + (-edge if card is Card.KING and aimed else edge) + kept / 100
        if card is Card.KING and aimed and kept in (Card.GUARD, Card.PRINCESS):
            return habits.king_giving_much
        if card is read.exposed and habits.sheds_exposed:
            return 15
        if card is Card.GUARD and shielded:
            return habits.wasted_guard
        return getattr(habits, card.name.lower()) + habits.whim * chance.fraction()

    moves = [move for move in seen.prompt.of(Play) if move.guess in (None, guess)]
    return max(moves, key=lambda move: urge(move) - move.card / 1000)


FAMILY = Family(
    GAME,
    players=2,
    play=play,
    habits={
        "counts_cards": (True, False),
        "remembers_looks": (True, False),
        "remembers_misses": (True, False),
        "reads": ("studied", "by rule of thumb", "nothing"),
        "kept_the_lower": (0.3, 0.1, 1),
        "baron_with_a_low_card": (0.2, 0.05, 1),
        "countess_bluffed": (0.2, 0.02, 1),
        "named_their_own": (0.3, 0.05, 1),
        "names_higher": (0.02, 0, 0.15),
        # Of two cards, the one with the higher number here is played.
        "guard": (5, 2.5, 7, 9),
        "priest": (6, 2, 4, 8),
        "baron": (3, 0.5, 5.5),
        "handmaid": (8.5, 1.5, 4.5, 6.5),
        "prince": (3.5, 1, 6.2, 8.2),
        "king": (0, 3.2, 7.5),
        "countess": (0.8, -1, 4.2, 7.2),
        "good_baron": (10, 5.8, 30),
        "wasted_guard": (2.2, 0.2, 5, 9),
        "king_giving_much": (-5, -20, 2),
        "whim": (0, 2, 5),
        "guards_at": (0.45, 0.3, 0.7, NEVER),
        "princes_at": (0.4, 0.25, 0.7, NEVER),
        "barons_at": (0.4, 0.2, 0.6, 0.8),
        "shuns_baron_under": (0.1, -0.3, 0.4),
        "redraws_under": (-NEVER, -0.7, -0.3),
        "sheds_exposed": (True, False),
        "keeps_high_from": (1, 0, 2, 4),
    },
    starts=[
        {},
        {"reads": "by rule of thumb"},
        {"guard": 9, "priest": 8, "handmaid": 6.5},
        {"guard": 2.5, "priest": 8, "prince": 6.2},
        {"guard": 7, "prince": 1, "barons_at": 0.6, "keeps_high_from": 2},
    ],
    search_games=12_000,
    fresh_games=4000,
)
