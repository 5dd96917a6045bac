"""Achievements: their line in a result, and their pages in `/stats`."""

from collections.abc import Iterable, Mapping
from functools import partial

from bot.host.calls import Call, Id
from bot.host.host import Host
from bot.host.servers import server_of
from bot.host.table import Table
from bot.screens.pages import Page, one_page, paged_menu
from bot.standings.achievements import EVENING, achievements_of
from bot.store import achievements, people
from engine.games import by_title, installed
from engine.screen import Choice, Control, Screen
from engine.text import labelled, listed, literal
from engine.words import _, ngettext

MEDAL = "🎖️"
LONGEST_LINE = 90
"""In characters: two lines of a phone."""
MOST_NAMED, MOST_LATEST, ENTRIES_A_PAGE = 2, 4, 6
OVERVIEW = "*"

Dates = Mapping[tuple[str, str], float]
"""When one person earned each, by game and key."""


def earned_line(table: Table) -> str:
    """Those that the fewest earned come first, and what does not fit is counted."""
    earners: dict[str, list[str]] = {}
    for new in table.earned:
        if title := _titles(new.game_key).get(new.key):
            earners.setdefault(title, []).append(literal(table.names[new.seat]))
    shown = sorted(earners.items(), key=lambda pair: len(pair[1]))
    while len(shown) > 1 and len(" · ".join(_by_earner(shown))) > LONGEST_LINE:
        shown.pop()
    entries = _by_earner(shown)
    if more := len(earners) - len(shown):
        # Translators: more achievements.
        entries.append(ngettext("{count} more in `/stats`", "{count} more in `/stats`", more))
    return f"{MEDAL} {' · '.join(entries)}" if entries else ""


def _by_earner(earners: Iterable[tuple[str, list[str]]]) -> list[str]:
    titles: dict[str, list[str]] = {}
    for title, names in earners:
        titles.setdefault(_who(names), []).append(f"**{title}**")
    return [labelled(who, ", ".join(theirs)) for who, theirs in titles.items()]


def _who(names: list[str]) -> str:
    if len(names) <= MOST_NAMED:
        return listed(names)
    return ngettext("{count} player", "{count} players", len(names))


def achievements_button(user_id: int, game_key: str) -> Choice:
    shown = game_key if game_key and achievements_of(game_key) else OVERVIEW
    return Choice(f"{MEDAL} " + _("Achievements"), ShowAchievements(user_id, shown))


class ShowAchievements(Page, frozen=True):
    user_id: Id
    game: str = OVERVIEW
    number: int = 0
    """Which page of that game's achievements it shows."""
    menu: int = 0
    """Which page of the games its menu holds."""

    async def show(self, host: Host, call: Call) -> Screen:
        guild_id = server_of(call)
        async with host.reports.turn(call):
            earned = await achievements.earned(host.database, guild_id, [self.user_id])
            name = await people.name_of(host.database, self.user_id, guild_id)
        dates = {(game, key): at for (_id, game, key), at in earned.items() if key in _titles(game)}
        heading = _("Achievements") if self.game == OVERVIEW else _heading(self.game)
        title = f"{MEDAL} " + (labelled(literal(name), heading) if name else heading)
        if self.game == OVERVIEW:
            return Screen(title, _overview(dates), self._games(dates))
        turn = partial(ShowAchievements, self.user_id, self.game, menu=self.menu)
        entries, turner = one_page(_entries(self.game, dates), ENTRIES_A_PAGE, self.number, turn)
        blocks = [_progress([self.game], dates), "\n".join(entries)]
        if self.game == EVENING:
            blocks.append("-# " + _("Only games of skill in which one person beat another count."))
        return Screen(title, blocks, [turner, *self._games(dates)])

    def _games(self, dates: Dates) -> list[Control]:
        page = partial(ShowAchievements, self.user_id, menu=self.menu)
        choices = [Choice(_("All games"), page(OVERVIEW))]
        choices += [
            Choice(_heading(game), page(game), note=_progress([game], dates)) for game in _groups()
        ]
        turn = partial(ShowAchievements, self.user_id, self.game, self.number)
        return paged_menu(_("Achievements by game"), choices, self.menu, turn)


def _overview(dates: Dates) -> list[str]:
    latest = sorted(dates, key=dates.__getitem__, reverse=True)[:MOST_LATEST]
    lines = [
        f"{MEDAL} **{_(each.title)}** · {_heading(game)}\n-# {_(each.description)}"
        for game, key in latest
        for each in achievements_of(game)
        if each.key == key
    ]
    rule = _("Achievements are earned against other people, unless they say otherwise.")
    return [f"{_progress(_groups(), dates)}\n-# {rule}", "\n".join(lines)]


def _entries(game: str, dates: Dates) -> list[str]:
    """Those that are earned come first."""
    entries = []
    for each in sorted(achievements_of(game), key=lambda each: (game, each.key) not in dates):
        at, title = dates.get((game, each.key)), _(each.title)
        heading = f"▫️ {title}" if at is None else f"{MEDAL} **{title}** · {_day(at)}"
        entries.append(f"{heading}\n-# {_(each.description)}")
    return entries


def _progress(games: list[str], dates: Dates) -> str:
    earned = sum(game in games for game, _key in dates)
    total = sum(len(achievements_of(game)) for game in games)
    # Translators: achievements.
    return _("Earned: {earned} of {total}", earned=earned, total=total)


def _groups() -> list[str]:
    return [EVENING, *(game.key for game in by_title() if achievements_of(game.key))]


def _heading(game: str) -> str:
    # Translators: the heading of the achievements that take several games at one table.
    return _("The evening") if game == EVENING else _(installed(game).title)


def _titles(game: str) -> dict[str, str]:
    return {each.key: _(each.title) for each in achievements_of(game)}


def _day(at: float) -> str:
    return f"<t:{int(at)}:d>"
