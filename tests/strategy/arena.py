"""Matches on seeded duplicate deals, through the real engine. A player is a function like `decide`."""

import random
import statistics
from typing import NamedTuple

import numpy as np

from bot.engine.dealer import Dealer
from bot.engine.pots import award_pots
from bot.engine.record import Record
from bot.engine.rules import Format, Setup, Stakes
from tests.engine.felt import shuffler
from tests.strategy.luck import Cardplay, windfalls

BIG_BLIND = 1_000
RUN_OUTS = 40  # Boards over which an all-in hand is averaged.


class Result(NamedTuple):
    won: float  # Big blinds per 100 hands.
    error: float  # The standard error of that.
    hands: int

    def __str__(self):
        return f"{self.won:+.1f} ± {self.error:.1f} big blinds per 100, {self.hands:,} hands"


def table(game, betting=None, seats=2, depth=100):
    """`depth` is every stack, in big blinds. In stud, the small bet stands in for the big blind."""
    form = Format(game, betting)
    stakes = Stakes(BIG_BLIND, 2 * BIG_BLIND) if form.names_bets else Stakes(BIG_BLIND // 2, BIG_BLIND)
    return Setup.usual(form.rules(stakes), (depth * BIG_BLIND,) * seats)


def match(player, rival, setup, deals, seed, less_luck=False):
    """Each deal is played once for each seat, with `player` in that seat and `rival` in all the others."""
    seats = range(len(setup.stacks))
    results = []
    for number in range(deals):
        made = {}
        lineups = ([player if other == seat else rival for other in seats] for seat in seats)
        nets = [play(setup, each, f"{seed} {number}", made, less_luck, seat)[seat] for seat, each in enumerate(lineups)]
        results.append(100 * statistics.fmean(nets) / BIG_BLIND)
    return Result(statistics.fmean(results), statistics.stdev(results) / deals**0.5, deals * len(seats))


def play(setup, players, seed, made=None, less_luck=False, watched=None):
    """What each seat wins. A player's luck goes by the seed and the spot, so `made` can remember moves for a replay.

    If a seat is `watched`, only its result is wanted, and the hand is left once it folds.
    """
    made = {} if made is None else made
    rng = random.Random(seed)
    dealer = Dealer(setup, shuffler(rng)(list(setup.rules.game.deck)), shuffler(rng))
    luck_so_far = np.zeros(len(players))
    while (hand := dealer.hand).phase != "over" and (watched is None or not hand.players[watched].folded):
        before = less_luck and Cardplay.of(hand)
        if (seat := hand.actor) is not None:
            spot = (players[seat], *hand.events)
            if spot not in made:
                luck = random.Random(f"{seed} {len(hand.events)}")
                made[spot] = players[seat](Record.of(hand).seen_by(seat), seat, hand.options, luck)
            dealer.play(seat, made[spot])
        elif hand.game.board_size:
            nets = _expected(hand, rng)
            break
        else:
            dealer.run_out()
        if less_luck:
            luck_so_far += windfalls(hand, before, seed)
    else:
        nets = [player.stack - stack for player, stack in zip(hand.players, setup.stacks, strict=True)]
    return (nets - luck_so_far).tolist()


def _expected(hand, rng):
    """An all-in hand's results, with most of the luck of the board taken out."""
    unseen = sorted(set(hand.game.deck).difference(*(event.cards for event in hand.events)))
    hands = {player.index: player.cards for player in hand.live}
    nets = [player.stack - stack for player, stack in zip(hand.players, hand.setup.stacks, strict=True)]
    for _ in range(RUN_OUTS):
        board = hand.board + rng.sample(unseen, hand.game.board_size - len(hand.board))
        for award in award_pots(hand.rules, hand.pots, hands, board, [], hand.game):
            nets[award.player] += award.amount / RUN_OUTS
    return nets
