"""Hands a second, ours against PokerKit's, on the same six-handed hands. Run: python -m benchmarks.engine"""

import random
import statistics
import time

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.rules import Format, Setup, Stakes
from tests.engine.felt import random_move, shuffler
from tests.engine.oracle import pokerkit_state, pokerkit_steps, pokerkit_take

HANDS = 500
ROUNDS = 5


def script(setup, rng):
    deck = rng.sample(DECK, 52)
    dealer, moves = Dealer(setup, deck, shuffler(rng)), []
    while (actor := dealer.hand.actor) is not None:
        moves.append((actor, random_move(dealer.hand, rng)))
        dealer.play(*moves[-1])
    return deck, moves, list(pokerkit_steps(dealer.hand.events))


def ours(setup, deck, moves, steps):
    dealer = Dealer(setup, deck, list)
    for actor, move in moves:
        dealer.play(actor, move)
    return [player.stack for player in dealer.hand.players]


def theirs(setup, deck, moves, steps):
    state = pokerkit_state(setup, exact=False)
    for step in steps:
        pokerkit_take(state, *step)
    return state.stacks


def timed(play, setup, scripts):
    start = time.perf_counter()
    stacks = [play(setup, *each) for each in scripts]
    return len(scripts) / (time.perf_counter() - start), stacks


def main():
    rng = random.Random(1)
    # Stakes at which every pot divides evenly, since the two pay odd chips differently.
    setup = Setup.usual(Format("holdem").rules(Stakes(12_000, 24_000)), (10**7,) * 6)
    scripts = [script(setup, rng) for _ in range(HANDS)]
    speeds = []
    for _ in range(ROUNDS):
        (our_speed, our_stacks), (their_speed, their_stacks) = (timed(p, setup, scripts) for p in (ours, theirs))
        assert our_stacks == their_stacks
        speeds.append((our_speed, their_speed, our_speed / their_speed))
    our_speed, their_speed, ratio = map(statistics.median, zip(*speeds, strict=True))
    print(f"{HANDS} hands of limit hold'em, {statistics.mean(len(s[1]) for s in scripts):.0f} moves each")
    print(f"homegame {our_speed:,.0f} hands/s, PokerKit {their_speed:,.0f} hands/s: {ratio:.1f} times")


if __name__ == "__main__":
    main()
