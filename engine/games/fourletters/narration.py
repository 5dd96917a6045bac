"""Four Letters' events in words: as they happen, and in the recap."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.fourletters import pieces as p
from engine.games.fourletters.dictionary import shipped
from engine.games.fourletters.pieces import STRIKES_TO_GO_OUT
from engine.highwire.deck import DECK
from engine.points import points_result
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import listed
from engine.words import N_, _

STARTING_GUNS = (
    N_("Five cards each. Spell!"),
    N_("The cards are all taken."),
    N_("Ten letters, four to use. Go!"),
)
REVEALS = (
    N_("**Round {number}.** Pencils down."),
    N_("**Round {number}.** The words are in."),
    N_("**Round {number}.** Out comes the dictionary."),
    N_("**Round {number}.** Let's hear them."),
)
YOU_ARE_OUT = N_("Three strikes: you are out, but your points still count.")


class FourLettersNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Took(seat, card, late=True):
                late = N_("{name} runs out of time, and is given {card}.")
                return _(late, name=who.name(seat), card=named(card))
            case p.Took(seat, card):
                return _("{name} takes {card}.", name=who.name(seat), card=named(card))
            case p.SpellingBegan(number):
                return _(who.vary(STARTING_GUNS, number))
            case p.RoundEnded(number, verdicts):
                lines = (line for v in verdicts for line in (_verdict(v, who), _hint(v)) if line)
                return "\n".join([_(who.vary(REVEALS, number), number=number), *lines])
        return None

    def tell_player(self, event: Event, who: Names) -> str | None:
        verdicts = event.verdicts if isinstance(event, p.RoundEnded) else ()
        out = any(v.seat == who.viewer and v.strikes == STRIKES_TO_GO_OUT for v in verdicts)
        return _(YOU_ARE_OUT) if out else None

    def secret(self, scene: Scene[p.View]) -> str:
        return quoted(scene.view.entry) if scene.view.entry else ""

    def result(self, scene: Scene[p.View]) -> str:
        return points_result(scene)

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        """The leaders' last words. The whole round has just been announced."""
        scores = scene.view.scores
        last = {verdict.seat: verdict for verdict in _verdicts(scene)}
        return [_verdict(v, scene) for seat, v in last.items() if scores[seat] == max(scores)]

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Round {number}", number=event.number) if isinstance(event, p.RoundBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.TurnedUp(dealer, cards):
                offer = listed(map(named, cards))
                return "-# " + _("{name} turns up {cards}.", name=who.name(dealer), cards=offer)
            case p.SpellingBegan():
                return None
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        verdicts = _verdicts(scene)
        scored = [v for v in verdicts if v.points]
        flawless = (v.seat for v in scored if not v.best or v.points >= v.best.points)
        rare = (v.seat for v in scored if v.entry not in scene.view.dictionary.everyday)
        invented = (v.seat for v in verdicts if v.entry and not v.points)
        unbeaten = _("rounds with no better everyday word: {count}")
        return [
            *_word_of_the_game(scored),
            *most(_("Nothing wasted"), flawless, unbeaten, least=2),
            *most(_("Walking dictionary"), rare, _("rare words: {count}")),
            *most(_("Inventor"), invented, _("words unknown to the dictionary: {count}")),
        ]


def named(card: int) -> str:
    """Its letters and what it scores: "TA (5)"."""
    return f"{DECK[card].letters} ({DECK[card].pips})"


def quoted(text: str) -> str:
    return _("something unprintable") if text in shipped("slurs") else f"**{text.upper()}**"


def _verdicts(scene: Scene[p.View]) -> list[p.Verdict]:
    return [v for event in scene.events if isinstance(event, p.RoundEnded) for v in event.verdicts]


def _verdict(verdict: p.Verdict, who: Names) -> str:
    name, entry, points = who.name(verdict.seat), verdict.entry, verdict.points
    if entry and points:
        return "✅ " + _(
            "{name}: {word}, for {points}.", name=name, word=quoted(entry), points=points
        )
    if entry:
        fault = _(
            "{name} tried {word}, which is not in the dictionary.", name=name, word=quoted(entry)
        )
    elif entry is None:
        fault = _("{name} ran out of time.", name=name)
    else:
        fault = _("{name} passed.", name=name)
    out = verdict.strikes == STRIKES_TO_GO_OUT
    strike = N_("Strike {number}, and out.") if out else N_("Strike {number}.")
    return f"❌ {fault} {_(strike, number=verdict.strikes)}"


def _hint(verdict: p.Verdict) -> str:
    best = verdict.best
    if best and best.points > verdict.points:
        return "-# " + _(
            "{word} would have scored {points}.", word=best.text.upper(), points=best.points
        )
    return "" if verdict.points else "-# " + _("The hand held no everyday word.")


def _word_of_the_game(scored: Sequence[p.Verdict]) -> list[Honour]:
    top = max(scored, key=lambda verdict: verdict.points, default=None)
    if top is None or top.entry is None:
        return []
    reason = _("{word}, for {points}", word=top.entry.upper(), points=top.points)
    return [Honour(_("Word of the game"), (top.seat,), reason)]
