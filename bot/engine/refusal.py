"""The one expected error."""

QUOTE_LENGTH = 40


class Refusal(Exception):
    """A request that changed nothing. Its text says why, and what to do instead."""


def quote(text: str) -> str:
    """Somebody's own words, made safe to repeat in a refusal."""
    words = " ".join(text.replace("`", "'").split()) or " "
    return f"`{words[:QUOTE_LENGTH]}…`" if len(words) > QUOTE_LENGTH else f"`{words}`"
