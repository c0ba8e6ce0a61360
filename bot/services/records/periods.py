"""The stretches of time that a member may ask about. A day runs from midnight on the server's own clocks."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Literal
from zoneinfo import ZoneInfo

from bot.services.common.servers import SETTINGS_FORM, ServerSettings
from bot.storage import documents
from bot.storage.database import Reader
from bot.storage.forms import Unreadable

Period = Literal["season", "7-days", "30-days", "all-time"]

DAYS: dict[Period, int] = {"7-days": 7, "30-days": 30}  # Today is one of them.

_DAY_ZERO = date(1970, 1, 1)


def zone_of(settings: ServerSettings) -> tzinfo:
    return ZoneInfo(settings.timezone) if settings.timezone else UTC


def date_at(at: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(at, zone).date()


def day_number(day: date) -> int:
    """As it is stored."""
    return (day - _DAY_ZERO).days


def date_of(number: int) -> date:
    return _DAY_ZERO + timedelta(number)


def start_of_last(days: int, now: float, zone: tzinfo) -> float:
    return datetime.combine(date_at(now, zone) - timedelta(days - 1), time(), zone).timestamp()


async def day_in(db: Reader, guild: int, at: float) -> int:
    """For a transaction, which goes by the stored settings."""
    stored = await documents.settings_of(db, guild)
    try:
        zone = zone_of(SETTINGS_FORM.read(stored)) if stored else UTC
    except Unreadable:
        zone = UTC
    return day_number(date_at(at, zone))
