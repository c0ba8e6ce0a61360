from datetime import datetime
from zoneinfo import ZoneInfo

from bot.game.tournament.schedule import Repeat

BERLIN = "Europe/Berlin"


def starts(first, count, frequency="weekly"):
    repeat = Repeat(frequency, BERLIN, datetime.fromisoformat(first))
    for _ in range(count):
        repeat = repeat.following(played=True, now=repeat.starts_at)
        yield f"{datetime.fromtimestamp(repeat.starts_at, ZoneInfo(BERLIN)):%d %b %H:%M %Z}"


def test_it_keeps_its_local_time_when_the_clocks_change():
    assert list(starts("2027-03-19 20:00", 2)) == ["26 Mar 20:00 CET", "02 Apr 20:00 CEST"]
    assert list(starts("2027-10-08 20:00", 2, "fortnightly")) == ["22 Oct 20:00 CEST", "05 Nov 20:00 CET"]
    assert list(starts("2027-03-21 02:30", 2)) == ["28 Mar 03:30 CEST", "04 Apr 02:30 CEST"]
