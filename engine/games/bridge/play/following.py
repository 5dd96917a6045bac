"""Playing to a trick that someone else has led."""

from engine.cards import Suit
from engine.games.bridge.play.knowledge import JACK, TEN, Holding, Knowledge, above
from engine.mechanics.tricks import HEIGHTS, SUITS, beats


def follow(known: Knowledge) -> int:
    trick = known.trick
    suit, best = SUITS[trick.cards[0]], trick.best(known.trumps)
    is_ours = trick.winner(known.trumps) == known.partner
    if not (cards := known.mine[suit]):
        return _ruff_or_discard(known, suit, best, is_ours)
    winners = [card for card in cards if beats(card, best, known.trumps)]
    if len(cards) == 1 or not winners:
        return cards[-1]
    if is_ours and known.holds_up(best):
        return winners[-1] if _should_overtake(known, cards, best) else cards[-1]
    if len(trick.cards) == 1:
        return _second_hand(known, cards, winners)
    return _third_hand(known, cards, winners, is_ours) if len(trick.cards) == 2 else winners[-1]


def _should_overtake(known: Knowledge, cards: Holding, best: int) -> bool:
    """Partner has led their last card of a suit that this hand can run."""
    if not known.declares or known.open[known.partner][SUITS[best]]:
        return False
    winners = cards[: above(cards, best)]
    return known.is_master(winners[-1]) and len(winners) >= max(2, len(known.theirs[SUITS[best]]))


def _second_hand(known: Knowledge, cards: Holding, winners: Holding) -> int:
    """Second hand plays low, but covers an honour, and takes a trick that may not come again."""
    led = known.trick.cards[0]
    suit, sure = SUITS[led], [card for card in winners if known.holds_up(card)]
    if known.declares:
        partners = known.open[known.partner][suit]
        helps = bool(partners) and beats(partners[0], led, None) and HEIGHTS[partners[0]] >= JACK
        if sure and not (
            helps
            and (known.is_master(partners[0]) or len(sure) == 1)
            and len(partners) <= len(cards) + 1
        ):
            return sure[-1]
        if helps and known.is_master(partners[0]):
            return cards[-1]
    elif sure:
        is_urgent = known.needed == 1 or HEIGHTS[led] >= TEN or len(sure) > 1
        may_be_ruffed = known.trumps not in (None, suit) and _is_running_short(known, suit)
        if is_urgent or may_be_ruffed or not known.is_master(sure[-1]):
            return sure[-1]
    if HEIGHTS[led] >= TEN and (known.declares or suit is not known.trumps or len(cards) <= 3):
        return winners[-1]
    split = known.lowest_equal(winners[0], winners)
    return split if split != winners[0] and HEIGHTS[split] >= JACK else cards[-1]


def _is_running_short(known: Knowledge, suit: Suit) -> bool:
    return (
        min(len(known.may_hold(known.right, suit)), len(known.may_hold(known.left, suit)) - 1) < 1
    )


def _third_hand(known: Knowledge, cards: Holding, winners: Holding, is_ours: bool) -> int:
    """Third hand plays high, unless partner's card will do as well, or there is a finesse."""
    led, second = known.trick.cards
    suit = SUITS[led]
    behind = known.may_hold(known.left, suit)
    sure = [card for card in winners if known.holds_up(card)]
    if known.can_ruff(known.left, suit):
        return cards[-1] if is_ours else winners[-1]
    if is_ours and (HEIGHTS[led] >= TEN or above(behind, led) == above(behind, winners[0])):
        return sure[-1] if sure and SUITS[second] is not suit and known.declares else cards[-1]
    if sure and known.declares and SUITS[second] is suit and known.needed != 1:
        tries = [card for card in winners if card not in sure]
        if tries and _is_worth_a_finesse(known, tries[0], len(sure)):
            finesse = known.lowest_equal(tries[0], tries)
            return (
                cards[-1] if is_ours and above(behind, led) == above(behind, finesse) else finesse
            )
    if sure:
        return sure[-1]
    return [card for card in winners if above(behind, card) == above(behind, winners[0])][-1]


def _is_worth_a_finesse(known: Knowledge, card: int, masters: int) -> bool:
    suit = SUITS[card]
    theirs, partners = known.theirs[suit], known.open[known.partner][suit]
    masters += sum(map(known.is_master, partners))
    if above(theirs, card) == 1:
        # The missing card drops if there are masters enough for the longer half of the suit.
        return masters < (len(theirs) + 2) // 2
    is_double = above(theirs, card) == 2 and known.lowest_equal(card, known.mine[suit]) != card
    return is_double and HEIGHTS[card] >= JACK and len(theirs) >= 4


def _ruff_or_discard(known: Knowledge, suit: Suit, best: int, is_ours: bool) -> int:
    trumps = [] if known.trumps is None else known.mine[known.trumps]
    ruffs = [card for card in trumps if beats(card, best, known.trumps)]
    partner_wins = is_ours and known.holds_up(best)
    if known.declares and len(known.trick.cards) == 1:
        partners = known.open[known.partner][suit]
        partner_wins = any(beats(c, best, None) and known.holds_up(c) for c in partners)
    if ruffs and not partner_wins:
        return ([card for card in ruffs if known.holds_up(card)] or ruffs)[-1]
    return min((cards[-1] for cards in known.mine if cards), key=lambda card: _worth(known, card))


def _worth(known: Knowledge, card: int) -> float:
    """What is given up by throwing a suit's lowest card."""
    suit = SUITS[card]
    cards, theirs = known.mine[suit], known.theirs[suit]
    if suit is known.trumps:
        return 100
    if known.is_master(card) or known.top_tricks(suit) >= len(cards) > 2:
        return 30 - len(cards)
    guards = 0 < above(theirs, cards[0]) == len(cards) - 1 <= 3 or (
        len(cards) == 2 and above(theirs, cards[0]) == 0 and above(theirs, card) == 1
    )
    if known.declares and known.trumps is not None:
        partners = known.open[known.partner][suit]
        makes_a_ruff = len(cards) < len(partners)
        return (
            8 * guards
            + len(cards)
            - 3 * makes_a_ruff
            - (not known.top_tricks(suit))
            + HEIGHTS[card] / 10
        )
    length = 4 * (len(cards) == 4) + known.top_tricks(suit) * (len(cards) > 3)
    return 10 * guards + length + HEIGHTS[card] / 5 - len(cards) / 10
