"""Times and time zones as people type them."""

import re
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.host.plans.times import zones
from bot.host.plans.times.reading import read

BERLIN = "Europe/Berlin"
WEDNESDAY = datetime(2027, 1, 6, 15, tzinfo=ZoneInfo(BERLIN)).timestamp()
CLEAR = {
    "08 Jan 20:00": """friday 8pm | "Friday at 8 P.M." | 8pm fri 🎉 | friday 20 | friday 8/1 20:00
        | el viernes a las 8 de la tarde | sexta-feira às 20h | sexta às 8 da noite
        | 6ª feira 20h
        | vendredi 8h du soir | après-demain 20h | Freitagabend um 8 | am Freitag um 20 Uhr""",
    "07 Jan 20:30": """tomorrow 20:30 | tomorrow at 830pm | mañana a las 8 y media de la noche
        | amanhã às 20h30 | demain 20 h 30 | morgen um 20.30 | morgen Abend halb 9""",
    "06 Jan 17:00": """in 2 hours | in 120 min | en dos horas | dentro de 2 horas | em 2 horas
        | daqui a duas horas | dans deux heures | in zwei Stunden | 5pm | 17""",
    "06 Jan 21:00": "tonight at 9 | esta noche a las 9 | hoje às 21h | ce soir 21h | heute 21 Uhr",
    "03 Feb 19:00": """3 Feb 19h | Feb 3rd 7pm | 2027-02-03 19:00 | 3 de febrero a las 19:00
        | 3 de fevereiro às 19h | le 3 février à 19h | 3. Februar 19 Uhr""",
    "10 Jan 01:00": "saturday night at 1",
    "09 Jan 02:00": "friday 8pm EST | friday 20:00 UTC-5",
    "09 Jan 19:30": """sat 1930 | saturday evening at half seven | Samstagabend halb acht
        | sábado a las siete y media de la noche | sábado às 7 e 30 da noite | samedi 19h30-23h
        | saturday around 7:30pm | sat - 7 30pm | Samstag ab 19:30 | sábado de 19:30 a 23:00
        | saturday 6:30pm UK time | saturday 1:30pm eastern | sábado 15h30 horário de Brasília""",
    "06 Jan 19:45": "quarter to 8 tonight | ce soir à huit heures moins le quart | hj 19h45",
    "06 Jan 16:30": "in an hour and a half | 90 minutes from now | dans 1h30 | daqui 90 min",
    "31 Dec 21:00": "New Year's Eve 9pm | nochevieja a las 21 | Silvester 21 Uhr",
    "12 Sep 20:00": "12 sept 20h",
    "13 Apr 20:00": "13/4 20:00 | 4/13 8pm",
}


def meanings(typed, now=WEDNESDAY):
    times = (datetime.fromtimestamp(m.at, ZoneInfo(BERLIN)) for m in read(typed, BERLIN, now)[0])
    return [f"{time:%d %b %H:%M}" for time in times]


@pytest.mark.parametrize("meant", CLEAR)
def test_a_clear_time_has_one_meaning(meant):
    ways = [typed.strip() for typed in CLEAR[meant].split("|")]
    assert {typed: meanings(typed) for typed in ways} == {typed: [meant] for typed in ways}


def test_the_manuals_examples_mean_what_their_columns_say():
    manual = (Path(__file__).parents[3] / "docs/planning.md").read_text(encoding="utf-8")
    rows = re.findall(r"\| `(.+)` \| `(.+)` \| `(.+)` \| `(.+)` \|", manual)
    assert len(rows) == 5
    for row in rows:
        meant = [["08 Jan 20:00"], ["07 Jan 20:30"], ["06 Jan 17:00"], ["08 Jan 20:00"]]
        assert list(map(meanings, row)) == meant, row
        assert [read(typed, BERLIN, WEDNESDAY).weekly for typed in row] == [0, 0, 0, 1]


