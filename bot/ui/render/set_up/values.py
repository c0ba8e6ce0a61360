"""An option's value, as it is typed and as it is shown."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton

from bot.engine.cards import rank_text
from bot.engine.chips import chips
from bot.engine.games import OFFERED
from bot.engine.rules import Stakes
from bot.game.tournament.terms import Break
from bot.services.options.declaring import Declared, Typed
from bot.ui.render import text
from bot.ui.typed.words import usual
from bot.words import ENGLISH, N_, _, language, ngettext, speaking

_NAMES: dict[object, str] = {
    "limit": N_("Limit"),
    "pot-limit": N_("Pot-limit"),
    "no-limit": N_("No-limit"),
    "turbo": N_("Turbo"),
    "normal": N_("Normal"),
    "slow": N_("Slow"),
    "weekly": N_("Every week"),
    "fortnightly": N_("Every two weeks"),
}


def _levels(levels: tuple[Stakes | Break, ...]) -> str:
    parts = []
    for number, level in enumerate((each for each in levels if isinstance(each, Stakes)), start=1):
        with speaking(ENGLISH):  # A list is clearest with no comma inside its numbers.
            ante = "" if level.ante is None else f"/{chips(level.ante)}{'bb' if level.big_blind_ante else ''}"
            parts.append(f"{level}{ante}".replace(",", ""))
        parts += [
            f"{usual('break')} {_length(each.seconds)}"
            for each in levels
            if isinstance(each, Break) and each.after == number
        ]
    return ", ".join(parts)


def _length(seconds: int) -> str:
    return next(f"{seconds // size}{unit}" for size, unit in ((3_600, "h"), (60, "m"), (1, "s")) if not seconds % size)


_WRITERS: dict[Typed, Callable[[Any], str]] = {
    "amount": chips,
    "amount or 0": chips,
    "clock": lambda seconds: _length(seconds) if seconds else usual("off"),
    "wild": lambda ranks: " ".join(map(rank_text, ranks)) or ("none" if language().code == "en" else usual("off")),
    "levels": _levels,
    "level length": lambda length: f"{length[0]} {usual('hands')}" if length[1] else _length(length[0]),
    "percentages": lambda shares: "/".join(map(chips, shares)),
    "start": lambda start: "",  # It is quicker to type afresh than to edit.
}


def as_typed(option: Declared, value: Any) -> str:
    """What reads back as this value."""
    return _WRITERS.get(option.typed, str)(value) if isinstance(option.typed, str) else str(value)


def shown(option: Declared, value: Any, zone: str | None) -> str:
    """As plain text, for a menu."""
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    match option.typed:
        case None:
            return _(_NAMES[value])
        case "game":
            return OFFERED[value].name
        case "clock":
            return text.duration(value) if value else _("No clock")
        case "start":
            return day_and_time(value.at, zone)
        case "level length":
            return ngettext("{n} hand", "{n} hands", value[0]) if value[1] else text.duration(value[0])
        case "role" | "role to ping":
            return _("Yes")
        case "amount" | "amount or 0":
            return chips(value)
    return as_typed(option, value)


def day_and_time(at: int, zone: str | None) -> str:
    moment, locale = datetime.fromtimestamp(at, ZoneInfo(zone) if zone else UTC), language().locale
    return f"{format_skeleton('MMMEd', moment, locale=locale)}, {moment:%H:%M %Z}"
