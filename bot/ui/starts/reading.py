"""Lists all that a start could mean, and takes it only if just one of those could be meant."""

import re
from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.engine.refusal import Refusal, quote
from bot.game.durations import DAY
from bot.game.tournament.lobby import MOST_DAYS_AHEAD, check_start
from bot.game.tournament.schedule import Start
from bot.ui import dates, zones
from bot.ui.message import clipped
from bot.ui.parsing import examples, is_length_of_time, length_of_time, plain
from bot.ui.starts import english, grammar, local, moments
from bot.ui.starts.grammar import Wish
from bot.ui.typed.words import folded, in_english, usual
from bot.words import in_sight, language, pgettext

CHOICE_LENGTH = 100  # Discord's limit, for a suggestion's label and for its value.
_DELAYS = ("quarter of an hour", "half an hour", "an hour", "an hour and a half")


class _Reading(NamedTuple):
    at: int
    local: datetime | None = None  # If a time of day was typed, and not a delay or a timestamp.
    zone: str | None = None


def start(text: str, now: float, usual_zone: str | None) -> Start:
    first, *others = readings = _readings(text, now, usual_zone)
    if others:
        raise Refusal(
            "{typed} could be {meanings}. Type the one that you mean, or pick it from the list.",
            typed=quote(text),
            meanings=examples(*(_spelt_out(each, usual_zone) for each in readings)),
        )
    if first.local:
        moments.check_happens_once(first.local)
    return Start(first.at, first.zone)


def suggestions(begun: str, now: float, usual_zone: str | None) -> dict[str, str]:
    """How it reads so far, as values by label. A label can be typed back, since Discord sends it if it is edited."""
    if not begun.strip():
        soon, later = pgettext("a start to type", "in 30m"), pgettext("a start to type", "in 2 hours")
        evenings = pgettext("a start to type", "tonight 8pm"), pgettext("a start to type", "tomorrow 8pm")
        return {example: example for example in ((soon, *evenings) if usual_zone else (soon, later))}
    if len(begun) > CHOICE_LENGTH:
        return {}
    try:
        readings = _readings(begun, now, usual_zone)
        if len(readings) == 1:
            check_start(start(begun, now, usual_zone).at, now)
            return {_spelt_out(readings[0], usual_zone): begun}
    except Refusal as refusal:
        return {clipped(str(refusal).replace("`", ""), CHOICE_LENGTH): begun}
    return {label: label for label in (_spelt_out(each, usual_zone) for each in readings)}


def _spelt_out(reading: _Reading, usual_zone: str | None) -> str:
    moment = reading.local or datetime.fromtimestamp(reading.at, ZoneInfo(usual_zone) if usual_zone else UTC)
    morning = "am" if language().code == "en" else f" {usual('morning')}"
    clock = f"{moment:%H:%M}{morning if moment.hour in (10, 11) else ''}"
    return f"{dates.weekday(moment)} {dates.day_and_month(moment)}, {clock} {moment.tzinfo}"


def _examples() -> str:
    friday, tomorrow = pgettext("a start to type", "fri 8pm"), pgettext("a start to type", "tomorrow 20:00")
    return examples(friday, tomorrow, "2027-01-08 20:00", pgettext("a start to type", "in 2h"))


def _readings(text: str, now: float, usual_zone: str | None) -> list[_Reading]:
    """Of several, only those at which a tournament could start."""
    found: dict[int, _Reading] = {}
    for reading in _all_readings(text, now, usual_zone):
        found.setdefault(reading.at, reading)
    if len(found) == 1:
        return list(found.values())
    possible = [found[at] for at in sorted(found) if now < at <= now + MOST_DAYS_AHEAD * DAY]
    if not possible:
        check_start(min(found), now)  # It refuses, and says why.
    return possible


def _all_readings(text: str, now: float, usual_zone: str | None) -> list[_Reading]:
    clean = folded(plain(text, CHOICE_LENGTH))
    if stamp := re.fullmatch(r"<t:([0-9]{1,12})(:[a-z])?>|([0-9]{10})", clean):
        return [_Reading(int(stamp[1] or stamp[3]))]
    as_a_delay = in_english(clean, "in", *_DELAYS)
    length = as_a_delay.removeprefix(english.IN)
    is_delay, is_number = length != as_a_delay, re.fullmatch("[0-9.]+", length)
    rest, named = (clean, []) if is_delay else zones.split_off(clean, usual_zone)
    wishes = _wishes(rest, text)
    if is_number and not any(wish.hour is not None and not wish.bare for wish in wishes):
        raise Refusal(
            "{typed} could be minutes or hours, or a time of day. Type it as in `in 30m`, `in 2h` or `20:00`.",
            typed=quote(text),
        )
    length, delays = _in_figures(length), []
    if (is_delay and not wishes) or (not is_number and is_length_of_time(length)):
        delays = [_Reading(int(now) + length_of_time(length, _examples()))]
    if not wishes:
        if not delays:
            raise Refusal(
                "I can't read {typed} as a time to start. Try {examples}.", typed=quote(text), examples=_examples()
            )
        return delays
    if any(12 < (wish.hour or 0) < 24 for wish in wishes):
        delays = []  # `20h` is how much of the world writes 20:00.
    if not named and not usual_zone:
        raise Refusal(
            "This server has no time zone yet. An admin can set it with `/settings set timezone`. Or add one, as in "
            "`fri 8pm Europe/Berlin`, or type `in 2h`."
        )
    readings = delays
    for clocks in named or [ZoneInfo(str(usual_zone))]:
        zone = clocks.key if named and isinstance(clocks, ZoneInfo) else None
        readings += [_Reading(int(each.timestamp()), each, zone) for each in _on_clocks(wishes, now, clocks, text)]
    return readings


def _in_figures(length: str) -> str:
    for words, figures in english.LENGTHS.items():
        length = re.sub(rf"\b{words}\b", figures, length)
    return length


def _wishes(clean: str, text: str) -> list[Wish]:
    """As English and as the language itself or, failing both, as a mix of the two."""
    as_english, as_own, tokens = (grammar.tokens(clean, words) for words in local.vocabularies(in_sight()))
    if any(token.may_be("next") for token in tokens):
        raise Refusal(
            "{typed} could mean two days. Leave out `next` for the first to come, or give the date.", typed=quote(text)
        )
    wishes = grammar.wishes(as_english)
    if as_own and not as_own[-1].may_be("filler"):  # No start ends in "on", so `8:30 am` is only English.
        wishes += grammar.wishes(as_own)
    if wishes := wishes or grammar.wishes(tokens):
        return wishes
    if sum(token.may_be("day_name") for token in tokens) > 1:
        raise Refusal("{typed} names two days. Type one, as in {examples}.", typed=quote(text), examples=_examples())
    return []


def _on_clocks(wishes: list[Wish], now: float, clocks: tzinfo, text: str) -> list[datetime]:
    """A way to read it that makes no sense is dropped. If all are, the first says why."""
    there = datetime.fromtimestamp(now, clocks)
    if any(_is_only_a_near_date(wish, there) for wish in wishes):
        raise moments.no_time(text)
    found, refusals = [], []
    for wish in wishes:
        try:
            found += moments.moments(wish, there, text)
        except Refusal as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return found


def _is_only_a_near_date(wish: Wish, now: datetime) -> bool:
    """In October, `20.10` may be a day whose time was left out."""
    with suppress(Refusal):
        if wish.hour is None and wish.month:
            return (moments.days_meant(wish, now.date(), "")[0] - now.date()).days <= MOST_DAYS_AHEAD
    return False
