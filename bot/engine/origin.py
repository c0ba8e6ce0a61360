"""Where a hand was dealt."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Origin:
    """A 0 is for what does not apply, or was not kept."""

    table: int = 0  # A cash table's id, or a table's number within its tournament.
    seats: int = 0
    tournament: int = 0
    name: str = ""  # The tournament's.
    level: int = 0  # From 1.
    buy_in: int = 0
    # What a tournament's chips were played for, which a review weighs.
    prizes_left: tuple[int, ...] = ()
    other_stacks: tuple[int, ...] = ()
