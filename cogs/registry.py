"""The cogs that the bot loads."""

from cogs.base import HostCog
from cogs.deck import Deck
from cogs.gateway import Channels, Connection, Talk, Voice
from cogs.general import General
from cogs.night import Night
from cogs.preferences import Preferences
from cogs.presses import Presses
from cogs.standings import Standings
from cogs.table import TableCommands
from cogs.verbs import cog_for
from engine.games import catalogue

COGS = (
    Deck,
    Channels,
    Connection,
    Talk,
    Voice,
    General,
    Night,
    Preferences,
    Presses,
    Standings,
    TableCommands,
)


def every_cog() -> list[type[HostCog]]:
    return [*COGS, *map(cog_for, catalogue())]
