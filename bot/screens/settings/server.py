"""`/settings`: what a server allows, and what its tables start with."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from math import ceil

from bot.host.calls import Call, Id
from bot.host.host import Host
from bot.host.preferences import changes
from bot.host.preferences.changes import Change
from bot.host.seating.rule_groups import StaleSettings, checksum, find_group
from bot.host.servers import channel_list, default_rules, require_manager
from bot.screens.pages import LINES_A_MENU, Page, one_page, page_turner
from bot.screens.settings.house_rules import PACES, page_with, rules_page
from bot.screens.settings.language import language_menu
from bot.store import servers
from bot.store.servers import ServerSettings
from engine.clocks import Pace
from engine.game import AnyGame
from engine.games import by_title, catalogue, find
from engine.options import PACE, house_rules, shown
from engine.screen import Buttons, Checklist, Choice, Control, Pick, Screen, Select
from engine.text import listed
from engine.words import _, ngettext

CHANNELS_A_PAGE = 25
MOST_GAMES_NAMED = 12


class ServerPage(Page, frozen=True):
    """Every press is checked afresh: a page can outlast its reader's permission."""

    async def show(self, host: Host, call: Call) -> Screen:
        return self.draw(await servers.settings(host.database, require_manager(call)), call)

    @abstractmethod
    def draw(self, settings: ServerSettings, call: Call) -> Screen: ...


class ShowServer(ServerPage, frozen=True):
    pace: Pace | None = None
    removes_dead_talk: bool | None = None
    number: int = 0
    """Which page of the games its menus hold."""

    def change(self, call: Call) -> Change | None:
        if self.pace is None and self.removes_dead_talk is None:
            return None
        return changes.ChangeDefaults(self.pace, self.removes_dead_talk)

    def draw(self, settings: ServerSettings, call: Call) -> Screen:
        return _overview(settings, call, self.number)


class SetServerLanguage(ServerPage, frozen=True):
    code: str
    """An empty one follows Discord."""

    def change(self, call: Call) -> Change:
        return changes.ChangeServerLanguage(self.code)

    def draw(self, settings: ServerSettings, call: Call) -> Screen:
        return _overview(settings, call, 0)


class AllowGames(ServerPage, frozen=True):
    """Allows these games and no others."""

    keys: tuple[str, ...] = ()

    def change(self, call: Call) -> Change:
        allowed = {find(key).key for key in self.keys}
        return changes.ChangeGames({key: key in allowed for key in catalogue()})

    def draw(self, settings: ServerSettings, call: Call) -> Screen:
        return _overview(settings, call, 0)


class SwitchGames(ServerPage, frozen=True):
    """Of the games on one page, allows these and no others."""

    number: int
    offered: str
    """A checksum of the page's keys, in case a game has been installed since."""
    keys: tuple[str, ...] = ()

    def change(self, call: Call) -> Change:
        offered = [game.key for game in _page_of_games(self.number)[0]]
        if checksum(offered) != self.offered:
            raise StaleSettings
        return changes.ChangeGames({key: key in self.keys for key in offered})

    def draw(self, settings: ServerSettings, call: Call) -> Screen:
        return _overview(settings, call, self.number)


def _page_of_games(number: int) -> tuple[Sequence[AnyGame], Buttons]:
    games = by_title()
    return one_page(games, LINES_A_MENU, number, partial(ShowServer, None, None))


def _games_line(off: Sequence[str]) -> str:
    if len(off) > MOST_GAMES_NAMED:
        return ngettext("**Games:** {count} is off", "**Games:** {count} are off", len(off))
    return _("**Games:** all but {games}", games=listed(off)) if off else _("**Games:** all")


def _rules_line(changed: Sequence[str]) -> str:
    if len(changed) > MOST_GAMES_NAMED:
        return ngettext(
            "**Default house rules:** changed for {count} game",
            "**Default house rules:** changed for {count} games",
            len(changed),
        )
    if changed:
        return _("**Default house rules:** changed for {games}", games=listed(changed))
    return _("**Default house rules:** standard")


