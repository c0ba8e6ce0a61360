from datetime import datetime
from zoneinfo import ZoneInfo, reset_tzpath

import pytest

from bot.engine.refusal import Refusal
from bot.ui import zones
from bot.ui.starts import reading

BERLIN = "Europe/Berlin"


def at(local, zone=BERLIN):
    return int(datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone)).timestamp())


NOW = at("2027-01-07 12:00")  # A Thursday.
FRIDAY_AT_EIGHT = [
    "fri 8pm", "Friday 20:00", " FRIDAY, 8 P.M. ", "this friday at 8:00 pm", "8pm on Fri.", "fridays @ 20.00",
    "friday night at 8", "fri 20h", "fri 20h00", "tomorrow 20:00", "tomorrow evening 8:00", "2027-01-08 20:00",
    "2027-01-08T20:00", "2027-01-08T19:00:00Z", "2027-01-08T20:00+01:00", "8 jan 8pm", "Fri, January 8th, 2027 8pm",
    "the 8th at 20:00", "2027-01-08 20:00 Europe/Berlin", "fri 2pm america/new_york", "fri 2pm New York time",
    "fri 7pm (London)", "fri 19:00 UTC", "fri 21:00 UTC+2", "fri 20:00 CET", "ｆｒｉ\u00a0８ｐｍ", "in 32h", "32 hours",
    "in 1 day and 8 hours", "<t:1799434800:F>", "1799434800",
]  # fmt: skip
OTHERS = {
    "20:00": "2027-01-07 20:00",
    "tonight 8:30": "2027-01-07 20:30",
    "09:00": "2027-01-08 09:00",
    "thurs 11am": "2027-01-14 11:00",
    "thu 1pm": "2027-01-07 13:00",
    "tues noon": "2027-01-12 12:00",
    "13/1 20:00": "2027-01-13 20:00",
    "1/13 20:00": "2027-01-13 20:00",
    "13.2. 20.30": "2027-02-13 20:30",
    "13.2 8.10pm": "2027-02-13 20:10",
    "2/2 20:00": "2027-02-02 20:00",
    "2027-02-01 9:00": "2027-02-01 09:00",
    "an hour": "2027-01-07 13:00",
    "2 hours": "2027-01-07 14:00",
    "in 20h": "2027-01-08 08:00",
    "in half an hour": "2027-01-07 12:30",
    "in an hour and a half": "2027-01-07 13:30",
    "19hrs": "2027-01-07 19:00",
    "20h": "2027-01-07 20:00",
    "tomorrow night 1am": "2027-01-09 01:00",
    "fri night 00:30": "2027-01-09 00:30",
    "fri night 12:30": "2027-01-09 00:30",
    "fri night 08:30": "2027-01-08 20:30",
    "fri morning 8:30": "2027-01-08 08:30",
    "8 15pm": "2027-01-07 20:15",
    "tonight 1am": "2027-01-08 01:00",
    "tonight at midnight": "2027-01-08 00:00",
    "20.30": "2027-01-07 20:30",
    "830pm": "2027-01-07 20:30",
    "fri 1900": "2027-01-08 19:00",
    "tmr 8pm": "2027-01-08 20:00",
    "1/2 7pm": "2027-02-01 19:00",
    "2/1 7pm": "2027-02-01 19:00",
    "8.1.2027 20:00": "2027-01-08 20:00",
    "jan 12 noon": "2027-01-12 12:00",
    "sat - 8 o'clock in the evening": "2027-01-09 20:00",
}
CAUSES = {
    "1/2": "no time of day",
    "2h": "7 January, 14:00 Europe/Berlin` or `Friday 8 January, 02:00",
    "3hrs": "15:00 Europe/Berlin` or `Friday 8 January, 03:00",
    "fri night 5": "17:00 Europe/Berlin` or `Saturday 9 January, 05:00",
    "fri night 8am": "two times",
    "fri morning 20:00": "two times",
    "fri 20:00am": "two times",
    "8 jan 2027": "no time of day",
    "20.01": "no time of day",
    "6/5 8pm": "within 30 days",
    "8pm eastern": "don't know the time zone",
    "8pm ET": "short name",
    "fri": "no time of day",
    "tomorrow 8": "no time of day",
    "8 jan": "no time of day",
    "jan 8pm": "no day of the month",
    "fri 8:30": "08:30 Europe/Berlin` or `Friday 8 January, 20:30",
    "next fri 8pm": "two days",
    "fri sat 8pm": "two days",
    "sat 8 jan 8pm": "8 January is a Friday",
    "fri midnight": "8 January, 00:00 Europe/Berlin` or `Saturday 9 January, 00:00",
    "2027-03-28 02:30": "clocks go forward",
    "2027-10-31 02:30": "comes twice",
    "fri 8pm EST": "short name",
    "fri 8pm Europe/Berlim": "don't know the time zone",
    "2020-01-01 20:00": "in the future",
    "30 feb 8pm": "no day",
    "20": "minutes or hours",
    "in 1:30": "two things",
    **dict.fromkeys(
        [
            "soon",
            "fri 25:00",
            "fri 20:00-22:00",
            "8pm 9pm",
            "fri 1e999 8pm",
            "8 10pm",
            "fri 15pm",
            "fri 8pm 3",
            "fri 8pm sharpish",
            "8-10pm",
        ],
        "can't read",
    ),
}


