"""A file of results once it has been read, and how the same night is known again."""

import hashlib
import json
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple


def name_key(name: str) -> str:
    """The same whatever the case, the spaces or the invisible marks."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(each for each in folded if not each.isspace() and unicodedata.category(each) not in ("Cc", "Cf"))


def mark(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


class Figures(NamedTuple):
    net: int = 0
    hands: int = 0
    points: int = 0
    tournaments: int = 0

    def plus(self, other: "Figures") -> "Figures":
        return Figures(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))


class Entry(NamedTuple):
    """All the rows of one name."""

    name: str
    figures: Figures
    rows: int


@dataclass(frozen=True)
class Sheet:
    entries: dict[str, Entry]  # By `name_key`, the best first.
    is_cash: bool
    has_points: bool
    totals_mark: str  # Of every name's figures, and the same with or without `cents`.
    sittings: frozenset[str]  # Marks of who played when, if the file says.
    still_seated: int = 0

    @property
    def marks(self) -> set[str]:
        return {*self.sittings, mark("dated" if self.sittings else "undated", self.totals_mark)}

    @property
    def marks_of_a_copy(self) -> set[str]:
        """Equal totals mean the same night, unless both files have dates, which then decide."""
        if self.sittings:
            return {*self.sittings, mark("undated", self.totals_mark)}
        return {mark("dated", self.totals_mark), mark("undated", self.totals_mark)}
