"""The one expected error."""

from bot.words import _

QUOTE_LENGTH = 40


class Refusal(Exception):
    """A request that changed nothing. Its sentence says why, and what to do instead.

    It is put in a language only when it is read.
    """

    def __init__(self, sentence: str, /, **facts: object) -> None:
        super().__init__(sentence)
        self.sentence, self.facts = sentence, facts

    def __str__(self) -> str:
        return _(self.sentence, **self.facts)


def quote(text: str) -> str:
    """Somebody's own words, made safe to repeat in a refusal."""
    words = " ".join(text.replace("`", "'").split()) or " "
    return f"`{words[:QUOTE_LENGTH]}…`" if len(words) > QUOTE_LENGTH else f"`{words}`"
