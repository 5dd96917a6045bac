from engine.cards import STANDARD_DECK, Suit
from engine.games.spades import GAME
from engine.games.spades.pieces import Bid, Play, Standing
from engine.mechanics.tricks import Trick, Tricks
from engine.trick_screens import card_name
from tests.engine.tables import arrange, deal

BY_NAME = {card_name(card).translate(str.maketrans("♣♦♥♠", "cdhs")): card for card in STANDARD_DECK}


def cards(names):
    return [BY_NAME[name] for name in names.split()]


def card(name):
    return Play(BY_NAME[name])


def table(*hands, bids=(), won=(), scores=(), carried=(0, 0, 0, 0), **options):
    """Seat 0 bids and leads first. `won` is the tricks that each seat has taken, and `carried`
    the bags that each side has."""
    match = deal(GAME, 4, **options)
    winners = tuple(seat for seat, tricks in enumerate(won) for _ in range(tricks))
    held = [cards(hand) for hand in hands]
    rest = [each for each in STANDARD_DECK if not any(each in hand for hand in held)]
    # The tricks that are over were of the lowest cards, so the high ones are still out.
    rest.sort(key=lambda each: ((each - 1) % 13, each), reverse=True)
    finished = tuple(Trick(0, tuple(rest.pop() for _ in range(4))) for _ in winners)
    held += [[] for _ in range(4 - len(held))]
    for hand in held:
        hand += [rest.pop() for _ in range(13 - len(winners) - len(hand))]
    points = scores or [0] * len(match.state.standings)
    match = arrange(
        match,
        dealer=3,
        hands=held,
        tricks=Tricks(Suit.SPADES, Trick(0), finished, winners),
        standings=list(map(Standing, points, carried)),
    )
    for seat, tricks in enumerate(bids):
        match.play(seat, Bid(tricks))
    return match


def play(match, names):
    for name in names.split():
        match.play(match.state.turn, card(name))
    return match


def finished(bids, taken, *, blind=(), **position):
    """A hand that has ended with these tricks taken. Seat 0 takes the last two."""
    won = (taken[0] - 2, *taken[1:])
    match = table("Ah Kh", "2h 3h", "4h 5h", "6h 7h", bids=bids, won=won, **position)
    return play(arrange(match, blind=list(blind)), "Ah 2h 4h 6h")
