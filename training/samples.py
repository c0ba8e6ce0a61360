"""Writes down how the compiled code bucketed some hands, so that a test can hold the bot to it without numba."""

import json
from pathlib import Path

import numpy as np

from training.deals import deal

FOLDER = Path(__file__).parent.parent / "tests" / "strategy" / "buckets"


def write_samples(game: str) -> None:
    """A line for each hand: for each slot, its cards, the board and its bucket."""
    deals, cards = deal(game, 20, np.random.default_rng(0))
    hands = np.stack(np.broadcast_arrays(cards.held, cards.board, deals.buckets), axis=3)
    lines = [json.dumps(hand) + "\n" for table in hands.tolist() for hand in table]
    (FOLDER / f"{game}.jsonl").write_text("".join(lines))
