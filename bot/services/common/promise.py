"""A question is asked again at `Confirm`, since the answer may have changed while it was on the screen."""

from bot.engine.refusal import Refusal


def check_promise(promised: object, actual: object, what_has: str = "Things have") -> None:
    """`promised` is as the button's route carries it. A button that carries none promised nothing that can change."""
    if promised not in (None, "") and str(promised) != str(actual):
        raise Refusal(f"{what_has} changed since you were asked, so nothing was done. Use the command again.")
