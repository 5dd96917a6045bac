"""Games from other packages, found through the `gamenight.games` entry point."""

from collections.abc import Iterable, Sequence
from importlib.metadata import EntryPoint, entry_points

from engine.declarations import faults
from engine.game import AnyGame, Game
from engine.text import one_line, shortened

GROUP = "gamenight.games"
BOT_COMMANDS = frozenset(
    {
        "alerts",
        "deck",
        "hand",
        "help",
        "language",
        "leaderboard",
        "night",
        "notify",
        "orders",
        "play",
        "privacy",
        "rules",
        "settings",
        "stats",
        "table",
    }
)
"""A game's key is also the name of its slash command, so it cannot be one of these."""
MOST_GAMES = 100 - len(BOT_COMMANDS)
"""Discord allows a bot 100 commands."""


class _Unfit(Exception):
    """Why a game that has loaded cannot be hosted."""


def with_plugins(own: Iterable[AnyGame]) -> tuple[list[AnyGame], list[str]]:
    """These games and all others that can be hosted, and a line about each that cannot."""
    games, skipped = list(own), []
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value)):
        try:
            games.append(_load(entry, games))
        except (Exception, SystemExit) as error:
            why = str(error) if isinstance(error, _Unfit) else f"{type(error).__name__}: {error}"
            package = entry.dist.name if entry.dist else entry.value
            why = shortened(one_line(why), 300).rstrip(".: ")
            skipped.append(f"Skipped the game {entry.name} from {package}: {why}.")
    return games, skipped


def spellings(game: AnyGame) -> set[str]:
    """What someone may type to mean this game, as `letters` leaves it."""
    return {game.key, letters(game.title)}


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _load(entry: EntryPoint, others: Sequence[AnyGame]) -> AnyGame:
    game = entry.load()
    if not isinstance(game, Game):
        raise _Unfit(f"{entry.value} is not a Game")
    if fault := next(faults(game), None):
        raise _Unfit(fault)
    if game.key in BOT_COMMANDS:
        raise _Unfit(f"its key is in use by the command /{game.key}")
    for other in others:
        if shared := spellings(game) & spellings(other):
            raise _Unfit(
                f"its {'key' if game.key in shared else 'title'} is in use by {other.title}"
            )
    if len(others) >= MOST_GAMES:
        raise _Unfit(f"Discord has room for the commands of only {MOST_GAMES} games")
    return game
