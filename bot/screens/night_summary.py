"""What a table leaves behind when it closes: who won what, and the night's champion."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from bot.host.table import PlayedGame, Table
from bot.screens.scores import nights_score
from engine.games import catalogue
from engine.screen import Block, Scoreboard
from engine.text import literal
from engine.words import _, ngettext

LEAST_GAMES, MOST_ROWS, MOST_NAMES = 2, 9, 4


def night_summary(table: Table) -> Block:
    if len(table.played) < LEAST_GAMES:
        return nights_score(table)
    names = {score.user_id: score.name for score in table.scores}
    most = max((score.wins for score in table.scores), default=0)
    champions = _first_few([score.name for score in table.scores if most and score.wins == most])
    title = _("Tonight's games")
    footnote = ngettext("{count} game played", "{count} games played", len(table.played))
    if champions:
        title = ngettext("Champion of the night", "Champions of the night", len(champions))
        wins = ngettext("{count} win", "{count} wins", most)
        footnote = f"{wins} · {footnote}"
    by_game = Counter(game.game_key for game in table.played).most_common(MOST_ROWS)
    rows = tuple(_row(key, table.played, names) for key, _count in by_game)
    lines = [
        f"🏆 **{title}**",
        f"### {_escaped(champions)}" if champions else "",
        *(f"**{game}** · {_escaped(winners)}" for game, winners in rows),
        f"-# {footnote}",
    ]
    return Scoreboard(title, champions, rows, footnote, "\n".join(filter(None, lines)))


def _row(
    key: str, played: Sequence[PlayedGame], names: Mapping[int, str]
) -> tuple[str, tuple[str, ...]]:
    games = [game for game in played if game.game_key == key]
    wins = Counter(id_ for game in games for id_ in game.winners if id_ in names)
    winners = _first_few([_times(names[id_], count) for id_, count in wins.most_common()])
    title = _(catalogue()[key].title) if key in catalogue() else key
    # Translators: in place of a game's winners, when a computer won or nobody did.
    return _times(title, len(games)), winners or (_("None of us"),)


def _times(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def _first_few(names: Sequence[str]) -> tuple[str, ...]:
    if len(names) <= MOST_NAMES:
        return tuple(names)
    rest = len(names) - MOST_NAMES + 1
    return *names[: MOST_NAMES - 1], ngettext("{count} more", "{count} more", rest)


def _escaped(names: Iterable[str]) -> str:
    return ", ".join(map(literal, names))
