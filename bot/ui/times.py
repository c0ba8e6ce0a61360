"""Reads a time zone, or a time to start. What could mean two things is refused, never guessed."""

import re
from datetime import date, datetime, timedelta, timezone, tzinfo
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from anyascii import anyascii
from dateutil import parser

from bot.engine.refusal import Refusal, quote
from bot.ui.parsing import is_length_of_time, length_of_time, plain

MOST_SUGGESTIONS = 25

_EXAMPLES = "`fri 8pm`, `tomorrow 20:00`, `2027-01-08 20:00` or `in 2h`"
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1, "tmrw": 1}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_FILLERS = ("at", "on", "the", "this", "every", "night", "evening")
_YEAR_FIRST = re.compile(r"[0-9]{4}[-/.]")
# The parser fills in what was not typed from a default, so what two defaults agree on was typed.
_DEFAULTS = datetime(2000, 1, 1, 0), datetime(2004, 3, 3, 1)
_COMMON_ZONES = (
    "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Sao_Paulo",
    "Europe/London", "Europe/Berlin", "Europe/Athens", "Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo",
    "Australia/Sydney", "UTC",
)  # fmt: skip


class Start(NamedTuple):
    at: int
    zone: str | None = None  # If one was named.


# Zones


def _key(name: str) -> str:
    return " ".join(re.sub(" ?/ ?", "/", anyascii(name).lower().replace("_", " ")).split())


@cache
def _zones() -> dict[str, str]:
    """Those of places. The others, such as `EST`, do not follow summer time as people mean them to."""
    places = [name for name in sorted(available_timezones()) if "/" in name and not name.startswith("Etc/")]
    return {_key(name): name for name in [*places, "UTC"]}


def _zones_named(text: str) -> list[str]:
    """By the whole name, or by the city."""
    key = "utc" if text in ("gmt", "z") else _key(text)
    return [name for each, name in _zones().items() if key in (each, each.rpartition("/")[2])]


def _one_of(names: list[str], text: str) -> str:
    """A city may have an old name and a new one, with the same clocks."""
    year = [datetime(2027, month, 1) for month in range(1, 13)]
    if len({tuple(map(ZoneInfo(name).utcoffset, year)) for name in names}) > 1:
        raise Refusal(f"{quote(text)} could be {' or '.join(f'`{name}`' for name in names)}. Type the whole name.")
    return names[0]


def zone(text: str) -> str:
    """Discord sends a suggestion's label, and not its value, if it is edited or pasted."""
    if names := _zones_named(plain(text).partition(" (now")[0]):
        return _one_of(names, text)
    raise Refusal(
        f"I don't know the time zone {quote(text)}. Type a large city in yours and pick from the list, as in "
        "`Europe/Berlin`. A short name or an offset, such as `EST` or `UTC+1`, does not say when the clocks change."
    )


def suggested_zones(begun: str, now: float) -> dict[str, str]:
    """Labels, each with the time there, by name. `cet` finds the common zones that go by it."""
    key = _key(begun)
    seasons = [datetime(2027, month, 1) for month in (1, 7)]
    common = [name for name in _COMMON_ZONES if not key or key.upper() in map(ZoneInfo(name).tzname, seasons)]
    found = [name for each, name in _zones().items() if key and key in each]
    found.sort(key=lambda name: not _key(name).rpartition("/")[2].startswith(key))
    names = list(dict.fromkeys([*common, *found]))[:MOST_SUGGESTIONS]
    return {name: f"{name} (now {datetime.fromtimestamp(now, ZoneInfo(name)):%H:%M})" for name in names}


# Starts


