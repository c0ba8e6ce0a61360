"""Sharing out the prizes that are left, when a tournament is not played to its end."""

from collections.abc import Sequence
from fractions import Fraction

from bot.engine.chips import CHIP


def by_chips(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """Each gets what the next player out would, and a share of the rest by their stack, up to the best prize."""
    open_prizes = [*prizes, *[0] * len(stacks)][: len(stacks)]
    least, most = min(open_prizes), max(open_prizes)
    rest, chips_left = Fraction(sum(open_prizes) - least * len(stacks)), sum(stacks)
    shares = [Fraction(least)] * len(stacks)
    # The largest first, so that what they cannot take is shared among the others.
    for index in sorted(range(len(stacks)), key=lambda index: -stacks[index]):
        extra = min(rest * stacks[index] / chips_left, Fraction(most - least))
        shares[index] += extra
        rest, chips_left = rest - extra, chips_left - stacks[index]
    return _rounded(shares, open_prizes)


def _rounded(shares: Sequence[Fraction], prizes: Sequence[int]) -> list[int]:
    """To whole chips if the prizes are. The odd ones go to those who lost the most by rounding down."""
    chip = CHIP if all(prize % CHIP == 0 for prize in prizes) else 1
    amounts = [share // chip * chip for share in shares]
    by_loss = sorted(range(len(shares)), key=lambda index: amounts[index] - shares[index])
    for index in by_loss[: (sum(prizes) - sum(amounts)) // chip]:
        amounts[index] += chip
    return amounts
