"""Discord's limits, applied to a game's screen as the host frames it at its busiest."""

from bot.delivery.layout.components import Kind, Layout, parts
from bot.host.calls import Person
from bot.host.play.whispers import LONGEST_WHISPER, WHISPERS_KEPT
from bot.host.table import Chair, Phase, SeatRequest, Table, Whisper
from bot.screens.board import board, room_board
from bot.screens.panel import panel
from engine.events import Viewer
from engine.game import AnyGame
from engine.match import Match
from engine.moves import Move
from engine.screen import Buttons, Form

LONG_NAMES = [f"{seat:02}".ljust(32, "W") for seat in range(30)]
LARGEST_ID = 2**63 - 1


class _AnyTable(Table):
    """Its game need not be installed."""

    @property
    def game(self) -> AnyGame:
        assert self.match
        return self.match.game


def busiest_table(match: Match) -> Table:
    people = [Person(LARGEST_ID - seat, LONG_NAMES[seat]) for seat in match.seats]
    table = _AnyTable(2**44, LARGEST_ID, LARGEST_ID, people[0], match.game.key, 0, 0, number=999)
    table.phase = Phase.RESULT if match.outcome else Phase.PLAYING
    table.match, table.match_id = match, 2**44
    table.chairs = [Chair(person.name, person) for person in people]
    table.queue, table.requests = people, [SeatRequest(people[0], 0)]
    table.whispers = [Whisper(tuple(match.seats), "\\*" * LONGEST_WHISPER)] * WHISPERS_KEPT
    return table


def assert_fits(match: Match, viewer: Viewer, draft: Move | None) -> None:
    table = busiest_table(match)
    if isinstance(viewer, int):
        screen = panel(table, viewer, draft=draft, note="n" * 120, in_dm=False)
    else:
        screen = room_board(table, viewer) if viewer else board(table, [LARGEST_ID] * 2)
    layout = Layout(table.id, f"{table.number}.99999", pictures=True)
    components = list(parts(layout.message(screen).body["components"]))
    assert len(components) <= 40, "a screen has more than 40 components"
    characters = sum(len(c["content"]) for c in components if c["type"] == Kind.TEXT)
    assert characters <= 4000, "a screen has more than 4,000 characters"
    ids = [c["custom_id"] for c in components if "custom_id" in c]
    assert len(set(ids)) == len(ids), "two controls carry the same action"
    buttons = [c for row in screen.controls if isinstance(row, Buttons) for c in row.choices]
    for form in (layout.form(button) for button in buttons if isinstance(button, Form)):
        assert 0 < len(form["components"]) <= 5, "a form must have 1 to 5 questions"
        assert all(0 < len(question["label"]) <= 45 for question in form["components"]), (
            "a question must have 1 to 45 characters"
        )
        components += [form, *(question["component"] for question in form["components"])]
    for component in components:
        assert len(component.get("custom_id", "")) <= 100, "an action is too long for a control"
        assert component.get("label", "unlabelled"), "a control has no label"
        if options := component.get("options"):
            assert (
                component.get("min_values", 1)
                <= component.get("max_values", 1)
                <= len(options)
                <= 25
            ), "a menu has too many or too few lines"
            assert all(option["label"] and len(option["value"]) <= 100 for option in options), (
                "a line of a menu has no label, or too long an action"
            )
