"""The languages that people and servers have chosen, in memory since every call needs them."""

from dataclasses import replace

from msgspec import structs

from bot.host.calls import Call
from bot.store import preferences, servers
from bot.store.database import Database
from engine.words import language_for


class Languages:
    def __init__(self) -> None:
        self._chosen: dict[int, str] = {}
        """By the id of a person or of a server, which Discord never makes the same."""

    async def load(self, database: Database) -> None:
        self._chosen = await preferences.languages(database) | await servers.languages(database)

    def chosen(self, id_: int) -> str:
        """It is empty for someone, or a server, whose language is the one that Discord gives."""
        return self._chosen.get(id_, "")

    def choose(self, id_: int, code: str) -> None:
        self._chosen.pop(id_, None)
        if code:
            self._chosen[id_] = code

    def of(self, id_: int, locale: str) -> str:
        """The language of a person or a server that Discord gives this locale."""
        return language_for(self.chosen(id_) or locale)

    def applied(self, call: Call) -> Call:
        own = self.of(call.person.id, call.locale)
        shared = self.of(call.guild_id, call.server_locale) if call.guild_id else own
        person = structs.replace(call.person, language=own)
        return replace(call, person=person, server_language=shared)
