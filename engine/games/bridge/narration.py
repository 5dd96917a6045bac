"""Bridge's events in words: as the table hears them, and as the recap tells them."""

from importlib.util import find_spec

from engine.events import Event
from engine.games.bridge import pieces as p
from engine.games.bridge.auction import DOUBLE, PASS, REDOUBLE, Auction
from engine.games.bridge.words import (
    call_name,
    compass,
    contract_name,
    explanation,
    short_side,
    side_name,
)
from engine.mechanics.tricks import partner_of, side_of
from engine.scene import Chapter, Honour, Names, Narrator, Scene, most
from engine.text import labelled
from engine.trick_screens import by_suit, in_a_row
from engine.words import N_, _, ngettext

HAS_SOLVER = find_spec("endplay") is not None
"""Whether the `bridge` extra is installed."""
CALLS = {
    PASS: N_("{name} passes."),
    DOUBLE: N_("{name} doubles."),
    REDOUBLE: N_("{name} redoubles."),
}


class BridgeNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Called(auction):
                return _called(
                    auction, who, explained=auction.caller(len(auction.calls) - 1) in who.computers
                )
            case p.Declared(contract):
                name, bid = who.name(contract.declarer), contract_name(contract)
                return _("{name} declares **{contract}**.", name=name, contract=bid)
            case p.HandedOver(declarer):
                name, partner = who.name(declarer), who.name(partner_of(declarer))
                return _("{name} lets {partner} play the hand.", name=name, partner=partner)
            case p.Claimed(seat, tricks, left):
                return ngettext(
                    "{name} claims {count} trick of the last {left}.",
                    "{name} claims {count} tricks of the last {left}.",
                    tricks,
                    name=who.name(seat),
                    left=left,
                )
            case p.ClaimRefused(seat):
                return _("{name} asks to play on.", name=who.name(seat))
            case p.ClaimAccepted():
                return _("The claim is accepted.")
            case p.Scored():
                return _scored(event, who)
            case p.RubberStopped():
                return _("The rubber is left unfinished.")
        return super().narrate(event, who)

    def tell_player(self, event: Event, who: Names) -> str | None:
        if isinstance(event, p.HandedOver) and who.viewer == partner_of(event.declarer):
            return _("Your partner won the contract, and you play both hands.")
        return None

    def secret(self, scene: Scene[p.View]) -> str:
        return by_suit(scene.view.hands[scene.seat] or ())

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        high, low = sorted(scene.view.sheet.totals, reverse=True)
        if high == low:
            return "🤝 " + _("A tie, at {score} each.", score=high)
        names = scene.names(scene.outcome.winners)
        return "🏆 " + _("{names} win, by {high} to {low}.", names=names, high=high, low=low)

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        last = next(event for event in reversed(scene.events) if isinstance(event, p.Scored))
        stopped = [e for e in scene.events[-1:] if isinstance(e, p.RubberStopped)]
        return [self.narrate(event, scene) or "" for event in (last, *stopped)]

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Deal {number}", number=event.number) if isinstance(event, p.Dealt) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Holds(seat, cards):
                return labelled(f"{compass(seat)} {who.name(seat)}", by_suit(cards))
            case p.Called(auction):
                return _called(auction, who, explained=True)
            case p.TrickWon(seat, leader, cards):
                return "-# " + _(
                    "{leader} leads: {cards} to {name}",
                    leader=compass(leader),
                    cards=in_a_row(cards),
                    name=who.name(seat),
                )
            case p.Scored(board) if who.viewer is not None:
                hands = (f"-# {compass(seat)} {by_suit(h)}" for seat, h in enumerate(board.hands))
                return "\n".join([_scored(event, who), *hands])
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        made, beaten = [], []
        for board in boards(scene):
            if contract := board.auction.contract():
                defenders = 1 - side_of(contract.declarer)
                made += [contract.declarer] * (board.tricks >= contract.target)
                beaten += [defenders, partner_of(defenders)] * (board.tricks < contract.target)
        return [
            *most(_("Safe hands"), made, _("contracts made: {count}")),
            *most(_("Stout defence"), beaten, _("contracts beaten: {count}")),
        ]

    def analysis(self, scene: Scene[p.View]) -> list[Chapter]:
        if not (HAS_SOLVER and boards(scene)):
            return []
        about = "-# " + _("The result if both sides saw every card, at duplicate scoring.")
        return [Chapter(_("Par"), [about, *map(_par, boards(scene))])]


def boards(scene: Scene[p.View]) -> list[p.Board]:
    return [event.board for event in scene.events if isinstance(event, p.Scored)]


def _called(auction: Auction, who: Names, *, explained: bool) -> str:
    call, name = auction.calls[-1], who.name(auction.caller(len(auction.calls) - 1))
    line = _(CALLS.get(call, N_("{name} bids **{bid}**.")), name=name, bid=call_name(call))
    meaning = explanation(auction.calls) if explained and call != PASS else ""
    return f"{line}\n-# {meaning}" if meaning else line


def _scored(event: p.Scored, who: Names) -> str:
    board, contract = event.board, event.board.auction.contract()
    if contract is None:
        return _("All four pass, and the cards are thrown in.")
    words = {"name": who.name(contract.declarer), "contract": contract_name(contract)}
    over = board.tricks - contract.target
    if over < 0:
        lines = ["❌ " + _("{name} goes down {number} in **{contract}**.", number=-over, **words)]
    elif over:
        lines = [
            "✅ "
            + ngettext(
                "{name} makes **{contract}**, with {count} overtrick.",
                "{name} makes **{contract}**, with {count} overtricks.",
                over,
                **words,
            )
        ]
    else:
        lines = ["✅ " + _("{name} makes **{contract}**.", **words)]
    before, after = event.before, event.after
    for side in (0, 1):
        if points := after.totals[side] - before.totals[side]:
            if after.games[side] == before.games[side]:
                gain = N_("{side} score {points}.")
            elif after.rubber_is_won:
                gain = N_("{side} score {points}, with the rubber.")
            else:
                gain = N_("{side} score {points}, and win a game.")
            lines.append(_(gain, side=side_name(side), points=points))
    return "\n".join(lines)


def _par(board: p.Board) -> str:
    from engine.games.bridge.play.solver import par_for

    score, contract = par_for(board)
    if contract is None:
        return _("**Deal {number}:** nobody can make anything.", number=board.number)
    return _(
        "**Deal {number}:** {contract} by {seat}, for {par}. At the table: {score}.",
        number=board.number,
        contract=contract_name(contract),
        seat=compass(contract.declarer),
        par=_gain(score),
        score=_gain(board.score),
    )


def _gain(north_south: int) -> str:
    return f"{short_side(int(north_south < 0))} {abs(north_south)}"
