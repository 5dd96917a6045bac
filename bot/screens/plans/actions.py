"""What a planned night's controls carry. A `plan_id` of 0 means a night that is not yet planned."""

from typing import Annotated

from msgspec import Meta

from bot.host.calls import Id
from bot.store.plans import Attendance
from engine.moves import Action


class PlanAction(Action, frozen=True):
    pass


class PlanFor(PlanAction, frozen=True):
    """A time as it was typed."""

    typed: str = ""
    weekly: bool = False
    plan_id: Id = 0


class PlanIn(PlanAction, frozen=True):
    """A time zone as it was typed, and any time that was waiting for it."""

    typed: str = ""
    weekly: bool = False
    plan_id: Id = 0
    place: str = ""


class PlanAt(PlanAction, frozen=True):
    """One of the moments that a typed time could mean."""

    at: Annotated[int, Meta(ge=0, lt=2**33)]
    zone: str
    weekly: bool
    plan_id: Id


class AnswerPlan(PlanAction, frozen=True):
    plan_id: Id
    answer: Attendance


class VoteForGames(PlanAction, frozen=True):
    plan_id: Id
    menu: int
    keys: tuple[str, ...] = ()


class SkipWeek(PlanAction, frozen=True):
    plan_id: Id


class CancelPlan(PlanAction, frozen=True):
    plan_id: Id
