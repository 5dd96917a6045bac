"""`/notify` and `/privacy`."""

from contextlib import suppress
from typing import Any

from msgspec import json

from bot.host.calls import Call
from bot.host.host import Host
from bot.host.lobby_notifier import COOL_DOWN_HOURS
from bot.host.preferences.changes import Change, ChangePings, EraseCaller
from bot.host.servers import server_of
from bot.host.tables.manager import Gone
from bot.host.tables.pruning import DAYS_KEPT
from bot.host.tables.unplayable import Unplayable, Unreadable
from bot.screens.pages import Download, Page
from bot.store import people, servers
from engine.screen import Buttons, Choice, Screen, Tone
from engine.text import counted

_SECTIONS = {
    "names": ("Your name in", "server"),
    "results": ("Your results in", "game"),
    "ratings": ("Your ratings in", "game"),
    "tallies": ("Your share of", "running total"),
    "recaps": ("Your name and moves in", "recap"),
    "lessons": ("That you have been taught", "game"),
    "subscriptions": ("That you want pings in", "server"),
    "alert_timings": ("Your choice of", "alert setting"),
    "standing_orders": ("Your choice of", "standing order"),
    "dm_channels": ("The id of", "DM channel"),
    "tables": ("Your place at", "open table"),
}


class Notify(Page, frozen=True):
    wanted: bool | None = None

    def change(self, call: Call) -> Change | None:
        return None if self.wanted is None else ChangePings(self.wanted)

    async def show(self, host: Host, call: Call) -> Screen:
        who = server_of(call), call.person.id
        often = f"with at least {counted(COOL_DOWN_HOURS, 'hour')} between pings"
        if await servers.is_subscribed(host.database, *who):
            text = f"I will ping you when someone opens a lobby in this server, {often}."
            return Screen("🔔 Pings are on", [text], [Buttons([Choice("Stop", Notify(False))])])
        text = f"I can ping you when someone opens a lobby in this server, {often}."
        start = Choice("Ping me", Notify(True), Tone.GOOD)
        return Screen("🔕 Pings are off", [text], [Buttons([start])])


class ShowPrivacy(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        kept = await _kept(host, call.person.id)
        lines = [
            f"- {what} {counted(len(kept[section]), noun)}"
            for section, (what, noun) in _SECTIONS.items()
            if kept[section]
        ]
        policy = (
            f"-# A game's record is deleted {DAYS_KEPT} days after it ends, and whispers when it "
            "ends. The rest stays until you erase it. I keep nothing that you write in channels."
        )
        if not lines:
            return Screen("🔐 Your data", ["Nothing is stored about you.", policy])
        stored = "\n".join(["Under your Discord id, across every server, I keep:", *lines])
        buttons = [Choice("Export", Export()), Choice("Erase…", AskToErase(), Tone.DANGER)]
        return Screen("🔐 Your data", [stored, policy], [Buttons(buttons)])


class Export(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Download:
        kept = {"user_id": call.person.id, **await _kept(host, call.person.id)}
        text = "This is what is stored about you. Each game's moves are in its **Recap**."
        return Download(text, "gamenight-data.json", json.format(json.encode(kept)))


class AskToErase(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        warning = (
            "Your stats, ratings and pings go, in every server, and your name leaves every recap. "
            "You also leave any table that you are at. **This cannot be undone.**"
        )
        small_print = "-# Other people keep their results. Messages already in Discord stay there."
        erase = Choice("Erase everything", Erase(), Tone.DANGER)
        buttons = Buttons([Choice("Keep it", ShowPrivacy()), erase])
        return Screen("🔐 Erase your data?", [warning, small_print], [buttons])


class Erase(Page, frozen=True):
    def change(self, call: Call) -> Change:
        return EraseCaller()

    async def show(self, host: Host, call: Call) -> Screen:
        return Screen("🔐 Erased", ["I have forgotten you. If you play again, you start afresh."])


async def _kept(host: Host, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """Of an open table it tells only what is public, since its game may still be running."""
    tables = []
    for table_id in await people.tables_naming(host.database, user_id):
        with suppress(Gone, Unreadable):
            try:
                table = await host.tables.get(table_id)
            except Unplayable as missing:
                table = missing.table
            seat = table.seat_of(user_id)
            tables.append(
                {
                    "guild_id": table.guild_id,
                    "channel_id": table.channel_id,
                    "game": table.game_key,
                    "name": None if seat is None else table.names[seat],
                    "host": table.host.id == user_id,
                    "kicked": user_id in table.kicked,
                    "wins": sum(score.wins for score in table.scores if score.user_id == user_id),
                }
            )
    return {**await people.everything(host.database, user_id), "tables": tables}
