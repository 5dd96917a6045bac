"""What has reached Discord for one table. It is saved, so that a restart repeats nothing."""

from msgspec import DecodeError, Struct, field, json

from bot.delivery.transport.refusals.drafts import Attached
from bot.delivery.transport.rest import Token


class Posted(Struct, omit_defaults=True):
    """A message that is kept current."""

    id: int
    edition: str
    digest: str = ""
    """Of what it shows, or empty if that is uncertain."""
    token: Token | None = None
    pictures: dict[str, Attached] = {}
    buried_under: int = 0
    final: bool = False
    """It shows a result, so when another takes its place, it stays."""


class PostedAlert(Struct):
    message: Posted
    stamp: str
    seats: list[int]


class VoiceMove(Struct, frozen=True):
    """Someone has been moved from their voice channel to those of a game's rooms."""

    origin: int
    rooms: tuple[int, ...]


class Slot(Struct, omit_defaults=True):
    """One place that messages go."""

    channel_id: int = 0
    message: Posted | None = None
    to_delete: list[Posted] = field(default_factory=list, name="litter")
    """Superseded messages that have yet to be deleted."""
    posts: int = 0
    told: int = 0
    """The last notice that has been dealt with."""
    dms_closed_in: int | None = field(default=None, name="barred_in")
    """The game in which these DMs turned out to be closed."""
    opening: bool = False
    """A thread or a hand has been asked for, so one may exist that is not recorded."""
    thread_name: str = ""
    thread_asked_at: float = 0
    members: list[int] = []
    moved: list[int] = []
    voice_moves: dict[int, VoiceMove] = {}
    alerts: list[PostedAlert] = []
    alerts_paid_for: int = 0
    posting_token: Token | None = None
    """It posts a new message here for free. Discord says whose press such a message follows."""

    def live_token(self, now: float) -> Token | None:
        token = self.message and self.message.token
        return token if token and now < token.retires_at else None


class Ledger(Struct, omit_defaults=True):
    slots: dict[str, Slot] = {}
    pictures: bool = False
    """The bot may attach files in the table's channel."""

    def plays_in_channel(self, user_id: int, now: float) -> bool:
        """Their My hand is awake, and they have not pressed in their DM since."""
        hand, dm = self.slots.get(f"hand:{user_id}"), self.slots.get(f"dm:{user_id}")
        in_channel, in_dm = hand and hand.live_token(now), dm and dm.posting_token
        return bool(in_channel and not (in_dm and in_dm.retires_at > in_channel.retires_at))


def read_ledger(saved: bytes) -> Ledger:
    """A damaged one costs only its messages, which are posted anew."""
    try:
        return json.decode(saved, type=Ledger)
    except (DecodeError, UnicodeDecodeError):
        return Ledger()
