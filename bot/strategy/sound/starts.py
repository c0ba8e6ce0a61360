"""What a starting hand is worth, by a formula that is fitted to each game's showdowns."""

from functools import lru_cache
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bot.engine.games import GAMES, Game
from bot.strategy.sound.dealing import Stub, held_in
from bot.strategy.sound.habits import draws_in, finished, habit_of
from bot.strategy.sound.scores import Numbers, Shares, first_share, score, scores

FITTED = Path(__file__).with_name("starts.npz")  # By `python -m training.starts`.
_DEALS, _SEATS = 2_000, 5  # In one batch of showdowns.
_BATCHES = 6
_LOW_CARDS = [12, *range(7)]  # The ace to the eight.


def worth(game: Game, hands: Numbers) -> tuple[Shares, Shares]:
    """Each hand's chance against any one hand, and its promise: a like figure that favours making big hands."""
    chance, promise = np.einsum("fh,fw->wh", _features(game, hands), _weights(game), dtype=np.float64)
    return chance, promise


@lru_cache(maxsize=64)
def _weights(game: Game) -> Shares:
    """Only a table's own wild cards have to wait for a fit."""
    if game.followed is None and game != GAMES[game.key]:
        return fit(game)
    with np.load(FITTED) as fitted:
        weights: Shares = fitted[game.key]
    return weights


def fit(game: Game) -> Shares:
    """Least squares, with a slight pull to nothing for the features that a game lacks."""
    stub = Stub(game, 0)
    batches = (_showdowns(game, stub) for _ in range(_BATCHES))
    products = np.array([np.einsum("ah,bh->ab", rows[:-2], rows) for rows in batches], np.float64).sum(axis=0)
    return np.linalg.solve(products[:, :-2] + np.eye(len(products)), products[:, -2:]).astype(np.float64)


def _showdowns(game: Game, stub: Stub) -> NDArray[np.float32]:
    """The features of some hands, and then the two results that `worth` foretells."""
    first = game.streets[0]
    boards = stub.hands(game.board_size, _DEALS)
    seats = [stub.deal(first.down + first.up, held_in(boards)) for _ in range(_SEATS)]
    ends = [scores(game, finished(game, hands, 0, draws_in(game), stub), boards) for hands in seats]
    won = np.zeros((_SEATS, _DEALS))
    for seat, rival in product(range(_SEATS), repeat=2):
        if seat != rival:
            won[seat] += first_share([ends[seat], ends[rival]]) / (_SEATS - 1)
    return np.vstack([_features(game, np.vstack(seats)), won.ravel(), won.ravel() ** 2], dtype=np.float32)


def _features(game: Game, hands: Numbers) -> NDArray[np.float32]:
    """A row for each feature, and a column for each hand. In a draw game, they are of the cards that it keeps."""
    size, more = hands.shape[1], []
    kept = np.full(len(hands), size)
    if game.has_draws:
        hands, kept = habit_of(game).keep(hands, draws_in(game))
        pat = np.where(kept == size, np.searchsorted(_pat_scores(game), score(game, hands)), 0) / len(_pat_scores(game))
        more = [pat, *(kept == count for count in range(size + 1))]
    cards = np.where(np.arange(size) < kept[:, None], hands, 52)
    held = np.zeros((53, len(hands)), np.int8)
    held[cards.T, np.arange(len(hands))] = 1
    grid = held[:52].reshape(13, 4, -1)
    jokers = grid[list(game.wild)].sum(axis=(0, 1))
    grid[list(game.wild)] = 0
    counts, suits = grid.sum(axis=1, dtype=np.int8), grid.sum(axis=0, dtype=np.int8)
    ranks, paired = counts > 0, counts > 1
    ladder, low = np.vstack([ranks[-1:], ranks]), ranks[_LOW_CARDS].sum(axis=0)
    rows = [
        np.ones(len(hands)),
        *ranks,
        *paired,
        *(counts.max(axis=0) == count for count in (3, 4)),
        paired.sum(axis=0) > 1,
        *((ladder[gap:] & ladder[:-gap]).sum(axis=0) for gap in (1, 2, 3)),
        *((suits >= count).sum(axis=0) for count in (2, 3)),
        *((grid[rank] & (suits > 1)).sum(axis=0) for rank in (-1, -2)),
        *(ranks[-1] & ranks[rank] for rank in (0, 1)),
        *(low >= count for count in (2, 3)),
        *(jokers >= count for count in (1, 2, 3)),
        (jokers > 0) & paired.any(axis=0),
        *more,
    ]
    return np.array(rows, np.float32)


@lru_cache(maxsize=32)
def _pat_scores(game: Game) -> Numbers:
    """Of a sample of the hands that stand pat as dealt, in order."""
    hands, kept = habit_of(game).keep(Stub(game, 0).hands(game.hand_size, 10_000), draws_in(game))
    return np.sort(score(game, hands[kept == game.hand_size]))
