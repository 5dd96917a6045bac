"""Saving, using and removing a server's named sets of house rules."""

from bot.host import command_handlers
from bot.host.calls import Call
from bot.host.host import Host
from bot.host.preferences.changes import RemoveSet, SaveSet, UseSet
from bot.host.seating import lobby
from bot.host.servers import require_manager, save, still_offered
from bot.store import servers
from engine.moves import Refusal
from engine.text import one_line
from engine.words import _

MOST_SETS, LONGEST_NAME = 15, 20


async def apply(host: Host, call: Call, change: SaveSet | UseSet | RemoveSet) -> None:
    table = await host.find(call)
    command_handlers.require_lobby_host(table, call)
    guild_id, key = table.guild_id, table.game_key
    sets = (await servers.settings(host.database, guild_id)).sets.get(key, {})
    typed = one_line(change.name).strip('"“” ')
    name = next((known for known in sets if known.casefold() == typed.casefold()), typed)
    if isinstance(change, SaveSet):
        _check_name(name, sets, call)
        # A patch merges, so the rules of an older set by this name are named to remove them.
        rules = dict.fromkeys(sets.get(name, ())) | table.chosen
        await save(host.database, servers.amend(guild_id, sets={key: {name: rules}}))
    elif name not in sets:
        raise Refusal(_("That set is no longer saved."))
    elif isinstance(change, RemoveSet):
        await save(host.database, servers.amend(require_manager(call), sets={key: {name: None}}))
    else:
        async with host.tables.changing(table.id) as table:
            lobby.require_lobby(table)
            table.chosen = still_offered(sets[name], table.game)


def _check_name(name: str, sets: dict[str, dict[str, str]], call: Call) -> None:
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(_("Give the set a name of up to {most} characters.", most=LONGEST_NAME))
    if name in sets and not call.manages_server:
        raise Refusal(_("That name is taken. Someone with **Manage Server** can replace its set."))
    if name not in sets and len(sets) >= MOST_SETS:
        raise Refusal(
            _(
                "A server can keep {most} sets for a game. Someone with **Manage Server** can "
                "remove one.",
                most=MOST_SETS,
            )
        )
