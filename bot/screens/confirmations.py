"""What the host is asked before ending a game or removing a player."""

from bot.host import commands as c
from bot.host.calls import Call
from bot.host.command_handlers import require_host
from bot.host.commands import Afterwards
from bot.host.host import Host
from bot.host.play import stopping
from bot.host.table import Phase, Table
from bot.host.tables.unplayable import Unplayable
from bot.screens.pages import Page
from engine.moves import Seat
from engine.screen import Buttons, Choice, Screen, Tone
from engine.words import _


class Cancel(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        return Screen("", [_("Nothing has changed.")])


async def ask_to_end(host: Host, call: Call) -> Screen:
    try:
        table = await host.find(call)
    except Unplayable as missing:
        require_host(missing.table, call)
        return _ask_to_close(c.End(), _("Its game cannot be played just now, and will be lost."))
    require_host(table, call)
    if table.phase is not Phase.PLAYING:
        close = c.Stop(table.match_id, Afterwards.CLOSE)
        return _ask_to_close(close, _("The night's score ends with it."))
    blocks = [_("Nobody wins, and every secret is shown.")]
    if stopping.needs_agreement(table, call.person.id):
        blocks.append(_("I will ask the players first."))
    onward = [
        Choice(_("Deal again"), c.Stop(table.match_id, Afterwards.DEAL), Tone.MAIN),
        Choice(_("Back to the lobby"), c.Stop(table.match_id, Afterwards.LOBBY)),
    ]
    close_it = Choice(_("Close the table"), c.Stop(table.match_id, Afterwards.CLOSE), Tone.DANGER)
    controls = [Buttons(onward), Buttons([close_it, Choice(_("Cancel"), Cancel())])]
    return Screen("⏹️ " + _("Stop this game?"), blocks, controls)


def _ask_to_close(close: c.Command, warning: str) -> Screen:
    choices = [Choice(_("Close the table"), close, Tone.DANGER), Choice(_("Cancel"), Cancel())]
    return Screen("⏹️ " + _("Close this table?"), [warning], [Buttons(choices)])


def awaiting_agreement(stop: c.Stop) -> Screen:
    blocks = [
        _("The game stops when most of the players agree, on the board."),
        _(
            "If you stop it without them, it counts as walking out: in your stats if you are "
            "playing, and in those of anyone who is away."
        ),
    ]
    anyway = Choice(_("Stop anyway"), c.Stop(stop.match_id, stop.then, at_once=True), Tone.DANGER)
    return Screen("⏹️ " + _("I have asked the table"), blocks, [Buttons([anyway])])


def ask_to_kick(table: Table, call: Call, seat: Seat) -> Screen:
    require_host(table, call)
    chair = table.chairs[seat]
    blocks = []
    if chair.owner:
        blocks.append(
            _("{name} will not be able to come back to this table.", name=chair.owner.mention)
        )
    if chair.owner and table.phase is Phase.PLAYING and table.computer_players:
        blocks.append(_("A computer plays on."))
    choices = [Choice(_("Remove"), c.Kick(chair.name), Tone.DANGER), Choice(_("Cancel"), Cancel())]
    return Screen(_("Remove {name}?", name=chair.bold_name), blocks, [Buttons(choices)])
