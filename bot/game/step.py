"""One step of an evening: what a rule is handed, and what it leaves to be stored and shown."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from bot.engine.refusal import Refusal
from bot.game.accounts import Transfer
from bot.words import N_

BANNED = N_("You are banned from this server's poker games. An admin can lift that.")

Series = tuple[Literal["hand", "table", "tournament"], int]  # Hands are numbered by server, and the rest under 0.


class Asker(NamedTuple):
    player: int = 0  # 0 for a timer, and for a member who is in no game.
    is_admin: bool = False
    runs_games: bool = False  # They have a host's powers at everybody's games.
    roles: frozenset[int] = frozenset()
    is_banned: bool = False

    def require_welcome(self, role: int | None = None) -> None:
        """`role` is the only one that the game admits."""
        if self.is_banned:
            raise Refusal(BANNED)
        if role and role not in self.roles:
            raise Refusal("This game is only for <@&{role}>.", role=role)

    def require_admin(self) -> None:
        if not self.is_admin:
            raise Refusal("You need the Manage Server permission to do that.")


NOBODY = Asker()


class Funds(NamedTuple):
    bankroll: int
    elsewhere: int = 0  # At other tables, and in tournaments.
    left_with: int = 0  # When they last left a cash table in this channel.
    left_at: float = 0


class Event:
    """Something that a step did, to be stored with it. Each kind is defined beside its rule."""


@dataclass
class Step:
    now: float
    rng: Random
    last_numbers: Counter[Series]  # Shared by every game.
    asker: Asker = NOBODY
    elapsed: float = 0  # Seconds since the tournament's clock last moved, less any outage.
    jump: float = 0  # Seconds by which the system clock was set meanwhile.

    # Looked up only for a step that opens or starts a game, or takes chips from a bankroll.
    funds: dict[int, Funds] = field(default_factory=dict)
    channel_has_table: bool = False
    channel_has_tournament: bool = False

    events: list[Event] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)
    numbers_taken: list[tuple[Series, int]] = field(default_factory=list)
    asker_moved: bool = False
    stayed_at_its_table: bool = False  # It changed nothing else in the tournament.

    def take_number(self, series: Series) -> int:
        self.last_numbers[series] += 1
        self.numbers_taken.append((series, self.last_numbers[series]))
        return self.last_numbers[series]

    def give_back_numbers(self) -> None:
        """For a step that is undone. A number stays used if another game has taken a later one."""
        for series, number in reversed(self.numbers_taken):
            if self.last_numbers[series] == number:
                self.last_numbers[series] -= 1
