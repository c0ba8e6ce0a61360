"""The computer against other players, and how long it thinks. Run: python -m benchmarks.computers --help"""

import argparse
import statistics
import time
from itertools import product
from pathlib import Path

from bot.strategy.computer import decide
from tests.strategy.arena import match, table
from tests.strategy.nolimit.earlier import earlier_computer
from tests.strategy.scripted import RIVALS


def timed(seconds):
    def player(record, index, options, rng):
        start = time.process_time()
        move = decide(record, index, options, rng)
        seconds.append(time.process_time() - start)
        return move

    return player


def main():
    parser = argparse.ArgumentParser(description="The computer against other players, on duplicate deals.")
    parser.add_argument("--games", nargs="+", default=["holdem:limit", "draw:limit"], metavar="GAME[:BETTING]")
    parser.add_argument("--seats", nargs="+", type=int, default=[2, 6])
    parser.add_argument("--rivals", nargs="+", choices=RIVALS, default=list(RIVALS))
    parser.add_argument("--hands", type=int, default=6_000, help="in each match")
    parser.add_argument("--depth", type=int, default=100, help="every stack, in big blinds")
    parser.add_argument("--seed", default="report", help="tune on any other")
    parser.add_argument("--less-luck", action="store_true", help="take out the later cards' luck, where that can be")
    parser.add_argument("--earlier", type=Path, help="a checkout of a release, whose computer is then the only rival")
    args = parser.parse_args()
    rivals = {name: RIVALS[name] for name in args.rivals}
    if args.earlier:
        rivals = {"the earlier computer": earlier_computer(args.earlier).decide}
    for game, seats, rival in product(args.games, args.seats, rivals):
        setup, seconds = table(*game.split(":"), seats=seats, depth=args.depth), []
        result = match(timed(seconds), rivals[rival], setup, args.hands // seats, args.seed, args.less_luck)
        thinking = f"median {1000 * statistics.median(seconds):.1f} ms, most {1000 * max(seconds):.0f}"
        print(f"{setup.rules.variant}, {seats} seats, against {rival}: {result}; {thinking}", flush=True)


if __name__ == "__main__":
    main()
