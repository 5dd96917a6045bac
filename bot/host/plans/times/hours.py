"""The times of day that some words can mean, each as the time since midnight."""

import re
from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple


class Part(Enum):
    """Of the day."""

    MORNING = auto()
    AFTERNOON = auto()
    EVENING = auto()


class Clock(NamedTuple):
    times: list[timedelta]
    rest: str
    """The other words, which may name a day."""


USUAL_HOURS = {Part.MORNING: (9, 10, 11), Part.AFTERNOON: (14, 15, 16), Part.EVENING: (19, 20, 21)}
LAST_SMALL_HOUR = 4
_PARTS = {
    Part.AFTERNOON: r"(in the )?afternoon|((de|por) la |d?a )?tarde"
    r"|(de l')?apres.midi|aprem|nachmittags?",
    Part.EVENING: r"(in the |at )?(evening|night)|((de|por) la |d?a |de )?(noche|noite)"
    r"|(du |au )?soirs?|(en )?soiree|(am )?abends?|nachts?",
    Part.MORNING: r"(in the )?morning|(de|por) la manana|(d[ae]|pela) manha|(du )?matin"
    r"|morgens|vormittags?|fruh",
}
_AT = r"(?:(?:\b(?:at|a las?|al|as|ao|a|um|vers|gegen)|@) ?)"
_HOUR = r"(?<![\d/:.])(?P<hour>\d\d?)"
_UNIT = r"(?:h|hs|hrs?|horas?|heures?|uhr|o'?clock)"
_HALF = r"(?P<half>am|pm)"
_CLOCKS = [
    re.compile(pattern)
    for pattern in (
        rf"{_AT}?{_HOUR}(?:[:.]?(?P<minute>\d\d))? ?{_HALF}\b",
        rf"{_AT}?{_HOUR}:(?P<minute>\d\d)(?::00)?(?: ?{_UNIT})?\b",
        rf"{_AT}?{_HOUR}(?:h| {_UNIT} (?=\d\d$))(?P<minute>\d\d)(?:min)?\b",
        rf"{_AT}?{_HOUR}(?:\.(?P<minute>\d\d))? ?{_UNIT}\b",
        rf"{_AT}{_HOUR}(?:\.?(?P<minute>\d\d))?(?![\w/.])",
    )
]
_LAST_NUMBER = re.compile(r"(?:^| )(?P<hour>\d\d?)(?:\.(?P<minute>\d\d))?$")


def part_of_day(words: str) -> tuple[Part | None, str]:
    """With the other words."""
    for part, pattern in _PARTS.items():
        rest, found = re.subn(rf"\b({pattern})\b", " ", words)
        if found:
            return part, " ".join(rest.split())
    return None, " ".join(words.split())


def clock_in(words: str, part: Part | None) -> Clock | None:
    """What can only be a time of day: "8pm", "20h30" or "at 8"."""
    found = next(filter(None, (pattern.search(words) for pattern in _CLOCKS)), None)
    return _clock(found, part) if found else None


def last_number_in(words: str, part: Part | None) -> Clock | None:
    """What may be one: the number in "friday 8"."""
    found = _LAST_NUMBER.search(words)
    return _clock(found, part) if found else None


def usual_times(part: Part | None) -> list[timedelta]:
    return [timedelta(hours=hour) for hour in USUAL_HOURS[part or Part.EVENING]]


def _clock(found: re.Match[str], part: Part | None) -> Clock:
    minutes = int(found["minute"] or 0)
    hours = _hours(found["hour"], found.groupdict().get("half"), part) if minutes < 60 else []
    rest = f"{found.string[: found.start()]} {found.string[found.end() :]}".strip(" ,")
    return Clock([timedelta(hours=hour, minutes=minutes) for hour in hours], rest)


def _hours(digits: str, half: str | None, part: Part | None) -> list[int]:
    """From 24 on, they are in the night that follows the day."""
    hour = int(digits)
    if hour > 12:
        return [hour] if hour <= 24 and half != "am" else []
    if half == "pm":
        return [hour % 12 + 12]
    if part is Part.EVENING and hour % 12 <= LAST_SMALL_HOUR:
        may_be_afternoon = hour == LAST_SMALL_HOUR and not half
        return [hour + 12] * may_be_afternoon + [hour % 12 + 24]
    if half == "am":
        return [0, 24] if hour == 12 else [hour]
    if part is Part.MORNING and hour == 12:
        return [0, 12]
    if part:
        return [hour if part is Part.MORNING else hour % 12 + 12]
    return [hour] if digits.startswith("0") else [hour, hour + 12]
