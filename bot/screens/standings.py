"""`/stats` and `/leaderboard`."""

import asyncio
from collections.abc import Callable, Container, Iterable, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from operator import attrgetter

from bot.host.calls import Call, Id
from bot.host.host import Host
from bot.host.servers import server_of
from bot.screens.achievements import achievements_button
from bot.screens.pages import LINES_A_MENU, Page, paged_menu
from bot.standings.results import Rating, Verdict, streaks
from bot.store import people, stats
from bot.store.stats import Best, Played, Rival, Standing, Tallied
from engine.games import by_title, catalogue, find
from engine.screen import Buttons, Choice, Control, Screen
from engine.text import labelled, listed, literal
from engine.words import N_, _, ngettext

MOST_RIVALS, MOST_RANKED, MOST_TALLIED, MOST_RECORDS, MOST_HOLDERS = 5, 10, 5, 12, 3
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_TALLIES = 6
"""Of every game's running totals together, so that they fit in a message."""
EVERY_GAME = N_("All games")
THIS_MONTH, ALL_TIME = N_("This month"), N_("All time")


class ShowStats(Page, frozen=True):
    user_id: Id
    game: str = ""
    number: int = 0
    """Which page of the games its menu holds."""

    async def show(self, host: Host, call: Call) -> Screen:
        async with host.reports.turn(call):
            return await self._look_up(host, call)

    async def _look_up(self, host: Host, call: Call) -> Screen:
        database, guild_id, user_id = host.database, server_of(call), self.user_id
        key = self.game and find(self.game).key
        everything = await stats.history(database, guild_id, "", user_id)
        name = await people.name_of(database, user_id, guild_id)
        more = Buttons([achievements_button(user_id, key)])
        if not everything or name is None:
            yours = _("You have not finished a game here yet. `/play` starts one.")
            theirs = _("They have not finished a game here yet. `/play` starts one.")
            nothing_yet = yours if user_id == call.person.id else theirs
            return Screen("📊 " + _("Stats"), [nothing_yet], [more])
        history = [played for played in everything if key in ("", played.game)]
        ratings = await stats.ratings(database, guild_id, user_id)
        tallies = await stats.tallies(database, guild_id, key)
        rivals = await stats.rivals(database, guild_id, key, user_id)
        owed = [
            labelled(_term(t.game, t.tally), f"**{t.amount}**")
            for t in tallies
            if t.user_id == user_id
        ]
        blocks = [
            "\n".join([*_summary(history, ratings.get(key)), *owed[:MOST_TALLIES]]),
            _by_role(history, key) if key else _by_game(history, ratings),
            _head_to_head(rivals, call.person.id),
        ]
        menu = _game_menu(
            key, {p.game for p in everything}, self.number, partial(ShowStats, user_id)
        )
        return Screen("📊 " + labelled(literal(name), _title(key)), blocks, [*menu, more])


def _summary(history: Sequence[Played], rating: Rating | None) -> Iterable[str]:
    yield _("Won {wins}", wins=_wins(history))
    if rating:
        yield _("Rating: **{points}**", points=rating.points)
    current, longest = streaks(played.verdict for played in history)
    if longest:
        yield _("Winning streak: **{current}** (best {longest})", current=current, longest=longest)
    if abandoned := sum(played.verdict is Verdict.ABANDONED for played in history):
        yield ngettext(
            "Walked out of **{count} unfinished game**",
            "Walked out of **{count} unfinished games**",
            abandoned,
        )


def _wins(history: Sequence[Played]) -> str:
    verdicts = [played.verdict for played in history if played.verdict is not Verdict.ABANDONED]
    return _("**{wins}** of {games}", wins=verdicts.count(Verdict.WON), games=len(verdicts))


def _by_game(history: Sequence[Played], ratings: dict[str, Rating]) -> str:
    lines = [
        labelled(_title(key), _wins(games))
        + (" · " + _("rated {points}", points=ratings[key].points) if key in ratings else "")
        for key, games in _grouped(history, attrgetter("game"))
    ]
    return _section(
        _("By game") if len(lines) <= LINES_A_MENU else _("Most played"), lines[:LINES_A_MENU]
    )


def _by_role(history: Sequence[Played], key: str) -> str:
    roles = _grouped(history, attrgetter("role"))
    lines = [labelled(_term(key, role), _wins(games)) for role, games in roles if role]
    return _section(_("By role"), lines)


def _grouped(
    history: Sequence[Played], by: Callable[[Played], str]
) -> list[tuple[str, list[Played]]]:
    """The most played first."""
    groups: dict[str, list[Played]] = {}
    for played in history:
        groups.setdefault(by(played), []).append(played)
    return sorted(groups.items(), key=lambda group: -len(group[1]))


def _head_to_head(rivals: Sequence[Rival], reader: int) -> str:
    shown = sorted(rivals, key=lambda rival: rival.user_id != reader)[:MOST_RIVALS]
    lines = [
        _(
            "**{ahead}–{behind}** against {name}",
            ahead=rival.ahead,
            behind=rival.behind,
            name=literal(rival.name),
        )
        for rival in shown
    ]
    return _section(_("Head to head"), lines)


