"""Boggle's events in words: as they happen, and in the recap."""

from collections.abc import Iterator, Sequence

from engine.events import Event
from engine.games.boggle import pieces as p
from engine.games.boggle.grid import SIDE, best_first, points_for, spelt, total
from engine.points import points_result
from engine.scene import Chapter, Honour, Names, Narrator, Scene, most
from engine.screen import Cell, Grid
from engine.text import literal, shortened
from engine.words import N_, _, ngettext

FAULTS = {
    p.Verdict.REPEATED: ("🔁", N_("You already have {words}.")),
    p.Verdict.TOO_SHORT: ("❌", N_("Too short: {words}")),
    p.Verdict.NOT_IN_THE_GRID: ("❌", N_("Not in the grid: {words}")),
    p.Verdict.UNKNOWN: ("❌", N_("Not in the dictionary: {words}")),
}
LONGEST_WORD = SIDE * SIDE + 1
PLAYERS_ANNOUNCED = 10
WORDS_A_LINE = 60


class BoggleNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Judged(verdicts=verdicts):
                return "\n".join(_answers(verdicts))
            case p.RoundEnded():
                return "\n".join(_announcement(event, who))
        return None

    def secret(self, scene: Scene[p.View]) -> str:
        return some(best_first(scene.view.words), 3) if scene.view.writing else ""

    def result(self, scene: Scene[p.View]) -> str:
        return points_result(scene)

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        return ["\n".join(_announcement(rounds_in(scene)[-1], scene))]

    def history(self, scene: Scene[p.View]) -> list[Chapter]:
        chapters: list[Chapter] = []
        unscored: dict[int, list[str]] = {}
        for event in scene.events:
            match event:
                case p.Shaken(number, grid):
                    title = _("Round {number}", number=number)
                    chapters.append(Chapter(title, [str(pictured(grid))]))
                case p.Judged(seat, verdicts):
                    unscored.setdefault(seat, []).extend(_with(p.Verdict.GOOD, verdicts))
                case p.RoundEnded(sheets=sheets, missed=missed):
                    for seat in _ranked(sheets):
                        chapters[-1].lines.extend(_whole_sheet(seat, sheets[seat], scene))
                    chapters[-1].lines.extend(_missed(missed, len(missed)))
                    unscored = {}
        for seat, words in sorted(unscored.items()):
            chapters[-1].lines.extend(_whole_sheet(seat, p.Sheet(tuple(words), ()), scene))
        return chapters

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        sheets = [pair for ended in rounds_in(scene) for pair in enumerate(ended.sheets)]
        found = [(seat, word) for seat, sheet in sheets for word in sheet.scored + sheet.cancelled]
        if not found:
            return []
        longest = best_first(word for _seat, word in found)[0]
        finders = tuple(sorted({seat for seat, word in found if word == longest}))
        cancelled = (seat for seat, sheet in sheets for _word in sheet.cancelled)
        return [
            Honour(_("Longest word"), finders, longest.upper()),
            *most(_("Quickest pencil"), (seat for seat, _word in found), _("words found: {count}")),
            *most(_("Great minds"), cancelled, _("words cancelled: {count}"), least=3),
        ]


def pictured(grid: str) -> Grid:
    cells = [Cell(spelt(cell).capitalize()) for cell in grid]
    return Grid(tuple(tuple(cells[at : at + SIDE]) for at in range(0, len(cells), SIDE)))


def some(words: Sequence[str], at_most: int) -> str:
    shown = [literal(shortened(word.upper(), LONGEST_WORD)) for word in words[:at_most]]
    return ", ".join(shown) + " …" * (len(words) > at_most)


def rounds_in(scene: Scene[p.View]) -> list[p.RoundEnded]:
    return [event for event in scene.events if isinstance(event, p.RoundEnded)]


def in_points(points: int) -> str:
    return ngettext("{count} point", "{count} points", points)


def _with(wanted: p.Verdict, verdicts: Sequence[tuple[str, p.Verdict]]) -> list[str]:
    return [word for word, verdict in verdicts if verdict is wanted]


def _answers(verdicts: Sequence[tuple[str, p.Verdict]]) -> Iterator[str]:
    if good := _with(p.Verdict.GOOD, verdicts):
        yield f"✅ **{some(good, WORDS_A_LINE)}** +{total(good)}"
    for verdict, (mark, wording) in FAULTS.items():
        if words := _with(verdict, verdicts):
            yield f"{mark} {_(wording, words=some(words, 8))}"


def _ranked(sheets: Sequence[p.Sheet]) -> list[int]:
    return sorted(range(len(sheets)), key=lambda seat: -sheets[seat].points)


def _announcement(ended: p.RoundEnded, who: Names) -> Iterator[str]:
    for seat in _ranked(ended.sheets)[:PLAYERS_ANNOUNCED]:
        sheet = ended.sheets[seat]
        best = [f"{word.upper()} ({points_for(word)})" for word in sheet.scored[:1]]
        best = best or [f"~~{word.upper()}~~" for word in sheet.cancelled[:1]]
        yield " · ".join([who.name(seat), in_points(sheet.points), *best])
    yield from _missed(ended.missed[:3], 3)


def _missed(words: Sequence[str], at_most: int) -> list[str]:
    return ["🔍 " + _("Nobody found {words}.", words=some(words, at_most))] if words else []


def _whole_sheet(seat: int, sheet: p.Sheet, who: Names) -> Iterator[str]:
    yield f"{who.name(seat)} · {in_points(sheet.points)}"
    for words, style in ((sheet.scored, "{}"), (sheet.cancelled, "-# ~~{}~~")):
        for at in range(0, len(words), WORDS_A_LINE):
            yield style.format(some(words[at : at + WORDS_A_LINE], WORDS_A_LINE))
