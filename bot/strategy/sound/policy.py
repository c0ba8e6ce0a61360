"""How often a sound player raises and calls with each hand. The computer plays by it, and reads its rivals by it.

A hand's edge is its chance as if against one rival. In the first round it is the share of their hands that it leads.
"""

from math import log
from typing import NamedTuple

import numpy as np

from bot.strategy.advice import CLOSE
from bot.strategy.sound.scores import Numbers, Shares
from bot.strategy.sound.turns import USUAL_BET, Drew, Turn


class Style(NamedTuple):
    """What a rival is taken to be like."""

    hands: float  # How many they raise with, where a sound player has 1.
    bluffs: float  # Likewise.
    blind: float  # The chance, before they have moved, that their play has nothing to do with their cards.


STYLES = TIGHT, USUAL, LOOSE = Style(0.8, 0.4, 0.01), Style(1, 1, 0.04), Style(1.4, 2, 0.15)
_SHARP = 1e-6
_STRETCH, _LAST_STRETCH = 0.06, 0.9 * CLOSE  # The most by which a call may fall short of its price.
_LARGEST_SOUND_BET = 3  # In pots, as when a short stack goes all in.
_OVERCALL = 0.04  # The chance that is lost to each player who may yet call or raise.
_BLUFFS_LAST, _BLUFFS_EARLIER, _BLUFF_RAISES = 1.1, 1.8, 0.6  # Where 1 leaves a call on the end breaking even.
_PAT_BLUFFS_LIMIT, _PAT_BLUFFS = 0.12, 0.3  # For each hand that is worth standing pat on, and each draw left.


def edge_of(chance: Shares, rivals: int) -> Shares:
    """A half is a fair share, however many there are."""
    return np.clip(chance, 0, 1) ** (log(2) / log(1 + rivals))


def chance_to_call(turn: Turn, chances: Shares, weights: Shares) -> float:
    """`chances` and `weights` are of every hand that the player might hold.

    The last defence against a bet stretches a little, where it would otherwise fold so often that any cards could bet.
    """
    price = _price(turn)
    if turn.street == 0 or turn.waiting or len(turn.against) > 1:
        return price
    order = np.argsort(chances)
    worst_to_defend = chances[order[np.searchsorted(weights[order].cumsum()[:-1], turn.to_call / turn.pot)]]
    return float(np.clip(worst_to_defend, price - (_LAST_STRETCH if turn.is_last_cost else _STRETCH), price))


def _price(turn: Turn) -> float:
    """With a margin where a call is not the last cost of reaching the showdown."""
    price = turn.needed + _OVERCALL * turn.waiting
    if turn.is_last_cost:
        return price
    margin = (0.035 if turn.limit else 0.05) - 0.02 * turn.acts_last + (0.015 * turn.behind if turn.street == 0 else 0)
    return price + margin * min(1, 2 * turn.left / max(turn.pot, 1)) * 2 / (1 + len(turn.against))


def may_call(turn: Turn) -> bool:
    """First in, it is raise or fold."""
    return bool(turn.entered) or not turn.raise_size


def calling(turn: Turn, chances: Shares, weights: Shares, blur: float) -> Shares:
    """How often a hand that does not raise stays in."""
    if not turn.to_call:
        return np.ones_like(chances)
    return _above(chances, chance_to_call(turn, chances, weights), blur) * may_call(turn)


