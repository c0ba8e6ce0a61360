"""What a check is given: one step, and how things stood on either side of it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.game.step import Step
from bot.game.table.dealing import HandDealt, HandPlayed
from bot.game.tournament.news import News


class Standing(NamedTuple):
    """A copy of what the checks compare. The defaults are those of a cash table."""

    stacks: dict[int, int]
    hands: dict[int, list[int]]  # The players of each hand under way, by its number.
    status: str = "running"
    exits: dict[int, int | None] = {}  # noqa: RUF012  Of every entrant.
    still_in: frozenset[int] = frozenset()
    departing: frozenset[int] = frozenset()
    vote: int | None = None
    terms: Any = None
    played: float = 0

    @classmethod
    def of(cls, night):
        game, tables = night.game, night.tables
        hands = {table.hand.number: table.hand.players for table in tables if table.hand}
        if not night.is_tournament:
            return cls({seat.player: seat.stack + seat.reserved for seat in game.seated}, hands)
        return cls(
            {seat.player: seat.stack for seat in game.seats},
            hands,
            game.status,
            {player: entrant.exit for player, entrant in game.entrants.items()},
            frozenset(game.still_in),
            frozenset(player for player, entrant in game.entrants.items() if entrant.departure),
            game.vote.number if game.vote else None,
            game.terms,
            game.played,
        )


@dataclass
class Memory:
    """What the referee has seen for itself, so that it need not believe the game."""

    keys: set[str] = field(default_factory=set)
    paid: Counter[int] = field(default_factory=Counter)  # Into the tournament, less refunds.
    big_blind_seen: Counter[int] = field(default_factory=Counter)  # The highest, by player.
    dealt: int = 0
    have_come: set[int] = field(default_factory=set)
    somebody_went_out: bool = False
    accepted: set[int] = field(default_factory=set)  # The vote that is open.
    admin_has_stopped_it: bool = False
    next_vote_at: float = 0  # On the level clock.


@dataclass
class Moment:
    night: Any
    step: Step
    rule: Callable
    args: tuple
    at: int | None
    documents: dict[int, str]  # As they were before.
    before: Standing
    after: Standing
    memory: Memory

    def __post_init__(self):
        self.game, self.asker, events = self.night.game, self.step.asker.player, self.step.events
        self.dealt = [event.number for event in events if isinstance(event, HandDealt)]
        self.played = [event.hand for event in events if isinstance(event, HandPlayed)]
        self.told = {event.kind for event in events if isinstance(event, News)}

    @property
    def ended(self):
        return self.before.status != self.after.status and self.game.over

    @property
    def at_stake(self):
        return self.memory.dealt > 0 and not self.game.terms.is_practice

    def won(self, player):
        return sum(hand.record.net(hand.players.index(player)) for hand in self.played if player in hand.players)

    def transfers(self, reason):
        return [transfer for transfer in self.step.transfers if transfer.reason == reason and transfer.amount]
