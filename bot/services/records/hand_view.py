"""A hand, under way or finished, with only the cards that its reader may see."""

from dataclasses import dataclass

from bot.engine.record import Record
from bot.services.common.people import Person


@dataclass(frozen=True)
class HandView:
    number: int
    people: tuple[Person, ...]
    record: Record
