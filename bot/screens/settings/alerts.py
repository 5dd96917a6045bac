"""Alerts' words, and the page on which a person chooses their alerts and standing orders."""

from collections.abc import Mapping

from bot.host.calls import Call
from bot.host.host import Host
from bot.host.preferences.changes import Change, ChangeAlerts, ChangeOrder
from bot.host.table import Table
from bot.screens.pages import LINES_A_MENU, Page
from bot.screens.plans.pages import ShowTimeZone
from bot.store import preferences
from bot.store.preferences import AlertTiming
from engine.alerts import Reason
from engine.games import catalogue
from engine.moves import Seat
from engine.screen import Buttons, Choice, Screen, Tone
from engine.standing_orders import StandingOrder
from engine.text import listed
from engine.words import N_, _, ngettext

TIMINGS = {
    AlertTiming.AT_ONCE: (N_("At once"), N_("I message you as soon as it is your move.")),
    AlertTiming.WHEN_SLOW: (N_("When slow"), N_("I message you if you keep the table waiting.")),
    AlertTiming.NEVER: (N_("Never"), N_("I do not message you when it is your move.")),
}


def private_alert(table: Table, reason: Reason) -> str:
    channel = f"<#{table.channel_id}>"
    if reason is Reason.AIMED_AT:
        return "🎯 " + _("A move is aimed at you in {channel}.", channel=channel)
    return "🔔 " + _("The table in {channel} is waiting for you.", channel=channel)


def public_alert(table: Table, reasons: Mapping[Seat, Reason]) -> str:
    def mentions(reason: Reason) -> list[str]:
        return [table.sitters[seat].mention for seat in reasons if reasons[seat] is reason]

    lines = []
    if aimed_at := mentions(Reason.AIMED_AT):
        line = ngettext(
            "{names}, a move is aimed at you.",
            "{names}, a move is aimed at you.",
            len(aimed_at),
            names=listed(aimed_at),
        )
        lines.append(f"🎯 {line}")
    if awaited := mentions(Reason.AWAITED):
        line = ngettext(
            "{names}, the table is waiting for you.",
            "{names}, the table is waiting for you.",
            len(awaited),
            names=listed(awaited),
        )
        lines.append(f"🔔 {line}")
    return "\n".join(lines)


class ShowOptions(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        chosen = await preferences.load(host.database, call.person.id)
        orders = await _orders_offered(host, call)
        blocks = ["**" + _("Alerts") + "**\n" + _(TIMINGS[chosen.alerts][1])]
        if orders:
            about = _("I make these moves for you, after a short pause. Press one to switch it.")
            blocks.append("**" + _("Standing orders") + f"**\n{about}")
        timings = [
            _switch(_(label), SetAlerts(timing), timing is chosen.alerts)
            for timing, (label, _about) in TIMINGS.items()
        ]
        switches = [
            _switch(_(order.label), SetOrder(order.key, not on), on)
            for order in orders
            for on in [order.key in chosen.orders]
        ]
        small_print = "-# " + _("Only you see these. They go with you to every table.")
        controls = [Buttons(timings), Buttons(switches)]
        if not call.table_id:
            controls.append(Buttons([Choice(_("Your time zone"), ShowTimeZone())]))
        return Screen("🔔 " + _("Your options"), blocks, controls, small_print=small_print)


class SetAlerts(ShowOptions, frozen=True):
    timing: AlertTiming

    def change(self, call: Call) -> Change:
        return ChangeAlerts(self.timing)


class SetOrder(ShowOptions, frozen=True):
    key: str
    on: bool

    def change(self, call: Call) -> Change:
        return ChangeOrder(self.key, self.on)


def _switch(label: str, page: Page, is_on: bool) -> Choice:
    return Choice(f"✓ {label}", page, Tone.GOOD) if is_on else Choice(label, page)


async def _orders_offered(host: Host, call: Call) -> list[StandingOrder]:
    """From a hand, those of its game. From a slash command, those of every game."""
    games = list(catalogue().values())
    if call.table_id in host.tables.directory:
        games = [(await host.find(call)).game]
    by_key = {order.key: order for game in games for order in game.standing_orders}
    return [order for order in by_key.values() if not order.given_in_play][:LINES_A_MENU]
