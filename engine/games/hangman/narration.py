"""Hangman's events in words: as they happen, and in the recap."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.hangman import pieces as p
from engine.mechanics.dictionary import is_slur
from engine.points import points_result
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import literal
from engine.words import _, ngettext


class HangmanNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Named(seat, letter, 0):
                missed = _(
                    "{name} says {letter}: a miss.", name=who.name(seat), letter=bold(letter)
                )
                return f"❌ {missed}"
            case p.Named(seat, letter, places):
                return "✅ " + ngettext(
                    "{name} says {letter}: {count} point.",
                    "{name} says {letter}: {count} points.",
                    places,
                    name=who.name(seat),
                    letter=bold(letter),
                )
            case p.Tried(seat, word):
                return "❌ " + _(
                    "{name} tries {word}: a miss.", name=who.name(seat), word=bold(word)
                )
            case p.Stalled():
                return "❌ " + _("Nobody answered, which is a miss.")
            case p.Solved(seat, word, 0):
                return "🎉 " + _("{name} completes {word}.", name=who.name(seat), word=bold(word))
            case p.Solved(seat, word, points):
                return "🎉 " + ngettext(
                    "{name} gets {word}, for {count} point.",
                    "{name} gets {word}, for {count} points.",
                    points,
                    name=who.name(seat),
                    word=bold(word),
                )
            case p.Lost(word, int(setter), points):
                return "💀 " + ngettext(
                    "Nobody found {word}, so {name} scores {count} point.",
                    "Nobody found {word}, so {name} scores {count} points.",
                    points,
                    name=who.name(setter),
                    word=bold(word),
                )
            case p.Lost(word):
                return "💀 " + _("Out of misses. The word was {word}.", word=bold(word))
        return super().narrate(event, who)

    def secret(self, scene: Scene[p.View]) -> str:
        return bold(scene.view.word) if scene.view.word else ""

    def result(self, scene: Scene[p.View]) -> str:
        return points_result(scene)

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        return super().last_move(scene)[-1:]

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Word {number}", number=event.number) if isinstance(event, p.WordBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.WordBegan(setter=int(setter)):
                return "-# " + _("{name} sets the word.", name=who.name(setter))
            case p.Hidden(word):
                return "-# " + _("The word is {word}.", word=bold(word))
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        events = scene.events
        solved = [event for event in events if isinstance(event, p.Solved)]
        stumped = (e.setter for e in events if isinstance(e, p.Lost) and e.setter is not None)
        missed = [e.seat for e in events if isinstance(e, p.Named) and not e.places]
        missed += [event.seat for event in events if isinstance(event, p.Tried)]
        return [
            *_best_guess(solved),
            *most(_("Wordsmith"), (e.seat for e in solved), _("words solved: {count}"), least=2),
            *most(_("Stumper"), stumped, _("words that nobody found: {count}")),
            *most(_("Hangman's friend"), missed, _("misses: {count}"), least=3),
        ]


def bold(text: str) -> str:
    return _("something unprintable") if is_slur(text) else f"**{literal(text.upper())}**"


def _best_guess(solved: Sequence[p.Solved]) -> list[Honour]:
    best = max(solved, key=lambda event: event.points, default=None)
    if best is None or not best.points:
        return []
    reason = _("{word}, for {points}", word=literal(best.word.upper()), points=best.points)
    return [Honour(_("Best guess"), (best.seat,), reason)]
