"""A file of results once it has been read."""

import hashlib
import json
import unicodedata
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

MOST_POINTS = 1_000_000


def name_key(name: str) -> str:
    """The same whatever the case, the spaces or the invisible marks."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(each for each in folded if not each.isspace() and unicodedata.category(each) not in ("Cc", "Cf"))


def mark(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


class Figures(NamedTuple):
    net: int | None = None  # Only a cash result has one.
    hands: int = 0
    points: float = 0
    tournaments: int = 0
    place: int | None = None
    field: int = 0  # How many played, if its points come from its place.
    tied: int = 1
    knockouts: float = 0  # Kept only where they earn the server's points.

    def plus(self, other: "Figures") -> "Figures":
        if self == Figures():
            return other
        return Figures(
            None if self.net is None and other.net is None else (self.net or 0) + (other.net or 0),
            self.hands + other.hands,
            round(float(self.points + other.points), 2),
            self.tournaments + other.tournaments,
            min(filter(None, (self.place, other.place)), default=None),
            knockouts=self.knockouts + other.knockouts,
        )


class Entry(NamedTuple):
    """One row's result, or one cell's in a column for a night."""

    line: int
    name: str
    figures: Figures
    day: date | None = None
    label: str = ""  # Such as Week 3.
    game: int = 0  # Tells apart two columns with one heading.
    entrants: int = 0
    id: str = ""
    start: datetime | None = None  # Of a sitting in a ledger.
    end: datetime | None = None


class Night(NamedTuple):
    """One game, or a table of totals."""

    figures: dict[str, Figures]  # By `name_key`.
    day: date | None = None
    label: str = ""
    entrants: int = 0
    start: datetime | None = None
    sittings: frozenset[str] = frozenset()  # Marks of who sat down when, in a ledger.

    @property
    def mark(self) -> str:
        """Of what the file says, so that it outlasts a change in the server's points."""
        said = [(key, each._replace(points=0) if each.field else each) for key, each in self.figures.items()]
        return mark(str(self.day), name_key(self.label), sorted(said), sorted(self.sittings))


@dataclass(frozen=True)
class Sheet:
    nights: list[Night]  # The earliest first.
    names: dict[str, str]  # As written, by `name_key`.
    aliases: dict[str, list[str]] = field(default_factory=dict)  # The keys of a player's ids and other nicknames.
    is_totals: bool = False
    hints_at_totals: bool = False  # Although it names a night.
    as_of: date | None = None  # Of totals.
    other_total: str = ""  # The heading of a column that its nights do not add up to.
    left_lines: tuple[int, ...] = ()
    still_seated: int = 0
    day_first: bool | None = None
    dates_can_be_either: bool = False

    @property
    def is_undated(self) -> bool:
        """Nothing in it tells its nights from others."""
        return not any(night.day or night.label for night in self.nights)
