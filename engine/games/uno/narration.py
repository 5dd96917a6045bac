"""Uno's events in words: as they happen, and in the recap."""

from engine.events import Event
from engine.games.uno import pieces as p
from engine.games.uno.deck import DRAW_FOUR, DRAW_TWO, WILDS, rank_of
from engine.games.uno.faces import in_a_row, marked, marked_colour, spelt_out
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.words import N_, _, ngettext

CATCHES = (
    N_("{by} catches {name} keeping quiet on one card!"),
    N_("One card and not a word from {name}. {by} pounces!"),
    N_("{name} forgot to say Uno, and {by} noticed."),
)


class UnoNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Skipped(seat) | p.Drew(seat) if seat == who.viewer:
                return None  # Their hand says so, until they next move.
            case p.Saw():
                return self.tell_player(event, who)
        return _play(event, who) or _drama(event, who) or super().narrate(event, who)

    def tell_player(self, event: Event, who: Names) -> str | None:
        """Skips and Draw cards are too common for a message each."""
        match event:
            case p.Saw(seat, holder, cards) if seat == who.viewer:
                return "🔒 " + _(
                    "Beside the Wild Draw 4, {name} held: {cards}.",
                    name=who.name(holder),
                    cards=spelt_out(cards),
                )
            case p.Caught(seat, by) if seat == who.viewer:
                return "🚨 " + _("{name} caught you before you called Uno.", name=who.name(by))
        return None

    def secret(self, scene: Scene[p.View]) -> str:
        return in_a_row(scene.view.hand)

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        view, winner = scene.view, scene.outcome.winners[0]
        if view.options.teams == "pairs":
            return "🏆 " + _("{names} win together!", names=scene.names(scene.outcome.winners))
        if not view.options.points:
            return "🏆 " + _("{name} has no cards left, and wins!", name=scene.name(winner))
        return "🏆 " + ngettext(
            "{name} wins, with {count} point!",
            "{name} wins, with {count} points!",
            view.scores[winner],
            name=scene.name(winner),
        )

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        laid = next(event for event in reversed(scene.events) if isinstance(event, p.Laid))
        return [_("{name} goes out on {card}.", name=scene.name(laid.seat), card=marked(laid.card))]

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Round {number}", number=event.number) if isinstance(event, p.RoundBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Dealt(seat, cards):
                return _("{name} is dealt: {cards}.", name=who.name(seat), cards=spelt_out(cards))
            case p.Got(cards=cards):
                return f"-# {spelt_out(cards)}" if cards else None
            case p.ChangedHand(seat, got=cards):
                return "-# " + _(
                    "{name} gets: {cards}.", name=who.name(seat), cards=spelt_out(cards)
                )
            case p.Bluffed(seat, matches):
                return "🎭 " + _(
                    "A bluff: {name} was holding {cards}.",
                    name=who.name(seat),
                    cards=spelt_out(matches),
                )
            case p.Saw(seat, holder, cards):
                return "-# " + _(
                    "{name} sees what {holder} held: {cards}.",
                    name=who.name(seat),
                    holder=who.name(holder),
                    cards=spelt_out(cards),
                )
            case p.WentOut(hands=hands):
                held = (
                    "-# " + _("{name} held: {cards}.", name=who.name(seat), cards=spelt_out(hand))
                    for seat, hand in enumerate(hands)
                    if hand
                )
                return "\n".join([self.narrate(event, who) or "", *held])
        return _play(event, who) or self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        unpunished, callers, catchers, caught, drawn, cruel = [], [], [], [], [], []
        for event in scene.events:
            match event:
                case p.Bluffed(seat):
                    unpunished.append(seat)
                case p.Challenged(seat, bluff=True):
                    unpunished.pop()
                    callers.append(seat)
                case p.Caught(seat, by):
                    caught.append(seat)
                    catchers.append(by)
                case p.Drew(seat, count):
                    drawn += [seat] * count
                case p.Laid(seat, card) if rank_of(card) in (DRAW_TWO, DRAW_FOUR):
                    cruel.append(seat)
        return [
            *most(_("Straight face"), unpunished, _("Draw 4 bluffs that nobody called: {count}")),
            *most(_("Lie detector"), callers, _("bluffs caught: {count}")),
            *most(_("Hawk eye"), catchers, _("silent players caught: {count}")),
            *most(_("Lost for words"), caught, _("times caught silent: {count}"), least=2),
            *most(_("No friends left"), cruel, _("Draw cards played: {count}"), least=3),
            *most(_("Collector"), drawn, _("cards drawn: {count}"), least=8),
        ]


def _play(event: Event, who: Names) -> str | None:
    match event:
        case p.RoundBegan(card=card):
            return _("The first card is {card}.", card=marked(card))
        case p.Laid(seat, card, colour) if card in WILDS:
            return _(
                "{name} plays {card}, and names {colour}.",
                name=who.name(seat),
                card=marked(card),
                colour=marked_colour(colour),
            )
        case p.Laid(seat, card):
            return _("{name} plays {card}.", name=who.name(seat), card=marked(card))
        case p.Drew():
            return _drew(event, who)
        case p.Kept(seat):
            return _("{name} keeps the card.", name=who.name(seat))
        case p.Skipped(seat):
            return _("{name} misses a turn.", name=who.name(seat))
        case p.Reversed():
            return _("Play turns the other way.")
        case p.JumpedIn(seat):
            return "⚡ " + _("{name} jumps in!", name=who.name(seat))
        case p.Traded(seat, target):
            return "🔄 " + _(
                "{name} trades hands with {other}.", name=who.name(seat), other=who.name(target)
            )
        case p.PassedHands():
            return "🔄 " + _("Everyone passes their hand on.")
        case p.Reshuffled():
            return _("The discards become the deck.")
    return None


def _drama(event: Event, who: Names) -> str | None:
    match event:
        case p.Challenged(seat, accused, bluff):
            verdict = (
                N_("{name} challenges {accused}. It was a bluff!")
                if bluff
                else N_("{name} challenges {accused}, who was honest.")
            )
            return "⚔️ " + _(verdict, name=who.name(seat), accused=who.name(accused))
        case p.Called(seat):
            return "📣 " + _("{name} calls Uno!", name=who.name(seat))
        case p.Caught(seat, by):
            return "🚨 " + _(who.vary(CATCHES, seat + by), name=who.name(seat), by=who.name(by))
        case p.WentOut(seat):
            return _("{name} has no cards left.", name=who.name(seat))
        case p.Scored(number, seat, points, total):
            return ngettext(
                "{name} wins round {number} and {count} point, for a total of {total}.",
                "{name} wins round {number} and {count} points, for a total of {total}.",
                points,
                name=who.name(seat),
                number=number,
                total=total,
            )
    return None


def _drew(drew: p.Drew, who: Names) -> str:
    name, count = who.name(drew.seat), drew.count
    if not count:
        return _("There is nothing left for {name} to draw.", name=name)
    if drew.cause is p.Cause.PENALTY:
        return ngettext(
            "{name} draws {count} and misses a turn.",
            "{name} draws {count} and misses a turn.",
            count,
            name=name,
        )
    return ngettext("{name} draws {count} card.", "{name} draws {count} cards.", count, name=name)
