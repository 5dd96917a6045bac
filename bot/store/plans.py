"""Planned nights, who is coming to them, and people's time zones."""

from datetime import datetime
from enum import StrEnum, auto

from msgspec import Struct, json

from bot.store.database import Database, Statement


class Stage(StrEnum):
    PLANNED = auto()
    MOVED = auto()
    REMINDED = auto()
    # The rest are how a night ends.
    OPENED = auto()
    CHANNEL_BUSY = auto()
    NOBODY_CAME = auto()
    ABANDONED = auto()
    """A weekly night that nobody has come to for some time."""
    MISSED = auto()
    CHANNEL_NOT_ALLOWED = auto()
    SERVER_FULL = auto()
    SKIPPED = auto()
    CANCELLED = auto()


class Plan(Struct, frozen=True):
    id: int
    guild_id: int
    channel_id: int
    parent_id: int | None
    planner_id: int
    """0, once they have been erased."""
    planner_name: str
    language: str
    zone: str
    local_time: datetime
    """On that zone's clocks. A weekly night keeps it, whatever the clocks do."""
    starts_at: int
    weekly: bool
    shown_from: float
    """When its time was first there for people to see."""
    in_private_thread: bool = False
    stage: Stage = Stage.PLANNED
    game_key: str = ""
    """What won the vote."""
    empty_weeks: int = 0
    """How many nights running, before this one, came to nothing."""
    news: int = 0
    """Goes up when the channel is to be told of its stage."""
    news_told: int = 0
    message_id: int = 0
    messages_deleted: int = 0
    message_shows: str = ""
    """A hash."""
    event_id: int = 0
    event_starts_at: int = 0

    @property
    def is_over(self) -> bool:
        return self.stage not in (Stage.PLANNED, Stage.MOVED, Stage.REMINDED)

    @property
    def has_begun(self) -> bool:
        return self.stage in (Stage.OPENED, Stage.CHANNEL_BUSY)


class Attendance(StrEnum):
    YES = auto()
    MAYBE = auto()
    NO = auto()


class Rsvp(Struct, frozen=True):
    user_id: int
    name: str
    answer: Attendance | None = None
    """Someone may vote before they answer."""
    votes: tuple[str, ...] = ()

    @property
    def may_come(self) -> bool:
        return self.answer in (Attendance.YES, Attendance.MAYBE)


async def load(database: Database) -> list[Plan]:
    rows = await database.rows("SELECT record FROM plans")
    return [json.decode(record, type=Plan) for (record,) in rows]


def save(plan: Plan) -> Statement:
    sql = "INSERT INTO plans VALUES (?, ?) ON CONFLICT DO UPDATE SET record = excluded.record"
    return sql, (plan.id, json.encode(plan).decode())


def delete(plan_id: int) -> Statement:
    return "DELETE FROM plans WHERE id = ?", (plan_id,)


async def involving(database: Database, user_id: int) -> list[tuple[int, int]]:
    """The server and the id of each plan that someone has made or answered."""
    sql = """SELECT guild_id, id FROM plans
             WHERE user_id = ?1 OR id IN (SELECT plan_id FROM rsvps WHERE user_id = ?1)"""
    return [(guild_id, id_) for guild_id, id_ in await database.reports.rows(sql, user_id)]


async def rsvps(database: Database, plan_id: int) -> list[Rsvp]:
    """In the order in which people first answered."""
    sql = "SELECT user_id, name, answer, votes FROM rsvps WHERE plan_id = ? ORDER BY rowid"
    return [
        Rsvp(user_id, name, answer and Attendance(answer), json.decode(votes, type=tuple[str, ...]))
        for user_id, name, answer, votes in await database.rows(sql, plan_id)
    ]


def save_rsvp(plan_id: int, rsvp: Rsvp) -> Statement:
    sql = """INSERT INTO rsvps VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET name = ?3, answer = ?4, votes = ?5"""
    answer, votes = rsvp.answer and rsvp.answer.value, json.encode(rsvp.votes).decode()
    return sql, (plan_id, rsvp.user_id, rsvp.name, answer, votes)


def delete_rsvp(plan_id: int, user_id: int) -> Statement:
    return "DELETE FROM rsvps WHERE plan_id = ? AND user_id = ?", (plan_id, user_id)


async def time_zone(database: Database, user_id: int) -> str | None:
    row = await database.row("SELECT zone FROM time_zones WHERE user_id = ?", user_id)
    return row[0] if row else None


def save_time_zone(user_id: int, zone: str) -> Statement:
    return "INSERT OR REPLACE INTO time_zones VALUES (?, ?)", (user_id, zone)
