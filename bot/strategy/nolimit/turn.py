"""One player's turn: the plan's moves for their own two cards, and the figures that go with them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from bot.engine.moves import Move, Options
from bot.engine.record import Record
from bot.strategy.advice import Advice, Prizes
from bot.strategy.nolimit.caution import worth
from bot.strategy.nolimit.duel import Action
from bot.strategy.nolimit.hands import Floats, normal, place_of
from bot.strategy.nolimit.reading import read
from bot.strategy.nolimit.showdowns import showdowns
from bot.strategy.side_pots import Rivals, contests

_CLOSE = 0.005  # A last call is mixed with folds when the chance is this near to what is needed.
_CORRECTIONS = np.linspace(-0.1, 0.1, 101)
_TILTS = (2.5, 0, -2.5)  # Toward the better hands of a range: for tight, usual and loose rivals.


class Turn:
    def __init__(self, record: Record, player: int, options: Options, prizes: Prizes | None = None) -> None:
        reading = read(record, player, prizes)
        self._reading, self._player, self._options = reading, player, options
        spot = self._spot = reading.spot
        self._plan, self._node = reading.plan(player)
        self._rivals = spot.rivals(player)
        self._matched = spot.bets[player] + options.to_call
        is_in = [rival for rival in self._rivals if spot.bets[rival] >= self._matched or not spot.stacks[rival]]
        self._against = is_in or self._rivals
        self._contests = contests(record, player, options.to_call, self._against)
        no_more_bets = options.to_call == spot.stacks[player] or not any(spot.stacks[each] for each in self._against)
        may_call = options.to_call > 0 and "call" in self._node.children  # First in, it raises or folds.
        self._is_last_call = may_call and (len(spot.board) == 5 or no_more_bets)

    def advice(self, hand: int) -> Advice:
        chances = tuple(self._chance(hand, tilt) for tilt in _TILTS)
        tight, chance, loose = chances
        values = self._plan.values(self._node, hand)
        if self._is_priced:
            values["call"] = values["fold"] + (chance - self._needed) * (self._stakes[2] - self._stakes[0])
        legal = {self._move(action): value for action, value in reversed(values.items())}
        spot = self._spot
        pushing = self._plan.duel.pushes_or_folds and "call" not in values
        return Advice(
            self.moves(hand, chance),
            chance,
            against=tuple(self._against),
            needed=self._needed if self._options.to_call else None,
            solved=len(self._rivals) == 1 and (len(spot.board) == 5 or self._is_last_call or pushing),
            losses=tuple((move, max(legal.values()) - value) for move, value in legal.items()),
            chances=(min(tight, chance), chance, max(loose, chance)),
        )

    def moves(self, hand: int, chance: float | None = None) -> tuple[tuple[Move, float], ...]:
        """The likeliest first."""
        often = {action: hands[hand : hand + 1] for action, hands in self._plan.often(self._node).items()}
        if self._is_last_call:
            often = self._by_price(often, np.array([self._chance(hand) if chance is None else chance]))
        mix = defaultdict[Move, float](float)
        for action in sorted(often, key=lambda action: action != "call"):  # A call comes first in a tie.
            mix[self._move(action)] += float(often[action][0])
        total = sum(mix.values())
        return tuple(sorted(((move, part / total) for move, part in mix.items() if part), key=lambda each: -each[1]))

    def every_hand(self) -> dict[Move, Floats]:
        """How often each hand makes each move, with one rival left."""
        often = self._plan.often(self._node)
        if self._is_last_call:
            often = self._by_price(often, _corrected(self._chances, self._correction))
        mix: dict[Move, Floats] = {}
        for action, hands in often.items():
            mix[self._move(action)] = mix.get(self._move(action), 0) + hands
        return mix

    @property
    def _is_priced(self) -> bool:
        """Whether the chance and the price are all that there is to a call."""
        return self._is_last_call and self._against == self._rivals

    def _by_price(self, often: dict[Action, Floats], chances: Floats) -> dict[Action, Floats]:
        """A last call goes by the hand's own chance, which is finer than its bucket's."""
        calls = self._calling(chances)
        passive = often["fold"] + often["call"]
        called = passive * calls if self._is_priced else often["call"] * (chances >= self._needed)
        return often | {"fold": passive - called, "call": called}

    def _calling(self, chances: Floats) -> Floats:
        calls: Floats = (0.5 + (chances - self._needed) / (2 * _CLOSE)).clip(0, 1).round(1)
        return np.where(chances < self._needed, np.minimum(calls, 0.4), calls)

    @cached_property
    def _stakes(self) -> tuple[float, ...]:
        """What it is worth to call and lose, to fold, and to call and win."""
        spot, to_call = self._spot, self._options.to_call
        ends = (-to_call, 0, spot.pot_within(self._matched))
        return tuple(worth(chips - spot.paid(self._player), self._plan.cautions[self._node.side]) for chips in ends)

    @property
    def _needed(self) -> float:
        lose, fold, win = self._stakes
        return (fold - lose) / (win - lose)

    @cached_property
    def _chances(self) -> Floats:
        """Of every hand, against one rival."""
        return self._chances_against(self._reading.ranges[self._against[0]])

    def _chances_against(self, rival: Floats) -> Floats:
        if self._spot.board:
            return showdowns(self._spot.board).chances(rival)
        buckets = self._reading.buckets
        met = buckets.meets * buckets.weights(rival)
        chances: Floats = ((met * buckets.share).sum(axis=1) / met.sum(axis=1))[buckets.of_hand]
        return chances

    @cached_property
    def _correction(self) -> float:
        """What to add to the chance, for the error that a short solve leaves in how often the rival bluffs.

        In the exact solution, the worst hand that calls just breaks even. Without this, a point too few bluffs would
        fold every middling hand at once, and any bluff would win.
        """
        if not self._is_last_call or not self._reading.so_far or not self._spot.board:
            return 0
        often, own = self._plan.often(self._node), self._reading.ranges[self._player]
        corrected = _corrected(self._chances, _CORRECTIONS[:, None])
        calling = self._calling(corrected) @ (own * (often["fold"] + often["call"]))
        misses = abs(calling - own @ often["call"]) + abs(_CORRECTIONS) / 10
        return float(_CORRECTIONS[misses.argmin()])

    def _chance(self, hand: int, tilt: float = 0) -> float:
        return sum(part * self._chance_against(rivals, hand, tilt) for rivals, part in self._contests.items())

    def _chance_against(self, rivals: Rivals, hand: int, tilt: float) -> float:
        ranges: Sequence[Floats] = [self._tilted(self._reading.ranges[rival], tilt) for rival in rivals]
        if len(ranges) == 1 and not self._spot.board:
            return float(self._chances_against(ranges[0])[hand])
        chance = showdowns(self._spot.board).chance(hand, ranges)
        return float(_corrected(np.array(chance), self._correction))

    def _tilted(self, weights: Floats, tilt: float) -> Floats:
        if not tilt:
            return weights
        buckets = self._reading.buckets
        ordered = buckets.weights(weights)[buckets.order]
        worse = np.empty(len(ordered))
        worse[buckets.order] = ordered.cumsum() - ordered / 2
        return normal(weights * np.exp(tilt * worse)[buckets.of_hand])

    def _move(self, action: Action) -> Move:
        options = self._options
        if action == "fold":
            return options.give_up
        if action == "call" or not options.raise_to:
            return options.stay_in
        least, most = options.raise_to
        covers = self._node.raise_to >= max(self._spot.most(rival) for rival in self._rivals)
        return Move("raise", most if covers else min(max(self._node.raise_to, least), most))


def _corrected(chances: Floats, by: Floats | float) -> Floats:
    """A hand that cannot win, or cannot lose, is not in doubt."""
    corrected: Floats = chances + by * (10 * np.minimum(chances, 1 - chances)).clip(max=1)
    return corrected


def advice(record: Record, index: int, options: Options, prizes: Prizes | None) -> Advice:
    return Turn(record, index, options, prizes).advice(place_of(record.cards(index)))


def moves(record: Record, index: int, options: Options, prizes: Prizes | None) -> tuple[tuple[Move, float], ...]:
    return Turn(record, index, options, prizes).moves(place_of(record.cards(index)))
