"""A table: a lobby, then a match, then a result, then the next lobby."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import Any, TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from bot.host.calls import Person
from bot.host.commands import Afterwards
from bot.host.notices import Narration, Notice, Part
from bot.store.preferences import Preferences
from engine.clocks import Pace
from engine.computer import Computer, Level
from engine.events import Room, Venue, Viewer
from engine.game import AnyGame
from engine.games import catalogue
from engine.match import Match
from engine.moves import Move, Refusal, Seat
from engine.options import resolve
from engine.scene import Scene
from engine.standing_orders import StandingOrder
from engine.text import literal
from engine.words import ENGLISH, _, in_language

T = TypeVar("T")
MOST_NOTICES = 300
"""While Discord cannot be reached, older notices than these are dropped."""
MOST_PLAYED = 100
"""A table forgets games before these, though its score still counts them."""


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    RESULT = auto()
    CLOSED = auto()


class Chair(Struct, omit_defaults=True):
    name: str
    owner: Person | None = None
    """Whose seat it is. Nobody's means a computer's."""
    away: bool = False
    """A computer is playing for its owner."""
    misses: int = 0
    """Decisions running through which its player has shown nothing."""
    acted_in: int = 0
    """The last moment in which its player made a move."""
    circle: str = ""
    """The key of the circle that its player takes themselves to be whispering to."""
    hushed: bool = False
    """Its player has been reminded that they may not talk."""
    edition: int = 0
    """Goes up when its player is due a new panel, and not just an edit."""
    position: str = ""
    """The team, or the job in one, that its player has chosen."""
    preferences: Preferences = Preferences()
    """A copy of its player's."""
    pressed_in: int = 0
    """The moment that its player was shown in answer to their last move. They need no alert."""
    moved_openly_in: int = 0
    """The same, as far as the table can tell."""
    moved_by_order: bool = False
    """A standing order made its last move."""
    heard_in: int = 0
    """The last moment in which its player pressed or wrote anything."""
    computer_moved: bool = False
    """A computer has made one of its moves in this game, so it earns no achievement."""

    @property
    def sitter(self) -> Person | None:
        return None if self.away else self.owner

    @property
    def bold_name(self) -> str:
        return f"**{literal(self.name)}**"


class Warned(Struct, frozen=True):
    """The last warning that a discussion, of this length, had so many seconds left."""

    stamp: str
    length: float
    seconds: int


class Whisper(Struct, frozen=True):
    seats: tuple[Seat, ...]
    line: str


class SeatRequest(Struct, frozen=True):
    person: Person
    seat: Seat


class StopVote(Struct):
    then: Afterwards
    answers: dict[Seat, bool] = {}


class StoppedGame(Struct, frozen=True):
    match_id: int
    walked_out: tuple[Seat, ...]
    """The seats whose players it is held against."""


class Score(Struct, frozen=True, array_like=True):
    user_id: int
    name: str
    wins: int


class PlayedGame(Struct, frozen=True, array_like=True):
    """A game that was finished at this table. The lists hold people's ids, and no computers."""

    game_key: str
    players: list[int]
    winners: list[int]
    stood_in_for: list[int] = []
    """The winners for whom a computer, or someone else, played part of it."""

    def without(self, user_id: int) -> "PlayedGame":
        lists = (self.players, self.winners, self.stood_in_for)
        return PlayedGame(self.game_key, *([id_ for id_ in ids if id_ != user_id] for ids in lists))


class Earned(Struct, frozen=True, array_like=True):
    """An achievement."""

    seat: Seat
    game_key: str
    key: str


