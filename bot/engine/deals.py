"""Sharing out the prizes that are left, when a tournament is not played to its end."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal

from bot.engine.chips import CHIP

Split = Literal["icm", "chips", "even"]


def by_icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """What each would win on average, if their chance of the best place still open is their share of the chips."""
    open_prizes, everybody = _open_prizes(stacks, prizes), frozenset(range(len(stacks)))
    worth = [0.0] * len(stacks)
    chances = {everybody: 1.0}  # That just these players are left to be placed.
    for prize in open_prizes:
        afterwards: dict[frozenset[int], float] = defaultdict(float)
        for left, chance in chances.items():
            chips_left = sum(stacks[index] for index in left)
            for index in left:
                takes_it = chance * stacks[index] / chips_left
                worth[index] += takes_it * prize
                afterwards[left - {index}] += takes_it
        chances = afterwards
    return _rounded([Fraction(each) for each in worth], open_prizes)


def by_chips(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """Each gets what the next player out would, and a share of the rest by their stack, up to the best prize."""
    open_prizes = _open_prizes(stacks, prizes)
    least, most = min(open_prizes), max(open_prizes)
    rest, chips_left = Fraction(sum(open_prizes) - least * len(stacks)), sum(stacks)
    shares = [Fraction(least)] * len(stacks)
    # The largest first, so that what they cannot take is shared among the others.
    for index in sorted(range(len(stacks)), key=lambda index: -stacks[index]):
        extra = min(rest * stacks[index] / chips_left, Fraction(most - least))
        shares[index] += extra
        rest, chips_left = rest - extra, chips_left - stacks[index]
    return _rounded(shares, open_prizes)


def evenly(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    open_prizes = _open_prizes(stacks, prizes)
    return _rounded([Fraction(sum(open_prizes), len(stacks))] * len(stacks), open_prizes)


SPLITS: dict[Split, Callable[[Sequence[int], Sequence[int]], list[int]]] = {
    "icm": by_icm,
    "chips": by_chips,
    "even": evenly,
}


def _open_prizes(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """One for each player who is left."""
    return [*prizes, *[0] * len(stacks)][: len(stacks)]


def _rounded(shares: Sequence[Fraction], prizes: Sequence[int]) -> list[int]:
    """To whole chips if the prizes are. The odd ones go to those who lost the most by rounding down."""
    chip = CHIP if all(prize % CHIP == 0 for prize in prizes) else 1
    amounts = [share // chip * chip for share in shares]
    by_loss = sorted(range(len(shares)), key=lambda index: amounts[index] - shares[index])
    for index in by_loss[: (sum(prizes) - sum(amounts)) // chip]:
        amounts[index] += chip
    return amounts
