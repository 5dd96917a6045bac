from engine.cards import STANDARD_DECK
from engine.games.poker.pieces import Dealt, Mucked, Showed, Stage, Turned


def conserved(state):
    hand = state.hand
    cards = [*hand.board, *hand.undealt, *(card for p in hand.players for card in p.cards)]
    assert len(set(cards)) == len(cards) == 5 + 2 * len(hand.players)
    assert sum(state.stacks) == sum(state.bought)
    pot = hand.pot if state.stage in (Stage.BETTING, Stage.RUNNING_OUT) else 0
    assert pot + sum(p.stack for p in hand.players) == sum(
        state.stacks[p.seat] for p in hand.players
    )
    assert all(p.stack >= 0 and p.paid >= p.bet >= 0 for p in hand.players)


def reshuffle(state, viewer, chance):
    hand = state.hand
    hidden = [player for player in hand.players if player.seat != viewer and not player.shown]
    known = {*hand.board, *(card for p in hand.players if p not in hidden for card in p.cards)}
    deck = chance.shuffled(set(STANDARD_DECK) - known)
    for player in hidden:
        player.cards = deck.pop(), deck.pop()
    hand.undealt = deck[: len(hand.undealt)]
    state.orders = [order for order in state.orders if order.seat == viewer]


def reveals(event, viewer):
    if isinstance(event, Dealt):
        return event.seat == viewer
    return isinstance(event, Turned | Showed | Mucked)