class Table(Struct, omit_defaults=True):
    id: int
    guild_id: int
    channel_id: int
    host: Person
    game_key: str
    active_at: float
    """When a person last did something here."""
    updated_at: float
    revision: int = 0
    made_up_to: float = 0
    """The end of the last outage that its clocks have allowed for."""
    uninstalled_at: float | None = None
    """When its game went missing, until its clocks have allowed for that."""
    phase: Phase = Phase.LOBBY
    language: str = ENGLISH
    """That of its channel."""

    chosen: dict[str, str] = {}
    """The house rules that have been set, as words."""
    pace: Pace = Pace.NORMAL
    level: Level = Level.SMART
    voice_channels: tuple[int, ...] = ()

    chairs: list[Chair] = []
    queue: list[Person] = []
    """Who is to be dealt in next game."""
    requests: list[SeatRequest] = []
    kicked: list[int] = []

    number: int = 0
    """How many games have been dealt here."""
    match_id: int = 0
    match: Match | None = None
    seen: dict[int, Seat] = {}
    """Everyone who has seen a seat's secrets in this game, the latest to sit last. Someone who
    has since been erased has a negative id."""
    erased: list[str] = []
    """Marks by which to know those people again, until the game ends."""
    learners: list[int] = []
    """Those new to this game who have yet to make a move."""
    nudged_in: int = 0
    """The last moment whose players were slow."""
    warned: Warned | None = None
    paused_at: float | None = None
    remark: Part = ""
    """Why it is paused or closed."""

    scores: list[Score] = []
    """The night's score, best first."""
    played: list[PlayedGame] = []
    """The night's games, oldest first."""
    games_stopped: int = 0
    to_beat: int | None = None
    """The server's record for the last game's feat, as it stood before that game."""
    earned: list[Earned] = []
    """What the game that has just ended gave people for the first time."""
    games_off: tuple[str, ...] = ()
    """What the server did not allow when the last game ended."""

    whispers: list[Whisper] = []
    notices: list[Notice] = []
    notices_made: int = 0
    deserted: bool = False
    """It is paused because everyone left, and goes on when someone returns."""
    secret_in: int = 0
    """The last moment in which anyone was asked something in secret."""
    stop_vote: StopVote | None = None
    stopped: StoppedGame | None = None
    """The last game here that was stopped before its end."""
    opened_by: int = 0
    """Whose limit on tables it counts against. If that is nobody's, it is its host's."""
    own_words: tuple[str, ...] = ()
    """The list that its host has pasted."""
    chosen_language: str = ""
    """The language that its host wants word games in, if not the channel's."""
    used_words: tuple[str, ...] = ()
    """Those that its word games have dealt, oldest first."""
    locked: bool = False
    """A moderator has locked its thread."""
    awaits_host: bool = False
    """It opened by itself, so its host may not be here. The first to sit takes over."""

    @property
    def game(self) -> AnyGame:
        return catalogue()[self.game_key]

    @property
    def options(self) -> Any:
        return resolve(self.game.options, self.chosen)

    @property
    def venue(self) -> Venue:
        return self.game.rules.venue(self.match.setup.options if self.match else self.options)

    @property
    def words_language(self) -> str:
        """That of its game's words, which is fixed at the deal."""
        if self.match:
            return self.match.setup.language
        return self.game.nearest_language(self.chosen_language or self.language)

    @property
    def computer_players(self) -> Mapping[Level, Computer[Any]]:
        """None where its game has none, or has none for the language of its words."""
        return self.game.computers_in(self.words_language)

    def language_of(self, user_id: int) -> str:
        for chair in self.chairs:
            if chair.owner and chair.owner.id == user_id:
                return chair.owner.language
        return self.host.language if self.host.id == user_id else self.language

    def in_each_language(self, word: Callable[[], T]) -> dict[str, T]:
        """Words for everyone here, by language, with the channel's first."""
        worded = {}
        for code in dict.fromkeys([self.language, *(p.language for p in self.sitters.values())]):
            with in_language(code):
                worded[code] = word()
        return worded

    def has_stopped(self, before: "Table") -> bool:
        """Whether the game that was in progress then has been stopped since."""
        was_playing = before.phase is Phase.PLAYING
        return was_playing and self.stopped is not None and self.stopped.match_id == before.match_id

    def require_game(self) -> None:
        if self.phase is Phase.LOBBY:
            raise Refusal(_("The game has not started yet. The host presses **Start**."))
        if self.phase is not Phase.PLAYING:
            raise Refusal(_("That game is over."))

    @property
    def running(self) -> Match:
        """The game in progress."""
        self.require_game()
        assert self.match
        return self.match

    @property
    def rooms(self) -> tuple[Room, ...]:
        return self.running.state.rooms() if self.phase is Phase.PLAYING else ()

    @property
    def is_live(self) -> bool:
        return self.phase is Phase.PLAYING and self.paused_at is None

    @property
    def awaits_delivery(self) -> bool:
        """A clock starts only when the boards show its decision."""
        return self.phase is Phase.PLAYING and self.running.awaits_delivery

    @property
    def stamp(self) -> str:
        """Names the open decision. A move's control works only while its stamp is current."""
        return f"{self.number}.{self.match.progress.moment if self.match else 0}"

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs]

    def scene(self, viewer: Viewer, draft: Move | None = None) -> Scene[Any]:
        """What one viewer knows of the game in progress, or of the one just finished."""
        match = self.match or self.running
        computers = [seat for seat, chair in enumerate(self.chairs) if not chair.sitter]
        return match.scene(viewer, self.names, draft, computers=computers, minded=self.minded)

    @property
    def minded(self) -> list[Seat]:
        """The seats that computers are playing under a person's name."""
        held = sorted(set(self.seen.values())) if self.computer_players else []
        return [seat for seat in held if not self.chairs[seat].sitter]

    @property
    def sitters(self) -> dict[Seat, Person]:
        """The seats that people are playing."""
        return {seat: person for seat, chair in enumerate(self.chairs) if (person := chair.sitter)}

    @property
    def member_ids(self) -> set[int]:
        return {self.host.id} | {chair.owner.id for chair in self.chairs if chair.owner}

    @property
    def company(self) -> set[int]:
        """Its members, and those who are waiting for the next game."""
        return self.member_ids | {person.id for person in self.queue}

    def orders_of(self, seat: Seat) -> list[StandingOrder]:
        keys = self.chairs[seat].preferences.orders
        return [o for o in self.game.standing_orders if o.given_in_play or o.key in keys]

    def seat_of(self, user_id: int) -> Seat | None:
        """The seat that someone owns, even while they are away."""
        for seat, chair in enumerate(self.chairs):
            if chair.owner and chair.owner.id == user_id:
                return seat
        return None

    def announce(
        self,
        *parts: Part,
        pings: tuple[int, ...] = (),
        recap: int = 0,
        narration: Narration | None = None,
        endings: Mapping[str, str] = {},
    ) -> None:
        number = self.notices_made + 1
        notice = Notice(number, pings=pings, recap=recap, parts=parts, narration=narration)
        self._owe(replace(notice, endings=dict(endings)))

    def message(
        self,
        *parts: Part,
        to: tuple[int, ...],
        room: str = "",
        narration: Narration | None = None,
        endings: Mapping[str, str] = {},
    ) -> None:
        notice = Notice(self.notices_made + 1, to=to, room=room, parts=parts, narration=narration)
        self._owe(replace(notice, endings=dict(endings)))

    def _owe(self, notice: Notice) -> None:
        self.notices_made = notice.id
        self.notices = [*self.notices[1 - MOST_NOTICES :], notice]

    def close(self, why: Part) -> None:
        self.phase, self.remark = Phase.CLOSED, why
        self.whispers = []

    def record(self) -> bytes:
        return _ENCODER.encode(self)

    def copy(self) -> "Table":
        table = read_record(self.record())
        table.match = self.match and self.match.copy()
        return table


# The match has rows of its own, so the record leaves it out.
_ENCODER = json.Encoder(enc_hook=lambda match: None)
read_record = json.Decoder(Table).decode
