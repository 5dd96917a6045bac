"""`/settings`: what a server allows, and what its tables start with."""

from abc import abstractmethod
from functools import partial
from math import ceil
from typing import Any

from bot.host.calls import Call, Id
from bot.host.host import Host
from bot.host.servers import channel_list, default_rules, save, server_of
from bot.screens.lobby import PACES, rule_menu, rules_explained
from bot.screens.pages import Page, page_turner
from bot.store import servers
from bot.store.servers import ServerSettings
from engine.clocks import Pace
from engine.games import catalogue, find
from engine.moves import Refusal
from engine.options import house_rules, resolve
from engine.screen import Buttons, Checklist, Choice, Control, Pick, Screen, Select
from engine.text import listed

CHANNELS_A_PAGE = 25


class ServerPage(Page, frozen=True):
    """Every press is checked afresh: a page can outlast its reader's permission."""

    async def show(self, host: Host, call: Call) -> Screen:
        guild_id = server_of(call)
        if not call.manages_server:
            raise Refusal("Only someone with **Manage Server** can use the server's settings.")
        if patch := self.patch(call):
            await save(host.database, servers.amend(guild_id, **patch))
        return self.draw(await servers.settings(host.database, guild_id), call)

    def patch(self, call: Call) -> dict[str, Any]:
        """What pressing it changes first."""
        return {}

    @abstractmethod
    def draw(self, settings: ServerSettings, call: Call) -> Screen: ...


class ShowServer(ServerPage, frozen=True):
    pace: Pace | None = None
    removes_dead_talk: bool | None = None

    def patch(self, call: Call) -> dict[str, Any]:
        asked = {"pace": self.pace, "removes_dead_talk": self.removes_dead_talk}
        return {name: value for name, value in asked.items() if value is not None}

    def draw(self, settings: ServerSettings, call: Call) -> Screen:
        return _overview(settings, call)


class AllowGames(ServerPage, frozen=True):
    keys: tuple[str, ...] = ()

    def patch(self, call: Call) -> dict[str, Any]:
        allowed = {find(key).key for key in self.keys}
        if not allowed:
            raise Refusal("Leave at least one game on.")
        return {"games_off": [key for key in catalogue() if key not in allowed]}

    def draw(self, settings: ServerSettings, call: Call) -> Screen:
        return _overview(settings, call)


def _overview(settings: ServerSettings, call: Call) -> Screen:
    games, removing = catalogue().values(), settings.removes_dead_talk
    off = [game.title for game in games if game.key in settings.games_off]
    changed = [game.title for game in games if default_rules(settings, game)]
    lines = [
        f"**Channels:** {channel_list(settings) or 'all'}",
        f"**Games:** {f'all but {listed(off)}' if off else 'all'}",
        f"**Default pace:** {settings.pace}",
        f"**Default house rules:** {f'changed for {listed(changed)}' if changed else 'standard'}",
        f"**Messages from the dead:** {'removed' if removing else 'left alone'}",
    ]
    lacking = removing and call.place and call.place.lacking("manage_messages")
    warning = "⚠️ I need **Manage Messages** to remove them, and I lack it in this channel."
    picks = [Pick(game.title, game.key, game.title not in off) for game in games]
    paces = [Choice(f"Default pace: {p}", ShowServer(p), note=note) for p, note in PACES.items()]
    ruled = [Choice(g.title, DefaultRules(g.key)) for g in games if house_rules(g.options)]
    switch = f"{'Leave' if removing else 'Remove'} the dead's messages"
    buttons = [Choice("Channels", Channels()), Choice(switch, ShowServer(None, not removing))]
    controls: list[Control] = [
        Checklist("Allowed games", AllowGames(), "keys", picks, least=1, most=len(picks)),
        Select(f"Default pace: {settings.pace}", paces),
        Select("Default house rules", ruled),
        Buttons(buttons),
    ]
    blocks = [
        "\n".join(lines),
        warning if lacking else "",
        "-# A game under way is left to finish.",
    ]
    return Screen("⚙️ This server", blocks, controls)


_BACK = Choice("All settings", ShowServer())


class Channels(ServerPage, frozen=True):
    number: int = 0
    channel_id: Id | None = None
    allowed: bool | None = None
    """Allowing no channel in particular allows them all."""

    def patch(self, call: Call) -> dict[str, Any]:
        if self.channel_id is None:
            return {"channels": None} if self.allowed else {}
        if self.allowed and self.channel_id not in _channels(call):
            raise Refusal("That channel is no longer in this server.")
        return {"channels": {self.channel_id: self.allowed or None}}

    def draw(self, settings: ServerSettings, call: Call) -> Screen:
        channels = list(_channels(call).items())
        pages = ceil(len(channels) / CHANNELS_A_PAGE) or 1
        number = self.number % pages
        choices = [
            Choice(
                f"✅ #{name}", Channels(number, id_, False), note="Press to take it off the list"
            )
            if id_ in settings.channels
            else Choice(f"#{name}", Channels(number, id_, True))
            for id_, name in channels[number * CHANNELS_A_PAGE :][:CHANNELS_A_PAGE]
        ]
        if settings.channels:
            text = f"Games are played only in {channel_list(settings)}."
            buttons = [Choice("Allow every channel", Channels(number, None, True)), _BACK]
        else:
            text, buttons = (
                "Games are played in any channel. Choose some to allow only those.",
                [_BACK],
            )
        controls: list[Control] = [
            Select("Add or remove a channel", choices),
            page_turner(number, pages, Channels),
            Buttons(buttons),
        ]
        return Screen("⚙️ Channels", [text, "-# A thread follows its channel."], controls)


def _channels(call: Call) -> dict[int, str]:
    return dict(call.place.chat_channels()) if call.place else {}


class DefaultRules(ServerPage, frozen=True):
    game: str
    name: str = ""
    value: str = ""

    def patch(self, call: Call) -> dict[str, Any]:
        if not self.name:
            return {}
        game = find(self.game)
        resolve(game.options, {self.name: self.value})
        rule = house_rules(game.options).get(self.name)
        value = self.value if rule and self.value != rule.default else None
        return {"rules": {game.key: {self.name: value}}}

    def draw(self, settings: ServerSettings, call: Call) -> Screen:
        game = find(self.game)
        chosen, choose = default_rules(settings, game), partial(DefaultRules, game.key)
        menus = [rule_menu(rule, chosen, choose) for rule in house_rules(game.options).values()]
        blocks = [rules_explained(game), "-# New lobbies start with these. A host can change them."]
        return Screen(f"⚙️ {game.title}", blocks, [*menus, Buttons([_BACK])])
