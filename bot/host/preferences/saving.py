"""Checks a change of preferences, and saves it."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.host import erasure
from bot.host.calls import Call
from bot.host.host import Host
from bot.host.preferences import changes, rule_sets
from bot.host.servers import require_manager, save, server_of
from bot.host.table import Table
from bot.host.tables.manager import Gone
from bot.host.tables.unplayable import Unplayable, Unreadable
from bot.store import preferences, servers
from bot.store.database import Statement
from bot.store.servers import ServerSettings
from engine.games import catalogue, find
from engine.moves import Refusal
from engine.options import house_rules, resolve
from engine.words import _, languages


async def apply(host: Host, call: Call, change: changes.Change) -> None:
    match change:
        case changes.EraseCaller():
            host.reports.admit(call)
            await erasure.erase(host, call.person)
        case changes.CloseTable(table_id):
            await host.close(call, table_id)
        case changes.SaveSet() | changes.UseSet() | changes.RemoveSet():
            await rule_sets.apply(host, call, change)
        case changes.ChangePings():
            await _change_pings(host, server_of(call), call.person.id, change)
        case changes.ChangeLanguage(code):
            await _change_language(host, call, _offered(code))
        case changes.ChangeServerLanguage(code):
            await _change_server_language(host, call, _offered(code))
        case changes.ChangeAlerts(timing):
            await _save_personal(host, call, preferences.save_timing(call.person.id, timing))
        case changes.ChangeOrder(key, on):
            offered = {order.key for game in catalogue().values() for order in game.standing_orders}
            if on and key not in offered:
                raise Refusal(_("No game has that standing order."))
            await _save_personal(host, call, preferences.save_order(call.person.id, key, on))
        case _:
            guild_id = require_manager(call)
            patch = _patch(change, await servers.settings(host.database, guild_id), call)
            await save(host.database, servers.amend(guild_id, **patch))


async def _save_personal(host: Host, call: Call, statement: Statement) -> None:
    """It takes effect at once at every table where they sit."""
    user_id = call.person.id
    await save(host.database, statement)
    for table_id in host.tables.directory.of_member(user_id):
        with suppress(Gone, Unplayable, Unreadable):
            async with host.tables.changing(table_id) as table:
                if (seat := table.seat_of(user_id)) is not None:
                    table.chairs[seat].preferences = await preferences.load(host.database, user_id)


def _offered(code: str) -> str:
    if code and code not in languages():
        raise Refusal(_("That language is no longer offered. Choose another."))
    return code


async def _change_language(host: Host, call: Call, code: str) -> None:
    user_id = call.person.id
    await save(host.database, preferences.save_language(user_id, code))
    host.languages.choose(user_id, code)
    language = host.languages.of(user_id, call.locale)

    def reword(table: Table) -> None:
        if table.host.id == user_id:
            table.host = replace(table.host, language=language)
        for chair in table.chairs:
            if chair.owner and chair.owner.id == user_id:
                chair.owner = replace(chair.owner, language=language)

    await _at_each(host, host.tables.directory.of_member(user_id), reword)


async def _change_server_language(host: Host, call: Call, code: str) -> None:
    guild_id = require_manager(call)
    await save(host.database, servers.amend(guild_id, language=code or None))
    host.languages.choose(guild_id, code)
    language = host.languages.of(guild_id, call.server_locale)
    for plan in host.planner.calendar.in_guild(guild_id):
        await host.planner.calendar.amend(plan, language=language)

    def reword(table: Table) -> None:
        table.language = language

    await _at_each(host, host.tables.directory.in_guild(guild_id), reword)


async def _at_each(host: Host, table_ids: Iterable[int], change: Callable[[Table], None]) -> None:
    for table_id in table_ids:
        with suppress(Gone, Unplayable, Unreadable):
            async with host.tables.changing(table_id) as table:
                change(table)


async def _change_pings(
    host: Host, guild_id: int, user_id: int, change: changes.ChangePings
) -> None:
    games: set[str] = set()
    if change.game:
        games = set(await servers.chosen_games(host.database, guild_id, user_id))
        games = games | {find(change.game).key} if change.wanted else games - {change.game}
    if games or change.wanted:
        await save(host.database, servers.subscribe(guild_id, user_id, games))
    else:
        await save(host.database, servers.unsubscribe(guild_id, user_id))


def _patch(change: changes.ServerChange, settings: ServerSettings, call: Call) -> dict[str, Any]:
    match change:
        case changes.ChangeDefaults(pace, removes_dead_talk):
            asked = {"pace": pace, "removes_dead_talk": removes_dead_talk}
            return {name: value for name, value in asked.items() if value is not None}
        case changes.AllowEveryChannel():
            return {"channels": None}
        case changes.ChangeChannel(channel_id, allowed):
            if allowed and not (call.place and channel_id in call.place.chat_channels()):
                raise Refusal(_("That channel is no longer in this server."))
            return {"channels": {channel_id: allowed or None}}
        case changes.ChangeGames(games):
            return {"games_off": _games_off(settings, games)}
        case changes.ChangeDefaultRules(key, words):
            game = find(key)
            resolve(game.options, words)
            standard = {(name, rule.default) for name, rule in house_rules(game.options).items()}
            kept = {
                name: None if (name, word) in standard else word for name, word in words.items()
            }
            return {"rules": {game.key: kept}}


def _games_off(settings: ServerSettings, allowed: Mapping[str, bool]) -> list[str]:
    switches = dict.fromkeys(settings.games_off, False) | dict(allowed)
    if not any(switches.get(key, True) for key in catalogue()):
        raise Refusal(_("Leave at least one game on."))
    return [key for key, on in switches.items() if not on]
