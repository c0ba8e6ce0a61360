"""A trained strategy as a file: the spots' keys in order, and then a byte for each bucket of each spot."""

import struct
import zlib
from bisect import bisect_left
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("tables")
BUCKETS = 192
PARTS = 10  # A byte is `first * (PARTS + 1) + last`: the tenths that go to those actions. The middle one has the rest.
UNTRAINED = 255


class Table(NamedTuple):
    keys: tuple[int, ...]
    cells: bytes

    def row(self, key: int) -> bytes:
        """A spot's byte for each bucket."""
        place = bisect_left(self.keys, key)
        if self.keys[place : place + 1] != (key,):
            return bytes([UNTRAINED]) * BUCKETS
        return self.cells[place * BUCKETS : (place + 1) * BUCKETS]

    def shares(self, key: int, bucket: int) -> tuple[int, int, int] | None:
        """The parts that go to each action, or None if training seldom came here."""
        if (cell := self.row(key)[bucket]) == UNTRAINED:
            return None
        first, last = divmod(cell, PARTS + 1)
        return first, PARTS - first - last, last

    def packed(self) -> bytes:
        return zlib.compress(struct.pack(f"<{len(self.keys)}q", *self.keys) + self.cells, 9)


def path(name: str, seats: int) -> Path:
    return FOLDER / f"{name}-{seats}.bin"


@cache
def load(name: str, seats: int) -> Table:
    data = zlib.decompress(path(name, seats).read_bytes())
    rows = len(data) // (8 + BUCKETS)
    return Table(struct.unpack_from(f"<{rows}q", data), data[8 * rows :])
