"""Seats, calls and contracts in words."""

from engine.cards import Suit
from engine.games.bridge.auction import (
    DOUBLE,
    PASS,
    REDOUBLE,
    Auction,
    Call,
    Contract,
    Strain,
    bid,
    level_of,
    strain_of,
)
from engine.games.bridge.bidding.system import meaning
from engine.games.bridge.bidding.table import MOST_POINTS, Force
from engine.mechanics.tricks import PARTNERSHIPS, PLAYERS
from engine.moves import Seat
from engine.screen import Columns
from engine.words import N_, NP_, _, pgettext

STRAIN_NAMES = N_("Clubs"), N_("Diamonds"), N_("Hearts"), NP_("a suit", "Spades"), N_("No trumps")


def compass(seat: Seat) -> str:
    return (
        pgettext("North", "N"),
        pgettext("East", "E"),
        pgettext("South", "S"),
        pgettext("West", "W"),
    )[seat]


def side_name(side: int) -> str:
    return _(PARTNERSHIPS[side].team)


def short_side(side: int) -> str:
    return f"{compass(side)}–{compass(side + 2)}"


def strain_mark(strain: Strain) -> str:
    return pgettext("no trumps", "NT") if strain is Strain.NOTRUMP else str(Suit(strain))


def call_name(call: Call) -> str:
    others = {PASS: pgettext("a call at bridge", "Pass"), DOUBLE: "X", REDOUBLE: _("XX")}
    return others.get(call) or f"{level_of(call)}{strain_mark(strain_of(call))}"


def contract_name(contract: Contract) -> str:
    name = call_name(bid(contract.level, contract.strain))
    doubled = _("{bid} doubled", bid=name), _("{bid} redoubled", bid=name)
    return (name, *doubled)[contract.doubled]


def auction_table(auction: Auction) -> Columns:
    """The dealer's column is the first. A question mark stands for the next call."""
    cells = [compass(auction.caller(place)) for place in range(PLAYERS)]
    cells += [*map(call_name, auction.calls), *["?"] * (not auction.is_over)]
    return Columns([cells[row : row + PLAYERS] for row in range(0, len(cells), PLAYERS)])


def explanation(calls: tuple[Call, ...]) -> str:
    """What the last call shows in the computers' system, or nothing if it shows nothing."""
    row = meaning(calls)
    if not row.name:
        return ""
    facts = [_(row.name)]
    if row.high < MOST_POINTS:
        facts.append(_("{least}–{most} points", least=min(row.low, row.high), most=row.high))
    elif row.low:
        facts.append(_("{least}+ points", least=row.low))
    if lengths := [f"{cards}+{strain_mark(suit)}" for suit, cards in row.at_least.items()]:
        facts.append(" ".join(lengths))
    facts += [_("balanced")] * row.balanced
    facts += {Force.ROUND: [_("forcing")], Force.GAME: [_("forcing to game")]}.get(row.force, [])
    return " · ".join(facts)
