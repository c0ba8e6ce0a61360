"""Finds every way to read a whole text as a day and a time. It knows no language, and no calendar."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

Facts = dict[str, Any]
Meaning = tuple[str, Facts]  # A kind of word, and what this one says.
Words = Mapping[str, tuple[Meaning, ...]]


class Token(NamedTuple):
    text: str
    meanings: tuple[Meaning, ...] = ()  # Of a known word.

    def may_be(self, kind: str) -> bool:
        return any(each == kind for each, _ in self.meanings)


class Wish(NamedTuple):
    """What was typed."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    days_ahead: int | None = None
    part: str | None = None  # Of the day, such as its night.
    hour: int | None = None  # 24 is the word for midnight.
    minute: int = 0
    half: str | None = None
    padded: bool = False  # As in 08:30, which is on the 24-hour clock.
    iso: bool = False  # So is the time after a date such as 2027-01-08.
    bare: bool = False  # Nothing says that the number is an hour.


def _hour(digits: str) -> Facts:
    return {"hour": int(digits), "padded": digits[0] == "0"}


def _hour_and_minute(digits: str) -> Facts:
    return _hour(digits[:-2]) | {"minute": int(digits[-2:])}


def _as(name: str) -> Callable[[str], Facts]:
    return lambda digits: {name: int(digits)}


_HOUR = "([01]?[0-9]|2[0-3])"
# What a number may stand for: its digits, and its facts.
_NUMBERS: dict[str, tuple[str, Callable[[str], Facts]]] = {
    "YYYY": ("20[0-9]{2}", _as("year")),
    "ISO_YEAR": ("20[0-9]{2}", lambda digits: {"year": int(digits), "iso": True}),
    "YY": ("[23][0-9]", lambda digits: {"year": 2000 + int(digits)}),
    "MONTH": ("0?[1-9]|1[0-2]", _as("month")),
    "DAY": ("0?[1-9]|[12][0-9]|3[01]", _as("day")),
    "HOUR": (_HOUR, _hour),
    "HOUR24": ("24", _hour),
    "HOUR12": ("0?[1-9]|1[0-2]", _hour),
    "BARE_HOUR": (_HOUR, lambda digits: _hour(digits) | {"bare": True}),
    "MINUTE": ("[0-5][0-9]", _as("minute")),
    "MINUTE_NOT_HOUR": ("0[05]|1[3-9]|[2-5][0-9]", _as("minute")),  # `8 10pm` may be the 8th, or from 8 to 10.
    "HHMM": (f"{_HOUR}[0-5][0-9]", _hour_and_minute),
    "ROUND_HHMM": (f"{_HOUR}([0-5]0|15|45)", _hour_and_minute),  # So that a year is no time.
}
# Each is a run of numbers, kinds of word and literal signs. `a|b` is either, and `a?` may be left out.
_PHRASES = (
    "day_name|part_of_day|filler",
    "DAY th? of? month_name YYYY?",
    "DAY th? of? month_name of YYYY",
    "DAY . month_name YYYY?",
    "month_name DAY th? YYYY?",
    "DAY th",
    "month_name",
    "DAY /|.|- MONTH",
    "MONTH /|.|- DAY",
    "DAY /|.|- MONTH /|.|- YYYY|YY",
    "MONTH /|.|- DAY /|.|- YYYY|YY",
    "DAY - month_name",
    "DAY - month_name - YYYY",
    "ISO_YEAR /|.|- MONTH /|.|- DAY t?",
    "HOUR :|.|h MINUTE half|h?",
    "HOUR h MINUTE minutes half?",
    "HOUR : MINUTE : 00 half?",
    "HOUR12 MINUTE_NOT_HOUR? half",
    "HOUR|HOUR24 h|oclock",
    "HOUR h? half_past",
    "at HOUR",
    "HHMM half|h",
    "ROUND_HHMM",
    "BARE_HOUR",
    "12? hour_name",
)
_SIGNS = ("/", ".", "-", ":", "t", "00", "12")


def tokens(clean: str, words: Words) -> list[Token]:
    """A comma, a lone dash and a point that ends a word only part what they stand between."""
    known = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    spaced = re.sub(r",| - |\.(?![^ ,])", " ", clean)
    found = re.findall(rf"(?:{known or '@'})(?![^\W\d])|@|[0-9]+|[^\W\d]+|\S", spaced)
    return [Token(text, words.get(text, ())) for text in found]


def wishes(typed: list[Token]) -> list[Wish]:
    return list(dict.fromkeys(Wish(**facts) for facts in _read(typed, {})))


def _read(typed: list[Token], facts: Facts) -> Iterator[Facts]:
    if not typed:
        yield facts
        return
    for phrase in _PHRASES:
        for rest, more in _match(phrase.split(), typed, facts):
            yield from _read(rest, more)


def _match(slots: list[str], typed: list[Token], facts: Facts) -> Iterator[tuple[list[Token], Facts]]:
    """What is left after the phrase, and the facts so far. No fact may be given twice."""
    if not slots:
        yield typed, facts
        return
    slot, *later = slots
    if slot.endswith("?"):
        yield from _match(later, typed, facts)
    for choice in slot.removesuffix("?").split("|") if typed else ():
        for said in _says(typed[0], choice):
            if not said.keys() & facts.keys():
                yield from _match(later, typed[1:], facts | said)


def _says(token: Token, slot: str) -> list[Facts]:
    if slot in _NUMBERS:
        digits, facts = _NUMBERS[slot]
        return [facts(token.text)] if re.fullmatch(digits, token.text) else []
    if token.meanings:
        return [facts for kind, facts in token.meanings if kind == slot]
    return [{}] if token.text == slot and slot in _SIGNS else []
