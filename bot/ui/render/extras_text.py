"""A table's options in words, with their buttons."""

from bot.engine.rules import Extras, Format
from bot.ui.render import text


def names(extras: Extras) -> list[str]:
    """Those that are on."""
    often = "hand" if extras.bomb_every == 1 else f"{text.ordinal(extras.bomb_every)} hand"
    options = {
        "losers muck": extras.muck,
        "straddles": extras.straddle,
        "run it twice": extras.run_twice,
        f"a bomb pot every {often}": extras.bomb_every,
    }
    return [name for name, is_on in options.items() if is_on]


def for_a_newcomer(format: Format) -> str:
    """A table that is in play has no room to list them."""
    options = names(format.extras)
    return f" This table's options: {', '.join(options)}." if options else ""
