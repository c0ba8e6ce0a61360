"""Puts what was typed on the calendar."""

from datetime import date, datetime, time, timedelta

from bot.engine.refusal import Refusal, quote
from bot.ui import dates
from bot.ui.starts.grammar import Wish

# Counted from the day's beginning, so a night runs on into the small hours of the next.
# An afternoon lasts as long as Spain's.
_HOURS_OF = {"morning": range(12), "afternoon": range(12, 22), "evening": range(15, 27), "night": range(16, 30)}


def moments(wish: Wish, now: datetime, text: str) -> list[datetime]:
    """For each hour that it could mean, the first moment that fits. If none is to come, one that has passed."""
    found, days = [], days_meant(wish, now.date(), text)
    for hour in _hours_meant(wish, text):
        since_midnight = timedelta(hours=hour, minutes=wish.minute)
        fitting = [datetime.combine(day, time(), now.tzinfo) + since_midnight for day in days]
        found.append(next((moment for moment in fitting if moment > now), fitting[-1]))
    return found


def days_meant(wish: Wish, today: date, text: str) -> list[date]:
    if wish.month and not wish.day:
        raise Refusal("{typed} has no day of the month. Add one, as in `8 jan 8pm`.", typed=quote(text))
    days = [today + timedelta(ahead) for ahead in _days_ahead(wish)]
    for name in ("year", "month", "day"):
        days = [day for day in days if getattr(wish, name) in (None, getattr(day, name))]
    if not days:
        raise Refusal("{typed} is no day in the year to come. The start must be in the future.", typed=quote(text))
    if wish.weekday is None:
        return days
    if wish.day or wish.days_ahead is not None:
        days = [day for day in days if day >= today][:1] or days
        if days[0].weekday() != wish.weekday:
            raise Refusal(
                "{typed} names two days: {date} is a {weekday}.",
                typed=quote(text),
                date=dates.day_and_month(days[0]),
                weekday=dates.weekday(days[0]),
            )
    return [day for day in days if day.weekday() == wish.weekday]


def _days_ahead(wish: Wish) -> range:
    """Just after midnight, the night is still yesterday's."""
    first = -1 if wish.part == "night" else 0
    if wish.days_ahead is None:
        return range(first, 367)
    return range(wish.days_ahead or first, wish.days_ahead + 1)


def _hours_meant(wish: Wish, text: str) -> list[int]:
    hour = wish.hour
    if hour is None or (wish.bare and not wish.part):
        raise no_time(text)
    if hour == 24:
        hours = [0, 24]
    elif wish.half:
        hours = [hour % 12 + (12 if wish.half == "pm" else 0)]
        if not 1 <= hour <= 12 and hours != [hour]:
            hours = []
    elif 1 <= hour <= 12 and (wish.part or not (wish.padded or wish.iso or hour == 12)):
        hours = [hour % 12, hour % 12 + 12]
    else:
        hours = [hour]
    if wish.part:
        hours = [each for each in range(48) if each % 24 in hours and each in _HOURS_OF[wish.part]]
    if not hours:
        raise Refusal("{typed} names two times of day. Type one, such as `8pm` or `20:00`.", typed=quote(text))
    return hours


def no_time(text: str) -> Refusal:
    return Refusal(
        "{typed} has no time of day that I can be sure of. Add one such as `8pm` or `20:00`.", typed=quote(text)
    )


def check_happens_once(moment: datetime) -> None:
    early, late = moment.replace(fold=0).timestamp(), moment.replace(fold=1).timestamp()
    when = {"time": dates.time_of_day(moment), "date": dates.day_and_month(moment), "zone": moment.tzinfo}
    if early > late:
        raise Refusal(
            "There is no {time} on {date} in {zone}, because the clocks go forward then. Pick another time.", **when
        )
    if early < late:
        raise Refusal(
            "{time} on {date} in {zone} comes twice, because the clocks go back then. "
            "Pick another time, or give it in UTC.",
            **when,
        )
