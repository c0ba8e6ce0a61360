"""Freezes a release's surface. Run: python -m tests.surface.freeze VERSION [CHECKOUT]"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent


def freeze(version, checkout="."):
    sys.path.insert(0, str(Path(checkout).resolve()))
    from tests.surface.describe import describe  # It imports the checkout's bot.

    with tempfile.TemporaryDirectory() as folder:
        surface = asyncio.run(describe(Path(folder)))
    lines = []
    for section, entries in surface.items():
        inside = [f"  {_json(name)}: {_json(entry)}" for name, entry in sorted(entries.items())]
        lines.append(f" {_json(section)}: {{\n" + ",\n".join(inside) + "\n }")
    with (HERE / f"{version}.json").open("x", encoding="utf-8") as file:
        file.write("{\n" + ",\n".join(lines) + "\n}\n")


def _json(value):
    return json.dumps(value, ensure_ascii=False)


if __name__ == "__main__":
    freeze(*sys.argv[1:])