def _overview(settings: ServerSettings, call: Call, number: int) -> Screen:
    games, removing = catalogue().values(), settings.removes_dead_talk
    off = [_(game.title) for game in games if game.key in settings.games_off]
    changed = [_(game.title) for game in games if default_rules(settings, game)]
    lines = [
        _("**Channels:** {channels}", channels=channel_list(settings))
        if settings.channels
        else _("**Channels:** all"),
        _games_line(off),
        _("**Default pace:** {pace}", pace=shown(settings.pace, PACE)),
        _rules_line(changed),
        _("**Messages from the dead:** removed")
        if removing
        else _("**Messages from the dead:** left alone"),
    ]
    lacking = removing and call.place and call.place.lacking("manage_messages")
    warning = "⚠️ " + _("I need **Manage Messages** to remove them, and I lack it in this channel.")
    listed_games, turner = _page_of_games(number)
    picks = [
        Pick(_(game.title), game.key, game.key not in settings.games_off) for game in listed_games
    ]
    switch_games = SwitchGames(number, checksum(game.key for game in listed_games))
    paces = [
        Choice(_("Default pace: {pace}", pace=shown(p, PACE)), ShowServer(p), note=_(note))
        for p, note in PACES.items()
    ]
    ruled = [
        Choice(_(g.title), DefaultRules(g.key)) for g in listed_games if house_rules(g.options)
    ]
    switch = _("Leave the dead's messages") if removing else _("Remove the dead's messages")
    buttons = [Choice(_("Channels"), Channels()), Choice(switch, ShowServer(None, not removing))]
    controls: list[Control] = [
        Checklist(_("Allowed games"), switch_games, "keys", picks, least=0, most=len(picks)),
        Select(_("Default house rules"), ruled),
        turner,
        Select(_("Default pace: {pace}", pace=shown(settings.pace, PACE)), paces),
        language_menu(settings.language, call.server_locale, SetServerLanguage),
        Buttons(buttons),
    ]
    blocks = [
        "\n".join(lines),
        warning if lacking else "",
        "-# " + _("A game under way is left to finish."),
    ]
    return Screen("⚙️ " + _("This server"), blocks, controls)


def _back() -> Choice:
    return Choice(_("All settings"), ShowServer())


class Channels(ServerPage, frozen=True):
    number: int = 0
    channel_id: Id | None = None
    allowed: bool | None = None
    """Allowing no channel in particular allows them all."""

    def change(self, call: Call) -> Change | None:
        if self.channel_id is None:
            return changes.AllowEveryChannel() if self.allowed else None
        return changes.ChangeChannel(self.channel_id, bool(self.allowed))

    def draw(self, settings: ServerSettings, call: Call) -> Screen:
        channels = list(_channels(call).items())
        pages = ceil(len(channels) / CHANNELS_A_PAGE) or 1
        number = self.number % pages
        choices = [
            Choice(
                f"✅ #{name}", Channels(number, id_, False), note=_("Press to take it off the list")
            )
            if id_ in settings.channels
            else Choice(f"#{name}", Channels(number, id_, True))
            for id_, name in channels[number * CHANNELS_A_PAGE :][:CHANNELS_A_PAGE]
        ]
        if settings.channels:
            text = _("Games are played only in {channels}.", channels=channel_list(settings))
            buttons = [Choice(_("Allow every channel"), Channels(number, None, True)), _back()]
        else:
            text, buttons = (
                _("Games are played in any channel. Choose some to allow only those."),
                [_back()],
            )
        controls: list[Control] = [
            Select(_("Add or remove a channel"), choices),
            page_turner(number, pages, Channels),
            Buttons(buttons),
        ]
        return Screen(
            "⚙️ " + _("Channels"), [text, "-# " + _("A thread follows its channel.")], controls
        )


def _channels(call: Call) -> dict[int, str]:
    return dict(call.place.chat_channels()) if call.place else {}


class DefaultRules(ServerPage, frozen=True):
    game: str
    name: str = ""
    value: str = ""
    number: int = 0

    def change(self, call: Call) -> Change | None:
        return changes.ChangeDefaultRules(self.game, {self.name: self.value}) if self.name else None

    def draw(self, settings: ServerSettings, call: Call) -> Screen:
        return _default_rules(settings, find(self.game), self.number)


class SetDefaultRules(ServerPage, frozen=True):
    """A form of house rules: the id of their `RuleGroup`, and a value for each."""

    game: str
    group: str
    values: tuple[str, ...] = ()

    def change(self, call: Call) -> Change:
        words = find_group(find(self.game), self.group).read(self.values)
        return changes.ChangeDefaultRules(self.game, words)

    def draw(self, settings: ServerSettings, call: Call) -> Screen:
        game = find(self.game)
        return _default_rules(settings, game, page_with(find_group(game, self.group)))


def _default_rules(settings: ServerSettings, game: AnyGame, number: int) -> Screen:
    page, action = partial(DefaultRules, game.key, "", ""), partial(SetDefaultRules, game.key)
    rules, forms, turner = rules_page(game, default_rules(settings, game), number, page, action)
    blocks = [*rules, "-# " + _("New lobbies start with these. A host can change them.")]
    return Screen(f"⚙️ {_(game.title)}", blocks, [Buttons(forms), turner, Buttons([_back()])])
