"""The story of a finished game."""

from functools import partial

from bot.host.calls import Call
from bot.host.host import Host
from bot.screens.pages import Id, Page, page_turner, paged
from bot.store import matches
from engine.moves import Refusal
from engine.screen import Screen


class ShowRecap(Page, frozen=True):
    match_id: Id
    number: int = 0

    async def show(self, host: Host, call: Call) -> Screen:
        match = await matches.load(host.database, self.match_id, call.guild_id or 0)
        if match is None:
            raise Refusal("That game's record is no longer kept.")
        story = match.story(await matches.names(host.database, self.match_id))
        screens = match.game.screens
        honours = [
            f"🏅 **{honour.title}:** {story.names(honour.seats)} ({honour.reason})"
            for honour in screens.honours(story)
        ]
        chapters = [(f"### {chapter.title}", chapter.lines) for chapter in screens.recap(story)]
        pages = paged([("", [screens.result(story), *honours]), *chapters])
        number = self.number % len(pages)
        turner = page_turner(number, len(pages), partial(ShowRecap, self.match_id))
        return Screen(f"📜 {match.game.title}: the recap", [pages[number]], [turner])