@pytest.mark.parametrize(
    "typed",
    [
        "fridays 8pm",
        "friday 8pm every week",
        "friday nights at 8",
        "los viernes a las 20",
        "todas as sextas às 20h",
        "às sextas 20h",
        "immer freitags 20 Uhr",
    ],
)
def test_ways_of_saying_every_week(typed):
    assert read(typed, BERLIN, WEDNESDAY).weekly and meanings(typed) == ["08 Jan 20:00"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("8", ["06 Jan 20:00", "07 Jan 08:00"]),
        ("friday 8", ["08 Jan 08:00", "08 Jan 20:00"]),
        ("friday at eight", ["08 Jan 08:00", "08 Jan 20:00"]),
        ("viernes 15", ["08 Jan 15:00", "15 Jan 19:00", "15 Jan 20:00", "15 Jan 21:00"]),
        ("friday after next 8pm", ["15 Jan 20:00", "22 Jan 20:00"]),
        ("tomorrow evening at 4", ["07 Jan 16:00", "08 Jan 04:00"]),
        ("friday 12 in the morning", ["08 Jan 00:00", "08 Jan 12:00"]),
        ("3/4 8pm", ["04 Mar 20:00", "03 Apr 20:00"]),
        ("next friday 8pm", ["08 Jan 20:00", "15 Jan 20:00"]),
        ("wednesday 8pm", ["06 Jan 20:00", "13 Jan 20:00"]),
        ("friday midnight", ["08 Jan 00:00", "09 Jan 00:00"]),
        ("Do 20 Uhr", ["07 Jan 20:00", "10 Jan 20:00"]),
        ("28 March 2:30am", ["28 Mar 01:30", "28 Mar 03:30"]),
        ("31 Oct 2:30am", ["31 Oct 02:30", "31 Oct 02:30"]),
    ],
)
def test_an_ambiguous_time_keeps_every_meaning(typed, meant):
    assert meanings(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *("banana", "friday 25:00", "31/2 8pm", "friday 8pm or 9pm", "every day 8pm", "2 hours"),
        *("in 30", "every 15th 8pm", "todo dia 15 às 20h", "dix huit heures"),
    ],
)
def test_nothing_is_made_of_what_is_not_one_time(typed):
    assert meanings(typed) == []


def test_after_midnight_tonight_may_be_the_night_that_is_not_over():
    half_past_twelve = datetime(2027, 1, 6, 0, 30, tzinfo=ZoneInfo(BERLIN)).timestamp()
    assert meanings("tonight at 1", half_past_twelve) == ["06 Jan 01:00", "07 Jan 01:00"]


def test_hours_from_now_are_real_hours_when_the_clocks_change():
    before = datetime(2027, 3, 28, 1, tzinfo=ZoneInfo(BERLIN)).timestamp()
    assert meanings("in 2 hours", before) == ["28 Mar 04:00"]


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        (" são paulo ", "America/Sao_Paulo"),
        ("europe/berlin", BERLIN),
        ("München", BERLIN),
        ("France", "Europe/Paris"),
        ("Germany", BERLIN),
        ("Allemagne", BERLIN),
        ("Eastern Time", "America/New_York"),
        ("UTC+5:30", "Asia/Kolkata"),
        ("UTC+2", "Etc/GMT-2"),
    ],
)
def test_a_place_names_its_zone(typed, zone):
    assert zones.named(typed, WEDNESDAY) == [zone]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Córdoba", ["Europe/Madrid", "America/Argentina/Cordoba"]),
        ("Georgia", ["America/New_York", "Asia/Tbilisi"]),
        ("Austin, TX", ["America/Chicago"]),
    ],
)
def test_a_place_that_is_in_doubt_is_asked_about(typed, offered):
    assert len(zones.named(typed, WEDNESDAY)) != 1
    assert zones.suggested(typed, WEDNESDAY)[: len(offered)] == offered


@pytest.mark.soak
def test_the_bot_starts_without_the_date_library():
    check = "import sys, bot.app, cogs.registry; sys.exit('dateparser' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True, cwd=Path(__file__).parents[3])


@pytest.mark.parametrize("typed", ["Athens", "atenas", "Athènes", "ATHEN"])
def test_a_city_of_the_menu_can_be_typed_in_any_language(typed):
    assert zones.named(typed, WEDNESDAY) == ["Europe/Athens"]
