"""Numbers as spreadsheets write them: `1,234.50`, `1.234,50`, `-$5`, `(5)` and `2.8E-14`."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from bot.engine.refusal import Refusal, quote

_LONGEST = 40
_FORMS = {  # By decimal mark.
    ".": re.compile(r"([0-9]+|[1-9][0-9]{0,2}(,[0-9]{3})+)(\.[0-9]*)?|\.[0-9]+"),
    ",": re.compile(r"([0-9]+|[1-9][0-9]{0,2}(\.[0-9]{3})+)(,[0-9]*)?|,[0-9]+"),
}
_UNITS = re.compile(r"(?<![a-z])(usd|eur|gbp|chf|cad|aud|kr|zł|pts?|points?|(us|ca?|au?|r)(?=\$))(?![a-z])\.?", re.I)
_MISSED = re.compile(r"[$€£]? *[-‐-―−./]* *[$€£]?|x|#?n/?a|dn[ps]|abs(ent)?|no show", re.I)
_PLACE = re.compile(r"(?:t-?|[=#])? *([1-9][0-9]{0,3}) *(?:st|nd|rd|th|[.,]0*|[º°e=t])?(?: place)?", re.I)


def is_missed(cell: str) -> bool:
    """Empty, or a mark for somebody who did not play."""
    return len(cell) <= _LONGEST and bool(_MISSED.fullmatch(cell))


def is_number(cell: str) -> bool:
    return bool(_readings(cell))


def rough_value(cell: str) -> Decimal:
    """Good enough to guess what a column is."""
    return next(iter(_readings(cell).values()), Decimal(place_in(cell) or 0))


def place_in(cell: str) -> int | None:
    """`3`, `3rd`, `3.` or `T3`."""
    found = _PLACE.fullmatch(cell[:_LONGEST])
    return int(found[1]) if found else None


def _readings(cell: str) -> dict[str, Decimal]:
    """Its value with each decimal mark that makes sense of it."""
    return _short_readings(cell) if 0 < len(cell) <= _LONGEST else {}


@lru_cache(maxsize=1_024)
def _short_readings(cell: str) -> dict[str, Decimal]:
    text = re.sub(" ?½", ".5", _UNITS.sub("", cell))
    text = re.sub("[‐-―−]", "-", unicodedata.normalize("NFKC", text))
    text = re.sub(r"(?<=[0-9])[ '’](?=[0-9]{3}(?![0-9]))", "", text.removeprefix("'"))
    text = "".join(each for each in text if unicodedata.category(each) not in ("Sc", "Cf"))
    found = re.fullmatch(r"\((.*)\)|- *(.*)|(.*)-|\+? *(.*)", text.strip())
    if not found or not found.lastindex:
        return {}
    digits, sign = found[found.lastindex].strip(), 1 if found.lastindex == 4 else -1
    exponent = ""
    if scientific := re.fullmatch(r"(.+)([eE][+-][0-9]{1,2})", digits):
        digits, exponent = scientific.groups()
    return {
        point: sign * Decimal(re.sub(f"[^0-9{point}]", "", digits).replace(point, ".") + exponent)
        for point, form in _FORMS.items()
        if form.fullmatch(digits)
    }


class Numbers:
    """Reads a file's numbers. Those that can mean only one thing show what `1,500` means among them."""

    def __init__(self, cells: Iterable[str], delimiter: str) -> None:
        plain = {cell for cell in cells if "½" not in cell}
        self._points = {point for readings in map(_readings, plain) if len(readings) == 1 for point in readings}
        self._delimiter = delimiter

    def read(self, cell: str, line: int) -> Decimal:
        readings = _readings(cell)
        if not readings:
            raise Refusal(
                "Line {line}: I can't read {typed} as a number. Write it like `-12.50`.", line=line, typed=quote(cell)
            )
        if len(values := set(readings.values())) == 1:
            return values.pop()
        if len(self._points) == 1:
            (point,) = self._points
            return readings[point]
        if not self._points and self._delimiter == "," and "," in cell:  # Decimal commas come with semicolons.
            return readings["."]
        raise Refusal(
            "Line {line}: {typed} could mean two things. Write it with no mark for thousands, and with at most "
            "two decimals.",
            line=line,
            typed=quote(cell),
        )