class ShowLeaderboard(Page, frozen=True):
    game: str = ""
    number: int = 0
    """Which page of the games its menu holds."""
    this_month: bool = False

    async def show(self, host: Host, call: Call) -> Screen:
        database, guild_id = host.database, server_of(call)
        key = self.game and find(self.game).key
        async with host.reports.turn(call):
            if self.this_month:
                since = _start_of_month(host.now())
                standings = await stats.standings_since(database, guild_id, key, since)
                return await asyncio.to_thread(self._draw_month, key, call, standings, since)
            standings = await stats.standings(database, guild_id, key)
            tallies = await stats.tallies(database, guild_id, key)
            records = await stats.records(database, guild_id, key)
            return await asyncio.to_thread(self._draw, key, call, standings, tallies, records)

    def _draw(
        self,
        key: str,
        call: Call,
        standings: list[Standing],
        tallies: list[Tallied],
        records: list[Best],
    ) -> Screen:
        standings = sorted(standings, key=_order)
        rated = any(standing.rating for standing in standings)
        blocks = [
            _ranking(standings, call.person.id)
            or _("No games between people have been finished here yet."),
            "-# " + _("Only games against other people are rated.") if rated else "",
            *islice(_tallies(tallies), MOST_TALLIES),
            _records(records, key),
        ]
        return Screen(f"🏆 {_title(key)}", blocks, self._controls(key))

    def _draw_month(self, key: str, call: Call, standings: list[Standing], since: float) -> Screen:
        blocks = [
            _ranking(sorted(standings, key=_order), call.person.id)
            or _("No games between people have been finished here this month."),
            "-# " + _("Wins against other people since {time}.", time=f"<t:{round(since)}:f>"),
        ]
        return Screen(f"🏆 {_title(key)} · {_(THIS_MONTH)}", blocks, self._controls(key))

    def _controls(self, key: str) -> list[Control]:
        other = ShowLeaderboard(key, self.number, not self.this_month)
        period = Choice(_(THIS_MONTH if other.this_month else ALL_TIME), other)
        page = partial(ShowLeaderboard, this_month=self.this_month)
        return [*_game_menu(key, catalogue(), self.number, page), Buttons([period])]


def _start_of_month(now: float) -> float:
    today = datetime.fromtimestamp(now, UTC)
    return datetime(today.year, today.month, 1, tzinfo=UTC).timestamp()


def _merit(standing: Standing) -> tuple[bool, int]:
    rating = standing.rating
    return (True, rating.points) if rating else (False, standing.wins)


def _order(standing: Standing) -> tuple[bool, int, int, str]:
    rated, figure = _merit(standing)
    return not rated, -figure, standing.games, standing.name


def _ranking(standings: Sequence[Standing], reader: int) -> str:
    """The top of the table, and the reader wherever they are. Equals share a place."""
    merits, lines = list(map(_merit, standings)), []
    for index, standing in enumerate(standings):
        if index < MOST_RANKED or standing.user_id == reader:
            place = merits.index(merits[index]) + 1
            medal = MEDALS.get(place) if standing.wins else None
            points = f" · **{standing.rating.points}**" if standing.rating else ""
            won = _("won {wins} of {games}", wins=standing.wins, games=standing.games)
            lines.append(f"{medal or f'`{place}`'} **{literal(standing.name)}**{points} · {won}")
    return "\n".join(lines)


def _tallies(tallies: Sequence[Tallied]) -> Iterable[str]:
    for game, tally in dict.fromkeys((each.game, each.tally) for each in tallies):
        counts = [t for t in tallies if (t.game, t.tally) == (game, tally)]
        lines = [labelled(literal(t.name), f"**{t.amount}**") for t in counts]
        yield _section(_term(game, tally), lines[:MOST_TALLIED])


def _records(records: Sequence[Best], key: str) -> str:
    lines = []
    for best in [best for best in records if best.value > 0][:MOST_RECORDS]:
        holders = [literal(name) for name in best.holders]
        if len(holders) > MOST_HOLDERS:
            holders[MOST_HOLDERS - 1 :] = [_("others")]
        line = ngettext(
            "{feat}, {count} player: **{value}**",
            "{feat}, {count} players: **{value}**",
            best.seats,
            feat=_term(key, best.feat),
            value=best.value,
        )
        lines.append(f"{line}\n-# {listed(holders)}" if holders else line)
    return _section(_("Records"), lines)


def _section(heading: str, lines: Sequence[str]) -> str:
    return "\n".join([f"**{heading}**", *lines]) if lines else ""


def _title(key: str) -> str:
    return _(catalogue()[key].title) if key in catalogue() else key or _(EVERY_GAME)


def _term(game: str, key: str) -> str:
    """A role, tally or feat, to begin a line. Its game may no longer be installed."""
    name = catalogue()[game].term(key) if game in catalogue() else key
    return name[:1].upper() + name[1:]


def _game_menu(
    shown: str, keys: Container[str], number: int, page: Callable[[str, int], Page]
) -> list[Control]:
    offered = ["", *(game.key for game in by_title() if game.key in keys)]
    choices = [Choice(_title(key), page(key, number)) for key in offered]
    return paged_menu(_title(shown), choices, number, partial(page, shown))
