"""The events of Spades in words: as the table hears them, and as the recap tells them."""

from engine.events import Event
from engine.games.spades import pieces as p
from engine.games.spades.pieces import LOSING_SCORE, NIL
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.trick_screens import by_suit, card_name, in_a_row
from engine.words import _, ngettext

TEAM_MARKS = ("🔵", "🟠")


def number(points: int, sign: str = "") -> str:
    return f"{points:{sign}}".replace("-", "−")


def side_name(side: p.Side, who: Names) -> str:
    return f"{TEAM_MARKS[side[0]]} {who.names(side)}" if len(side) > 1 else who.names(side)


class SpadesNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.SpadesBroken(seat):
                return "♠️ " + _("{name} breaks spades.", name=who.name(seat))
            case p.NilFailed(seat):
                return "💥 " + _("{name} takes a trick, and the nil is lost.", name=who.name(seat))
            case p.Scored(last=last):
                cards, name = in_a_row(last.trick.cards), who.name(last.seat)
                trick = _("Last trick: {cards} to {name}", cards=cards, name=name)
                title = _("**Hand {number} is over.**", number=event.number)
                return f"{title}\n-# {trick}\n{_scores(event, who)}"
        return super().narrate(event, who)

    def secret(self, scene: Scene[p.View]) -> str:
        return by_suit(scene.view.hand) if scene.view.hand else ""

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        winners, scores = scene.outcome.winners, scene.outcome.scores
        won = "🏆 " + ngettext(
            "{names} wins, with a score of {points}.",
            "{names} win, with a score of {points}.",
            len(winners),
            names=scene.names(winners),
            points=number(max(scores)),
        )
        if max(scores) >= scene.view.options.points:
            return won
        fell = _("The game ends when a side falls to {points}.", points=number(LOSING_SCORE))
        return f"{won}\n{fell}"

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        return [_scores(event, scene) for event in scene.events[-1:] if isinstance(event, p.Scored)]

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Hand {number}", number=event.number) if isinstance(event, p.Dealt) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Holds(seat, cards):
                return "-# " + _("{name} holds {cards}.", name=who.name(seat), cards=by_suit(cards))
            case p.BidMade(seat, blind=True):
                return _("{name} bids blind nil.", name=who.name(seat))
            case p.BidMade(seat, tricks) if tricks == NIL:
                return _("{name} bids nil.", name=who.name(seat))
            case p.BidMade(seat, tricks):
                return _("{name} bids {tricks}.", name=who.name(seat), tricks=tricks)
            case p.TrickWon(seat, trick):
                played = " ".join(map(card_name, trick.cards))
                return _("{cards} to {name}", cards=played, name=who.name(seat))
            case p.SpadesBroken():
                return None
            case p.Scored():
                return _scores(event, who)
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        tricks, nils, exact = [], [], []
        bids: dict[int, int] = {}
        taken: list[int] = []
        for event in scene.events:
            match event:
                case p.BidMade(seat, bid):
                    bids[seat] = bid
                case p.TrickWon(seat):
                    taken.append(seat)
                case p.Scored():
                    nils += [seat for seat in bids if bids[seat] == taken.count(seat) == NIL]
                    exact += [seat for seat in bids if bids[seat] == taken.count(seat)]
                    tricks += taken
                    taken = []
        return [
            *most(_("Heavy lifter"), tricks, _("tricks taken: {count}")),
            *most(_("Untouchable"), nils, _("nils made: {count}")),
            *most(_("On the nose"), exact, _("bids made exactly: {count}"), least=2),
        ]


def _scores(event: p.Scored, who: Names) -> str:
    lines = []
    for side, score in zip(event.sides, event.scores, strict=True):
        gain, total = number(score.gain, "+"), number(score.after.points)
        lines.append(f"{side_name(side, who)} · **{total}**")
        lines.append(f"-# **{gain}** · " + " ".join(_reasons(score, who)))
    return "\n".join([*lines, _("It is a tie, so play goes on.")] if event.tied else lines)


def _reasons(score: p.Score, who: Names) -> list[str]:
    reasons = []
    if score.won < score.bid:
        reasons.append(_("Set: bid {bid}, took {won}.", bid=score.bid, won=score.won))
    elif score.bid:
        reasons.append(_("Bid {bid}, took {won}.", bid=score.bid, won=score.won))
    for seat, points in score.nils:
        name, stake = who.name(seat), number(points, "+")
        reasons.append(
            _("{name} made nil: {points}.", name=name, points=stake)
            if points > 0
            else _("{name} missed nil: {points}.", name=name, points=stake)
        )
    if score.bags:
        reasons.append(ngettext("{count} bag.", "{count} bags.", score.bags))
    if score.penalty:
        reasons.append(_("Too many bags: {points}.", points=number(-score.penalty)))
    return reasons
