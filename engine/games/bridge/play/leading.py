"""Choosing a lead, as declarer or in defence."""

from engine.cards import Suit
from engine.games.bridge.play.knowledge import ACE, JACK, KING, TEN, Holding, Knowledge, above
from engine.mechanics.tricks import HEIGHTS, SUITS, partner_of


def declarers_lead(known: Knowledge) -> int:
    """Ruff losers in the short hand, draw trumps, set up what is needed, and then cash."""
    trumps, suits = known.trumps, [suit for suit in Suit if known.mine[suit]]
    sides = [suit for suit in suits if suit is not trumps]
    if trumps is not None:
        partners = known.open[known.partner][trumps]
        ruffs = [
            suit
            for suit in sides
            if known.can_ruff(known.partner, suit) and not known.is_master(known.mine[suit][-1])
        ]
        if ruffs and len(partners) <= len(known.mine[trumps]):
            return known.mine[ruffs[0]][-1]
        if trumps in suits and _should_draw_trumps(known, trumps):
            return _lead_in(known, trumps)
        if ruffs and not any(known.top_tricks(suit) for suit in sides):
            return known.mine[ruffs[0]][-1]
    enough = sum(map(known.top_tricks, Suit)) >= min(known.play.left, max(known.needed, 1))
    return _lead_in(known, max(sides or suits, key=lambda suit: _promise(known, suit, enough)))


def _should_draw_trumps(known: Knowledge, trumps: Suit) -> bool:
    theirs, ours = known.theirs[trumps], (known.mine[trumps], known.open[known.partner][trumps])
    has_master = any(cards and known.is_master(cards[0]) for cards in ours)
    if len(theirs) == 1:
        return has_master
    return bool(theirs) and max(map(len, ours)) > len(theirs) / 2 - has_master / 2


