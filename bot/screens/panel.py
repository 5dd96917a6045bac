"""A player's private message."""

from bot.host import commands as c
from bot.host.play import whispers
from bot.host.table import Phase, Table
from bot.screens.frame import clock_line, framed
from bot.screens.guides.game_help import ShowHelp
from bot.screens.history import ShowHistory
from bot.screens.pages import ShowHand
from bot.screens.settings.alerts import SetOrder, ShowOptions
from engine.moves import Move, Seat
from engine.screen import Buttons, Choice, Control, Field, Form, Screen, Tone
from engine.standing_orders import ordered_move
from engine.words import _

WHISPERS_SHOWN = 700
"""In characters."""


def panel(
    table: Table, seat: Seat, *, draft: Move | None = None, note: str = "", in_dm: bool = True
) -> Screen:
    assert table.match
    above = [f"⚠️ {note}" if note else ""]
    where = "-# " + _("Table: {channel}", channel=f"<#{table.channel_id}>") if in_dm else ""
    if table.phase is not Phase.PLAYING:
        scene = table.scene(seat)
        own = table.game.screens.panel(scene)
        return framed(table, scene, own, above=above, small_print=where)
    if table.chairs[seat].away:
        minded = (
            _("A computer is minding your seat.") if table.computer_players else _("You have left.")
        )
        back = Buttons([Choice(_("Take my seat back"), c.Join(), Tone.GOOD)])
        return Screen(_(table.game.title), [*above, minded], [back], small_print=where)
    scene = table.scene(seat, draft)
    own = table.game.screens.panel(scene)
    extras: list[Choice | Form] = [Choice(_("History"), ShowHistory()), _help_button(table, seat)]
    extras.append(Choice(_("Options"), ShowOptions()))
    if circle := table.match.state.circle(seat):
        question = Field("text", _(circle.title)[:45], max_length=whispers.LONGEST_WHISPER)
        extras.insert(0, Form(_("Whisper"), c.Say(circle.key), [question]))
    # In a DM, whispers arrive as messages of their own.
    below = ["" if in_dm else _whispers_heard(table, seat), clock_line(table)]
    if table.chairs[seat].moved_by_order:
        below.insert(0, "-# " + _("Your standing order made your last move."))
    moves = list(own.controls) if table.is_live else []
    controls = [*(moves if draft else _with_an_offer(table, seat, moves)), Buttons(extras)]
    return framed(table, scene, own, above=above, below=below, controls=controls, small_print=where)


def resting_panel(table: Table, why: str, label: str) -> Screen:
    """Stands in for a panel that is not being kept current, so that it shows nothing stale."""
    return Screen(_(table.game.title), [why], [Buttons([Choice(label, ShowHand(), Tone.MAIN)])])


def _with_an_offer(table: Table, seat: Seat, controls: list[Control]) -> list[Control]:
    """Beside a move that a standing order would have made, a button that gives the order."""
    match, last = table.running, controls[-1] if controls else None
    if not (isinstance(last, Buttons) and match.prompt(seat)):
        return controls
    seen = match.observation(seat)
    fitting = [o for o in table.game.standing_orders if ordered_move([o], seen) is not None]
    if not fitting or any(order in fitting for order in table.orders_of(seat)):
        return controls
    offer = Choice(_(fitting[0].offer or fitting[0].label), SetOrder(fitting[0].key, True))
    return [*controls[:-1], Buttons([*last.choices, offer])]


def _help_button(table: Table, seat: Seat) -> Choice:
    if table.sitters[seat].id in table.learners:
        return Choice(_("How to play"), ShowHelp(), Tone.GOOD)
    return Choice(_("Help"), ShowHelp())


def _whispers_heard(table: Table, seat: Seat) -> str:
    heard = [whisper.line for whisper in table.whispers if seat in whisper.seats]
    while len(heard) > 1 and sum(map(len, heard)) > WHISPERS_SHOWN:
        del heard[0]
    return "\n".join(heard)
