"""Days and times in the reader's language, where Discord's own timestamps will not do, as in a picture or a menu."""

import re
from datetime import date, datetime

from babel import Locale
from babel.dates import format_date, format_time

from bot.words import language


def short(day: date, padded: bool = False) -> str:
    """`5 Sep 2026`, or `05 Sep 2026`."""
    pattern = _pattern("yMMMd")
    return _written(day, re.sub(r"\bd\b", "dd", pattern) if padded else pattern)


def day_and_month(day: date) -> str:
    """`5 September`."""
    return _written(day, _pattern("MMMMd"))


def weekday(day: date) -> str:
    return _written(day, "EEEE")


def time_of_day(moment: datetime) -> str:
    """`20:00`."""
    return format_time(moment.time(), _pattern("Hm"), locale=language().locale)


def _pattern(skeleton: str) -> str:
    return str(language().locale.datetime_skeletons[skeleton].pattern)


def _written(day: date, pattern: str) -> str:
    """With the names of the language at large: Britain alone writes `Sept`."""
    return format_date(day, pattern, Locale(language().locale.language))
