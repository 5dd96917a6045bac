"""What a server's settings mean for its tables."""

from bot.host.calls import Call
from bot.host.tables.manager import NotSaved
from bot.store.database import Database, Statement, Unsaved
from bot.store.servers import ServerSettings
from engine.game import AnyGame
from engine.moves import Refusal
from engine.options import house_rules
from engine.text import listed
from engine.words import _, ngettext

MOST_CHANNELS_NAMED = 10


def server_of(call: Call) -> int:
    if call.guild_id is None:
        raise Refusal(_("Each server has its own, so ask in one of its channels."))
    return call.guild_id


def require_manager(call: Call) -> int:
    """Returns the server's id."""
    guild_id = server_of(call)
    if not call.manages_server:
        raise Refusal(_("Only someone with **Manage Server** can use the server's settings."))
    return guild_id


def require_channel(settings: ServerSettings, call: Call) -> None:
    if settings.channels and (call.parent_id or call.channel_id) not in settings.channels:
        raise Refusal(
            _(
                "On this server, games are played in {channels}.",
                channels=channel_list(settings, "or"),
            )
        )


def require_allowed(settings: ServerSettings, call: Call, game: AnyGame) -> None:
    require_channel(settings, call)
    if game.key in settings.games_off:
        raise Refusal(
            _(
                "{game} is switched off on this server. `/play` lists what is on.",
                game=_(game.title),
            )
        )


def channel_list(settings: ServerSettings, conjunction: str = "and") -> str:
    links = [f"<#{channel_id}>" for channel_id in settings.channels]
    if len(links) > MOST_CHANNELS_NAMED:
        links[MOST_CHANNELS_NAMED - 1 :] = [
            ngettext(
                "{count} other channel",
                "{count} other channels",
                len(links) - MOST_CHANNELS_NAMED + 1,
            )
        ]
    return listed(links, conjunction)


def default_rules(settings: ServerSettings, game: AnyGame) -> dict[str, str]:
    return still_offered(settings.rules.get(game.key, {}), game)


def still_offered(chosen: dict[str, str], game: AnyGame) -> dict[str, str]:
    """Without any that the game has stopped offering since they were chosen."""
    rules = house_rules(game.options)
    return {name: v for name, v in chosen.items() if name in rules and rules[name].allows(v)}


async def save(database: Database, *statements: Statement) -> None:
    try:
        await database.commit(*statements)
    except Unsaved:
        raise NotSaved from None
