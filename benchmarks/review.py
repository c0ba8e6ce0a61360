"""What Review says of real players' moves, and of planted blunders. Run: python -m benchmarks.review --help"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from bot.engine.cards import UNKNOWN
from bot.engine.games import GAMES
from bot.strategy.review.verdicts import judged
from tests.strategy.arena import table
from tests.strategy.blunders import blunders
from tests.strategy.calibration import decisions_in, played, real_records
from tests.strategy.scripted import bettor, caller


def real_moves(folder):
    for record in real_records(folder):
        for turn in decisions_in(record):
            if UNKNOWN not in turn.record.cards(turn.player) and turn.move.kind != "bring_in":
                is_last = turn.record.street == len(record.game.streets) - 1
                stage = "last round" if is_last else "between" if turn.record.street else "first round"
                yield f"{stage}, {turn.move.kind}", turn


def planted(games, hands, seed):
    for game in games:
        for number in range(hands):
            players = [[caller, bettor], [caller, caller], [bettor, caller]][number % 3]
            for turn in decisions_in(played(table(*game.split(":")), players, f"{seed} {number}")):
                yield from ((name, turn._replace(move=move)) for name, move in blunders(turn).items())


def main():
    parser = argparse.ArgumentParser(description="How often Review finds a mistake.")
    parser.add_argument("--real", type=Path, metavar="FOLDER", help="judge these PHH files, and plant nothing")
    parser.add_argument("--games", nargs="+", default=list(GAMES), metavar="GAME[:BETTING]")
    parser.add_argument("--hands", type=int, default=30, help="of each game, in which to plant blunders")
    parser.add_argument("--seed", default="report", help="tune on any other")
    args = parser.parse_args()
    verdicts, mistakes = defaultdict(Counter), Counter()
    for name, turn in real_moves(args.real) if args.real else planted(args.games, args.hands, args.seed):
        finding = judged(turn)
        for group in (name, "all"):
            verdicts[group][finding.verdict] += 1
            mistakes[group] += finding.is_mistake
    for group, counts in sorted(verdicts.items()):
        share = f"{mistakes[group]} of {counts.total()} ({mistakes[group] / counts.total():.1%})"
        print(f"{group}: {share} are called mistakes. {dict(counts.most_common())}")


if __name__ == "__main__":
    main()
