"""`/table list`: all of a server's tables for its managers, and their own for anyone else."""

from bot.host.calls import Call, Id
from bot.host.host import Host
from bot.host.preferences.changes import Change, CloseTable
from bot.host.servers import server_of
from bot.host.tables.directory import Listing
from bot.host.tables.manager import Gone
from bot.screens.pages import Page, one_page
from engine.games import catalogue
from engine.screen import Buttons, Choice, Screen, Select, Tone
from engine.text import literal
from engine.words import _, pgettext

TABLES_A_PAGE = 10


class ShowTables(Page, frozen=True):
    number: int = 0
    closing: Id = 0

    def change(self, call: Call) -> Change | None:
        return CloseTable(self.closing) if self.closing else None

    async def show(self, host: Host, call: Call) -> Screen:
        title, tables = "🎲 " + _("Open tables"), _tables(host, call)
        if not tables:
            none = _("No table is open in this server.")
            return Screen(title, [none if call.manages_server else _("You have no table open.")])
        numbered = list(enumerate(tables.items(), start=1))
        shown, turner = one_page(numbered, TABLES_A_PAGE, self.number, ShowTables)
        lines = [f"`{place}` {_line(listing)}" for place, (_id, listing) in shown]
        choices = [
            Choice(f"{place} · {_game(listing)}", AskToClose(table_id))
            for place, (table_id, listing) in shown
        ]
        return Screen(title, ["\n".join(lines)], [Select(_("Close a table"), choices), turner])


class AskToClose(Page, frozen=True):
    table_id: Id

    async def show(self, host: Host, call: Call) -> Screen:
        listing = _tables(host, call).get(self.table_id)
        if listing is None:
            raise Gone
        close = Choice(_("Close the table"), ShowTables(closing=self.table_id), Tone.DANGER)
        blocks = [_line(listing), _("Any game there stops, and nobody wins it.")]
        buttons = Buttons(
            [Choice(pgettext("leave the table open", "Keep it"), ShowTables()), close]
        )
        return Screen("⏹️ " + _("Close this table?"), blocks, [buttons])


def _tables(host: Host, call: Call) -> dict[int, Listing]:
    listings = host.tables.directory.listings(server_of(call))
    return {
        table_id: listing
        for table_id, listing in sorted(listings.items(), key=lambda item: item[1].channel_id)
        if call.manages_server or call.person.id in (listing.opener, listing.host)
    }


def _game(listing: Listing) -> str:
    game = catalogue().get(listing.game_key)
    return _(game.title) if game else listing.game_key


def _line(listing: Listing) -> str:
    line = _(
        "**{game}** in {channel}, opened by {name}",
        game=literal(_game(listing)),
        channel=f"<#{listing.channel_id}>",
        name=f"<@{listing.opener}>",
    )
    return f"{line} · ⏸️" if listing.paused else line
