"""The chance of winning, from a bounded sample of how a hand may end."""

import random
from statistics import fmean

from bot.engine.record import Record
from bot.strategy.run_outs import MOST_RUN_OUTS as MOST_RUN_OUTS
from bot.strategy.run_outs import RUN_OUT_BUDGET as RUN_OUT_BUDGET
from bot.strategy.run_outs import run_out_chances as run_out_chances
from bot.strategy.unseen import Unseen

THINKING_BUDGET = 2_500  # Hands ranked, for `equity`.
MOST_GUESSES = 120


def equity(record: Record, index: int, rng: random.Random) -> float:
    """The part of the pot that a player can expect if every hidden card is random and nobody folds."""
    unseen, own = Unseen(record, rng), list(record.cards(index))
    rivals = [rival for rival in record.live if rival != index]
    count = max(12, min(MOST_GUESSES, THINKING_BUDGET // (len(record.live) * unseen.effort)))
    return fmean(unseen.showdown({index: own} | {each: unseen.guess(each) for each in rivals}) for _ in range(count))
