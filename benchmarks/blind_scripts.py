"""Seeks a script that beats the computer without looking at its cards. Run: python -m benchmarks.blind_scripts"""

import argparse
from itertools import product

from bot.engine.games import GAMES
from bot.strategy.computer import decide
from tests.strategy.arena import table
from tests.strategy.blind import Trial, best_script

_CLEAR = 4  # Standard errors from nothing, at which the measuring stops early.
_BATCH = 300


def main():
    parser = argparse.ArgumentParser(description="What the best card-blind script found wins from the computer.")
    parser.add_argument("--games", nargs="+", default=list(GAMES), metavar="GAME[:BETTING]")
    parser.add_argument("--seats", nargs="+", type=int, default=[2, 6])
    parser.add_argument("--search", type=int, default=48, help="hands for each script in the first heat")
    parser.add_argument("--hands", type=int, default=3_000, help="the most on which to measure the best script")
    parser.add_argument("--depth", type=int, default=100, help="every stack, in big blinds")
    parser.add_argument("--seed", default="report", help="tune on any other")
    args = parser.parse_args()
    for game, seats in product(args.games, args.seats):
        setup = table(*game.split(":"), seats=seats, depth=args.depth)
        script, fresh = best_script(decide, setup, args.search, args.seed), Trial(decide, setup, f"{args.seed} fresh")
        for hands in range(_BATCH, args.hands + _BATCH, _BATCH):
            if abs((result := fresh.result(script, hands)).won) > _CLEAR * result.error:
                break
        print(f"{setup.rules.variant}, {seats} seats: {result}\n    {script}", flush=True)


if __name__ == "__main__":
    main()
