"""What a review says of one turn."""

from typing import Literal, NamedTuple, get_args

from bot.engine.cards import Cards
from bot.engine.record import Record
from bot.engine.values import Category
from bot.strategy.advice import Prizes
from bot.strategy.decisions import Decision
from bot.strategy.hints import Hint
from bot.strategy.nolimit import is_covered

Mistake = Literal["good hand folded", "poor call", "bet missed", "wild bet", "poor draw", "solved loss"]
Verdict = Literal[Mistake, "sound", "close", "unknown"]
Goal = Category | Literal["low", "nine low"]
Outs = tuple[tuple[Goal, int], ...]  # What the next card could make, and how many unseen cards would.


class Finding(NamedTuple):
    turn: Decision  # With only the cards that the player could see.
    hint: Hint
    outs: Outs
    verdict: Verdict
    thrown: Cards = ()  # For the outs, in a draw game: at the draw the player's own, and before it the usual.

    @property
    def is_mistake(self) -> bool:
        return self.verdict in get_args(Mistake)


def leaves_out(prizes: Prizes | None, record: Record) -> bool:
    """Whether a tournament's hand is judged by its chips. Only at no-limit hold'em are the prizes weighed."""
    return prizes is not None and not (prizes.left and is_covered(record))
