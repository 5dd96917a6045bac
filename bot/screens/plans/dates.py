"""Dates in words, for buttons and menus, where Discord does not show a timestamp."""

from datetime import datetime

from engine.words import _, pgettext


def day_of(local: datetime) -> str:
    weekdays = (
        pgettext("weekday", "Mon"),
        pgettext("weekday", "Tue"),
        pgettext("weekday", "Wed"),
        pgettext("weekday", "Thu"),
        pgettext("weekday", "Fri"),
        pgettext("weekday", "Sat"),
        pgettext("weekday", "Sun"),
    )
    months = (
        pgettext("month", "Jan"),
        pgettext("month", "Feb"),
        pgettext("month", "Mar"),
        pgettext("month", "Apr"),
        pgettext("month", "May"),
        pgettext("month", "Jun"),
        pgettext("month", "Jul"),
        pgettext("month", "Aug"),
        pgettext("month", "Sep"),
        pgettext("month", "Oct"),
        pgettext("month", "Nov"),
        pgettext("month", "Dec"),
    )
    weekday, month = weekdays[local.weekday()], months[local.month - 1]
    # Translators: a short date, such as "Fri 3 Jan".
    return _("{weekday} {day} {month}", weekday=weekday, day=local.day, month=month)
