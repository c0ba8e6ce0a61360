"""A proposal that everybody named must accept before a deadline. Whoever holds it says what it is about."""

from dataclasses import dataclass, replace

from bot.engine.refusal import Refusal
from bot.services.common.scheduler import MINUTE

VOTE_SECONDS = 2 * MINUTE
VOTE_IS_OVER = "That vote is over."


@dataclass(frozen=True)
class Vote:
    number: int  # So that the buttons of an earlier vote can be told.
    proposer: int  # 0 if a table asks by itself.
    voters: tuple[int, ...]
    deadline: float  # 0 if a table's timer keeps the time.
    accepted: tuple[int, ...] = ()

    @property
    def awaited(self) -> list[int]:
        return [voter for voter in self.voters if voter not in self.accepted]

    def check_voter(self, player: int | None) -> int:
        if player not in self.voters:
            raise Refusal("Only those who are still in have a vote.")
        return player

    def accepted_by(self, player: int) -> "Vote":
        return replace(self, accepted=(*self.accepted, player)) if player in self.awaited else self

    def put_off(self, seconds: float) -> "Vote":
        return replace(self, deadline=self.deadline + seconds)
