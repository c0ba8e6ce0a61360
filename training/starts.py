"""Fits each game's formula for a starting hand, for sound play. Run: python -m training.starts"""

import numpy as np

from bot.engine.games import GAMES
from bot.strategy.sound.starts import FITTED, fit

if __name__ == "__main__":
    np.savez_compressed(FITTED, allow_pickle=False, **{key: fit(game) for key, game in GAMES.items()})
