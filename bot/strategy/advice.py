"""What a strategy says of a turn, and what it may be told of a tournament."""

from typing import NamedTuple

from bot.engine.moves import Move

Mix = tuple[tuple[Move, float], ...]  # Legal moves, each with how often to make it.
CLOSE = 0.03  # A last call or fold may go against its chance by this much, which is within the estimate's error.


class Prizes(NamedTuple):
    """What a tournament's chips are played for."""

    left: tuple[int, ...]  # The prizes that nobody has won yet, the largest first.
    other_stacks: tuple[int, ...] = ()  # Of the players who are still in the tournament, but not in this hand.


class Advice(NamedTuple):
    moves: Mix  # The likeliest comes first.
    chance: float | None  # To win, if it was worked out.
    against: tuple[int, ...] = ()  # The rivals whom the chance is against, where the strategy says.
    needed: float | None = None  # The chance at which a call breaks even, in prizes if they are played for.
    solved: bool = False  # Whether the rest of the hand was solved, with no guess at the later streets.
    losses: tuple[tuple[Move, float], ...] = ()  # Each kind of legal move, and the chips that it loses to the best.
    chances: tuple[float, float, float] | None = None  # Against tight, usual and loose rivals.
    pat_bluffs: bool = False  # At a draw, whether standing pat would be a bluff.
