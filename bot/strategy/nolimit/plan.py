"""A solved duel: what its ends are worth, whom it is against, and how each hand plays it."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from bot.strategy.advice import Prizes
from bot.strategy.nolimit.buckets import Buckets
from bot.strategy.nolimit.caution import cautions, worth
from bot.strategy.nolimit.duel import Action, Duel, End, Node
from bot.strategy.nolimit.hands import Floats
from bot.strategy.nolimit.solver import solve

# Each is by street.
_SLIP = (0.002, 0.01, 0.01, 0.01)  # How often a move is made with a hand that should not make it.
_RARE = (0.05, 0.02, 0.02, 0.02)  # A rarer move is left out. Most are what is left of the solver's first tries.
_LATER_BETS = (1.0, 1.5, 1.1, 0)  # How much of `Buckets.later` counts.
_POSITION = (0.07, 0.05, 0.035, 0)  # What acting last on later streets is worth to an even hand, in pots.
_GOING_ON = (0.08, 0.25, 0.25, 0.25)  # The share of their hands with which others go on, after a bet and a call.

_TURNS = 48
_TURNS_IN_A_CROWD = 24  # There the duel is only a likeness, and there are more moves to read.
_TURNS_IN_A_THRONG = 14  # With more than three others already in the pot.
_TURNS_TO_PUSH = 100


class Plan:
    def __init__(self, duel: Duel, buckets: Buckets, ranges: Sequence[Floats], prizes: Prizes | None) -> None:
        self.duel, self._buckets = duel, buckets
        spot, player = duel.spot, duel.player
        self.cautions = [0.0, 0.0]
        if prizes and prizes.left:
            found = cautions(spot.setup.stacks, prizes)
            self.cautions = [float(found[player, duel.opponents].mean()), float(found[duel.opponents, player].mean())]
        rival = max(duel.opponents, key=spot.most)
        self._paid_before = [spot.paid(each) - spot.bets[each] for each in (player, rival)]
        all_in = [each for each in spot.rivals(player) if not spot.stacks[each]]
        self._main_pot = max(map(self._contested_by, all_in), default=0)
        weights = buckets.weights(ranges[player]), self._best_of_rivals(ranges)
        matchups = [self._matchups(side, weights[1 - side]) for side in (0, 1)]
        self._choices = solve(duel.root, self._payoff, matchups, _turns(duel), _SLIP[spot.street])

    def often(self, node: Node) -> dict[Action, Floats]:
        """How often each of the 1,326 hands makes each move."""
        often = self._choices[node].often
        kept = np.where(often < _RARE[self.duel.spot.street], 0, often)
        return dict(zip(node.children, (kept / kept.sum(axis=0)).take(self._buckets.of_hand, axis=1), strict=True))

    def likelihood(self, node: Node, action: Action) -> Floats:
        """Of a move, by hand, as the solver took it. Rare moves count, since bluffs are often spread thinly."""
        often = self._choices[node].often[list(node.children).index(action)]
        likely: Floats = often[self._buckets.of_hand] + _SLIP[self.duel.spot.street]
        return likely

    def values(self, node: Node, hand: int) -> dict[Action, float]:
        """In chips."""
        values = self._choices[node].values[:, self._buckets.of_hand[hand]] * self.duel.spot.setup.rules.big_blind
        return dict(zip(node.children, values.tolist(), strict=True))

    def _contested_by(self, player: int) -> int:
        spot = self.duel.spot
        return sum(min(spot.paid(each), spot.paid(player)) for each in range(len(spot.stacks)))

    def _best_of_rivals(self, ranges: Sequence[Floats]) -> Floats:
        """The range of the best hand among those who may play on."""
        duel, order = self.duel, self._buckets.order
        no_better = []
        for rival in duel.rivals:
            giving_up = 0 if rival in duel.opponents else 1 - _GOING_ON[duel.spot.street]
            no_better.append(self._buckets.weights(ranges[rival])[order].cumsum().clip(giving_up))
        best = np.empty(len(order))
        best[order] = np.diff(reduce(np.multiply, no_better), prepend=0)
        return best

    def _matchups(self, side: int, rival: Floats) -> Floats:
        buckets, street = self._buckets, self.duel.spot.street
        position = (2 * self.duel.is_last - 1) * (-1 if side else 1) * _POSITION[street]
        later = _LATER_BETS[street] * buckets.later + 4 * position * buckets.share * (1 - buckets.share)
        meets = buckets.meets * rival.astype(np.float32)
        return np.array([meets.T, (meets * buckets.share).T, (meets * later).T])

    def _payoff(self, end: End, side: int) -> tuple[float, float, float]:
        """What the side gets in any case, for its share at a showdown, and for the later betting. In big blinds."""
        duel, caution = self.duel, self.cautions[side]
        pot, paid = end.dead + sum(end.bets), self._paid_before[side] + end.bets[side]
        win, lose = worth(pot - paid, caution), worth(-paid, caution)
        later = 0.0
        if end.folder == side:
            win = lose
        elif end.folder is None:
            behind = duel.cap - end.bets[side]
            later = (win - lose) * behind / (behind + 2 * pot)
        else:  # Whoever is all in cannot fold, so their pot must still be won.
            lose = worth(pot - paid - (0 if side else self._main_pot), caution)
        blind = duel.spot.setup.rules.big_blind
        return lose / blind, (win - lose) / blind, later / blind


def _turns(duel: Duel) -> int:
    if duel.pushes_or_folds:
        return _TURNS_TO_PUSH
    if not duel.unopened and len(duel.opponents) > 3:
        return _TURNS_IN_A_THRONG
    return _TURNS_IN_A_CROWD if len(duel.rivals) > 1 else _TURNS
