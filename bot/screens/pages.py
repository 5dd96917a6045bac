"""Controls that are answered with a private screen."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from math import ceil
from typing import TypeVar

from msgspec import Struct

from bot.host.calls import Call, Id
from bot.host.host import Host
from bot.host.preferences.changes import Change
from engine.icons import resolved
from engine.moves import Action
from engine.screen import Buttons, Choice, Control, Screen, Select
from engine.words import _, pgettext

T = TypeVar("T")
LINES_A_MENU = 25
LONGEST_PAGE = 1800
"""In characters: about three screens of a phone."""


class Download(Struct, frozen=True):
    text: str
    filename: str
    content: bytes


class Page(Action, frozen=True):
    """A private screen, made when it is asked for. Showing it changes nothing."""

    def change(self, call: Call) -> Change | None:
        """What a press asks the host to save, before the page is shown."""
        return None

    @abstractmethod
    async def show(self, host: Host, call: Call) -> Screen | Download: ...


class ShowHand(Action, frozen=True):
    pass


class ChooseTable(Action, frozen=True):
    """Answers "which table do you mean?"."""

    table_id: Id
    question: Id


def paged(sections: list[tuple[str, list[str]]], longest: int = LONGEST_PAGE) -> list[str]:
    """Headed lists of lines as pages, which break between sections where they can."""
    pages: list[str] = []
    for heading, lines in sections:
        parts = [heading]
        for line in lines:
            if _length(parts[-1], line) > longest and parts[-1] != heading:
                parts.append(heading)
            parts[-1] += f"\n{line}"
        if pages and _length(pages[-1], parts[0]) <= min(longest, LONGEST_PAGE // 2):
            pages[-1] += f"\n{parts.pop(0)}"
        pages += parts
    return [page.strip() for page in pages]


def _length(*texts: str) -> int:
    return sum(len(resolved(text)) for text in texts)


def page_turner(number: int, count: int, page: Callable[[int], Page]) -> Buttons:
    if count == 1:
        return Buttons([])
    back = Choice(
        "◀ " + pgettext("the page before", "Back"), page(max(0, number - 1)), enabled=number > 0
    )
    onward = Choice(_("Next") + " ▶", page(min(count - 1, number + 1)), enabled=number < count - 1)
    place = _("{page} of {pages}", page=number + 1, pages=count)
    return Buttons([back, Choice(place, None, enabled=False), onward])


def one_page(
    items: Sequence[T], size: int, number: int, page: Callable[[int], Page]
) -> tuple[Sequence[T], Buttons]:
    """The items on one page, and the buttons that lead to the others."""
    count = ceil(len(items) / size) or 1
    number %= count
    return items[number * size :][:size], page_turner(number, count, page)


def paged_menu(
    placeholder: str, choices: Sequence[Choice], number: int, page: Callable[[int], Page]
) -> list[Control]:
    shown, turner = one_page(choices, LINES_A_MENU, number, page)
    return [Select(placeholder, shown), turner]
