"""The one thread on which pictures are drawn."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")

_PAINTER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="painter")


async def paint(draw: Callable[[], T]) -> T:
    """Draw off the event loop, in the language that is being spoken."""
    return await asyncio.get_running_loop().run_in_executor(_PAINTER, copy_context().run, draw)
