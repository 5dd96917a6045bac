"""Four Letters' events in words: as they happen, and in the recap."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.fourletters import pieces as p
from engine.games.fourletters.dictionary import shipped
from engine.games.fourletters.pieces import STRIKES_TO_GO_OUT
from engine.highwire.deck import DECK
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import counted, listed

STARTING_GUNS = (
    "Five cards each. Spell!",
    "The cards are all taken. Find your word.",
    "Ten letters, and only four to use. Go!",
)
REVEALS = ("Pencils down.", "The words are in.", "Out comes the dictionary.", "Let's hear them.")


class FourLettersNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.TurnedUp(dealer, cards):
                return f"{who.name(dealer)} turns up {len(cards)} cards."
            case p.Took(seat, card, late):
                how = "runs out of time, and is given" if late else "takes"
                return f"{who.name(seat)} {how} {DECK[card].tile}."
            case p.SpellingBegan(number):
                return who.vary(STARTING_GUNS, number)
            case p.RoundEnded(number, verdicts):
                opening = f"**Round {number}.** {who.vary(REVEALS, number)}"
                return "\n".join([opening, *(_verdict(verdict, who) for verdict in verdicts)])
        return None

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        winners, points = scene.outcome.winners, counted(max(scene.view.scores), "point")
        if not winners:
            return f"🏁 {scene.name(0)} finishes with {points}."
        verb = "has" if len(winners) == 1 else "share"
        return f"🏆 {scene.names(winners)} {verb} the last word, winning with {points}."

    def heading(self, event: Event, who: Names) -> str | None:
        return f"Round {event.number}" if isinstance(event, p.RoundBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.TurnedUp(dealer, cards):
                return f"-# {who.name(dealer)} turns up {listed(DECK[c].tile for c in cards)}."
            case p.SpellingBegan():
                return None
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        verdicts = [v for e in scene.events if isinstance(e, p.RoundEnded) for v in e.verdicts]
        scored = [v for v in verdicts if v.points]
        flawless = (v.seat for v in scored if not v.best or v.points >= v.best.points)
        rare = (v.seat for v in scored if v.entry not in shipped("everyday"))
        invented = (v.seat for v in verdicts if v.entry and not v.points)
        return [
            *_word_of_the_game(scored),
            *most("Nothing wasted", flawless, "rounds with no better everyday word: {}", least=2),
            *most("Walking dictionary", rare, "rare words: {}"),
            *most("Inventor", invented, "words unknown to the dictionary: {}"),
        ]


def quoted(text: str) -> str:
    return "something unprintable" if text in shipped("slurs") else f"**{text.upper()}**"


def _verdict(verdict: p.Verdict, who: Names) -> str:
    name, entry, best = who.name(verdict.seat), verdict.entry, verdict.best
    if entry and verdict.points:
        line = f"✅ {name}: {quoted(entry)}, for {verdict.points}."
    else:
        fault = "passed" if entry == "" else "ran out of time"
        fault = f"tried {quoted(entry)}, which is not in the dictionary" if entry else fault
        out = ", and out" if verdict.strikes == STRIKES_TO_GO_OUT else ""
        line = f"❌ {name} {fault}. Strike {verdict.strikes}{out}."
    if best is None:
        return f"{line}\n-# The hand held no everyday word."
    if best.points == verdict.points:
        return f"{line}\n-# No everyday word scored more."
    return f"{line}\n-# Best everyday word: {best.text.upper()}, for {best.points}."


def _word_of_the_game(scored: Sequence[p.Verdict]) -> list[Honour]:
    top = max(scored, key=lambda verdict: verdict.points, default=None)
    if top is None or top.entry is None:
        return []
    return [Honour("Word of the game", (top.seat,), f"{top.entry.upper()}, for {top.points}")]
