"""Cuts a PHH file into its hands, and parses each only if it is of a size that TOML's parser can bear.

The parser takes gigabytes over a long dotted key, and a kilobyte for each list, so the limits come before it does.
"""

import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from itertools import accumulate
from typing import Any, NamedTuple

from bot.engine.refusal import Refusal

# The first two leave room for the longest hand that we deal.
MOST_CHARACTERS = 2_000_000
MOST_VALUES_AND_LINES = 120_000
LONGEST_WORD = 100  # A number, or a key that is not in quotes.
DEEPEST = 16
LARGEST_EXPONENT = 400

_TOO_LONG = f"A hand is over the limit of {MOST_CHARACTERS:,} characters."
_ERROR_LENGTH = 200

# A string needs no closing quote here, so that no match fails late and is tried again from the next character.
# `*+` keeps no way back, which would cost memory for every escape.
_TOKEN = re.compile(
    r"""
      (?P<heading> ^ [ \t]* \[ [ \t]* (?: [\w-]+ | "[^"\\\n]*" | '[^'\n]*' ) [ \t]* \] )
    | \# [^\n]*
    | \"\"\" (?: [^"\\]+ | \\. | "(?!"") )*+ "{0,5}
    | ''' (?: [^']+ | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n]+ | \\. )*+ "?
    | ' [^'\n]* '?
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_LONG_WORD = re.compile(rf"(?<![\w-])[\w-]{{{LONGEST_WORD + 1}}}")
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*[\w-]+[ \t]*){{{DEEPEST}}}")


class Section(NamedTuple):
    """A heading and what is under it, or what comes before the first heading."""

    heading: str | None
    text: str
    outline: str  # The text, with a letter for each string and comment.
    lines_before: int = 0

    def parse(self) -> dict[str, Any]:
        self._check_limits()
        try:
            return tomllib.loads(self.text, parse_float=_decimal)
        except ArithmeticError:
            raise Refusal(
                f"The file holds a number that is too large to read: the limit for an exponent is {LARGEST_EXPONENT}."
            ) from None
        except ValueError as error:
            why = re.sub(r"(?<=\(at line )\d+(?=, column \d+\)$)", self._line_in_file, str(error))
            raise Refusal(f"The file is not valid TOML: {why[:_ERROR_LENGTH]}.") from None

    def _line_in_file(self, line: re.Match[str]) -> str:
        return str(self.lines_before + int(line[0]))

    def _check_limits(self) -> None:
        if len(self.text) > MOST_CHARACTERS:
            raise Refusal(_TOO_LONG)
        if sum(map(self.outline.count, ",=.[{\n")) > MOST_VALUES_AND_LINES:
            raise Refusal(f"A hand is over the limit of {MOST_VALUES_AND_LINES:,} values and lines.")
        if _LONG_WORD.search(self.outline) or len(self.heading or "") > LONGEST_WORD:
            raise Refusal(f"A number, key or heading is over the limit of {LONGEST_WORD} characters.")
        if _DEEP_KEY.search(self.outline):
            raise Refusal(f"A dotted key is over the limit of {DEEPEST} parts.")
        steps = (1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", self.outline))
        if max(accumulate(steps), default=0) > DEEPEST:
            raise Refusal(f"Lists or tables are nested past the limit of {DEEPEST} deep.")


def sections(text: str) -> Iterator[Section]:
    """The first has no heading, and may be empty."""
    start = lines = 0
    heading: re.Match[str] | None = None
    while True:
        outline, following = _read_to_heading(text, heading.end() if heading else 0)
        end = following.start() if following else len(text)
        if end - start > MOST_CHARACTERS:
            raise Refusal(_TOO_LONG)
        name = heading[0].strip()[1:-1].strip().strip("\"'") if heading else None
        yield Section(name, text[start:end], outline, lines)
        if not following:
            return
        lines += text.count("\n", start, end)
        start, heading = end, following


def joined(parts: Iterator[Section]) -> Section:
    """Several sections as one hand."""
    texts, outlines, size = [], [], 0
    for part in parts:
        texts.append(part.text)
        outlines.append(part.outline if part.heading is None else f"[]{part.outline}")
        size += len(part.text)
        if size > MOST_CHARACTERS or len(texts) > MOST_VALUES_AND_LINES:
            break  # It is over a limit already.
    return Section(None, "".join(texts), "".join(outlines))


def _read_to_heading(text: str, start: int) -> tuple[str, re.Match[str] | None]:
    """The outline of the text up to the next heading, and that heading. It looks no further than a hand may reach."""
    pieces, depth, end = [], 0, start + MOST_CHARACTERS
    for token in _TOKEN.finditer(text, start, end):
        between = text[start : token.start()]
        depth += between.count("[") - between.count("]")
        pieces.append(between)
        if not token["heading"]:
            pieces.append(" s ")
        elif depth > 0:
            pieces.append(token[0])  # It only looks like one: it is a list within a list.
        else:
            return "".join(pieces), token
        start = token.end()
    return "".join([*pieces, text[start:end]]), None


def _decimal(text: str) -> Decimal:
    number = Decimal(text)
    if abs(number.adjusted()) > LARGEST_EXPONENT:
        raise OverflowError
    return number
