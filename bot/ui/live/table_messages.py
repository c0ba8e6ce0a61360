"""Makes one table's public message, with the slow parts on the painter's thread."""

import asyncio
from collections.abc import Callable
from functools import lru_cache

from bot.services.common.scheduler import Scheduler
from bot.services.views.table import TableView
from bot.strategy.run_outs import run_out_chances
from bot.ui.message import Attachment, Message
from bot.ui.pictures.alt_text import alt_text
from bot.ui.pictures.painter import paint
from bot.ui.pictures.scene import Scene, scene_of
from bot.ui.pictures.table import scene_picture
from bot.ui.render.caption import caption
from bot.ui.render.controls import table_rows
from bot.ui.render.table_text import table_text
from bot.words import Language, language


def _chances(view: TableView) -> dict[int, float]:
    return run_out_chances(view.hand.record) if view.hand else {}


def table_picture(view: TableView, draw: Callable[[Scene], bytes] = scene_picture) -> Attachment:
    scene = scene_of(view, _chances(view))
    return Attachment("table.png", draw(scene), alt_text(view, scene))


class TableMessages:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._begun: tuple[TableView, Language, asyncio.Task[Attachment]] | None = None
        # So the same scene gives the same bytes, and is not sent again, though the palette may have grown since.
        self._draw = lru_cache(maxsize=1)(scene_picture)

    def begin_picture(self, view: TableView) -> asyncio.Task[Attachment]:
        """Unless this view's has been begun already."""
        if self._begun and self._begun[0] is view and self._begun[1] is language():
            return self._begun[2]
        picture = asyncio.create_task(paint(lambda: table_picture(view, self._draw)))
        self._scheduler.adopt(picture)
        self._begun = view, language(), picture
        return picture

    async def with_picture(self, view: TableView, deadline: float) -> Message:
        picture = self.begin_picture(view)
        self._begun = None  # So that a picture that fails is tried afresh.
        return Message(caption(view, deadline), table_rows(view), [await picture])

    async def in_words(self, view: TableView, deadline: float) -> Message:
        return await paint(lambda: Message(table_text(view, deadline, _chances(view)), table_rows(view)))
