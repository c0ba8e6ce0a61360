"""Computer players against simple ones. Run: python -m benchmarks.computers"""

from tests.strategy.match import always_calls, at_random, match

HANDS = 5_000

if __name__ == "__main__":
    for game in ("holdem", "draw"):
        for rival in (always_calls, at_random):
            won, error = match(game, rival, HANDS)
            print(
                f"limit {game} against {rival.__name__}: {won:+.0f} ± {error:.0f} big blinds per 100, {HANDS:,} hands"
            )