def start(text: str, now: float, usual_zone: str | None) -> Start:
    clean = plain(text)
    if stamp := re.fullmatch(r"<t:([0-9]{1,12})(:[a-z])?>|([0-9]{10})", clean):
        return Start(int(stamp[1] or stamp[3]))
    if re.fullmatch(r"(in )?[0-9.]+", clean):
        raise Refusal(
            f"{quote(text)} could be minutes or hours, or a time of day. Type it as in `in 30m`, `in 2h` or `20:00`."
        )
    delay = re.sub(r"^an? ", "1 ", clean.removeprefix("in "))
    if clean.startswith("in ") or is_length_of_time(delay):
        return Start(int(now) + length_of_time(delay, _EXAMPLES))
    rest, named = _split_off_zone(clean, usual_zone, now)
    wish = _read(rest, text)
    clocks = named or wish.offset or (ZoneInfo(usual_zone) if usual_zone else None)
    if not clocks:
        raise Refusal(
            "This server has no time zone yet. An admin can set it with `/settings set timezone`. Or add one, as in "
            "`fri 8pm Europe/Berlin`, or type `in 2h`."
        )
    moment = wish.next_after(datetime.fromtimestamp(now, clocks), text)
    _check_happens_once(moment)
    return Start(int(moment.timestamp()), named.key if isinstance(named, ZoneInfo) else None)


def _split_off_zone(clean: str, usual_zone: str | None, now: float) -> tuple[str, tzinfo | None]:
    words = re.sub("[(),]", " ", clean).removesuffix(" time").split()
    if offset := re.fullmatch(r"(.*) (?:utc|gmt) ?([+-])(1[0-4]|0?[0-9])(?::([0-5][0-9]))?", " ".join(words)):
        ahead = timedelta(hours=int(offset[3]), minutes=int(offset[4] or 0))
        return offset[1], timezone(ahead if offset[2] == "+" else -ahead)
    for first in range(1, len(words)):
        if names := _zones_named(place := " ".join(words[first:])):
            return " ".join(words[:first]), ZoneInfo(_one_of(names, place))
    last = words[-1] if words else ""
    if usual_zone and last.upper() == datetime.fromtimestamp(now, ZoneInfo(usual_zone)).tzname():
        return " ".join(words[:-1]), None
    if re.fullmatch(r"[a-z]+/[a-z_/-]+|[a-z]{1,2}[sd]t|[cew]et|[ecmp]t", last):
        zone(last)  # It refuses, and says why.
    return " ".join(words), None


class _Wish(NamedTuple):
    """What was typed of a day and a time."""

    fields: dict[str, int]  # Any of the year, month and day.
    days_ahead: int | None
    weekday: int | None
    hour: int
    minute: int
    offset: tzinfo | None

    def next_after(self, now: datetime, text: str) -> datetime:
        """The first moment that fits. If none is to come, one that has passed."""
        days = [now.date() + timedelta(ahead) for ahead in range(367) if self.days_ahead in (None, ahead)]
        days = [day for day in days if all(getattr(day, name) == value for name, value in self.fields.items())]
        if not days:
            raise Refusal(f"{quote(text)} is no day in the year to come. The start must be in the future.")
        if self.weekday is not None and (self.fields or self.days_ahead is not None):
            if days[0].weekday() != self.weekday:
                raise Refusal(f"{quote(text)} names two days: {_in_words(days[0])} is a {days[0]:%A}.")
            days = days[:1]
        moments = [
            datetime(day.year, day.month, day.day, self.hour, self.minute, tzinfo=now.tzinfo)
            for day in days
            if self.weekday in (None, day.weekday())
        ]
        return next((moment for moment in moments if moment > now), moments[0])


def _read(clean: str, text: str) -> _Wish:
    """The parser knows no `tomorrow`, and ignores a weekday beside a date, so those words are taken out first."""
    if "next" in clean.split():
        raise Refusal(f"{quote(text)} could mean two days. Leave out `next` for the first to come, or give the date.")
    if "midnight" in clean:
        raise Refusal(f"{quote(text)} could mean either end of the day. Type `23:59` or `00:00`.")
    days_ahead, weekdays, rest = set(), set(), []
    for word in clean.replace("@", " ").split():
        stem = word.rstrip(".").removesuffix("s")
        if word in _DAYS_AHEAD:
            days_ahead.add(_DAYS_AHEAD[word])
        elif len(stem) >= 3 and (found := {n for n, day in enumerate(_WEEKDAYS) if day.startswith(stem)}):
            weekdays |= found
        elif word not in _FILLERS:
            rest.append("12pm" if word == "noon" else word)
    if len(days_ahead) > 1 or len(weekdays) > 1:
        raise Refusal(f"{quote(text)} names two days. Type one, as in {_EXAMPLES}.")
    typed = _without_points(" ".join(rest))
    if re.search("night|evening", clean) and re.fullmatch(r"([4-9]|1[01])(:[0-9]{2})?", typed):
        typed += "pm"
    fields, moment = _parse(typed, text)
    return _Wish(
        fields, min(days_ahead, default=None), min(weekdays, default=None), moment.hour, moment.minute, moment.tzinfo
    )


