"""Remake the tables: python -m training. Measure them against an exploiter: python -m training --exploit."""

import argparse
import time

import numpy as np

from bot.strategy.trained import table
from bot.strategy.trained.fitting import GAMES
from training import cfr
from training.deals import deal
from training.exploiter import exploit, finer_buckets
from training.samples import write_samples
from training.strategy import mix_of, self_play

SEED = 1
DEALS = 300_000
HANDS = {("holdem", 2): 6_000_000, ("holdem", 6): 12_000_000, ("draw", 2): 4_000_000, ("draw", 6): 10_000_000}
EXPLOITER_HANDS = 4_000_000
# How often the rivals play weakly. More wins more from weak players, and loses more to an exploiter.
WEAK = {("holdem", 2): 0.35, ("holdem", 6): 0.3, ("draw", 2): 0.3, ("draw", 6): 0.15}
WEAK_STYLES = {"plain": 0.6, "loose": 0.1, "tight": 0.1, "bettor": 0.08, "maniac": 0.06, "erratic": 0.06}


def make_tables(game: str, sizes: list[int]) -> None:
    write_samples(game)
    deals, _ = deal(game, DEALS, np.random.default_rng(SEED))
    for seats in sizes:
        cfr.seed(SEED)
        mix = mix_of(**{style: share * WEAK[game, seats] for style, share in WEAK_STYLES.items()})
        size = table.path(game, seats).write_bytes(self_play(game, seats, deals, mix, HANDS[game, seats]).packed())
        _report(game, seats, f"{size:,} bytes")


def measure_tables(game: str, sizes: list[int]) -> None:
    rng = np.random.default_rng(SEED + 1)
    studied, fresh = (
        (deals, finer_buckets(game, cards)) for deals, cards in (deal(game, DEALS, rng) for _ in range(2))
    )
    for seats in sizes:
        cfr.seed(SEED + 1)
        won, error = exploit(game, seats, table.load(game, seats), studied, fresh, EXPLOITER_HANDS)
        _report(game, seats, f"the exploiter wins {won:+.1f} ± {error:.1f} big blinds per 100")


def _report(game: str, seats: int, result: str) -> None:
    print(f"{game}, {seats} seats: {result} ({time.process_time():.0f} s so far)", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description="Remake the trained strategy's tables.")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--seats", nargs="+", type=int, choices=(2, 6), default=[2, 6])
    parser.add_argument("--exploit", action="store_true", help="only measure the tables against an exploiter")
    args = parser.parse_args()
    for game in args.games:
        (measure_tables if args.exploit else make_tables)(game, args.seats)


if __name__ == "__main__":
    main()
