"""Trains one strategy, and turns what was learnt into a table and back."""

import numpy as np
from numpy.typing import NDArray

from bot.engine.rules import Variant
from bot.strategy.trained.table import BUCKETS, PARTS, UNTRAINED, Table
from training import cfr
from training.deals import Deals, Numbers
from training.styles import STYLES

_STEP = 2_000  # Hands. Each step weighs more than the last, so that early play is forgotten.
_FEWEST_VISITS = 40  # A cell with fewer is left to sound play.


def mix_of(**shares: float) -> NDArray[np.floating]:
    """The rivals that are given no style play the trained strategy."""
    return np.array([1.0 - sum(shares.values()), *(shares.get(style, 0.0) for style in STYLES[1:])])


def blank(buckets: Numbers, count: int = BUCKETS) -> cfr.Learner:
    return cfr.Learner(buckets, np.zeros((cfr.ROWS, count, cfr.CELL), np.float32))


def learn(hands: int, *lessons: tuple[cfr.Match, NDArray[np.floating]]) -> None:
    """The hero of each match plays this many hands against its mix of rivals. The matches take turns."""
    steps = hands // _STEP
    for step in range(1, steps + 1):
        for match, mix in lessons:
            cfr.train(match, mix, _STEP, step / steps)


def self_play(variant: Variant, seats: int, deals: Deals, mix: NDArray[np.floating], hands: int) -> Table:
    learner, keys = blank(deals.buckets), np.zeros(cfr.ROWS, np.int64)
    match = cfr.Match(
        seats, variant.game == "draw", variant.betting == "pot-limit", deals, keys, learner, learner, True
    )
    if seats == 2:
        # A restricted Nash response: its strong rival learns only to beat it, so each weakness has to pay its way.
        rival = blank(deals.buckets)
        learn(hands, (match._replace(rivals=rival), mix), (match._replace(hero=rival), mix_of()))
    else:
        learn(hands, (match, mix))
    rows = np.argsort(keys)[np.count_nonzero(keys == 0) :]
    cells = learner.cells[rows]
    played = cells[..., cfr.PLAYED : cfr.PLAYED + 3].astype(np.float64)
    # Rounding the running total keeps the parts' sum whole.
    parts = np.rint(PARTS * played.cumsum(axis=2) / played.sum(axis=2, keepdims=True).clip(1e-30))
    codes = parts[..., 0] * (PARTS + 1) + PARTS - parts[..., 1]
    codes[cells[..., cfr.VISITS] < _FEWEST_VISITS] = UNTRAINED
    used = (codes != UNTRAINED).any(axis=1)
    return Table(tuple(keys[rows][used].tolist()), codes[used].astype(np.uint8).tobytes())


def player(table: Table, deals: Deals) -> tuple[Numbers, cfr.Learner]:
    """The keys of a match, and a player who follows the table. Where that is untrained, it calls."""
    keys, learner = np.zeros(cfr.ROWS, np.int64), blank(deals.buckets)
    rows = [cfr.row_of(keys, key) for key in table.keys]
    codes = np.frombuffer(table.cells, np.uint8).reshape(-1, BUCKETS).astype(np.int16)
    first, last = np.divmod(codes, PARTS + 1)
    shares = np.stack([first, PARTS - first - last, last], axis=2)
    learner.cells[rows, :, cfr.REGRET : cfr.REGRET + 3] = shares * (codes != UNTRAINED)[..., None]
    return keys, learner
