"""What a viewer sees, as plain data. Text is Markdown; labels are plain."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from itertools import zip_longest
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Emblem, Face, Ink
from engine.icons import Icon
from engine.moves import Action, M
from engine.text import one_line
from engine.words import _


class Cards(Struct, frozen=True):
    """A picture of cards. Where pictures are off, they are spelt out after the caption."""

    caption: str
    faces: Sequence[Face]
    captioned: bool = True
    """Whether the picture needs its caption. A hand at the top of a panel explains itself."""

    def __str__(self) -> str:
        cards = " · ".join(face.label for face in self.faces) or _("none")
        return _("**{caption}:** {cards}", caption=self.caption, cards=cards)


class Columns(Struct, frozen=True):
    """A small table of plain text, such as an auction. A phone shows about 28 characters a row."""

    rows: Sequence[Sequence[str]]

    def __str__(self) -> str:
        rows = [[one_line(cell).replace("`", "'") for cell in row] for row in self.rows]
        widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
        lines = (" ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        return "\n".join(["```", *lines, "```"])


class Cell(Struct, frozen=True):
    text: str
    """Plain: a word, a short phrase or a letter."""
    ink: Ink | None = None
    emblem: Emblem = Emblem.NONE
    """A mark above a word, so that ink is never the only difference."""
    spent: bool = False
    """Dimmed and struck through."""


class Grid(Struct, frozen=True):
    """A picture of words or letters in rows. A phone has room for five words across."""

    rows: tuple[tuple[Cell, ...], ...]
    text: str = ""
    """The same in Markdown, within 1,024 characters, for screen readers and where pictures are
    off. A grid of plain letters needs none."""

    def __str__(self) -> str:
        return self.text or str(Columns([[cell.text for cell in row] for row in self.rows]))


class Scoreboard(Struct, frozen=True):
    """A picture of the champions' names, over up to nine rows of a game and its winners."""

    title: str
    champions: tuple[str, ...]
    rows: tuple[tuple[str, tuple[str, ...]], ...]
    footnote: str
    text: str
    """The same in Markdown, for screen readers and where pictures are off."""

    def __str__(self) -> str:
        return self.text


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    DANGER = auto()


class Choice(Struct, frozen=True):
    """A button, or a line of a `Select`."""

    label: str
    action: Action | None
    tone: Tone = Tone.PLAIN
    draft: bool = False
    """The move is not made yet: the panel is shown again, with it as `Scene.draft`."""
    note: str = ""
    """A second line, shown in a `Select` only."""
    enabled: bool = True
    icon: Icon | None = None
    """Shown before the label, which must be enough without it."""


def back() -> Choice:
    """Drops the draft."""
    return Choice(_("Back"), None, draft=True)


BACK = back()
"""The same, always in English."""


class Pick(Struct, frozen=True):
    """One value that a field of a move may be given."""

    label: str
    value: int | str
    chosen: bool = False
    note: str = ""


class Field(Struct, frozen=True):
    """A question on a form. Several with one name fill a tuple, in order."""

    name: str
    label: str
    picks: Sequence[Pick] = ()
    """Without these, the answer is typed."""
    hint: str = ""
    max_length: int = 40
    note: str = ""
    """A second line, beneath the label."""
    typed: str = ""
    """What a typed answer holds when the form opens."""
    paragraph: bool = False
    """A typed answer may have several lines."""
    several: bool = False
    """Any number of its picks may be chosen, or none."""


class Form(Struct, frozen=True):
    """A button that opens up to five questions, whose answers complete `action`."""

    label: str
    action: Action
    fields: Sequence[Field]
    tone: Tone = Tone.PLAIN
    icon: Icon | None = None


class Buttons(Struct, frozen=True):
    """They wrap, five to a row."""

    choices: Sequence[Choice | Form]


class Select(Struct, frozen=True):
    """A menu from which one choice is made. Past 25 it becomes several menus."""

    placeholder: str
    choices: Sequence[Choice]


class Checklist(Struct, frozen=True):
    """A menu of up to 25 picks, of which those ticked fill one tuple field of `action`."""

    placeholder: str
    action: Action
    field: str
    picks: Sequence[Pick]
    least: int
    most: int
    draft: bool = False


Block: TypeAlias = str | Cards | Columns | Grid | Scoreboard
Control: TypeAlias = Buttons | Select | Checklist


class Screen(Struct, frozen=True):
    """Empty strings, and controls with nothing to choose, are left out when it is shown."""

    title: str
    blocks: Sequence[Block]
    controls: Sequence[Control] = ()
    recent: int = 2
    """How many of the latest events the host tells. They go before a last block that is text,
    which should say what is being decided, so that it stays next to the controls."""
    small_print: str = ""
    """Shown beneath the controls."""
    recent_is_small: bool = False
    """The latest events go in small print, where the table already shows their gist."""


def branch(
    moves: Iterable[M],
    draft: M | type[M],
    field: str,
    label: Callable[[Any], str],
    icon: Callable[[Any], Icon | None] = lambda value: None,
) -> list[Choice]:
    """One step of a move made in several: a choice for each value that `field` can take next.

    `draft` holds the fields chosen so far, or is the kind of move at the first step. A value
    that leaves only one legal move makes it; any other leads to a longer draft.
    """
    settled = [] if isinstance(draft, type) else draft.__struct_fields__
    settled = [name for name in settled if name != field and getattr(draft, name) is not None]
    branches: dict[Any, list[M]] = {}
    for move in moves:
        if all(getattr(move, name) == getattr(draft, name) for name in settled):
            branches.setdefault(getattr(move, field), []).append(move)

    def choice(value: Any, left: list[M]) -> Choice:
        if len(left) == 1:
            return Choice(label(value), left[0], Tone.MAIN, icon=icon(value))
        chosen = {field: value}
        longer = draft(**chosen) if isinstance(draft, type) else replace(draft, **chosen)
        return Choice(label(value), longer, Tone.MAIN, draft=True, icon=icon(value))

    return [choice(value, left) for value, left in branches.items()]
