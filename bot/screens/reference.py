"""Manuals, cheat sheets and the tour."""

from functools import partial

from bot.host.calls import Call
from bot.host.host import Host
from bot.screens.pages import Page, one_page, page_turner, paged, paged_menu
from bot.store import servers
from engine.game import AnyGame
from engine.games import catalogue, find
from engine.moves import Action
from engine.screen import Choice, Screen, Select
from engine.text import shortened

GAMES_A_PAGE = 15
TOUR = """\
**Start a game** with `/play`. Friends press **Join**, and computers can fill empty seats.

**The board** in the channel shows what everyone may know. **Your panel** has your secrets and \
your moves. It comes by DM, and **My hand** on the board shows it too, to you alone. Play from \
whichever you like, or use each game's slash commands.

**Nobody can stall the table.** Miss two turns running and a computer minds your seat until you \
press **Join**. Late? Press **Join** to take over a computer, or to be dealt in next game.

`/rules` has each game's manual, and `/hand` fetches your panel.
`/table` shows the board or leaves it. With it the host can pause, kick or end.
`/stats` and `/leaderboard` keep score, and `/notify` pings you when a lobby opens.
`/privacy` shows what is stored about you.

-# Something wrong? Tell whoever runs this bot on your server."""


class ShowTour(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        return Screen("🎲 Game Night", [TOUR])


class OpenLobby(Action, frozen=True):
    key: str


class ShowGames(Page, frozen=True):
    number: int = 0

    async def show(self, host: Host, call: Call) -> Screen:
        off = (await servers.settings(host.database, call.guild_id or 0)).games_off
        allowed = [game for game in catalogue().values() if game.key not in off]
        games, turner = one_page(allowed, GAMES_A_PAGE, self.number, ShowGames)
        lines = [
            f"**{g.title}** · {size_and_length(g)}\n-# {shortened(g.tagline, 150)}" for g in games
        ]
        choices = [Choice(g.title, OpenLobby(g.key), note=size_and_length(g)) for g in games]
        return Screen(
            "🎲 What shall we play?", ["\n".join(lines)], [Select("Open a lobby", choices), turner]
        )


def size_and_length(game: AnyGame) -> str:
    return f"{game.seat_range} players · about {game.minutes} min"


class ShowManual(Page, frozen=True):
    key: str
    number: int = 0

    async def show(self, host: Host, call: Call) -> Screen:
        game = find(self.key)
        introduction, *chapters = game.manual.split("\n## ")
        sections = [("", introduction.splitlines()[1:])]
        sections += [(f"### {title}", lines) for title, *lines in map(str.splitlines, chapters)]
        pages = paged([(title, [line for line in lines if line]) for title, lines in sections])
        number = self.number % len(pages)
        turner = page_turner(number, len(pages), partial(ShowManual, game.key))
        return Screen(f"📖 {game.title}", [pages[number]], [turner])


class ShowManuals(Page, frozen=True):
    number: int = 0

    async def show(self, host: Host, call: Call) -> Screen:
        manuals = [Choice(g.title, ShowManual(g.key), note=g.tagline) for g in catalogue().values()]
        return Screen(
            "📖 Rules", [], paged_menu("Choose a game", manuals, self.number, ShowManuals)
        )
