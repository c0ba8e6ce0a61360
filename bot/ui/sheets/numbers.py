"""Numbers as spreadsheets write them: `1,234.50`, `1.234,50`, `-$5`, `(5)` and `2.8E-14`."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from bot.engine.refusal import Refusal, quote

_LONGEST = 40
_FORMS = {  # By decimal mark.
    ".": re.compile(r"([0-9]+|[1-9][0-9]{0,2}(,[0-9]{3})+)(\.[0-9]*)?|\.[0-9]+"),
    ",": re.compile(r"([0-9]+|[1-9][0-9]{0,2}(\.[0-9]{3})+)(,[0-9]*)?|,[0-9]+"),
}


def _readings(cell: str) -> dict[str, Decimal]:
    """Its value with each decimal mark that makes sense of it."""
    text = re.sub("[‐-―−]", "-", unicodedata.normalize("NFKC", cell))
    text = re.sub(r"(?<=[0-9])[ '’](?=[0-9]{3}(?![0-9]))", "", text.removeprefix("'"))
    text = "".join(each for each in text if unicodedata.category(each) not in ("Sc", "Cf"))
    found = re.fullmatch(r"\((.*)\)|- *(.*)|(.*)-|\+? *(.*)", text.strip()) if len(text) <= _LONGEST else None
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
        self._points = {point for readings in map(_readings, cells) if len(readings) == 1 for point in readings}
        self._delimiter = delimiter

    def read(self, cell: str, line: int) -> Decimal:
        readings = _readings(cell)
        if not readings:
            raise Refusal(f"Line {line}: I can't read {quote(cell)} as a number. Write it like `-12.50`.")
        if len(values := set(readings.values())) == 1:
            return values.pop()
        if len(self._points) == 1:
            (point,) = self._points
            return readings[point]
        if not self._points and self._delimiter == "," and "," in cell:  # Decimal commas come with semicolons.
            return readings["."]
        raise Refusal(
            f"Line {line}: {quote(cell)} could mean two things. Write it with no mark for thousands, "
            "and with at most two decimals."
        )
