"""The story of a finished game, and its record."""

import asyncio
from collections.abc import Sequence
from functools import partial

from bot.host.calls import Call, Id
from bot.host.host import Host
from bot.host.play.stopping import secrets
from bot.screens.pages import Download, Page, page_turner, paged
from bot.store import matches
from engine import record
from engine.chance import seal
from engine.game import Export
from engine.match import Match
from engine.moves import Refusal
from engine.screen import Buttons, Choice, Screen, Select
from engine.text import labelled_in_bold
from engine.words import N_, _

NOT_KEPT = N_("That game's record is no longer kept.")
FEW_PAGES = 4
"""With more than these, a menu leads straight to a page."""
MENU_LINES = 25


class ShowRecap(Page, frozen=True):
    match_id: Id
    number: int = 0

    async def show(self, host: Host, call: Call) -> Screen:
        # The names are read each time: someone may have erased theirs, or the game been pruned.
        names = tuple(await matches.names(host.database, self.match_id))
        key = ShowRecap, self.match_id, call.guild_id, names
        return self.screen(
            *await host.reports.kept(call, key, lambda: self._tell(host, call, names))
        )

    async def _tell(
        self, host: Host, call: Call, names: Sequence[str]
    ) -> tuple[str, list[str], Export | None]:
        match, stopped = await _load(host, call, self.match_id)
        if not names:
            raise Refusal(_("The recap opens when the game is over."))
        pages = await asyncio.to_thread(recap_pages, match, names, stopped=stopped)
        return _(match.game.title), pages, None if stopped else match.game.export

    def screen(self, title: str, pages: Sequence[str], export: Export | None = None) -> Screen:
        number, page = self.number % len(pages), partial(ShowRecap, self.match_id)
        stops = [
            Choice(_("Page {number}", number=stop + 1), page(stop)) for stop in _stops(len(pages))
        ]
        files = [Choice(export.suffix, SendExport(self.match_id))] if export else []
        controls: list[Buttons | Select] = [
            page_turner(number, len(pages), page),
            Select(_("Go to a page"), stops),
            Buttons([Choice(_("Download"), SendRecord(self.match_id)), *files]),
        ]
        return Screen("📜 " + _("{game}: the recap", game=title), [pages[number]], controls)


class SendRecord(Page, frozen=True):
    match_id: Id

    async def show(self, host: Host, call: Call) -> Download:
        async with host.reports.turn(call):
            match, stopped = await _load(host, call, self.match_id)
            played = await matches.as_played(host.database.reports, self.match_id)
            if played is None:
                raise Refusal(_(NOT_KEPT))
            content = await asyncio.to_thread(record.write, match, *played, stopped=stopped)
        filename = f"{match.game.key}-{seal(match.setup.seed)[:8]}.json"
        how = _(
            "Here is the game's record: its seed and every move, by seat number. To check the "
            "deal, replay it against the seal that you saw during the game:"
        )
        caveat = _(
            "That shows that the luck was fixed from the start and the rules were kept. "
            "It cannot show that whoever runs the bot did not peek, or pick the seed."
        )
        text = f"{how}\n`gamenight verify {filename} --seal THE-SEAL`\n-# {caveat}"
        return Download(text, filename, content)


class SendExport(Page, frozen=True):
    match_id: Id

    async def show(self, host: Host, call: Call) -> Download:
        async with host.reports.turn(call):
            match, _stopped = await _load(host, call, self.match_id)
            if match.game.export is None:
                raise Refusal(_("This game has no file of its own kind."))
            content = await asyncio.to_thread(record.exported, match)
        filename = f"{match.game.key}-{seal(match.setup.seed)[:8]}{match.game.export.suffix}"
        text = _("Here is the game in a form that other programs read. It shows every card.")
        return Download(text, filename, content)


def recap_pages(match: Match, names: Sequence[str], *, stopped: bool = False) -> list[str]:
    story, screens = match.story(names, stopped=stopped), match.game.screens
    if stopped:
        ending = ["⏹️ " + _("This game was stopped before its end."), *secrets(match, story)]
    else:
        ending = [screens.result(story)] + [
            "🏅 " + labelled_in_bold(honour.title, f"{story.names(honour.seats)} ({honour.reason})")
            for honour in screens.honours(story)
        ]
    told = [*screens.recap(story), *screens.analysis(story)]
    chapters = [(f"### {chapter.title}", chapter.lines) for chapter in told]
    return paged([("", ending), *chapters])


def _stops(pages: int) -> list[int]:
    """As many pages as one menu holds, evenly spread from the first to the last."""
    if pages <= FEW_PAGES:
        return []
    return sorted({line * (pages - 1) // (MENU_LINES - 1) for line in range(MENU_LINES)})


async def _load(host: Host, call: Call, match_id: int) -> tuple[Match, bool]:
    """A game, and whether it was stopped before its end."""
    # Asked first: a game that ended between the two would be read as it was, and taken for stopped.
    ended = await matches.has_ended(host.database, match_id)
    match = await matches.load(host.database.reports, match_id, call.guild_id or 0)
    if match is None:
        raise Refusal(_(NOT_KEPT))
    return match, ended and not match.outcome
