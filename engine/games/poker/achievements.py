"""What is worth telling of a game of Poker."""

from engine.achievements import Finished, achievement
from engine.games.poker import pieces as p
from engine.games.poker.ranking import Kind, kind_of
from engine.games.poker.rules import Poker
from engine.mechanics.tricks import HEIGHTS
from engine.moves import Seat
from engine.words import N_

# Folded and mucked cards stay secret, so these go only by what the whole table saw.


def _showdowns_won(game: Finished[Poker], seat: Seat) -> list[tuple[Finished[Poker], Kind]]:
    """Each hand whose main pot the player took, unshared, with the kind of hand that took it."""
    return [
        (hand, kind_of(won.five))
        for hand in game.split(p.HandBegan)
        for won in hand.every(p.Won, seat=seat, shared=False, side_pot=False)
        if won.five
    ]


def _shown(hand: Finished[Poker]) -> dict[Seat, list[int]]:
    return {each.seat: sorted(HEIGHTS[c] for c in each.cards) for each in hand.every(p.Showed)}


@achievement(N_("A monster hand"), N_("Win a showdown with four of a kind or better."))
def four_of_a_kind(game: Finished[Poker], seat: Seat) -> bool:
    return any(kind <= Kind.FOUR_OF_A_KIND for _hand, kind in _showdowns_won(game, seat))


@achievement(
    N_("The worst hand in poker"), N_("Win a showdown after being dealt a seven and a two.")
)
def seven_two(game: Finished[Poker], seat: Seat) -> bool:
    return any(_shown(hand).get(seat) == [2, 7] for hand, _kind in _showdowns_won(game, seat))


@achievement(
    N_("Aces cracked"), N_("Win a showdown against a pair of aces that is turned face up.")
)
def aces_cracked(game: Finished[Poker], seat: Seat) -> bool:
    return any(
        cards == [14, 14] and other != seat
        for hand, _kind in _showdowns_won(game, seat)
        for other, cards in _shown(hand).items()
    )


@achievement(
    N_("I knew it"), N_("Call a bet on the river, and win the hand with only a high card.")
)
def hero_call(game: Finished[Poker], seat: Seat) -> bool:
    return any(
        kind is Kind.HIGH_CARD and hand.has(p.Acted, seat=seat, deed=p.Deed.CALL, street=p.RIVER)
        for hand, kind in _showdowns_won(game, seat)
    )


@achievement(
    N_("Read it and weep"),
    N_("Make everyone fold on the river, and then show that you had only a high card."),
)
def shown_bluff(game: Finished[Poker], seat: Seat) -> bool:
    return any(
        kind_of([*showed.cards, *showed.board]) is Kind.HIGH_CARD
        for hand in game.split(p.HandBegan)
        if hand.has(p.Won, seat=seat, five=()) and hand.has(p.Returned, seat=seat)
        for showed in hand.every(p.Showed, seat=seat)
        if len(showed.board) == p.RIVER
    )


@achievement(N_("Clear the table"), N_("Knock two players out of a tournament in one hand."))
def double_knockout(game: Finished[Poker], seat: Seat) -> bool:
    return not game.state.options.is_cash and any(
        hand.count(p.WentOut) >= 2 and all(won.seat == seat for won in hand.every(p.Won))
        for hand in game.split(p.HandBegan)
    )


@achievement(
    # Translators: a poker saying: that is all you need to win.
    N_("A chip and a chair"),
    N_("Win a tournament after falling to a tenth of your starting chips."),
)
def chip_and_a_chair(game: Finished[Poker], seat: Seat) -> bool:
    options, hands = game.state.options, game.every(p.HandBegan)
    stacks = [hand.stacks[hand.seats.index(seat)] for hand in hands if seat in hand.seats]
    return game.won(seat) and not options.is_cash and 10 * min(stacks) <= options.stack
