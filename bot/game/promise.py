"""A question is asked again at `Confirm`, since the answer may have changed while it was on the screen."""

from bot.engine.refusal import Refusal
from bot.words import N_

CHANGED = N_("Things have changed since you were asked, so nothing was done. Use the command again.")


def require_unchanged(promised: str, actual: object, otherwise: str = CHANGED) -> None:
    """`promised` is as the button's route carries it."""
    if promised != str(actual):
        raise Refusal(otherwise)
