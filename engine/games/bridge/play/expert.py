"""Deals the unseen cards in ways that fit what has happened, and solves each deal."""

from collections import Counter
from collections.abc import Sequence

from engine.cards import STANDARD_DECK
from engine.chance import Chance
from engine.games.bridge import pieces as p
from engine.games.bridge.bidding.hands import Hand
from engine.games.bridge.bidding.system import shown
from engine.games.bridge.bidding.table import Shown
from engine.mechanics.tricks import PLAYERS, SUITS, Tricks, side_of
from engine.moves import Seat

SOLVER = "engine.games.bridge.play.solver"
SAMPLES = {13: 5, 12: 8, 11: 12, 10: 20}
"""By tricks left, since early positions are slow to solve."""
MOST_SAMPLES = 30
TRIES_A_SAMPLE = 25
MAKING_IT = 2
"""Making or beating the contract is worth this many tricks."""


def best_cards(view: p.View, chance: Chance) -> list[int]:
    """Those that do best over all the sampled deals."""
    from engine.games.bridge.play.solver import tricks_by_card

    assert view.play and view.contract
    play, side = view.play, side_of(view.turn)
    target = view.contract.target
    needed = (target if side == side_of(view.contract.declarer) else 14 - target) - play.won_by(
        side, side + 2
    )
    totals: Counter[int] = Counter()
    for hands in samples(view, SAMPLES.get(play.left, MOST_SAMPLES), chance):
        for card, tricks in tricks_by_card(hands, play).items():
            totals[card] += tricks + MAKING_IT * (tricks >= needed)
    return sorted(card for card, total in totals.items() if total == max(totals.values()))


def samples(view: p.View, count: int, chance: Chance) -> list[list[Sequence[int]]]:
    """Of many deals that respect who has shown out, those nearest to what the auction said."""
    assert view.play
    play, said = view.play, shown(view.auction.calls)
    seen = {*play.played, *(card for hand in view.hands for card in hand or ())}
    unseen = [card for card in STANDARD_DECK if card not in seen]
    hidden = [seat for seat, hand in enumerate(view.hands) if hand is None]
    played = {seat: _played_by(seat, play) for seat in hidden}
    voids = {seat: play.voids(seat) for seat in hidden}

    def dealt() -> list[Sequence[int]]:
        hands: dict[Seat, list[int]] = {seat: [] for seat in hidden}
        # Cards that fewer seats may hold go first, so that there is room for them.
        cards = chance.shuffled(unseen)
        for card in sorted(cards, key=lambda c: -sum(SUITS[c] in voids[s] for s in hidden)):
            room = [
                (13 - len(played[s]) - len(hands[s])) * (SUITS[card] not in voids[s])
                for s in hidden
            ]
            hands[chance.weighted(hidden, room)].append(card)
        return [hands.get(seat) or view.hands[seat] or () for seat in range(PLAYERS)]

    def misfit(hands: Sequence[Sequence[int]]) -> int:
        return sum(
            _distance(
                Hand([*hands[seat], *played[seat]]), said[(seat - view.auction.turn) % PLAYERS]
            )
            for seat in hidden
        )

    return sorted((dealt() for _ in range(count * TRIES_A_SAMPLE)), key=misfit)[:count]


def _played_by(seat: Seat, play: Tricks) -> list[int]:
    cards = (trick.card_of(seat) for trick in (*play.finished, play.current))
    return [card for card in cards if card is not None]


def _distance(hand: Hand, said: Shown) -> int:
    """Two points are let off, since a bid may count shape too."""
    points = max(0, said.low - 2 - hand.points, hand.points - said.high)
    cards = sum(
        max(0, least - held) for least, held in zip(said.lengths, hand.lengths, strict=True)
    )
    return points + 2 * cards
