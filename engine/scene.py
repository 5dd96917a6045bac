"""The wording's half of the contract: one viewer's knowledge in, a screen out."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Generic
from zlib import crc32

from msgspec import Struct

from engine.cards import Face
from engine.events import Event, Room, TimedOut, Viewer
from engine.icons import Icon
from engine.inputs import Options
from engine.moves import M, Move, Prompt, Seat
from engine.rules import Outcome, View
from engine.screen import Field, Screen
from engine.text import listed, literal
from engine.words import N_, _

MINDED = "🤖"


@dataclass(frozen=True)
class Names:
    """Who is at the table, and who is listening."""

    labels: Sequence[str]
    """Players' names as they are: for controls, never for Markdown."""
    viewer: Viewer
    salt: str
    computers: Collection[Seat] = field(default=(), kw_only=True)
    """The seats that computers are playing, their own or a person's who is away."""
    minded: Collection[Seat] = field(default=(), kw_only=True)
    """Those of them that are a person's."""

    def label(self, seat: Seat) -> str:
        return self.labels[seat]

    def name(self, seat: Seat) -> str:
        """A player's name, in bold, for Markdown."""
        name = f"**{literal(self.labels[seat])}**"
        return f"{MINDED} {name}" if seat in self.minded else name

    def names(self, seats: Iterable[Seat]) -> str:
        return listed(map(self.name, seats))

    def vary(self, wordings: Sequence[str], occasion: int) -> str:
        """One of several wordings: another on the next occasion, and another in the next game.

        `occasion` must be public, like the number of the night.
        """
        return wordings[(crc32((self.salt + wordings[0]).encode()) + occasion) % len(wordings)]


@dataclass(frozen=True)
class Scene(Names, Generic[View]):
    """All that one viewer knows."""

    view: View
    events: Sequence[Event]
    prompt: Prompt | None
    outcome: Outcome | None
    draft: Move | None = None

    @property
    def seat(self) -> Seat:
        """Whose panel this is."""
        assert isinstance(self.viewer, int)
        return self.viewer

    def moves(self, kind: type[M]) -> list[M]:
        return self.prompt.of(kind) if self.prompt else []


class Chapter(Struct, frozen=True):
    title: str
    lines: list[str]


class Honour(Struct, frozen=True):
    title: str
    seats: tuple[Seat, ...]
    reason: str


class Offer(Struct, frozen=True):
    """A rematch with one house rule changed."""

    label: str
    option: str
    value: str


class CardEntry(Struct, frozen=True):
    key: str
    face: Face
    text: str


class Picker(Struct, frozen=True):
    label: str
    fields: Sequence[Field]
    """Up to five, each named "values"."""