class Raising:
    """Good hands bet or raise, and enough poor ones join them that a rival can neither always call nor always fold.

    `edges` and `weights` are of every hand that the player might hold, for all that the others know.
    """

    def __init__(self, turn: Turn, style: Style, edges: Shares, weights: Shares, blur: float) -> None:
        self._turn, self._bar = turn, 1 - min((1 - _bar(turn)) * style.hands, 0.95)
        self._bluff_rate = 0.0
        if bluffs := style.bluffs * _bluffs_for_each_good_hand(turn):
            wanted = bluffs * float((weights * self._for_value(edges, blur)).sum())
            self._bluff_rate = wanted / max(float((weights * self._fit_to_bluff(edges)).sum()), 1e-9)

    def often(self, edges: Shares, blur: float = _SHARP) -> Shares:
        if not self._turn.raise_size:
            return np.zeros_like(edges)
        return np.minimum(self._for_value(edges, blur) + self._bluff_rate * self._fit_to_bluff(edges), 1)

    def _for_value(self, edges: Shares, blur: float) -> Shares:
        return _above(edges, self._bar, blur) * _without_trapping(self._turn)

    def _fit_to_bluff(self, edges: Shares) -> Shares:
        """A middling hand may win by checking or calling. With cards to come, a bluff wants some chance if called."""
        if self._turn.last_street:
            return np.maximum(0.5 - edges, 0) * (edges < self._bar)
        ceiling = 0.45 if self._turn.to_call else self._bar
        return np.where(edges < min(ceiling, self._bar), 0.2 + edges, 0)


def oddness_of_size(turn: Turn) -> float:
    """From 1 to 10: how unlike a sound player it is to bet this much."""
    if turn.limit:
        return 1
    usual = min(USUAL_BET, turn.left / max(turn.pot + turn.to_call, 1))
    return float(min(max(usual / turn.raise_size, (turn.raise_size / _LARGEST_SOUND_BET) ** 0.7, 1), 10))


def pat_bluffs(draw: Drew, style: Style, kept: Numbers, weights: Shares, size: int) -> Shares:
    """By the number of cards worth keeping, how often to stand pat instead, so as to bet as if the hand were made."""
    fit = np.array([1.0] * (size - 1) + [0.25, 0])
    rate = (_PAT_BLUFFS_LIMIT if draw.limit else _PAT_BLUFFS) * draw.draws_left * style.bluffs
    wanted = rate * weights[kept == size].sum()
    bluffs: Shares = fit * draw.may_bluff * wanted / max(float((weights * fit[kept]).sum()), 1e-9)
    return bluffs.clip(max=1)


def _bar(turn: Turn) -> float:
    """The least edge that is worth a bet or a raise. A larger one, or one after others, asks for more."""
    size = turn.raise_size
    if turn.street == 0:
        if turn.entered:
            top = 0.3 * 0.9 ** (turn.behind + len(turn.entered) - 1) * (1.2 if not turn.raises else 1)
        else:
            top = 0.8 / max(turn.behind, 1) ** 0.85
        return float(1 - top * min(1, 3 / max(size, 1)) ** 0.5)
    top = 0.5 - 0.13 * min(size, 4) ** 0.5 - 0.05 * turn.last_street
    if turn.raises:
        top *= (0.88 if turn.limit else 0.72) * 0.85 ** (turn.raises - 1 + turn.waiting)
    return float(1 - top)


def _without_trapping(turn: Turn) -> float:
    """A good hand sometimes waits, so that a check or a call is no sure sign of weakness."""
    if turn.street == 0:
        return 1
    if turn.to_call:
        return 1 if turn.last_street or turn.limit else 0.7
    if turn.leader_behind:
        return 0.6 if turn.limit or turn.last_street else 0.35
    return 0.85 if turn.behind and not turn.limit else 1


def _bluffs_for_each_good_hand(turn: Turn) -> float:
    if turn.street == 0 or not turn.all_can_fold or len(turn.rivals) > 3 or turn.raises > 2:
        return 0
    balanced = turn.raise_size / (1 + turn.raise_size)
    all_in = turn.raise_size * (turn.pot + turn.to_call) >= turn.left - 1
    more = _BLUFFS_LAST if turn.last_street or all_in else _BLUFFS_EARLIER
    return balanced * more * (_BLUFF_RAISES if turn.to_call else 1) / len(turn.rivals)


def _above(values: Shares, bar: float, blur: float) -> Shares:
    return np.clip(0.5 + (values - bar) / (2 * blur), 0, 1)