def _without_points(typed: str) -> str:
    """`20.30` and `8.10pm` are times, and `13.2.` is a date. The parser would take each for a day of the month."""
    typed = re.sub(r"(?<![0-9.])([0-9]{1,2})\.((?:00|15|30|45)(?![0-9.])|[0-9]{2} ?[ap]m)", r"\1:\2", typed)
    return re.sub(r"(?<![0-9.:])([0-9]{1,2})\.([0-9]{1,2})\.?(?![0-9.])", r"\1/\2", typed)


def _parse(typed: str, text: str) -> tuple[dict[str, int], datetime]:
    """The parts of a date that were typed, and the time of day."""
    no_time = f"{quote(text)} has no time of day that I can be sure of. Add one such as `8pm` or `20:00`."
    unreadable = f"I can't read {quote(text)} as a time to start. Try {_EXAMPLES}."
    if re.fullmatch("[0-9]*", typed):
        raise Refusal(no_time)
    if len(re.findall(r"(?<![0-9:+-])[0-9]{1,2}(?::[0-9]{2}| ?[ap]\.?m\b)", typed)) > 1:
        raise Refusal(unreadable)  # The parser would keep the last of them.
    year_first = bool(_YEAR_FIRST.search(typed))
    readings = [each for day_first in ([False] if year_first else [True, False]) if (each := _try(typed, day_first))]
    if not readings:
        raise Refusal(unreadable)
    (one, other), (month_first, _) = readings[0], readings[-1]
    if one.tzinfo and not re.search("[0-9]t[0-9]", typed):
        raise Refusal(unreadable)  # The parser takes the end of `20:00-22:00` for an offset.
    if one.date() != month_first.date():
        raise Refusal(f"{quote(text)} could be {_in_words(one)} or {_in_words(month_first)}. Type the month's name.")
    if one.hour != other.hour:
        raise Refusal(no_time)
    if not year_first and (clock := re.search(r"(?<![0-9:])([1-9]|1[01]):[0-9]{2}(?![0-9:]| ?[ap]\.?m?\b)", typed)):
        raise Refusal(f"{quote(text)} could be morning or evening. Type `{clock[0]}am` or `{clock[0]}pm`.")
    if one.day != other.day and (one.month == other.month or one.year == other.year):
        raise Refusal(f"{quote(text)} has no day of the month. Try {_EXAMPLES}.")
    parts = ("year", "month", "day")
    return {name: getattr(one, name) for name in parts if getattr(one, name) == getattr(other, name)}, one


def _try(typed: str, day_first: bool) -> tuple[datetime, datetime] | None:
    try:
        one, other = (parser.parse(typed, default=default, dayfirst=day_first) for default in _DEFAULTS)
        one.utcoffset()  # It raises if the offset is a day or more.
    except (ValueError, ArithmeticError):
        return None
    return one, other


def _check_happens_once(moment: datetime) -> None:
    early, late = moment.timestamp(), moment.replace(fold=1).timestamp()
    when = f"{moment:%H:%M} on {_in_words(moment)} in {moment.tzinfo}"
    if early > late:
        raise Refusal(f"There is no {when}, because the clocks go forward then. Pick another time.")
    if early < late:
        raise Refusal(f"{when} comes twice, because the clocks go back then. Pick another time, or give it in UTC.")


def _in_words(day: date) -> str:
    return f"{day.day} {day:%B}"
