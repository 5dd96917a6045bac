"""What people can ask of a table, apart from moves in its game."""

from enum import StrEnum, auto
from typing import ClassVar

from bot.host.calls import Id
from engine.clocks import Pace
from engine.computer import Level
from engine.moves import Action, Seat


class Command(Action, frozen=True):
    for_host: ClassVar[bool] = False
    """Only the host, or someone with Manage Server, may give it."""


class Join(Command, frozen=True):
    pass


class Leave(Command, frozen=True):
    pass


class AskForSeat(Command, frozen=True):
    seat: Seat


class JoinNextGame(Command, frozen=True):
    pass


class ChooseTeam(Command, frozen=True):
    position: str


class Say(Command, frozen=True):
    """A whisper. It names its circle, in case the speaker's changes while they are typing."""

    circle: str
    text: str = ""


class Rematch(Command, frozen=True):
    option: str = ""
    value: str = ""


class NextGame(Command, frozen=True):
    key: str


class HostCommand(Command, frozen=True):
    for_host = True


class Start(HostCommand, frozen=True):
    pass


class Split(HostCommand, frozen=True):
    pass


class ShuffleTeams(HostCommand, frozen=True):
    pass


class AddComputer(HostCommand, frozen=True):
    pass


class Setting(HostCommand, frozen=True):
    """A command given from the lobby's settings."""


class SetTable(Setting, frozen=True):
    """The Table form. What it did not ask is `None`."""

    pace: Pace | None = None
    computers: int | None = None
    level: Level | None = None


class SetRules(Setting, frozen=True):
    """A form of house rules: the id of their `RuleGroup`, and a value for each."""

    group: str
    values: tuple[str, ...] = ()


class PickRules(Setting, frozen=True):
    """The answers to a game's own form."""

    game: str
    values: tuple[str, ...] = ()


class UsePreset(Setting, frozen=True):
    game: str
    key: str
    on_board: bool = False
    """It is offered by the lobby itself, which shows the change."""


class SetRule(Setting, frozen=True):
    name: str
    value: str


class SetPace(Setting, frozen=True):
    pace: Pace


class SetLevel(Setting, frozen=True):
    level: Level


class SetComputers(Setting, frozen=True):
    count: int


class SetVoice(Setting, frozen=True):
    channels: tuple[int, ...] = ()


class PasteWords(Setting, frozen=True):
    text: str = ""


class DropWords(Setting, frozen=True):
    pass


class SetWordsLanguage(Setting, frozen=True):
    language: str


class SitOut(Setting, frozen=True):
    pass


class AnswerRequest(HostCommand, frozen=True):
    user_id: Id
    approved: bool


class Pause(HostCommand, frozen=True):
    pass


class Resume(HostCommand, frozen=True):
    pass


class Extend(HostCommand, frozen=True):
    minutes: int


class Skip(HostCommand, frozen=True):
    pass


class Kick(HostCommand, frozen=True):
    name: str


class MakeHost(HostCommand, frozen=True):
    user_id: Id
    name: str


class End(HostCommand, frozen=True):
    """Closes the table, with no questions."""


class Afterwards(StrEnum):
    """What follows a game that is stopped."""

    DEAL = auto()
    LOBBY = auto()
    CLOSE = auto()


class Stop(HostCommand, frozen=True):
    match_id: Id
    """The game that the host was asked about, or 0 in a lobby."""
    then: Afterwards
    at_once: bool = False
    """Without waiting for the players to agree."""


class AnswerStop(Command, frozen=True):
    then: Afterwards
    agrees: bool
