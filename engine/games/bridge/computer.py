"""Bridge's computer players. All bid from one table, and differ in how they play the cards."""

from collections.abc import Callable, Collection, Sequence

from engine.cards import STANDARD_DECK
from engine.chance import Chance
from engine.computer import Observation
from engine.games.bridge import pieces as p
from engine.games.bridge.auction import Contract
from engine.games.bridge.bidding import names, system
from engine.games.bridge.play.expert import best_cards
from engine.games.bridge.play.following import follow
from engine.games.bridge.play.knowledge import Knowledge, above
from engine.games.bridge.play.leading import declarers_lead, defenders_lead
from engine.mechanics.tricks import HEIGHTS, PLAYERS, SUITS, Tricks, beats, partner_of
from engine.moves import Move

TOO_BOLD_FOR_EASY = frozenset(
    (names.PREEMPT, names.MICHAELS, names.UNUSUAL, names.COMPETING, names.PENALTY, names.BLACKWOOD)
)
FEWEST_WORTH_A_CLAIM = 3


def easy(seen: Observation[p.View], chance: Chance) -> Move:
    return _move(seen, lambda known: _plain_card(known, chance), TOO_BOLD_FOR_EASY)


def smart(seen: Observation[p.View], chance: Chance) -> Move:
    return _move(seen, _sound_card)


def expert(seen: Observation[p.View], chance: Chance) -> Move:
    def solved(known: Knowledge) -> int:
        sound = _sound_card(known)
        best = best_cards(seen.view, chance) if len(seen.prompt.of(p.Play)) > 1 else [sound]
        return sound if sound in best else min(best, key=HEIGHTS.__getitem__)

    return _move(seen, solved)


def _move(
    seen: Observation[p.View], card: Callable[[Knowledge], int], without: Collection[str] = ()
) -> Move:
    view = seen.view
    if view.play is None or view.contract is None:
        return p.move_for(system.choose(view.auction.calls, view.hands[seen.seat] or (), without))
    if view.claim is not None:
        tricks = _played_out(view.contract, view.play, _all_hands(view, view.play))
        return p.Accept() if tricks >= view.claim else p.PlayOn()
    if p.HandOver() in seen.prompt.also_legal and partner_of(seen.seat) in seen.people:
        return p.HandOver()
    said = system.shown(view.auction.calls)
    _, left, partner, right = (
        said[(view.turn + n - view.auction.turn) % PLAYERS] for n in range(4)
    )
    known = Knowledge(view.contract, view.play, view.hands, partner.suits, left.suits + right.suits)
    has_claimed = any(isinstance(e, p.Claimed) for e in _this_deal(seen.events))
    if view.may_claim and not has_claimed and _has_the_rest(known):
        return p.Claim(view.play.left)
    return p.Play(card(known))


def _this_deal(events: Sequence[object]) -> Sequence[object]:
    return events[max((n for n, e in enumerate(events) if isinstance(e, p.Dealt)), default=0) :]


def _sound_card(known: Knowledge) -> int:
    if known.trick.cards:
        return follow(known)
    return declarers_lead(known) if known.declares else defenders_lead(known)


def _plain_card(known: Knowledge, chance: Chance) -> int:
    """Takes any trick that is going, and plans nothing."""
    trick, held = known.trick, [card for suit in known.mine for card in suit]
    cards = sorted(trick.playable(held), key=lambda c: (SUITS[c] is known.trumps, HEIGHTS[c]))
    if not trick.cards:
        return chance.choice(list(filter(known.is_master, cards)) or cards)
    winners = [card for card in cards if beats(card, trick.best(known.trumps), known.trumps)]
    if not winners or trick.winner(known.trumps) == known.partner:
        return cards[0]
    return next(filter(known.holds_up, winners), winners[0])


# Claims


def _has_the_rest(known: Knowledge) -> bool:
    """This hand is on lead with nothing but winners, and with trumps enough to draw the others."""
    if known.trick.cards or known.play.left < FEWEST_WORTH_A_CLAIM:
        return False
    partners, trumps = known.open[known.partner], known.trumps
    if trumps is not None and max(len(known.theirs[trumps]), len(partners[trumps])) > len(
        known.mine[trumps]
    ):
        return False
    lowest = [cards[-1] for cards in known.mine if cards]
    return all(known.is_master(card) and not above(partners[SUITS[card]], card) for card in lowest)


def _all_hands(view: p.View, play: Tricks) -> list[list[int]]:
    """After a claim a defender sees three hands, and so knows the fourth."""
    seen = {*play.played, *(card for hand in view.hands for card in hand or ())}
    rest = [card for card in STANDARD_DECK if card not in seen]
    return [rest if hand is None else list(hand) for hand in view.hands]


def _played_out(contract: Contract, play: Tricks, hands: list[list[int]]) -> int:
    """The tricks that declarer would still take, if `smart` played all four hands face up."""
    side = contract.declarer, partner_of(contract.declarer)
    before = play.won_by(*side)
    while play.left:
        known = Knowledge(contract, play, hands)
        if known.declares and _has_the_rest(known):
            return play.won_by(*side) - before + play.left
        card = _sound_card(known)
        hands[play.turn].remove(card)
        play = play.after(card)
    return play.won_by(*side) - before
