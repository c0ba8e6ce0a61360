"""What is asked of a hand's events at every turn, kept so that a long hand costs no more to show than a short one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.engine.moves import RAISES, Event


@dataclass(frozen=True)
class Digest:
    length: int = 0  # How many events it covers.
    card_places: tuple[int, ...] = ()  # Of the events in which cards are dealt, thrown or shown, or a player is pat.
    last_actions: Mapping[int, Event] = field(default_factory=dict)  # By player: their last of the other events.
    raises: Mapping[tuple[int, int], int] = field(default_factory=dict)  # How many, by street and player.

    def updated(self, events: Sequence[Event]) -> "Digest":
        """The digest of `events`, which begin with those that this one covers."""
        card_places, last_actions, raises = list(self.card_places), dict(self.last_actions), Counter(self.raises)
        for place, event in enumerate(events[self.length :], start=self.length):
            if event.cards or event.kind == "draw":
                card_places.append(place)
            else:
                last_actions[event.player] = event
            if event.kind in RAISES:
                raises[event.street, event.player] += 1
        return Digest(len(events), tuple(card_places), last_actions, raises)
