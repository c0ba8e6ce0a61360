"""Running the migrations for every flow test would take a tenth of its time."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.storage import schema


def make_if_missing(path):
    if not path.exists():
        path.write_bytes(_migrated())


@cache
def _migrated():
    with TemporaryDirectory() as folder:
        path = Path(folder, "homegame.db")
        schema.prepare(path)
        return path.read_bytes()
