"""Remake bot/strategy/nolimit/tables.npz: python -m training.nolimit"""

import time
from itertools import combinations_with_replacement

import numpy as np

from bot.engine.ranking import high
from bot.strategy.nolimit.hands import HIGH, HOLDS, LOW, START, STARTS, TABLES, Floats, Ints
from bot.strategy.nolimit.showdowns import rank_set, scores_on

SEED = 1
BATCHES, BOARDS = 400, 1_000


def score_tables() -> tuple[Ints, Ints]:
    """Scores from 1 up: with no flush, by the ranks of the board and of the hand; and by the ranks held in a suit."""
    boards, holes = (list(combinations_with_replacement(range(13), count)) for count in (5, 2))
    # Suits are given in turn, so that there is no flush.
    scores = {
        ranks: high([4 * rank + place % 4 for place, rank in enumerate(ranks)])
        for ranks in combinations_with_replacement(range(13), 7)
        if max(map(ranks.count, ranks)) <= 4
    }
    plain = np.zeros((len(boards), len(holes)), dtype=np.int64)
    plain[np.ix_(rank_set(np.array(boards)), rank_set(np.array(holes)))] = [
        [scores.get(tuple(sorted(board + hole)), 0) for hole in holes] for board in boards
    ]
    suits = ([4 * rank for rank in range(13) if bits >> rank & 1] for bits in range(1 << 13))
    flushes = np.array([high(cards) if 5 <= len(cards) <= 7 else 0 for cards in suits])
    every = np.union1d(plain, flushes)
    return np.searchsorted(every, plain).astype(np.int16), np.searchsorted(every, flushes).astype(np.int16)


def starting_tables(plain: Ints, flushes: Ints) -> tuple[Floats, Floats]:
    """By starting hand and the rival's: the share of the pot, and how much of the rival's is left to be dealt."""
    rng = np.random.default_rng(SEED)
    examples = np.unique(START, return_index=True)[1]
    apart = ~(HOLDS[LOW[examples]] | HOLDS[HIGH[examples]])
    lead, met = np.zeros((2, *apart.shape))
    for _ in range(BATCHES):
        scores = scores_on(rng.random((BOARDS, 52)).argsort()[:, :5], plain, flushes)
        possible = (scores > 0).astype(np.float32)
        both = possible[:, examples].T @ possible
        met += both
        lead -= possible[:, examples].sum(axis=0)[:, None] - both  # Its leads over hands that the board rules out.
        for start, hand in enumerate(examples):
            rows = scores[scores[:, hand] > 0]
            lead[start] += (rows[:, hand, None] - rows).clip(-1, 1).sum(axis=0, dtype=np.int16)
    by_start = np.eye(STARTS)[START]
    lead, met = (lead * apart) @ by_start, (met * apart) @ by_start
    return 0.5 + (lead - lead.T) / (met + met.T) / 2, apart @ by_start / by_start.sum(axis=0)


def main() -> None:
    plain, flushes = score_tables()
    share, meets = (each.astype(np.float16) for each in starting_tables(plain, flushes))
    np.savez_compressed(TABLES, plain=plain, flushes=flushes, share=share, meets=meets)
    print(f"{TABLES.stat().st_size:,} bytes, in {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