def _promise(known: Knowledge, suit: Suit, enough: bool) -> float:
    """How much there is to gain by playing on a suit now."""
    mine, partners, theirs = known.mine[suit], known.open[known.partner][suit], known.theirs[suit]
    top, longer = known.top_tricks(suit), max(len(mine), len(partners))
    if known.they_can_ruff(suit):
        return -5 + known.can_ruff(known.partner, suit)
    ours = sorted(mine + partners, key=lambda card: -HEIGHTS[card])[:longer]
    honours = sum(
        above(theirs, card) <= place + 1
        for place, card in enumerate(ours)
        if above(theirs, card) <= 2
    )
    long_cards = max(0, longer - max(honours, len(theirs) // 2 + 1))
    extra = max(0, honours + long_cards - top)
    if known.trumps is not None and known.open[known.partner][known.trumps]:
        extra += len(partners) < min(3, len(mine))
    if (enough and known.trumps is None) or top == known.play.left:
        return 2 * bool(top) + 2 * (top == longer) + extra / 10
    return (
        extra
        + (len(mine) + len(partners)) / 10
        + bool(top) / 2
        + (top == longer > 3)
        - _is_wrong_hand(known, suit)
    )


def _is_wrong_hand(known: Knowledge, suit: Suit) -> bool:
    """This hand has an honour that should be led towards, and not away from."""
    mine, partners, theirs = known.mine[suit], known.open[known.partner][suit], known.theirs[suit]
    others = [card for card in mine if not known.is_master(card)]
    if not partners or not others or above(theirs, others[0]) != 1:
        return False
    if known.top_tricks(suit) >= max(len(mine), len(partners)) or known.is_master(partners[0]):
        return False
    return known.is_master(mine[0]) or known.lowest_equal(others[0], others) == others[0]


def _lead_in(known: Knowledge, suit: Suit) -> int:
    mine, partners, theirs = known.mine[suit], known.open[known.partner][suit], known.theirs[suit]
    if _is_wrong_hand(known, suit) and (entry := _entry_to_partner(known, suit)) is not None:
        return entry
    partner_wins = bool(partners) and known.is_master(partners[0])
    if known.is_master(mine[0]):
        # High cards from the short hand first, and low towards a finesse.
        finesses = (
            len(partners) > 1
            and partner_wins
            and len(mine) > 1
            and len(theirs) > 3
            and above(theirs, partners[1]) == 1
            and not known.is_master(mine[1])
        )
        is_long_hand = partner_wins and len(partners) < len(mine)
        towards_honour = (
            len(partners) > 1
            and len(mine) > 1
            and not partner_wins
            and above(theirs, partners[0]) == 1
            and not known.is_master(mine[1])
            and len(theirs) > 2
        )
        return (
            mine[-1]
            if is_long_hand or towards_honour or (finesses and len(theirs) > 5)
            else mine[0]
        )
    equals = [card for card in mine + partners if above(theirs, card) == above(theirs, mine[0])]
    if len(equals) > 1 and above(theirs, mine[0]) <= 2 and HEIGHTS[mine[0]] >= TEN:
        is_solid = known.top_tricks(suit) >= max(len(mine), len(partners))
        if not is_solid and (len(partners) > 1 or not partner_wins):
            return mine[0]
    return mine[-1]


def _entry_to_partner(known: Knowledge, but: Suit) -> int | None:
    for suit in Suit:
        mine, partners = known.mine[suit], known.open[known.partner][suit]
        if suit is but or not (mine and partners) or known.they_can_ruff(suit):
            continue
        if (
            known.is_master(partners[0])
            and above(partners, mine[-1])
            and not _is_wrong_hand(known, suit)
        ):
            return mine[-1]
    return None


def defenders_lead(known: Knowledge) -> int:
    suit = max((suit for suit in Suit if known.mine[suit]), key=lambda suit: _appeal(known, suit))
    cards = known.mine[suit]
    if known.can_ruff(known.partner, suit) and not known.is_master(cards[0]):
        return cards[-1]
    return _card_to_lead(known, cards)


def _is_sequence(cards: Holding) -> bool:
    return len(cards) > 1 and HEIGHTS[cards[0]] == HEIGHTS[cards[1]] + 1 >= JACK


def _card_to_lead(known: Knowledge, cards: Holding) -> int:
    """Top of a sequence or a doubleton, and otherwise fourth best."""
    suit, heights = SUITS[cards[0]], [HEIGHTS[card] for card in cards]
    is_opening = not known.play.finished
    is_worth_cashing = not is_opening and (known.top_tricks(suit) > 1 or known.needed == 1)
    if known.is_master(cards[0]) and (known.trumps is not None or is_worth_cashing):
        return cards[0]
    is_strong = known.trumps is not None or len(cards) < 4 or heights[2] >= heights[0] - 3
    if len(cards) <= 2 or (_is_sequence(cards) and (is_strong or not is_opening)):
        return cards[0]
    return cards[1] if _is_sequence(cards[1:]) else cards[min(3, len(cards) - 1)]


def _appeal(known: Knowledge, suit: Suit) -> float:
    cards, trumps = known.mine[suit], known.trumps
    top, dummy = HEIGHTS[cards[0]], partner_of(known.contract.declarer)
    first_leads = {t.leader: t.led for t in reversed(known.play.finished)}
    appeal = (
        3.0 * _is_sequence(cards)
        + 3 * (suit in known.partners_suits)
        - 2 * (suit in known.their_suits)
    )
    appeal += 3 * (first_leads.get(known.partner) is suit) + (first_leads.get(known.seat) is suit)
    cashes = 0 if known.they_can_ruff(suit) else known.top_tricks(suit)
    appeal += 10 * (cashes >= known.needed > 0)
    if dummy in known.open and (dummys := known.open[dummy][suit]):
        # Lead through dummy's strength, and up to its weakness.
        appeal += 1.5 * ((HEIGHTS[dummys[0]] < JACK) if dummy == known.right else 0)
        appeal -= 1.5 * (
            len(dummys) > 3 or (dummy == known.right and HEIGHTS[dummys[0]] > top > TEN)
        )
    if trumps is None:
        return appeal + len(cards) + 2 * cashes * (cashes == len(cards)) + (suit >= Suit.HEARTS) / 2
    if suit is trumps:
        return 0.5 - 3 * (top >= JACK and not _is_sequence(cards)) - (len(cards) == 1)
    if known.they_can_ruff(suit):
        both = known.can_ruff(known.left, suit) and known.can_ruff(known.right, suit)
        return -9 if both else -1 + 3 * known.can_ruff(known.partner, suit)
    wants_a_ruff = len(cards) == 1 and bool(known.mine[trumps]) and known.play.left > 9
    appeal += 8 * known.can_ruff(known.partner, suit) + 4 * wants_a_ruff
    if cashes and known.play.finished:
        return (
            appeal + 2 * cashes - 2 * (top == ACE and len(known.unseen[suit]) > 4 and cashes == 1)
        )
    return appeal + 1 - (0 if _is_sequence(cards) else {ACE: 3, KING: 1.5}.get(top, top > TEN))
