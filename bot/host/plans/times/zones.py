"""The time zones that a city, a country or an abbreviation can mean."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.host.plans.times.cities import COMMON_CITIES, COUNTRY_NAMES, OTHER_NAMES
from bot.host.plans.times.folding import folded
from engine.words import _, in_language, languages

COMMON = tuple(COMMON_CITIES)
MOST_OFFERED = 25
_AROUND_A_NAME = re.compile(r"^(us|(hora|horario|heure) de) |( standard| daylight)? time$")
_OFFSET = re.compile(r"(?:utc|gmt) ?([+-]) ?(\d\d?)(?::?00)?")


def city_of(zone: str) -> str:
    if zone in COMMON_CITIES:
        return _(COMMON_CITIES[zone])
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(offset[1]):+}"  # The database's signs are the wrong way round.
    return zone.rpartition("/")[2].replace("_", " ")


def exists(zone: str) -> bool:
    return zone in _every_zone()


def named(typed: str, now: float) -> list[str]:
    """The zones that go by exactly this name."""
    key = folded(typed)
    whole = [zone for zone in _every_zone() if "/" in zone and zone.lower() == key]
    place = _places().get(_AROUND_A_NAME.sub("", _key(typed)), [])
    if len({_offsets(zone, now) for zone in place}) == 1:  # Such as all of Argentina's.
        place = place[:1]
    return whole or abbreviated(typed, now) or list(place)


def suggested(typed: str, now: float) -> list[str]:
    """Those with this name, then with a word that begins so, or else with a name that is in it."""
    if not (key := _key(typed)):
        return list(COMMON)
    places = _places().items()
    alike = [z for name, zones in places if f" {key}" in f" {name}" for z in zones]
    alike = alike or [z for name, zones in places if f" {name} " in f" {key} " for z in zones]
    return list(dict.fromkeys([*named(typed, now), *_common_first(alike)]))[:MOST_OFFERED]


def abbreviated(typed: str, now: float) -> list[str]:
    """One zone for each way of keeping time that goes by these letters, such as "IST"."""
    key = folded(typed)
    if offset := _OFFSET.fullmatch(key):
        zone = f"Etc/GMT{-int(offset[1] + offset[2]):+}"
        return [zone] if exists(zone) else []
    return list(_abbreviations(datetime.fromtimestamp(now, UTC).year).get(key, ()))


def _offsets(zone: str, now: float) -> tuple[timedelta | None, ...]:
    """Week by week, for the year ahead."""
    weeks = (now + timedelta(weeks=week).total_seconds() for week in range(53))
    return tuple(datetime.fromtimestamp(at, ZoneInfo(zone)).utcoffset() for at in weeks)


def _key(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(name)))


def _common_first(zones: Iterable[str]) -> list[str]:
    return sorted(zones, key=lambda zone: COMMON.index(zone) if zone in COMMON else len(COMMON))


def _table(name: str) -> list[list[str]]:
    lines = (files("tzdata") / "zoneinfo" / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _translated_cities() -> dict[str, list[str]]:
    """By zone, in every language."""
    names: dict[str, list[str]] = defaultdict(list)
    for code in languages():
        with in_language(code):
            for zone in COMMON:
                names[zone].append(city_of(zone))
    return names


@cache
def _every_zone() -> frozenset[str]:
    return frozenset((files("tzdata") / "zones").read_text(encoding="utf-8").split())


@cache
def _places() -> dict[str, list[str]]:
    countries = {row[0]: row[1] for row in _table("iso3166.tab")}
    translated = _translated_cities()
    places: dict[str, list[str]] = defaultdict(list)
    for code, _position, zone, *_comment in _table("zone.tab"):
        names = [zone, *translated.get(zone, [city_of(zone)]), countries[code]]
        names += f"{OTHER_NAMES.get(zone, '')}, {COUNTRY_NAMES.get(code, '')}".split(", ")
        for key in {_key(name) for name in names if name}:
            places[key].append(zone)
    return {name: _common_first(zones) for name, zones in places.items()}


@cache
def _abbreviations(year: int) -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for zone in _common_first(row[2] for row in _table("zonenow.tab")):
        seasons = (datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7))
        for letters in {season.tzname() or "" for season in seasons}:
            if letters.isalpha():
                found[letters.lower()].append(zone)
    for zone, names in OTHER_NAMES.items():
        found |= {name.lower(): [zone] for name in names.split(", ") if name.isupper()}
    return {**found, "utc": ["UTC"]}
