"""The hands in a PHH file's text, one at a time, so that a large file takes little memory."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from bot.engine.refusal import Refusal
from bot.history.phh import History
from bot.history.sections import Section, joined, sections

# Past this much in a row that cannot be read, a file is taken not to be PHH.
MOST_UNREADABLE_HANDS = 1_000
MOST_UNREADABLE_CHARACTERS = 500_000

Entry = tuple[str | None, History | Refusal]  # A hand's heading, if it has one, and the hand or what is wrong with it.


def hands_in(text: str) -> Iterator[Entry]:
    """Raises Refusal, perhaps after some hands, if the rest of the file cannot be read."""
    unreadable_hands = unreadable_characters = 0
    for size, (heading, hand) in _entries(text):
        if unreadable_hands >= MOST_UNREADABLE_HANDS or unreadable_characters > MOST_UNREADABLE_CHARACTERS:
            raise Refusal(
                f"The rest of the file is left unread: the limit is {MOST_UNREADABLE_HANDS:,} unreadable hands"
                f" in a row, or {MOST_UNREADABLE_CHARACTERS:,} characters of them."
            )
        yield heading, hand
        if isinstance(hand, Refusal):
            unreadable_hands += 1
            unreadable_characters += size
        else:
            unreadable_hands = unreadable_characters = 0


def _entries(text: str) -> Iterator[tuple[int, Entry]]:
    """Each with the length of its text."""
    parts = sections(text)
    top = next(parts)
    fields, has_headings = top.parse(), len(top.text) < len(text)
    if "variant" in fields and has_headings:  # The headings are of one hand's own tables.
        yield len(text), (None, _history(joined(chain([top], parts)).parse()))
        return
    if not has_headings and not fields:
        raise Refusal("The file holds no hand.")
    if not has_headings and ("variant" in fields or not any(isinstance(value, dict) for value in fields.values())):
        yield len(text), (None, _history(fields))
        return
    for heading, value in fields.items():
        yield 0, (heading, _history(value))
    seen = set(fields)
    for section in parts:
        for entry in _headed(section, seen):
            yield len(section.text), entry


def _headed(section: Section, seen: set[str]) -> Iterator[Entry]:
    try:
        tables = section.parse()
    except Refusal as refusal:
        yield section.heading, refusal
        return
    for heading, fields in tables.items():
        yield heading, Refusal("An earlier hand has the same heading.") if heading in seen else _history(fields)
        seen.add(heading)


def _history(fields: Any) -> History | Refusal:
    try:
        return History.read(fields)
    except Refusal as refusal:
        return refusal
