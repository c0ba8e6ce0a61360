"""What chips are worth in prizes, by the independent chip model (ICM): a chip won is worth less than one lost."""

from functools import lru_cache
from math import exp

import numpy as np

from bot.strategy.advice import Prizes
from bot.strategy.nolimit.hands import Floats

_MOST_FEAR = 40  # How many times worse it may be to lose an all-in than it is good to win it.
_MOMENTS = 48


def worth(chips: float, caution: float) -> float:
    """Of winning so many chips in this hand, or losing them. With no caution it is the chips themselves."""
    return (1 - exp(min(-caution * chips, 20))) / caution if caution else chips


@lru_cache(maxsize=32)
def cautions(stacks: tuple[int, ...], prizes: Prizes) -> Floats:
    """By player and rival: the caution at which `worth` weighs an all-in between them as the prizes do."""
    seats = len(stacks)
    pairs = [(winner, loser) for winner in range(seats) for loser in range(seats)]
    cases = np.tile(np.array(stacks, dtype=float), (len(pairs), 1))
    stakes = np.minimum.outer(stacks, stacks)
    for case, (winner, loser) in zip(cases, pairs, strict=True):
        case[winner] += stakes[winner, loser]
        case[loser] -= stakes[winner, loser]
    values = prize_values(cases, prizes).reshape(seats, seats, seats)  # By winner, loser, and whose value it is.
    now = values[0, 0, :, None]
    gain, loss = np.einsum("wlw->wl", values) - now, now - np.einsum("wll->lw", values)
    tiny = 1e-6 * max(prizes.left) or 1
    found: Floats = np.log(((loss + tiny).clip(tiny) / (gain + tiny).clip(tiny)).clip(1, _MOST_FEAR)) / stakes
    return found.round(12)


def prize_values(cases: Floats, prizes: Prizes) -> Floats:
    """What each player expects to win, for each row of stacks.

    `by_icm` would take too long with many players. The same model is a race, in which each player finishes at a
    random moment that comes sooner the more chips they have. This adds up over those moments.
    """
    others = np.array([stack for stack in prizes.other_stacks if stack], dtype=float)
    total, seats = cases[0].sum() + others.sum(), cases.shape[1]
    paid = np.array(prizes.left[: seats + len(others)], dtype=float)
    speeds = np.maximum(cases / total, 1e-5)
    moments = np.geomspace(1e-3, 1e6, _MOMENTS)
    # How likely it is, at each moment, that so many of the players at other tables have finished.
    finished = np.zeros((_MOMENTS, len(paid) + seats))
    finished[:, 0] = 1
    for waits in np.exp(-np.outer(others / total, moments))[:, :, None]:
        finished = finished * waits + np.pad(finished[:, :-1], ((0, 0), (1, 0))) * (1 - waits)
    padded = np.pad(paid, (0, 2 * seats))
    # The prize for finishing at each moment, behind so many of this table.
    prize = np.array([finished @ padded[ahead : ahead + finished.shape[1]] for ahead in range(seats)])
    running = np.exp(-speeds.T[:, :, None] * moments)  # By seat, case and moment.
    values = np.empty_like(cases)
    for seat in range(seats):
        expected = prize[:, None, :]
        for waits in np.delete(running, seat, axis=0):
            expected = expected[1:] + (expected[:-1] - expected[1:]) * waits
        finishing = running[seat] * moments
        values[:, seat] = (expected[0] * finishing).sum(axis=1) / finishing.sum(axis=1)
    return values
