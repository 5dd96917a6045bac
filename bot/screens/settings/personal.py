"""`/notify` and `/privacy`."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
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
from bot.screens.pages import Download, Page, paged_menu
from bot.store import people, servers
from engine.games import by_title, catalogue
from engine.screen import Buttons, Choice, Control, Screen, Tone
from engine.text import listed
from engine.words import _, ngettext, pgettext

MOST_GAMES_NAMED = 12
_SECTIONS: dict[str, Callable[[int], str]] = {
    "names": lambda n: ngettext("Your name in {count} server", "Your name in {count} servers", n),
    "results": lambda n: ngettext(
        "Your results in {count} game", "Your results in {count} games", n
    ),
    "mutes": lambda n: ngettext(
        "That I must unmute you in {count} server", "That I must unmute you in {count} servers", n
    ),
    "ratings": lambda n: ngettext(
        "Your ratings in {count} game", "Your ratings in {count} games", n
    ),
    "tallies": lambda n: ngettext(
        "Your share of {count} running total", "Your share of {count} running totals", n
    ),
    "achievements": lambda n: ngettext("Your {count} achievement", "Your {count} achievements", n),
    "recaps": lambda n: ngettext(
        "Your name and moves in {count} recap", "Your name and moves in {count} recaps", n
    ),
    "lessons": lambda n: ngettext(
        "That you have been taught {count} game", "That you have been taught {count} games", n
    ),
    "subscriptions": lambda n: ngettext(
        "The games that you want pings for in {count} server",
        "The games that you want pings for in {count} servers",
        n,
    ),
    "alert_timings": lambda n: ngettext(
        "Your choice of {count} alert setting", "Your choice of {count} alert settings", n
    ),
    "languages": lambda n: _("Your choice of language"),
    "standing_orders": lambda n: ngettext(
        "Your choice of {count} standing order", "Your choice of {count} standing orders", n
    ),
    "dm_channels": lambda n: ngettext(
        "The id of {count} DM channel", "The id of {count} DM channels", n
    ),
    "time_zones": lambda _count: _("Your time zone"),
    "plans": lambda n: ngettext(
        "{count} night that you have planned", "{count} nights that you have planned", n
    ),
    "rsvps": lambda n: ngettext(
        "Your answer and votes for {count} planned night",
        "Your answers and votes for {count} planned nights",
        n,
    ),
    "tables": lambda n: ngettext(
        "Your place at {count} open table", "Your place at {count} open tables", n
    ),
}


class Notify(Page, frozen=True):
    wanted: bool | None = None
    game: str = ""
    """With none, it is about every game."""
    number: int = 0
    """Which page of the games its menu holds."""

    def change(self, call: Call) -> Change | None:
        return None if self.wanted is None else ChangePings(self.wanted, self.game)

    async def show(self, host: Host, call: Call) -> Screen:
        database, guild_id, user_id = host.database, server_of(call), call.person.id
        subscribed = await servers.is_subscribed(database, guild_id, user_id)
        chosen = await servers.chosen_games(database, guild_id, user_id)
        games_off = (await servers.settings(database, guild_id)).games_off
        often = "-# " + ngettext(
            "There is at least {count} hour between pings.",
            "There are at least {count} hours between pings.",
            COOL_DOWN_HOURS,
        )
        menu = self._menu(chosen, games_off)
        if not subscribed:
            text = _("I can ping you when someone opens a lobby in this server.")
            start = Buttons([Choice(_("Ping me"), Notify(True), Tone.GOOD)])
            return Screen("🔕 " + _("Pings are off"), [text, often], [start, *menu])
        buttons = [Choice(_("Stop"), Notify(False))]
        if chosen:
            text = _(
                "I will ping you when someone opens a lobby for {games}.", games=_titles(chosen)
            )
            buttons.insert(0, Choice(_("Every game"), Notify(True)))
        else:
            text = _("I will ping you when someone opens a lobby in this server, for any game.")
        return Screen("🔔 " + _("Pings are on"), [text, often], [Buttons(buttons), *menu])

    def _menu(self, chosen: Collection[str], games_off: Collection[str]) -> list[Control]:
        games = [
            Choice(f"🔔 {_(game.title)}", Notify(False, game.key, self.number))
            if game.key in chosen
            else Choice(_(game.title), Notify(True, game.key, self.number))
            for game in by_title()
            if game.key in chosen or game.key not in games_off
        ]
        prompt = _("Add or remove a game") if chosen else _("Only for one game")
        return paged_menu(prompt, games, self.number, partial(Notify, None, ""))


def _titles(keys: Sequence[str]) -> str:
    if len(keys) > MOST_GAMES_NAMED:
        return ngettext("{count} game", "{count} games", len(keys))
    return listed((_(catalogue()[key].title) if key in catalogue() else key for key in keys), "or")


class ShowPrivacy(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        async with host.reports.turn(call):
            kept = await _kept(host, call.person.id)
        lines = [f"- {what(len(kept[name]))}" for name, what in _SECTIONS.items() if kept[name]]
        policy = "-# " + ngettext(
            "A game's record is deleted {count} day after it ends, and whispers when it "
            "ends. The rest stays until you erase it. I keep nothing that you write in channels.",
            "A game's record is deleted {count} days after it ends, and whispers when it "
            "ends. The rest stays until you erase it. I keep nothing that you write in channels.",
            DAYS_KEPT,
        )
        title = "🔐 " + _("Your data")
        if not lines:
            return Screen(title, [_("Nothing is stored about you."), policy])
        stored = "\n".join([_("Under your Discord id, across every server, I keep:"), *lines])
        buttons = [Choice(_("Export"), Export()), Choice(_("Erase…"), AskToErase(), Tone.DANGER)]
        return Screen(title, [stored, policy], [Buttons(buttons)])


class Export(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Download:
        async with host.reports.turn(call):
            kept = {"user_id": call.person.id, **await _kept(host, call.person.id)}
            content = await asyncio.to_thread(lambda: json.format(json.encode(kept)))
        text = _("This is what is stored about you. Each game's moves are in its **Recap**.")
        return Download(text, "gamenight-data.json", content)


class AskToErase(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        warning = _(
            "Your stats, ratings and pings go, in every server, and your name leaves every recap. "
            "You also leave any table that you are at. **This cannot be undone.**"
        )
        planned = _(
            "Your time zone, answers and votes go too. A night that you planned is cancelled, "
            "unless someone else has said yes or maybe."
        )
        others = _("Other people keep their results. Messages already in Discord stay there.")
        erase = Choice(_("Erase everything"), Erase(), Tone.DANGER)
        buttons = Buttons(
            [Choice(pgettext("do not erase my data", "Keep it"), ShowPrivacy()), erase]
        )
        return Screen("🔐 " + _("Erase your data?"), [warning, planned, f"-# {others}"], [buttons])


class Erase(Page, frozen=True):
    def change(self, call: Call) -> Change:
        return EraseCaller()

    async def show(self, host: Host, call: Call) -> Screen:
        text = _("I have forgotten you. If you play again, you start afresh.")
        return Screen("🔐 " + _("Erased"), [text])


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
                    "played": [
                        {"game": game.game_key, "won": user_id in game.winners}
                        for game in table.played
                        if user_id in game.players
                    ],
                }
            )
    return {**await people.everything(host.database, user_id), "tables": tables}
