"""Love Letter's events in words: as they happen, and in the recap."""

from collections.abc import Sequence

from engine.events import Event, TimedOut
from engine.games.loveletter import pieces as p
from engine.games.loveletter.pieces import Card, rank
from engine.games.loveletter.words import icon, the, with_value
from engine.moves import Seat
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import listed
from engine.words import N_, _, ngettext

DOWNFALLS = {
    Card.GUARD: N_("A Guard guessed that you held {the_card}. You are out of this round."),
    Card.BARON: N_("You held {the_card}, the lower card. The Baron puts you out of this round."),
    Card.PRINCE: N_("A Prince made you discard {the_card}. You are out of this round."),
    Card.PRINCESS: N_("You played the **Princess**, so you are out of this round."),
}


class LoveLetterNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.RoundBegan(number, starter):
                return _("{name} starts round {number}.", name=who.name(starter), number=number)
            case p.Discarded(seat, play):
                return _played(seat, play, who)
            case p.Missed():
                return _("Wrong guess.")
            case p.Tied():
                return _("The cards are equal: both stay in.")
            case p.Dropped(seat, card):
                return _("{name} discards {the_card}.", name=who.name(seat), the_card=the(card))
            case p.PutBack(seat, count):
                return ngettext(
                    "{name} puts {count} card under the deck.",
                    "{name} puts {count} cards under the deck.",
                    count,
                    name=who.name(seat),
                )
            case p.WentOut(seat, card):
                return "💀 " + _("{name} is out ({card}).", name=who.name(seat), card=card)
            case p.RoundEnded():
                return _round_result(event, who)
        return super().narrate(event, who)

    def tell_player(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Saw(seat, holder, card) if seat == who.viewer:
                return "🔒 " + _(
                    "You see that {name} holds {the_card}.",
                    name=who.name(holder),
                    the_card=the(card),
                )
            case p.Traded(seat, gave, got) if seat == who.viewer:
                return "🔒 " + _(
                    "The King trades your card. You give {the_old} and get {the_new}.",
                    the_old=the(gave),
                    the_new=the(got),
                )
            case p.WentOut(seat, card, cause) if seat == who.viewer:
                return "💀 " + _(DOWNFALLS[cause], the_card=the(card))
        return None

    def secret(self, scene: Scene[p.View]) -> str:
        return listed(map(str, scene.view.hand))

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        winners = scene.outcome.winners
        won = "🏆 " + ngettext(
            "{names} wins the Princess's heart.",
            "{names} share the Princess's heart.",
            len(winners),
            names=scene.names(winners),
        )
        ended = next(e for e in reversed(scene.events) if isinstance(e, p.RoundEnded))
        totals = listed(
            f"{scene.name(seat)} {sum(scene.view.discards[seat])}" for seat in _level(ended)
        )
        sums = "-# " + _("Discards add up to: {totals}.", totals=totals) if totals else ""
        return "\n".join(
            filter(None, [won, *_showdown(ended, scene), sums, spy_token(ended, scene)])
        )

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        """The latest card played, and what came of it."""
        told: list[Event] = []
        for event in reversed(scene.events):
            if told and isinstance(told[-1], p.Discarded) and not isinstance(event, TimedOut):
                break
            if not isinstance(event, p.RoundBegan | p.RoundEnded):
                told.append(event)
        return list(filter(None, (self.narrate(event, scene) for event in reversed(told))))

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Round {number}", number=event.number) if isinstance(event, p.RoundBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Drew(seat, card):
                return "-# " + _(
                    "{name} draws {the_card}.", name=who.name(seat), the_card=the(card)
                )
            case p.Saw(seat, holder, card):
                return "🔒 " + _(
                    "{name} sees that {holder} holds {the_card}.",
                    name=who.name(seat),
                    holder=who.name(holder),
                    the_card=the(card),
                )
            case p.Kept(seat, card, under):
                return "🔒 " + _(
                    "{name} keeps {the_card}, and gives up {the_cards}.",
                    name=who.name(seat),
                    the_card=the(card),
                    the_cards=listed(map(the, under)),
                )
            case p.Bluffed(seat, kept):
                return "🎭 " + _(
                    "A bluff: {name} has no King or Prince, but {the_card}.",
                    name=who.name(seat),
                    the_card=the(kept),
                )
            case p.Traded(seat, gave, got):
                return "🔒 " + _(
                    "{name} gives {the_old} and gets {the_new}.",
                    name=who.name(seat),
                    the_old=the(gave),
                    the_new=the(got),
                )
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        guessers, caught, player = [], [], 0
        for event in scene.events:
            match event:
                case p.Discarded(seat):
                    player = seat
                case p.WentOut(seat, cause=Card.GUARD):
                    guessers.append(player)
                    caught.append(seat)
        return [
            *most(_("Sharpest guard"), guessers, _("right guesses: {count}")),
            *most(_("Open book"), caught, _("times caught by a Guard: {count}"), least=2),
        ]


def _played(seat: Seat, play: p.Play, who: Names) -> str:
    name, card = who.name(seat), the(play.card)
    if play.card in (Card.HANDMAID, Card.COUNTESS, Card.PRINCESS, Card.SPY, Card.CHANCELLOR):
        return _("{name} plays {the_card}.", name=name, the_card=card)
    if play.target is None:
        return _("{name} plays {the_card}, but everyone is protected.", name=name, the_card=card)
    if play.target == seat:
        return _("{name} plays {the_card} on their own hand.", name=name, the_card=card)
    target = who.name(play.target)
    if play.guess is None:
        return _("{name} plays {the_card} on {target}.", name=name, the_card=card, target=target)
    return _(
        "{name} plays {the_card} on {target}, and guesses {the_guess}.",
        name=name,
        the_card=card,
        target=target,
        the_guess=the(play.guess),
    )


def round_winners(ended: p.RoundEnded, who: Names) -> str:
    return "❤️ " + ngettext(
        "{names} wins round {number}.",
        "{names} share round {number}.",
        len(ended.winners),
        names=who.names(ended.winners),
        number=ended.number,
    )


def spy_token(ended: p.RoundEnded, who: Names) -> str:
    if ended.spy is None:
        return ""
    return "❤️ " + _("{name} gains a token for the **Spy**.", name=who.name(ended.spy))


def _round_result(ended: p.RoundEnded, who: Names) -> str:
    how = _showdown(ended, who) or ["-# " + _("Everyone else is out.")]
    return "\n".join(filter(None, [round_winners(ended, who), *how, spy_token(ended, who)]))


def _showdown(ended: p.RoundEnded, who: Names) -> list[str]:
    if not ended.shown:
        return []
    lines = [_("The deck ran out, so the highest card wins.")]
    for seat, card in sorted(ended.shown, key=lambda shown: -rank(shown[1])):
        lines.append(
            f"{icon(card, ended.court)} {who.name(seat)} · {with_value(card, ended.court)}"
        )
    if len(ended.winners) > 1 and ended.court:
        lines.append(_("The best cards are equal: each takes a token."))
    elif len(ended.winners) > 1:
        lines.append(_("The best cards are equal, and so are the discards: each takes a token."))
    elif _level(ended):
        tie_break = _(
            "The best cards are equal. The discards of {name} add up to more.",
            name=who.names(ended.winners),
        )
        lines.append(tie_break)
    return lines


def _level(ended: p.RoundEnded) -> list[Seat]:
    """Those who showed the best card, if more than one did and their discards count."""
    best = max((card for seat, card in ended.shown), key=rank, default=None)
    level = [seat for seat, card in ended.shown if card is best]
    return level if len(level) > 1 and not ended.court else []
