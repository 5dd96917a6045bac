"""The dates that some words can mean. dateparser knows the words, in each language.

Left to itself it would choose one meaning, so it is asked for each in turn.
"""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from threading import Lock
from typing import Any

LANGUAGES = ("en", "es", "pt", "fr", "de")
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
WEEK = timedelta(days=7)
_NEXT = re.compile(r"\b(next|proxim[oa]|que viene|que vem|prochaine?|nachste[nr]?)\b")
_AFTER_NEXT = re.compile(r"\bafter next\b|\bubernachste[nr]?\b")
_FILLER = re.compile(
    r"\b(this|coming|on|el|la|este|dia(?= \d)|n[oa]|n?est[ae]|n?ess[ae]"
    r"|ce|diese[nr]|kommenden|de[nm])\b"
)
_UNKNOWN_TO_THE_LIBRARY = {
    r"\bpasado manana\b|\bdepois de amanha\b": "day after tomorrow",
    r"\bdentro de\b": "en",
    r"\bdaqui( a)?\b": "em",
    r"\bhalf an hour\b|\bmedia hora\b|\bmeia hora\b|\bune demi.heure\b|\beiner halben stunde\b": (
        "30 min"
    ),
    r"\b(an hour and a half|(una )?hora y media|(uma )?hora e meia|une heure et demie"
    r"|(anderthalb|eineinhalb) stunden)\b": "90 min",
    r"^(.+) from now$": r"in \1",
    r"\b(dos|duas|dois)\b": "2",
    r"\btres\b": "3",
    r"\btmrw?\b": "tomorrow",
    r"\bhj\b": "hoje",
    r"\bauj\b": "aujourd'hui",
    r"\bnew year'?s eve\b|\b(nye|nochevieja|vespera de ano novo|saint.sylvestre|silvester)\b": (
        "31 december"
    ),
    r"\b(christmas eve|nochebuena|vespera de natal|heiligabend)\b": "24 december",
    r"\bhalloween\b": "31 october",
    r"\bthurs?\b": "thursday",
    r"\bweds\b": "wednesday",
    r"\bsonnabend\b": "samstag",
    **{rf"\b{day + 2}a?[ -]feira\b": WEEKDAYS[day] for day in range(5)},
    r"(?<=[a-z]) feira\b": "",
}
_IN_NUMBERS = re.compile(r"(\d\d?)[/.-](\d\d?)(?:[/.-]((?:20)?\d\d))?\.?")
_MONTH = f"(?:{'|'.join(MONTHS)})[a-z]*"
_WITH_MONTH = re.compile(rf"(\d\d? {_MONTH}|{_MONTH} \d\d?)( 20\d\d)?")
_DAYS_AWAY = re.compile(r"in \d{1,4} (day|week|month)|\d{1,4} day ago")
_HOURS_AWAY = re.compile(r"in( \d{1,4} (hour|minute)){1,2}")
_NO_UNIT = re.compile(r"(in|en|em|dans) \d+")
_library = Lock()
"""dateparser's caches are not safe to share between threads."""


def delay_in(words: str) -> timedelta | None:
    """For "in 2 hours" and its like."""
    words = re.sub(r"^dans (?=\d+ ?h ?\d)", "in ", _known(words))
    words = re.sub(r"(\d) ?h ?(\d\d)$", r"\1 h \2 min", words)
    words = re.sub(r"(?<=\d)[.,]5 ?(h|st)[a-z]*$", " h 30 min", words)
    base = datetime(2000, 1, 1)
    for english in _in_english(words):
        if _HOURS_AWAY.fullmatch(english) and (then := _parsed(english, base)):
            return then - base
    return None


def days_in(words: str, today: date) -> set[date]:
    """A weekday that is today's can be today or a week from now."""
    if _AFTER_NEXT.search(words):
        return {day + WEEK for day in days_in(_AFTER_NEXT.sub("next", words), today)}
    if _NO_UNIT.fullmatch(words):
        return set()
    words, says_next = _NEXT.subn(" ", _FILLER.sub(" ", _known(words)))
    numbers = re.search(rf"20\d\d-\d\d-\d\d|{_IN_NUMBERS.pattern}", words)
    rest = words.replace(numbers[0], " ") if numbers else words
    days: set[date] = set()
    for english in _in_english(rest) if rest.strip(" ,") else [""]:
        named = [word for word in english.split() if word in WEEKDAYS]
        english = " ".join(word for word in english.split() if word not in WEEKDAYS)
        if len(named) > 1 or (numbers and english):
            continue
        if numbers:
            found = _in_numbers(numbers[0], today)
        elif english == "week" and says_next:
            monday = today + timedelta(7 - today.weekday())
            found = {monday + timedelta(days) for days in range(7) if named}
        elif english:
            found = _in_words(english, today)
        else:
            found = _weekdays(WEEKDAYS.index(named[0]), today, bool(says_next)) if named else set()
        days |= {day for day in found if not named or WEEKDAYS[day.weekday()] == named[0]}
    return days


def _weekdays(weekday: int, today: date, says_next: bool) -> set[date]:
    coming = today + timedelta((weekday - today.weekday()) % 7)
    if coming == today:
        return {today + WEEK} if says_next else {today, today + WEEK}
    # Once this week's Friday has gone, "next Friday" is both the coming one and next week's.
    is_this_week = weekday > today.weekday() or today.weekday() == 6
    return {coming, coming + WEEK} if says_next and is_this_week else {coming}


def _in_numbers(numbers: str, today: date) -> set[date]:
    if found := _IN_NUMBERS.fullmatch(numbers):
        one, other, year = found.groups(default="")
        year, orders = f"20{year}" if len(year) == 2 else year, [(one, other), (other, one)]
    else:
        year, month, day = numbers.split("-")
        orders = [(day, month)]
    months = dict(enumerate(MONTHS, start=1))
    spelt = (f"{day} {months[int(m)]} {year}".strip() for day, m in orders if int(m) in months)
    return {day for english in spelt for day in _in_words(english, today)}


def _in_words(english: str, today: date) -> set[date]:
    midnight = datetime.combine(today, time())
    if english.isdecimal():
        month_ahead = (today + timedelta(days) for days in range(31))
        return {day for day in month_ahead if day.day == int(english)}
    if _DAYS_AWAY.fullmatch(english):
        found = _parsed(english, midnight)
    elif _WITH_MONTH.fullmatch(english):
        found = _parsed(english, midnight - timedelta(seconds=1), REQUIRE_PARTS=["day", "month"])
    else:
        return set()
    return {found.date()} if found else set()


def _known(words: str) -> str:
    for theirs, known in _UNKNOWN_TO_THE_LIBRARY.items():
        words = re.sub(theirs, known, words)
    return words


def _in_english(words: str) -> Iterator[str]:
    """As each language that has all of these words reads them."""
    # Only now, so that a bot on which nobody plans never loads it.
    from dateparser.conf import settings
    from dateparser.languages.loader import default_loader

    words = " ".join(words.split())
    for language in LANGUAGES:
        with _library:
            locale = default_loader.get_locale(language)
            if not locale.is_applicable(words, settings=settings):
                continue
            english = locale.translate(words, settings=settings)
        yield " ".join(re.sub(r"[.,]", " ", english).split())


def _parsed(english: str, base: datetime, **more: Any) -> datetime | None:
    import dateparser

    settings = {"RELATIVE_BASE": base, "PREFER_DATES_FROM": "future", "TIMEZONE": "UTC", **more}
    with _library:
        found: datetime | None = dateparser.parse(english, languages=["en"], settings=settings)
    return found
