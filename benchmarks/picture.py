"""Processor time and size of the table's picture. Run: python -m benchmarks.picture"""

import asyncio
import statistics
import tempfile
import time
from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.ui.pictures.scene import scene_of
from bot.ui.pictures.table import scene_picture
from tests.ui.views import views_of


def timed(work):
    start = time.thread_time()
    result = work()
    return (time.thread_time() - start) * 1000, result


def picture_of(view):
    return scene_picture(scene_of(view, {}))


def main():
    for game in ("holdem", "omaha8", "stud", "draw"):
        with tempfile.TemporaryDirectory() as folder:
            views = asyncio.run(views_of(Path(folder), game, hands=10))
        times, pictures = zip(*(timed(lambda view=view: picture_of(view)) for view in views), strict=True)
        rgb = Image.open(BytesIO(pictures[len(pictures) // 2])).convert("RGB")
        plain = statistics.median(timed(lambda rgb=rgb: rgb.save(BytesIO(), "PNG"))[0] for _ in range(20))
        median = statistics.median(times)
        print(
            f"{game}, {len(views)} pictures: median {median:.1f} ms, largest {max(map(len, pictures)) // 1000}"
            f" KB; only encoding one as a default RGB PNG takes {plain / median:.1f} times as long"
        )


if __name__ == "__main__":
    main()
