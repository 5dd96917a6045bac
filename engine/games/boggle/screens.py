"""Boggle's board and panel. While people write, nothing on the board changes."""

from engine.games.boggle import pieces as p
from engine.games.boggle.grid import total
from engine.games.boggle.narration import (
    PLAYERS_ANNOUNCED,
    BoggleNarrator,
    in_points,
    pictured,
    rounds_in,
    some,
)
from engine.moves import Move
from engine.points import ranking
from engine.scene import Scene, Screens
from engine.screen import Buttons, Choice, Field, Form, Screen, Tone
from engine.words import N_, _, ngettext

WORDS_SHOWN = 12


class BoggleScreens(BoggleNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("Find words of three letters or more in the grid, all at the same time."),
        N_("Each letter must touch the last, even by a corner. Use each cell once in a word."),
        N_("Type them in my DM, or press **Write words**. Many can go in one message."),
        N_("Longer words score more, and a wrong word costs nothing."),
        N_("A word that two people found usually scores for neither. Most points wins."),
    )
    crib_label = N_("Scoring")

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            all_told = view.round == 1 and len(view.scores) <= PLAYERS_ANNOUNCED
            totals = "" if all_told else ranking(scene, view.scores)
            return Screen(_title(scene), [totals, pictured(view.grid)])
        if not view.writing:
            blocks = [ranking(scene, view.scores), _("The next grid comes when everyone is ready.")]
            return Screen(_title(scene), blocks, [Buttons([_ready()])], recent=0)
        controls = [Buttons([_form(view), _done()])]
        ask = _("**Find words** in touching letters.") + "\n-# " + _("You can type them in my DM.")
        return Screen(_title(scene), [pictured(view.grid), ask], controls, recent=0)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if not view.writing:
            sheet = _scored(rounds_in(scene)[-1].sheets[scene.seat])
            if scene.outcome:
                return Screen(_title(scene), [sheet])
            waiting = "-# " + _("Waiting for the others.") if view.done else ""
            controls = [Buttons([] if view.done else [_ready()])]
            return Screen(_title(scene), [pictured(view.grid), sheet, waiting], controls, recent=0)
        controls = [Buttons([_form(view)] if view.done else [_form(view), _done()])]
        answered = isinstance(scene.events[-1], p.Judged)
        return Screen(_title(scene), [pictured(view.grid), _so_far(view)], controls, int(answered))

    def crib(self, options: p.Options) -> str:
        shared = {
            "cancel": _("A word that two people found scores for neither."),
            "count": _("A word scores for everyone who found it."),
        }
        points = _(
            "3 or 4 letters: **1**\n5 letters: **2**\n6 letters: **3**\n7 letters: **5**\n"
            "8 or more: **11**"
        )
        return "\n".join(
            [points, _("Qu is one cell, and two letters."), shared[options.duplicates]]
        )

    def typed(self, line: str, scene: Scene[p.View]) -> Move:
        """Even "done" may be a word in the grid."""
        return p.Write(line)


def _title(scene: Scene[p.View]) -> str:
    number, rounds = scene.view.round, scene.view.options.rounds
    if scene.outcome:
        return "🔠 " + _("Boggle · The end")
    if rounds == 1:
        return "🔠 " + _("Boggle")
    return "🔠 " + _("Boggle · Round {number}/{rounds}", number=number, rounds=rounds)


def _form(view: p.View) -> Form:
    # A form covers a phone's screen, so it repeats the grid.
    rows = " / ".join(" ".join(cell.text for cell in row) for row in pictured(view.grid).rows)
    field = Field(
        "words",
        _("Your words"),
        hint=_("As many as you like"),
        max_length=p.LONGEST_TYPING,
        note=rows,
        paragraph=True,
    )
    return Form(_("Write words"), p.Write(), [field], Tone.MAIN)


def _done() -> Choice:
    return Choice(_("I'm done"), p.Done())


def _ready() -> Choice:
    return Choice(_("Ready"), p.Done(), Tone.GOOD)


def _so_far(view: p.View) -> str:
    if view.words:
        count = ngettext("{count} word", "{count} words", len(view.words))
        latest = some(view.words[::-1], WORDS_SHOWN)
        text = f"**{count}** · {in_points(total(view.words))}\n-# {latest}"
    else:
        text = _("**Find words** in touching letters.") + "\n-# " + _("You can type them in my DM.")
    waiting = "\n-# " + _("You are done, but can add words until the others are.")
    return text + waiting * view.done


def _scored(sheet: p.Sheet) -> str:
    lines = []
    if sheet.scored:
        lines.append(_("**You scored:** {words}", words=some(sheet.scored, WORDS_SHOWN)))
    if sheet.cancelled:
        lines.append(_("**Others found too:** {words}", words=some(sheet.cancelled, WORDS_SHOWN)))
    return "\n".join(lines) or _("You found no words.")
