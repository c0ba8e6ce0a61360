"""Reads the marks in a number.

Whoever types it, and wherever, a number has one meaning at most. Their languages decide only whether it is sure
enough to be taken.
"""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import TypeVar

from bot.engine.refusal import Refusal, quote
from bot.words import ENGLISH, Language, in_sight

T = TypeVar("T")

_ONE_MARK_AND_THREE_DIGITS = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")


def _marks(language: Language) -> tuple[str, str]:
    """For thousands, and for decimals. Any kind of space is a plain one by now."""
    return re.sub(r"\s", " ", language.separators[ord(",")]), language.separators[ord(".")]


def parts_thousands(mark: str) -> bool:
    return any(_marks(each)[0] == mark for each in in_sight())


def has_decimal_comma() -> bool:
    return any(_marks(each)[1] == "," for each in in_sight())


def value(digits: str, is_multiplied: bool = False) -> Decimal | None:
    """None if it could mean two things.

    No amount has three decimals, so `1.500` is in thousands wherever the bot writes it so. But `1.500k` may have three.
    """
    if found := _ONE_MARK_AND_THREE_DIGITS.fullmatch(digits):
        if not is_multiplied:
            return Decimal(digits.replace(found[1], "")) if parts_thousands(found[1]) else None
        if has_decimal_comma():
            return None
    for thousands, point in map(_marks, (ENGLISH, *in_sight())):
        whole, _, decimals = digits.partition(point)
        is_whole = re.fullmatch(rf"[0-9]*|[1-9][0-9]{{0,2}}([{thousands}' ][0-9]{{3}})+", whole)
        if is_whole and re.fullmatch("[0-9]*", decimals):
            return Decimal(f"0{re.sub('[^0-9]', '', whole)}.{decimals}")
    return None


def with_points(clean: str) -> str:
    """Each comma that could be a decimal one, as a point."""
    if not has_decimal_comma():
        return clean
    decimals = r"((?:[0-9]{1,3}(?:\.[0-9]{3})+)|[0-9]),(?=[0-9]{1,2}(?![0-9]))"
    return re.sub(decimals, lambda found: f"{found[1].replace('.', '')}.", clean)


def listed(clean: str, read: Callable[[str], T], text: str) -> T:
    """A list of numbers, in which a comma may part two of them or begin decimals."""
    found, refusals = [], []
    for way in dict.fromkeys([clean, with_points(clean)]):
        try:
            found.append(read(way))
        except Refusal as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[-1 if re.search("[ ;/]", clean) else 0]
    if found[0] != found[-1]:
        raise Refusal(
            "{typed} could mean two things. Put a space after each comma that parts two numbers, and write decimals "
            "with a point.",
            typed=quote(text),
        )
    return found[0]
