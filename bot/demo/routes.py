"""The presses that make a given move."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import astuple, replace

from engine.moves import Action, Move
from engine.screen import Checklist, Choice, Form, Screen

MOST_PRESSES = 4
Press = Choice | Form | Checklist


def route_to(move: Move, screen_at: Callable[[Move | None], Screen]) -> list[Press] | None:
    queue: deque[tuple[Move | None, list[Press]]] = deque([(None, [])])
    seen: set[Action | None] = {None}
    while queue:
        draft, route = queue.popleft()
        for press in _presses(screen_at(draft)):
            result = _result(press, move)
            if isinstance(press, Form) or not press.draft:
                if result is not None and _alike(result, move):
                    return [*route, press]
            elif isinstance(result, Move) and result not in seen and len(route) < MOST_PRESSES - 1:
                seen.add(result)
                queue.append((result, [*route, press]))
    return None


def _presses(screen: Screen) -> Iterator[Press]:
    for control in screen.controls:
        if isinstance(control, Checklist):
            yield control
        else:
            yield from (c for c in control.choices if isinstance(c, Form) or c.enabled)


def _result(press: Press, move: Move) -> Action | None:
    """What a press would make, with its blanks filled from the move."""
    if isinstance(press, Choice):
        return press.action
    if type(press.action) is not type(move):
        return None
    if isinstance(press, Form):
        filled = [*(field.name for field in press.fields), *move.remarks]
        return replace(press.action, **{name: getattr(move, name) for name in filled})
    ticked = getattr(move, press.field)
    offered = {pick.value for pick in press.picks}
    if not (press.least <= len(ticked) <= press.most and offered.issuperset(ticked)):
        return None
    return replace(press.action, **{press.field: ticked})


def _alike(one: Action, other: Action) -> bool:
    def unordered(action: Action) -> list[Any]:
        return [sorted(value) if isinstance(value, tuple) else value for value in astuple(action)]

    return type(one) is type(other) and unordered(one) == unordered(other)
