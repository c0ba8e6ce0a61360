"""The cost of showing a hand of 8,000 raises, against one of 80. Run: python -m benchmarks.long_hand"""

import asyncio
import tempfile
import time
import timeit
from pathlib import Path

from benchmarks.picture import picture_of
from bot.engine.record import Record
from bot.ui.render.hand_text import hand_message
from bot.ui.render.table_text import table_text
from tests.engine.felt import raising_war
from tests.ui.long_hands import dealt_view, showing


def milliseconds(work):
    return min(timeit.repeat(work, timer=time.process_time, number=3, repeat=10)) / 3 * 1000


def costs(table, raises):
    hand = raising_war(raises).hand

    def look():
        return showing(table, Record.of(hand).seen_by(None))

    view = look()
    parts = {
        "record and view": milliseconds(look),
        "text": milliseconds(lambda: table_text(view, 0, {})),
        "picture": milliseconds(lambda: picture_of(view)),
    }
    return parts | {
        "all three": sum(parts.values()),
        "/hand, which tells every raise": milliseconds(lambda: hand_message(view.hand, "", 0)),
    }


def main():
    with tempfile.TemporaryDirectory() as folder:
        table = asyncio.run(dealt_view(Path(folder)))
    short, long = costs(table, 80), costs(table, 8_000)
    for part in short:
        print(f"{part}: {short[part]:.2f} ms, then {long[part]:.2f} ms: {long[part] / short[part]:.2f} times")


if __name__ == "__main__":
    main()
