"""A question that everybody named must accept. Whoever holds it says what it is about."""

from dataclasses import dataclass, field

from bot.engine.refusal import Refusal
from bot.game.players import is_computer
from bot.words import N_

VOTE_IS_OVER = N_("That vote is over.")


@dataclass
class Vote:
    number: int  # So that the buttons of an earlier vote can be told.
    voters: list[int]
    deadline: float = 0  # 0 if a table's timer keeps the time.
    accepted: list[int] = field(default_factory=list)

    @property
    def awaited(self) -> list[int]:
        """A computer accepts anything."""
        return [voter for voter in self.voters if voter not in self.accepted and not is_computer(voter)]

    def require_voter(self, player: int) -> None:
        if player not in self.voters:
            raise Refusal("Only those who are still in have a vote.")
