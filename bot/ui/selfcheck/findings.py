"""The steps of a self-check, and how each went."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum

import discord

from bot.services.common.scheduler import Scheduler
from bot.ui.transport import errors
from bot.words import N_

DEFERRED = "it was deferred"  # So Discord would no longer take that kind of answer.
TRIAL = N_("A trial message from `/selfcheck`.")


class Step(Enum):
    """In the order of the report."""

    PERMISSIONS = "Permissions"
    ENDPOINT = "No endpoint URL"  # With one, Discord sends commands there and not to the bot.
    NOTIFICATIONS = "Notifications"
    CLOCK = "Clock"  # Deadlines are shown by the host's clock.
    MENTIONS = "Command links"
    ANSWER = "Picture answer"
    EDIT = "Channel edit"
    NONCE = "Repeated nonce"  # A post that is sent again after a lost answer must show once.
    DM = "DM"
    THREAD = "Thread made"
    ARCHIVE = "Thread archived"
    REOPEN = "Thread reopened"  # A tournament's table, after a long silence.
    ANIMATION = "Animation sent"
    CLICK = "Click's update"
    CLICK_KEEP = "Click keeps file"
    MENU = "Menu"
    CLICK_REPLACE = "Click swaps file"
    BLINK = "Steady picture"  # Some apps blur a new picture for a moment.
    PRIVATE = "Private picture"  # It and the three edits are for My cards.
    KEEP = "Edit keeps file"
    REPLACE = "Edit swaps file"
    DROP = "Edit drops file"
    MODAL = "Modal"
    LATE = "Late answer"  # One that takes over 3 seconds must arrive, and stay private.
    CLEAN_UP = "Clean-up"


class Result(Enum):
    OK = "ok"
    WARNING = "WARN"
    FAILED = "FAIL"
    NOT_RUN = "--"


class Unexpected(Exception):
    """Discord took the call, but did not do what the bot relies on. The text goes in the report."""


@dataclass
class Finding:
    result: Result = Result.NOT_RUN
    detail: str = ""  # Never a name, an id or an error's own text: the report is made to be shared.
    seconds: float | None = None
    error: Exception | None = None


class Findings:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self.by_step = {step: Finding() for step in Step}

    def passed(self, step: Step) -> bool:
        return self.by_step[step].result is Result.OK

    def note(self, step: Step, result: Result, detail: str = "") -> None:
        self.by_step[step] = Finding(result, detail)

    @contextmanager
    def trying(self, step: Step) -> Iterator[None]:
        """Time the block, and keep its failure in place of raising it."""
        began, finding = self._scheduler.uptime(), Finding(Result.OK)
        try:
            yield
        except Unexpected as surprise:
            finding = Finding(Result.FAILED, str(surprise))
        except errors.FAILURES as error:
            finding = Finding(Result.FAILED, errors.describe(error), error=error)
        finding.seconds = self._scheduler.uptime() - began
        self.by_step[step] = finding


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Unexpected(otherwise)


def is_outage(error: Exception) -> bool:
    return not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429
