"""Every moment that a typed time can mean. Where there are several, none is preferred."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.host.plans.times import days, hours, zones
from bot.host.plans.times.folding import folded
from bot.host.plans.times.rewording import reworded

HALF_A_YEAR = timedelta(weeks=26)
_EVERY = re.compile(
    r"\b(weekly|every week|cada semana|toda semana|chaque semaine|jede woche)\b"
    r"|^(every|each|cada|(todos )?los|tod[oa]s? ?([oa]s)?|(tous )?les|chaque|jeden|immer) "
    r"(?!(dia |the )?\d)"  # "Every 15th" is no week.
    r"|^(aos|as|n[ao]s) (?=sabados|domingos|segundas|tercas|quartas|quintas|sextas)"
)
_DAY_IN_PLURAL = re.compile(
    r"\b([a-z]+day|night|evening|sabado|domingo|segunda|terca|quarta|quinta|sexta|feira"
    r"|[a-z]{3,}di|dimanche|(?!(vor|nach)?mittag)[a-z]+tag|mittwoch)s\b"
)
_ZONE = re.compile(r"(?<=[ \d])\(?([a-z]{2,4}|(?:utc|gmt) ?[+-] ?[\d:]+)\)?$")
_PLACES = (
    re.compile(r" ([a-z]+ [a-z]+) time$"),
    re.compile(r" ([a-z]+) time$"),
    re.compile(r" (eastern|central|mountain|pacific)$"),
    re.compile(r" (?:hora|horario|heure) de (\D+)$"),
)
_TIMESTAMP = re.compile(r"<t:(\d{1,10})(:[a-z])?>")


class Moment(NamedTuple):
    at: int
    zone: str
    """Whose clocks it was told by."""

    @property
    def local(self) -> datetime:
        return datetime.fromtimestamp(self.at, ZoneInfo(self.zone))


class Reading(NamedTuple):
    moments: list[Moment]
    """Earliest first, past ones included. With none, the words could not be read."""
    weekly: bool
    lacks_hour: bool = False
    """The hours are only suggestions."""
    clocks_change: bool = False
    """The hour that was typed comes twice that night, or not at all."""


def read(typed: str, zone: str, now: float, *, weekly: bool = False) -> Reading:
    words, says_every = _EVERY.subn("", folded(typed).strip(" .!?"))
    words, says_plural = _DAY_IN_PLURAL.subn(r"\1", words.strip())
    weekly = weekly or bool(says_every or says_plural)
    if stamp := _TIMESTAMP.fullmatch(words):
        return Reading([Moment(int(stamp[1]), zone)], weekly)
    if (delay := days.delay_in(words)) is not None:
        return Reading([Moment(round(now + delay.total_seconds()), zone)], weekly)
    words, meant = _zones_in(words, zone, now)
    found: dict[object, Moment] = {}
    lacks_hour = clocks_change = False
    for name in meant:
        clocks = ZoneInfo(name)
        local_now = datetime.fromtimestamp(now, clocks).replace(tzinfo=None)
        for wall, is_suggested in _wall_times(words, local_now):
            either = {wall.replace(tzinfo=clocks, fold=fold).timestamp() for fold in (0, 1)}
            lacks_hour, clocks_change = lacks_hour or is_suggested, clocks_change or len(either) > 1
            # Two zones that agree tonight may not in another season.
            later = weekly and (wall + HALF_A_YEAR).replace(tzinfo=clocks).astimezone(UTC)
            for at in either:
                found.setdefault((at, later), Moment(round(at), name))
    return Reading(sorted(found.values()), weekly, lacks_hour, clocks_change)


def _zones_in(words: str, own: str, now: float) -> tuple[str, list[str]]:
    """The words without any zone that ends them, and the zones that they may be told in."""
    for pattern, look_up in ((_ZONE, zones.abbreviated), *((p, zones.named) for p in _PLACES)):
        if (found := pattern.search(words)) and (meant := look_up(found[1], now)):
            return words[: found.start()].strip(), sorted(meant, key=lambda zone: zone != own)
    return words, [own]


def _wall_times(words: str, now: datetime) -> Iterator[tuple[datetime, bool]]:
    """Each comes with whether its hour is only a suggestion."""
    part, words = hours.part_of_day(reworded(words))
    certain = hours.clock_in(words, part)
    with_an_hour: set[date] = set()
    if clock := certain or hours.last_number_in(words, part):
        for since_midnight in clock.times:
            if clock.rest:
                dates = days.days_in(clock.rest, now.date())
                # To someone who is still up, "tonight at 1" may be the night that began yesterday.
                if since_midnight.days and now.hour <= hours.LAST_SMALL_HOUR:
                    dates |= days.days_in(clock.rest, now.date() - timedelta(days=1))
            else:
                since_midnight %= timedelta(days=1)
                is_past = _on(now.date(), since_midnight) <= now
                dates = {now.date() + timedelta(days=is_past)}
            yield from ((_on(day, since_midnight), False) for day in dates)
            with_an_hour |= dates
    # The number in "friday 15" or "8.10" may be a date too.
    if not certain and not words.isdecimal():
        for day in days.days_in(words, now.date()) - with_an_hour:
            yield from ((_on(day, usual), True) for usual in hours.usual_times(part))


def _on(day: date, since_midnight: timedelta) -> datetime:
    return datetime.combine(day, time()) + since_midnight
