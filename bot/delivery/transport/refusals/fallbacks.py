"""What a message can do without when Discord refuses it, and where that has been needed."""

import logging
from collections.abc import Callable, Collection
from enum import Enum

from bot.delivery.transport.refusals.failures import Code, Failure
from bot.timing import Now
from engine.clocks import DAY

TRY_AFRESH_AFTER = 15 * 60
TOO_LARGE = 413

log = logging.getLogger(__name__)


class Feature(Enum):
    """In the order in which they are given up, with what happens instead."""

    KEPT_PICTURES = "Pictures are uploaded again at each edit"
    EMOJIS = "Text stands in for emojis"
    PICTURES = "Text stands in for pictures"
    LAYOUT = "Boards and hands are ordinary text and buttons"
    EXTRAS = "Announcements and alerts are bare text"
    EDITS = "Messages are posted anew instead of being edited"
    FIRST_ANSWERS = "Interactions are deferred before they are answered"


def next_to_drop(failure: Failure, in_use: Collection[Feature]) -> Feature | None:
    """What Discord's answer points at, or else the smallest loss."""
    about_uploads = failure.status == TOO_LARGE or failure.code in (
        Code.PICTURE_REFUSED,
        Code.UPLOADS_LIMITED,
        Code.MISSING_PERMISSIONS,
    )
    if about_uploads and Feature.PICTURES in in_use:
        return Feature.PICTURES
    if not failure.may_be_about_form:
        return None
    about_emojis = failure.code == Code.UNKNOWN_EMOJI or any("emoji" in f for f in failure.fields)
    if about_emojis and Feature.EMOJIS in in_use:
        return Feature.EMOJIS
    return next((feature for feature in Feature if feature in in_use), None)


class Fallbacks:
    """By channel. A refusal is news only if that channel has had none like it for a day."""

    def __init__(self, now: Now) -> None:
        self.on_news: Callable[[int, Feature, Failure], object] = lambda *news: None
        self._now = now
        self._refused_at: dict[int, dict[Feature, float]] = {}
        self._logged_at: dict[object, float] = {}

    def avoided(self, channel_id: int) -> set[Feature]:
        refused, since = self._refused_at.get(channel_id, {}), self._now() - TRY_AFRESH_AFTER
        return {feature for feature, when in refused.items() if when > since}

    def was_refused(self, channel_id: int, feature: Feature) -> bool:
        return feature in self._refused_at.get(channel_id, ())

    def learn(self, channel_id: int, feature: Feature, failure: Failure) -> None:
        now = self._now()
        self._refused_at = {
            id_: refused
            for id_, refused in self._refused_at.items()
            if max(refused.values()) > now - DAY
        }
        refused = self._refused_at.setdefault(channel_id, {})
        is_news, refused[feature] = feature not in refused, now
        self.log_once(failure, feature.value)
        if is_news:
            self.on_news(channel_id, feature, failure)

    def log_once(self, failure: Failure, consequence: str) -> None:
        """Once a day for each cause, however many tables meet it."""
        cause, now = (consequence, failure.status, failure.code), self._now()
        if cause not in self._logged_at or now - self._logged_at[cause] > DAY:
            self._logged_at[cause] = now
            log.warning("Discord refused a request (%s). %s", failure.details, consequence)
