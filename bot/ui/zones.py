"""Reads a time zone, by itself or at the end of a start."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from anyascii import anyascii

from bot.engine.refusal import Refusal, quote
from bot.ui import dates
from bot.ui.parsing import examples, plain
from bot.words import Language, _, in_sight

MOST_SUGGESTIONS = 25

_COMMON_ZONES = (
    "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Sao_Paulo",
    "Europe/London", "Europe/Berlin", "Europe/Athens", "Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo",
    "Australia/Sydney", "UTC",
)  # fmt: skip
# Zones are named after these, as `Canada/Eastern` is, but people in other countries mean their own.
_REGIONS = (
    "eastern", "central", "mountain", "pacific", "atlantic", "east", "west", "north", "south", "center", "general",
    "continental", "christmas", "easter",
)  # fmt: skip
_AMERICAN_NAMES = {
    "et": "EST", "eastern": "EST", "ct": "CST", "central": "CST",
    "mt": "MST", "mountain": "MST", "pt": "PST", "pacific": "PST",
}  # fmt: skip
_OFFSET = re.compile(r"(.* (?=utc|gmt)|.*[0-9]t[0-9:]+)(?:utc|gmt)? ?(?:z|([+-])(1[0-4]|0?[0-9])(?::?([0-5][0-9]))?)")


def _key(name: str) -> str:
    return " ".join(re.sub(" ?/ ?", "/", anyascii(name).lower().replace("_", " ")).split())


@cache
def _zones() -> dict[str, str]:
    """Those of places. The others, such as `EST`, do not follow summer time as people mean them to."""
    places = [name for name in sorted(available_timezones()) if "/" in name and not name.startswith("Etc/")]
    return {_key(name): name for name in [*places, "UTC"]}


@cache
def _cities(languages: tuple[Language, ...]) -> list[tuple[str, str]]:
    """Zones by what these languages call their cities, such as Wien."""
    return [
        (_key(about["city"]), name)
        for spoken in languages
        for name, about in spoken.locale.time_zones.items()
        if "city" in about and _key(name) in _zones() and spoken.code != "en"
    ]


def _zones_named(text: str) -> list[str]:
    """By the whole name, or by the city."""
    key = "utc" if text in ("gmt", "z") else _key(text)
    by_city = key not in _REGIONS
    names = [name for each, name in _zones().items() if key == each or (by_city and key == each.rpartition("/")[2])]
    return names or list(dict.fromkeys(name for city, name in _cities(in_sight()) if by_city and key == city))


def _one_of(names: list[str], text: str) -> str:
    """A city may have an old name and a new one, with the same clocks."""
    year = [datetime(2027, month, 1) for month in range(1, 13)]
    if len({tuple(map(ZoneInfo(name).utcoffset, year)) for name in names}) > 1:
        raise Refusal("{typed} could be {zones}. Type the whole name.", typed=quote(text), zones=examples(*names))
    return names[0]


def zone(text: str) -> str:
    """Discord sends a suggestion's label, and not its value, if it is edited or pasted."""
    if names := _zones_named(plain(text).partition(" (")[0]):
        return _one_of(names, text)
    raise Refusal(
        "I don't know the time zone {typed}. Type a large city in yours and pick from the list, as in "
        "`Europe/Berlin`. A short name or an offset, such as `EST` or `UTC+1`, does not say when the clocks change.",
        typed=quote(text),
    )


def suggested_zones(begun: str, now: float) -> dict[str, str]:
    """Labels, each with the time there, by name. `cet` finds the common zones that go by it."""
    key = _key(begun)
    seasons = [datetime(2027, month, 1) for month in (1, 7)]
    common = [name for name in _COMMON_ZONES if not key or key.upper() in map(ZoneInfo(name).tzname, seasons)]
    found = [name for each, name in _zones().items() if key and key in each]
    found.sort(key=lambda name: not _key(name).rpartition("/")[2].startswith(key))
    local = [name for city, name in _cities(in_sight()) if key and city.startswith(key)]
    names = list(dict.fromkeys([*common, *local, *found]))[:MOST_SUGGESTIONS]
    return {name: label(name, now) for name in names}


def label(name: str, now: float) -> str:
    return f"{name} ({_('now {time}', time=dates.time_of_day(datetime.fromtimestamp(now, ZoneInfo(name))))})"


def split_off(clean: str, usual: str | None) -> tuple[str, list[tzinfo]]:
    """A start without the zone at its end, and the clocks that this could mean. There are none if it names none."""
    words = re.sub("[(),]", " ", clean).removesuffix(" time").split()
    if offset := _OFFSET.fullmatch(" ".join(words)):
        ahead = timedelta(hours=int(offset[3] or 0), minutes=int(offset[4] or 0))
        return offset[1], [timezone(-ahead if offset[2] == "-" else ahead)]
    last = words[-1] if words else ""
    if usual and (clocks := _by_short_name(last, ZoneInfo(usual))):
        return " ".join(words[:-1]), clocks
    for first in range(1, len(words)):
        if names := _zones_named(place := " ".join(words[first:])):
            return " ".join(words[:first]), [ZoneInfo(_one_of(names, place))]
    if last in _REGIONS or re.fullmatch(r"[a-z]+/[a-z_/-]+|[a-z]{1,2}[sd]t|[cew]et|[ecmp]t", last):
        zone(last)  # It refuses, and says why.
    return " ".join(words), []


def _by_short_name(word: str, usual: ZoneInfo) -> list[tzinfo]:
    """Only the server's own. Out of its season, `GMT` in London may mean the local clocks, or just what it says."""
    seasons = [datetime(2027, month, 1, tzinfo=usual) for month in (1, 7)]
    offsets = {season.tzname(): season.utcoffset() for season in seasons}
    if (offset := offsets.get(word.upper())) is not None:
        return [usual, timezone(offset)]
    is_american = usual.key.startswith(("America/", "US/", "Canada/"))
    return [usual] if is_american and _AMERICAN_NAMES.get(word) in offsets else []