def test_a_start_is_read_however_it_is_typed():
    expected = dict.fromkeys(FRIDAY_AT_EIGHT, "2027-01-08 20:00") | OTHERS
    assert {text: reading.start(text, NOW, BERLIN).at for text in expected} == {k: at(v) for k, v in expected.items()}


@pytest.mark.parametrize(("text", "cause"), CAUSES.items())
def test_a_start_that_is_unclear_names_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        reading.start(text, NOW, BERLIN)


def test_a_time_of_day_needs_a_zone_and_goes_by_its_date():
    with pytest.raises(Refusal, match="/settings set timezone"):
        reading.start("fri 8pm", NOW, None)
    auckland = "Pacific/Auckland"  # It is Friday there already.
    assert reading.start("tomorrow 8pm auckland", NOW, None) == (at("2027-01-09 20:00", auckland), auckland)


def test_a_zone_is_found_by_its_city_and_suggested():
    assert {zones.zone(text) for text in ("berlin", " europe / BERLIN ", "Europe/Berlin (now 12:00)")} == {BERLIN}
    assert zones.zone("São Paulo") == "America/Sao_Paulo"
    assert zones.suggested_zones("berl", NOW) == {BERLIN: "Europe/Berlin (now 12:00)"}
    assert next(iter(zones.suggested_zones("est", NOW))) == "America/New_York"
    for begun in ("", "a", "new y"):
        suggested = zones.suggested_zones(begun, NOW)
        assert 0 < len(suggested) <= 25 and [zones.zone(name) for name in suggested] == list(suggested)


def test_zones_need_none_from_the_system():
    """As on Windows."""
    reset_tzpath([])
    try:
        assert ZoneInfo.no_cache(BERLIN).tzname(datetime(2027, 7, 1)) == "CEST"
    finally:
        reset_tzpath()


@pytest.mark.parametrize(
    ("text", "now", "zone", "meant"),
    [
        ("8pm ET", "2027-07-01 12:00", "America/New_York", ["2027-07-01 20:00"]),
        ("8pm eastern", "2027-01-07 12:00", "America/New_York", ["2027-01-07 20:00"]),
        ("8pm GMT", "2027-01-07 12:00", "Europe/London", ["2027-01-07 20:00"]),
        ("8pm BST", "2027-07-01 12:00", "Europe/London", ["2027-07-01 20:00"]),
        ("8pm GMT", "2027-07-01 12:00", "Europe/London", ["2027-07-01 20:00", "2027-07-01 21:00"]),
        ("2 april 8pm GMT", "2027-03-20 12:00", "Europe/London", ["2027-04-02 20:00", "2027-04-02 21:00"]),
        ("8pm eastern", "2027-01-07 12:00", "Australia/Sydney", []),
        ("8pm CT", "2027-01-07 12:00", "Asia/Shanghai", []),
        ("3/1 7pm", "2026-12-29 12:00", BERLIN, ["2027-01-03 19:00"]),
        ("2/3 7pm", "2027-02-01 12:00", BERLIN, ["2027-02-03 19:00", "2027-03-02 19:00"]),
        ("fri 10:30", "2027-01-07 12:00", BERLIN, ["2027-01-08 10:30", "2027-01-08 22:30"]),
        ("tonight 1am", "2027-01-09 00:30", BERLIN, ["2027-01-09 01:00"]),
        ("fri night 1am", "2027-01-09 00:30", BERLIN, ["2027-01-09 01:00"]),
        ("tonight 8pm", "2027-01-09 00:30", BERLIN, ["2027-01-09 20:00"]),
    ],
)
def test_each_meaning_is_offered_and_can_be_typed_back(text, now, zone, meant):
    now, meant = at(now, zone), [at(each, zone) for each in meant]
    if len(meant) != 1:
        with pytest.raises(Refusal):
            reading.start(text, now, zone)
    offered = reading.suggestions(text, now, zone)
    for typed in (offered.keys(), offered.values()) if meant else ():
        assert [reading.start(each, now, zone).at for each in typed] == meant


def test_no_stray_word_or_number_is_passed_over():
    for stray in ("7", "45", "2026", "x", "am", "th", "+1"):
        for text in (f"fri 8 jan 20:00 {stray}", f"{stray} tomorrow 8:15pm", f"in 2h {stray}"):
            with pytest.raises(Refusal):
                reading.start(text, NOW, BERLIN)


def test_every_keystroke_gets_a_suggestion_that_discord_takes():
    for text in [*FRIDAY_AT_EIGHT, *OTHERS, *CAUSES, "<t:999999999999>", "in 99999999999 weeks", "9" * 100]:
        for typed in range(len(text) + 1):
            offered = reading.suggestions(text[:typed], NOW, BERLIN)
            assert offered and all(0 < len(each) <= 100 for each in [*offered, *offered.values()])
