"""How well the computer plays no-limit hold'em, and how true its chances are. Run: python -m benchmarks.no_limit -h"""

import argparse
import random
import statistics
import time
from pathlib import Path

from bot.strategy.computer import decide
from tests.strategy.arena import match, play, table
from tests.strategy.nolimit import chances
from tests.strategy.nolimit.earlier import earlier_computer, sampled_strategy
from tests.strategy.nolimit.heads_up import rivals_win
from tests.strategy.nolimit.push_or_fold import exploitability
from tests.strategy.nolimit.rivals import BY_SIZE, local_best_response, unknowing
from tests.strategy.scripted import RIVALS

STREETS = ("before the flop", "flop", "turn", "river")
HANDS_TO_A_BOARD = 40
SCRIPTS = BY_SIZE | {name: RIVALS[name] for name in ("tight", "bettor", "over-bettor", "maniac", "caller")}


def holdem(args, seats=2):
    return table("holdem", "no-limit", seats, args.depth)


def two_handed(args, rival, **more):
    return rivals_win(rival, holdem(args), args.hands // HANDS_TO_A_BOARD, HANDS_TO_A_BOARD, args.seed, **more)


def best_response(args):
    """What a local best response wins, for each street up to which it only calls."""
    more = {"strategy": sampled_strategy(earlier_computer(args.earlier))} if args.earlier else {}
    for street in args.streets:
        print(f"From street {street}, it wins {two_handed(args, local_best_response(street), **more)}")


def push_or_fold(args):
    """What a perfect rival wins at short stacks."""
    for depth in range(5, 16):
        print(f"{depth} big blinds: {exploitability(depth):.2f} big blinds per 100")


def earlier(args):
    """What the computer wins from a table of an earlier release's computers."""
    rival = earlier_computer(args.earlier).decide
    for seats in args.seats:
        if seats == 2:
            lost = two_handed(args, unknowing(rival))
            result = lost._replace(won=-lost.won)
        else:
            result = match(decide, rival, holdem(args, seats), args.hands // seats, args.seed, less_luck=True)
        print(f"{seats} seats: {result}", flush=True)


def scripts(args):
    """What each script wins, with the computer in every other seat."""
    for seats in args.seats:
        known = {}
        for name, script in SCRIPTS.items():
            if seats == 2:
                result = two_handed(args, unknowing(script), known=known)
            else:
                result = match(script, decide, holdem(args, seats), args.hands // seats, args.seed, less_luck=True)
            print(f"{seats} seats, {name} wins {result}")


def calibration(args):
    """The chance that a hint gives, less the share of the pot that the hand had against the cards really held."""
    if args.histories:
        turns = list(chances.in_histories(args.histories))
        _print_biases([chances.judged(*turn) for turn in turns])
        if args.earlier:
            _compare_on_the_river(earlier_computer(args.earlier), turns)
        return
    for seats in args.seats:
        print(f"{seats} seats")
        deals = holdem(args, seats), args.hands, args.seed
        if seats == 2:
            _print_biases(list(chances.counted_in_own_play(*deals)))
        else:
            _print_biases([chances.judged(*turn) for turn in chances.in_own_play(*deals)])


def _compare_on_the_river(computer, turns):
    """Both hints meet the same cards, so the gap between them has little of those cards' luck."""
    theirs, gaps = [], []
    for record, index, options in turns:
        if len(record.board) == 5 and options.to_call:
            now = chances.judged(record, index, options)
            said = computer.advise(record.seen_by(index), index, options, random.Random(1)).chance
            theirs.append(now._replace(said=said))
            gaps.append(now._replace(share=said))
    print(f"With a river bet to call, the earlier hint: {_bias(theirs)}; today's, less that one: {_bias(gaps)}")


def _print_biases(found):
    for street, name in enumerate(STREETS):
        for facing in (False, True):
            cases = [case for case in found if (case.street, case.facing_a_bet) == (street, facing)]
            fifths = ([case for case in cases if min(int(5 * case.said), 4) == fifth] for fifth in range(5))
            print(f"{name}, {'a' if facing else 'no'} bet to call: {_bias(cases)}; {', '.join(map(_bias, fifths))}")


def _bias(cases):
    if len(cases) < 10:
        return "too few"
    errors = [100 * (case.said - case.share) for case in cases]
    return f"{statistics.fmean(errors):+.1f} ± {statistics.stdev(errors) / len(errors) ** 0.5:.1f} ({len(errors)})"


def thinking(args):
    """Processor time for a decision, among scripts, all of whose moves and sizes the one computer must solve for."""
    for seats in args.seats:
        spent = []

        def timed(*turn, spent=spent):
            start = time.process_time()
            move = decide(*turn)
            spent.append(1000 * (time.process_time() - start))
            return move

        for number in range(args.hands):
            lineup = [SCRIPTS[("one size", "caller", "bettor")[(seat + number) % 3]] for seat in range(seats)]
            lineup[number % seats] = timed
            play(holdem(args, seats), lineup, f"{args.seed} {number}")
        first, *later = spent
        cuts = statistics.quantiles(later, n=100)
        print(f"{seats} seats: first {first:.0f} ms, median {cuts[49]:.1f}, 99% {cuts[98]:.0f}, most {max(later):.0f}")


def main():
    measures = (best_response, push_or_fold, earlier, scripts, calibration, thinking)
    parser = argparse.ArgumentParser(description="Measures the computer at no-limit hold'em.")
    commands = parser.add_subparsers(required=True)
    for measure in measures:
        command = commands.add_parser(measure.__name__.replace("_", "-"), help=measure.__doc__)
        command.set_defaults(measure=measure)
        command.add_argument("--hands", type=int, default=4_000, help="in each match")
        command.add_argument("--seats", nargs="+", type=int, default=[2, 6])
        command.add_argument("--depth", type=int, default=100, help="every stack, in big blinds")
        command.add_argument("--seed", default="report", help="tune on any other")
        if measure in (best_response, earlier, calibration):
            command.add_argument("--earlier", type=Path, required=measure is earlier, help="a checkout of a release")
        if measure is best_response:
            command.add_argument("--streets", nargs="+", type=int, default=range(4), help="0 is before the flop")
        if measure is calibration:
            command.add_argument("--histories", type=Path, help="a PHH file that has every player's cards")
    args = parser.parse_args()
    args.measure(args)


if __name__ == "__main__":
    main()
