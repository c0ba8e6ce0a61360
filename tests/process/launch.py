"""`homegame`, pointed at the loopback server on LOOPBACK_PORT.

CLOCK_SPEED runs its timers faster, SLEEP_SPEED its waits to reconnect, and COMMIT_SECONDS gives it a slow disk.
SILENCE_SECONDS is how long it waits for an answer.
"""

import asyncio
import functools
import os
import sqlite3
import sys
import time

from bot.demo.loopback.address import aim_at_loopback


def speed_up(speed):
    from bot.services.common.scheduler import Scheduler
    from bot.ui.transport import reply

    began, later = time.time(), Scheduler.later
    Scheduler.__init__ = functools.partialmethod(
        lambda clock, _, init: init(clock, lambda: began + (time.time() - began) * speed), init=Scheduler.__init__
    )
    Scheduler.later = lambda clock, seconds, action: later(clock, seconds / speed, action)
    reply.DEFER_SECONDS *= speed


def shorten_sleeps(speed):
    sleep = asyncio.sleep
    asyncio.sleep = lambda seconds: sleep(seconds / speed)


def slow_down_commits(seconds):
    class SlowDisk(sqlite3.Connection):
        def execute(self, sql, *values):
            if sql == "COMMIT" or (sql.startswith("UPDATE") and not self.in_transaction):
                time.sleep(seconds)
            return super().execute(sql, *values)

    sqlite3.connect = functools.partial(sqlite3.connect, factory=SlowDisk)


def launch(arguments):
    from bot.cli import main
    from bot.ui.transport import waiting

    aim_at_loopback(int(os.environ["LOOPBACK_PORT"]))
    if "CLOCK_SPEED" in os.environ:
        speed_up(float(os.environ["CLOCK_SPEED"]))
    if "SLEEP_SPEED" in os.environ:
        shorten_sleeps(float(os.environ["SLEEP_SPEED"]))
    if "COMMIT_SECONDS" in os.environ:
        slow_down_commits(float(os.environ["COMMIT_SECONDS"]))
    if "SILENCE_SECONDS" in os.environ:
        waiting.SILENCE_SECONDS = float(os.environ["SILENCE_SECONDS"])
    return main(arguments)


if __name__ == "__main__":
    sys.exit(launch(sys.argv[1:]))
