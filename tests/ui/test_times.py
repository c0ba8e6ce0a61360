from datetime import datetime
from zoneinfo import ZoneInfo, reset_tzpath

import pytest

from bot.engine.refusal import Refusal
from bot.ui import times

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
}
CAUSES = {
    "1/2": "1 February or 2 January",
    "8.1.2027 20:00": "8 January or 1 August",
    "fri": "no time of day",
    "tomorrow 8": "no time of day",
    "8 jan": "no time of day",
    "jan 8pm": "no day of the month",
    "fri 8:30": "morning or evening",
    "next fri 8pm": "two days",
    "fri sat 8pm": "two days",
    "sat 8 jan 8pm": "8 January is a Friday",
    "fri midnight": "either end",
    "2027-03-28 02:30": "clocks go forward",
    "2027-10-31 02:30": "comes twice",
    "fri 8pm EST": "short name",
    "fri 8pm Europe/Berlim": "don't know the time zone",
    "2020-01-01 20:00": "in the future",
    "20": "minutes or hours",
    "in 1:30": "two things",
    **dict.fromkeys(["soon", "fri 25:00", "30 feb 8pm", "fri 20:00-22:00", "8pm 9pm", "fri 1e999 8pm"], "can't read"),
}


def test_a_start_is_read_however_it_is_typed():
    expected = dict.fromkeys(FRIDAY_AT_EIGHT, "2027-01-08 20:00") | OTHERS
    assert {text: times.start(text, NOW, BERLIN).at for text in expected} == {k: at(v) for k, v in expected.items()}


@pytest.mark.parametrize(("text", "cause"), CAUSES.items())
def test_a_start_that_is_unclear_names_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        times.start(text, NOW, BERLIN)


def test_a_time_of_day_needs_a_zone_and_goes_by_its_date():
    with pytest.raises(Refusal, match="/settings set timezone"):
        times.start("fri 8pm", NOW, None)
    auckland = "Pacific/Auckland"  # It is Friday there already.
    assert times.start("tomorrow 8pm auckland", NOW, None) == (at("2027-01-09 20:00", auckland), auckland)


def test_a_zone_is_found_by_its_city_and_suggested():
    assert {times.zone(text) for text in ("berlin", " europe / BERLIN ", "Europe/Berlin (now 12:00)")} == {BERLIN}
    assert times.zone("São Paulo") == "America/Sao_Paulo"
    assert times.suggested_zones("berl", NOW) == {BERLIN: "Europe/Berlin (now 12:00)"}
    assert next(iter(times.suggested_zones("est", NOW))) == "America/New_York"
    for begun in ("", "a", "new y"):
        suggested = times.suggested_zones(begun, NOW)
        assert 0 < len(suggested) <= 25 and [times.zone(name) for name in suggested] == list(suggested)


def test_zones_need_none_from_the_system():
    """As on Windows."""
    reset_tzpath([])
    try:
        assert ZoneInfo.no_cache(BERLIN).tzname(datetime(2027, 7, 1)) == "CEST"
    finally:
        reset_tzpath()