class Narrator(ABC, Generic[View]):
    """A game's story: each event as it happens, the result, and the recap."""

    def narrate(self, event: Event, who: Names) -> str | None:
        """An event in words, or `None` where the screens already show it."""
        if isinstance(event, TimedOut):
            return _("{name} ran out of time.", name=who.name(event.seat))
        return None

    def tell_player(self, event: Event, who: Names) -> str | None:
        """What has just happened to `who.viewer`, if it deserves a message of its own: their
        death, a vision, an offer. It is asked of every seat that the event reaches. For an event
        that others hear too, the words may be shown to those others."""
        return None

    def forecast(self, scene: Scene[View]) -> str:
        """What will happen if nothing changes, for the warnings before a discussion ends."""
        return ""

    def secret(self, scene: Scene[View]) -> str:
        """A seat's role or cards in a few words, to be shown to all if the game is stopped."""
        return ""

    def history(self, scene: Scene[View]) -> list[Chapter]:
        """Everything that one viewer knows so far."""
        chapters = [Chapter(_("The deal"), [])]
        for event in scene.events:
            if title := self.heading(event, scene):
                chapters.append(Chapter(title, []))
            line = self.recall(event, scene)
            if not line and isinstance(scene.viewer, int):
                # Its own message may never have reached them, if their DMs are closed.
                line = self.tell_player(event, scene)
            if line:
                chapters[-1].lines.append(line)
        return [chapter for chapter in chapters if chapter.lines]

    @abstractmethod
    def result(self, scene: Scene[View]) -> str:
        """Who won, in a first line; then why, if it is not plain, as with a tie-break."""

    def last_move(self, scene: Scene[View]) -> list[str]:
        """The move that ended the game, to be shown with the result."""
        told = filter(None, (self.narrate(event, scene) for event in reversed(scene.events)))
        return list(islice(told, 2))[::-1]

    # A recap's scene holds every event, whoever it was meant for. A stopped game has no outcome.

    def heading(self, event: Event, who: Names) -> str | None:
        """The title of the recap's chapter that this event begins, if it begins one."""
        return None

    def recall(self, event: Event, who: Names) -> str | None:
        """An event as the recap tells it, with nothing held back."""
        return self.narrate(event, who)

    def honours(self, scene: Scene[View]) -> Sequence[Honour]:
        return ()

    def recap(self, scene: Scene[View]) -> list[Chapter]:
        return self.history(scene)

    def analysis(self, scene: Scene[View]) -> list[Chapter]:
        """The recap's last chapters, if any take long to work out. It is called in a thread."""
        return []


class Screens(Narrator[View], Generic[Options, View]):
    """A game's board and panel. The host adds the latest events, the clock and its buttons."""

    primer: tuple[str, str, str, str, str]
    """The game in five short lines, for a first-time player."""
    crib_label = N_("Cheat sheet")
    icons: Sequence[Icon] = ()
    """Every icon that it shows. All are made ready at the start, so none hints at what is dealt."""

    @abstractmethod
    def board(self, scene: Scene[View]) -> Screen:
        """For the table's channel, or for a room. A control here acts for whoever presses it."""

    @abstractmethod
    def panel(self, scene: Scene[View]) -> Screen:
        """A player's secrets, enough of the board to decide, and every move they can make."""

    def crib(self, options: Options) -> str:
        """A table of cards or powers, one press from the board."""
        return ""

    def crib_in_play(self, scene: Scene[View], options: Options) -> str:
        """The same during a game, from the board's scene."""
        return self.crib(options)

    def cards(self) -> Sequence[CardEntry]:
        """What `/rules` can look up by name."""
        return ()

    def picker(self, options: Options) -> Picker | None:
        """A form of the game's own, for house rules that one menu each would not suit."""
        return None

    def picked(self, answers: Sequence[str]) -> Mapping[str, str]:
        """The house rules, as words, that the answers to that form stand for."""
        return {}

    def balance(self, players: int, options: Options) -> str:
        """A line for the lobby, on whom these house rules favour."""
        return ""

    def lobby_note(self, options: Options) -> str:
        """What the players must arrange among themselves before the game starts."""
        return ""

    def room_name(self, room: Room) -> str:
        """What its thread is called. Moderators can read it, so it holds no secret."""
        return _(room.title)

    def label(self, field: str, value: Any, scene: Scene[View]) -> str:
        """What a player types or picks, in a slash command, for this value of a move's field."""
        return str(value)

    def typed(self, line: str, scene: Scene[View]) -> Move:
        """The move that a line means, where the prompt is `typed`. The rules then judge it."""
        raise NotImplementedError

    def offers(self, scene: Scene[View]) -> Sequence[Offer]:
        return ()


def most(title: str, seats: Iterable[Seat], reason: str, least: int = 1) -> list[Honour]:
    """An honour for whoever is most often in `seats`. `reason` may say how often: `{count}`."""
    everyone = list(seats)
    best = max(map(everyone.count, set(everyone)), default=0)
    leaders = tuple(seat for seat in sorted(set(everyone)) if everyone.count(seat) == best)
    return [Honour(title, leaders, reason.format(best, count=best))] if best >= least else []
