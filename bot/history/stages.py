"""A street is told in two stages where players draw or throw before its betting."""

from bisect import bisect_left
from typing import NamedTuple

from bot.engine.record import Record
from bot.words import _

_WHILE_DRAWING = ("draw", "down", "forfeit", "halt")


class Stage(NamedTuple):
    name: str
    street: int
    places: range  # Among the hand's events.


def stages(record: Record) -> list[Stage]:
    """Those in which something has happened, in order."""
    return [stage for street in range(record.street + 1) for stage in _stages_of(record, street) if stage.places]


def street_name(record: Record, street: int) -> str:
    """The name of the stage that the street has reached."""
    early, late = _stages_of(record, street)
    return late.name if late.places or _is_dealt(record, street) else early.name


def _stages_of(record: Record, number: int) -> tuple[Stage, Stage]:
    street, events = record.game.streets[number], record.events
    start, end = (bisect_left(events, each, key=lambda event: event.street) for each in (number, number + 1))
    early_name, late_name, split = street.name, street.name, start
    if street.draw:
        late_name = street.afterwards
        split = next((place for place in range(start, end) if events[place].kind not in _WHILE_DRAWING), end)
    elif street.board:
        early_name = street.beforehand
        split = next((place for place in range(start, end) if events[place].kind == "board"), end)
    return Stage(_(early_name), number, range(start, split)), Stage(_(late_name), number, range(split, end))


def _is_dealt(record: Record, number: int) -> bool:
    street = record.game.streets[number]
    if not street.draw:
        return not street.board
    drawn = {event.player for event in record.card_events if event.kind == "draw" and event.street == number}
    return drawn.issuperset(record.live)
