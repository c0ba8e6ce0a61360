"""Remake the tables: python -m training. Measure them against an exploiter: python -m training --exploit."""

import argparse
import time

import numpy as np

from bot.strategy.trained import table
from bot.strategy.trained.fitting import TRAINED
from training import cfr
from training.deals import deal
from training.exploiter import exploit, finer_buckets
from training.samples import write_samples
from training.strategy import mix_of, self_play

SEED = 1
DEALS = 300_000
VARIANTS = {name: variant for variant, name in TRAINED.items()}
HANDS = {
    "holdem": {2: 6_000_000, 6: 12_000_000},
    "draw": {2: 4_000_000, 6: 10_000_000},
    "pot-limit-draw": {2: 8_000_000, 6: 20_000_000},
}
EXPLOITER_HANDS = 4_000_000
# How often the rivals play weakly. More wins more from weak players, and loses more to an exploiter.
WEAK = {"holdem": {2: 0.35, 6: 0.3}, "draw": {2: 0.3, 6: 0.15}, "pot-limit-draw": {2: 0.12, 6: 0.05}}
WEAK_STYLES = {"plain": 0.6, "loose": 0.1, "tight": 0.1, "bettor": 0.08, "maniac": 0.06, "erratic": 0.06}


def make_tables(name: str, sizes: list[int]) -> None:
    variant = VARIANTS[name]
    write_samples(variant.game)
    deals, _ = deal(variant.game, DEALS, np.random.default_rng(SEED))
    for seats in sizes:
        cfr.seed(SEED)
        mix = mix_of(**{style: share * WEAK[name][seats] for style, share in WEAK_STYLES.items()})
        size = table.path(name, seats).write_bytes(self_play(variant, seats, deals, mix, HANDS[name][seats]).packed())
        _report(name, seats, f"{size:,} bytes")


def measure_tables(name: str, sizes: list[int]) -> None:
    game, rng = VARIANTS[name].game, np.random.default_rng(SEED + 1)
    studied, fresh = (
        (deals, finer_buckets(game, cards)) for deals, cards in (deal(game, DEALS, rng) for _ in range(2))
    )
    for seats in sizes:
        cfr.seed(SEED + 1)
        won, error = exploit(VARIANTS[name], seats, table.load(name, seats), studied, fresh, EXPLOITER_HANDS)
        _report(name, seats, f"the exploiter wins {won:+.1f} ± {error:.1f} big blinds per 100")


def _report(name: str, seats: int, result: str) -> None:
    print(f"{name}, {seats} seats: {result} ({time.process_time():.0f} s so far)", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description="Remake the trained strategy's tables.")
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--seats", nargs="+", type=int, choices=(2, 6), default=[2, 6])
    parser.add_argument("--exploit", action="store_true", help="only measure the tables against an exploiter")
    args = parser.parse_args()
    for game in args.games:
        (measure_tables if args.exploit else make_tables)(game, args.seats)


if __name__ == "__main__":
    main()
