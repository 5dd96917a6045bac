"""Plain messages that a table owes. They are saved as data, and worded when they are sent."""

from collections.abc import Sequence
from typing import Any, Self, TypeAlias

from msgspec import Struct, json, to_builtins

from engine import saving
from engine.chance import commitment
from engine.events import Entry, Event
from engine.games import catalogue
from engine.match import Match
from engine.moves import Seat
from engine.phrases import Phrase
from engine.scene import Names
from engine.words import _, language

Part: TypeAlias = str | Phrase
"""A string is the same in every language: an emoji, a mention, or what a person typed."""


class Narration(Struct, frozen=True, omit_defaults=True):
    """A game's events, with all that it takes to tell them once the game itself has gone."""

    game_key: str
    version: int
    entries: list[Any]
    names: tuple[str, ...]
    salt: str
    seat: Seat | None = None
    """The player who is told what happened to them. With none, their whole audience is told."""

    @classmethod
    def of(
        cls,
        match: Match,
        entries: Sequence[Entry[Event]],
        names: Sequence[str],
        seat: Seat | None = None,
    ) -> Self:
        game, salt = match.game, commitment(match.setup.seed)
        return cls(game.key, game.version, to_builtins(list(entries)), tuple(names), salt, seat)

    def __str__(self) -> str:
        if (game := catalogue().get(self.game_key)) is None:
            return _("The rest of that game cannot be told: it is no longer installed.")
        saved = saving.upgraded_events(game, self.version, json.encode(self.entries))
        return "\n\n".join(filter(None, map(self._tell, saving.read_history(game, saved))))

    def _tell(self, entry: Entry[Event]) -> str | None:
        screens = catalogue()[self.game_key].screens
        if self.seat is not None:
            return screens.tell_player(entry.event, Names(self.names, self.seat, self.salt))
        room = None if isinstance(entry.audience, tuple) else entry.audience
        return screens.narrate(entry.event, Names(self.names, room, self.salt))


class Notice(Struct, frozen=True, omit_defaults=True):
    """For the channel, for people by DM, or for a room."""

    id: int
    text: str = ""
    """As 1.0.0 saved it, already in words."""
    to: tuple[int, ...] | None = None
    room: str = ""
    """The key of the room whose thread takes it. With no thread, it goes `to` the people."""
    pings: tuple[int, ...] = ()
    recap: int = 0
    """The match whose recap it offers."""
    parts: tuple[Part, ...] = ()
    narration: Narration | None = None
    endings: dict[str, str] = {}
    """By language: words that had to be made at once, from a game that has moved on since."""

    @property
    def is_personal(self) -> bool:
        """It tells one player what has happened to them."""
        return self.narration is not None and self.narration.seat is not None

    def __str__(self) -> str:
        ending = self.endings.get(language(), next(iter(self.endings.values()), ""))
        return "".join(map(str, [self.text, self.narration or "", *self.parts, ending]))
