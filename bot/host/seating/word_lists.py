"""A table's own list of words, the words that its games have used, and their language."""

from collections.abc import Iterable

from bot.host.table import Table
from engine.game import AnyGame
from engine.mechanics.word_list import LANGUAGES, read_list, wrong_length
from engine.moves import Refusal
from engine.words import _

MOST_REMEMBERED = 1000


def fewest(table: Table) -> int:
    """0 where the game takes no list."""
    players = max(len(table.chairs), table.game.seats[0])
    return table.game.rules.fewest_words(players, table.options)


def in_use(table: Table) -> tuple[str, ...]:
    return table.own_words if table.own_words and fewest(table) else ()


def paste(table: Table, pasted: str) -> None:
    if not fewest(table):
        raise Refusal(_("{game} takes no list of words.", game=_(table.game.title)))
    words = read_list(pasted)
    if reason := wrong_length(words, fewest(table)):
        raise Refusal(reason)
    table.own_words = words


def obstacle(table: Table) -> str | None:
    """A list that was long enough for one game may be too short for the next."""
    if in_use(table) and (reason := wrong_length(table.own_words, fewest(table))):
        return f"{reason} {_('Change the words in **Settings**.')}"
    return None


def language_names(codes: Iterable[str]) -> str:
    return ", ".join(LANGUAGES.get(code, code) for code in codes)


def where_computers_play(game: AnyGame) -> str:
    # Translators: {languages} are named in their own words, such as "English".
    return _(
        "Computers play {game} only with words in: {languages}.",
        game=_(game.title),
        languages=language_names(game.computer_languages),
    )


def remember_used(table: Table) -> None:
    used = dict.fromkeys(table.match.state.used_words() if table.match else ())
    earlier = [word for word in table.used_words if word not in used]
    table.used_words = (*earlier, *used)[-MOST_REMEMBERED:]
