"""The words of a start, and what each says."""

from bot.ui.starts.grammar import Facts, Words

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip


def _shortened(name: str) -> str:
    return "|".join(name[:length] for length in range(3, len(name) + 1))


# Spellings, the kind of word that the grammar knows them as, and their facts.
_TABLE: list[tuple[str, str, Facts]] = [
    *((f"{_shortened(name)}|{name}s", "day_name", {"weekday": n}) for n, name in enumerate(_WEEKDAYS)),
    *((_shortened(name), "month_name", {"month": n}) for n, name in enumerate(_MONTHS, start=1)),
    ("weds", "day_name", {"weekday": 2}),
    ("today", "day_name", {"days_ahead": 0}),
    ("tonight|tonite", "day_name", {"days_ahead": 0, "part": "night"}),
    ("this morning", "day_name", {"days_ahead": 0, "part": "morning"}),
    ("this afternoon", "day_name", {"days_ahead": 0, "part": "afternoon"}),
    ("this evening", "day_name", {"days_ahead": 0, "part": "evening"}),
    ("tomorrow|tomorow|tommorow|tommorrow|tmrw|tmr|tmw", "day_name", {"days_ahead": 1}),
    ("morning|mornings", "part_of_day", {"part": "morning"}),
    ("afternoon|afternoons", "part_of_day", {"part": "afternoon"}),
    ("evening|evenings|eve", "part_of_day", {"part": "evening"}),
    ("night|nights|nite", "part_of_day", {"part": "night"}),
    ("noon|midday", "hour_name", {"hour": 12, "half": "pm"}),
    ("midnight", "hour_name", {"hour": 24}),
    ("am|a.m|a", "half", {"half": "am"}),
    ("pm|p.m|p", "half", {"half": "pm"}),
    ("h|hr|hrs", "h", {}),
    ("m|min|mins", "minutes", {}),
    ("o'clock|o’clock|oclock", "oclock", {}),
    ("st|nd|rd|th", "th", {}),
    ("of", "of", {}),
    ("next", "next", {}),
    ("at|@|on|the|this|every|in the", "filler", {}),
]
WORDS: Words = {spelling: ((kind, facts),) for spellings, kind, facts in _TABLE for spelling in spellings.split("|")}

IN = "in "
LENGTHS = {
    "half an hour": "30m",
    "half hour": "30m",
    "a half hour": "30m",
    "a quarter of an hour": "15m",
    "quarter of an hour": "15m",
    "an hour and a half": "90m",
    "an hour": "1h",
    "a minute": "1m",
    "a day": "1d",
    "a week": "1w",
}
