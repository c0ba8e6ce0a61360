"""How far the hint's chance to win is from the truth. Run: python -m benchmarks.hints --help"""

import argparse
from itertools import product
from pathlib import Path

from bot.engine.games import GAMES
from bot.strategy.computer import advise
from tests.strategy.arena import table
from tests.strategy.calibration import bias, fifths, guesses, own_kind, real_records

_FEWEST = 30  # Turns, for a figure to be worth printing.


def report(title, records):
    every = list(guesses(records, advise))
    print(f"{title}: points too high, with the standard error and the turns; then by each fifth of the scale")
    groups = {f"street {street + 1}": [each for each in every if each.street == street] for street in range(5)}
    last = max(each.street for each in every)
    groups["last bet"] = [each for each in every if each.street == last and each.facing_a_bet]
    for name, some in (groups | {"all": every}).items():
        if len(some) >= _FEWEST:
            parts = (str(bias(part)) if len(part) >= _FEWEST else "-" for part in fifths(some))
            print(f"  {name:9}{bias(some)!s:20}", *(f"{part:20}" for part in parts), flush=True)


def main():
    parser = argparse.ArgumentParser(description="The hint's chance, against what the rivals really held.")
    parser.add_argument("--games", nargs="+", default=list(GAMES), metavar="GAME[:BETTING]")
    parser.add_argument("--seats", nargs="+", type=int, default=[2, 6])
    parser.add_argument("--hands", type=int, default=500, help="that the computer plays against itself")
    parser.add_argument("--real", type=Path, metavar="FOLDER", help="use the PHH files here instead")
    parser.add_argument("--seed", default="report", help="tune on any other")
    args = parser.parse_args()
    if args.real:
        report(args.real.name, real_records(args.real))
        return
    for game, seats in product(args.games, args.seats):
        setup = table(*game.split(":"), seats=seats)
        report(f"{setup.rules.variant}, {seats} seats", own_kind(setup, args.hands, args.seed))


if __name__ == "__main__":
    main()
