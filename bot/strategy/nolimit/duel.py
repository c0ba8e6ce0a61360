"""The rest of a street as a game for two: the player on turn, and one rival who stands for all the others.

Each turn offers one size of raise. Side 0 is the player, and side 1 the rival.
"""

from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal, NamedTuple

from bot.strategy.nolimit.spot import Spot

Action = Literal["fold", "call", "raise"]  # A check is a call of nothing.

PUSH_OR_FOLD = 15  # Big blinds, or fewer.
_MOST_RAISES = 4  # Looked ahead to.
_BETS = (0, 0.5, 0.75, 0.75)  # In pots, by street.
_COMMITTED = (0.3, 0.55, 0.55, 0.6)  # Of the stack, by street. A larger raise might as well be all of it.
# A caller also takes a share of the pot, which one rival does not show. So only this much of their call is a gain.
_CALLS_GAINED = (0.2, 0.5, 0.75, 1)


class End(NamedTuple):
    bets: tuple[float, float]
    dead: float  # The rest of the pot.
    folder: int | None = None


@dataclass(eq=False)
class Node:
    side: int
    raise_to: int = 0
    children: dict[Action, "Node | End"] = field(default_factory=dict)


class Duel:
    def __init__(self, spot: Spot, player: int, raise_to: int = 0, limps: bool = False) -> None:
        """`raise_to` or `limps` says what the player was seen to do, if it is not what the computer does."""
        self.spot, self.player, self.rivals = spot, player, list(spot.chief_rivals(player))
        self.unopened = not spot.board and not spot.raises
        matched = [rival for rival in self.rivals if spot.has_matched(rival)]
        self.opponents = self.rivals if self.unopened else matched or self.rivals  # Those most likely to play on.
        deepest = max(spot.most(rival) for rival in self.opponents)
        self.cap = min(spot.most(player), max(deepest, spot.level if len(self.rivals) > 1 else 0))
        self.is_last = fmean(player > rival for rival in self.opponents)  # How often, on later streets.
        bets = [min(spot.bets[rival], self.cap) for rival in self.opponents]
        # Before anybody raises, those with more in the pot are likelier to play on.
        theirs = fmean(bets, [bet + spot.level for bet in bets]) if self.unopened and spot.level else max(bets)
        own = min(spot.bets[player], self.cap)
        self.dead = spot.pot_within(self.cap) - own - theirs
        self._limpers = sum(rival in spot.acted for rival in self.rivals) if self.unopened else 0
        self._calls = sum(sorted(min(spot.bets[rival], self.cap) for rival in matched)[:-1])
        waits = any(rival not in spot.acted and spot.stacks[rival] for rival in self.rivals)
        waits = waits and 2 * self._limpers < len(self.rivals)  # Those who have limped can no longer raise a call.
        level = min(spot.level, self.cap)
        self.root = self._node(0, (own, theirs), level, spot.least_raise, 0, waits, raise_to)
        if self.unopened and own < level and self.root.raise_to and not self._limpers:
            del self.root.children["raise" if limps else "call"]

    @property
    def pushes_or_folds(self) -> bool:
        return not self.spot.board and self.cap <= PUSH_OR_FOLD * self.spot.setup.rules.big_blind

    def _node(
        self, side: int, bets: tuple[float, float], level: int, least: int, raises: int, waits: bool, to: int = 0
    ) -> Node:
        """`waits` is whether the other side has yet to act."""
        node = Node(side)
        if bets[side] < level:
            node.children["fold"] = End(bets, self.dead, folder=side)
        if waits and not raises and not self.spot.raises and level < self.cap:
            node.children["call"] = self._node(1, (level, level), level, least, 0, waits=False)
        else:
            shared = 0 if raises else (1 - _CALLS_GAINED[self.spot.street]) * self._calls
            node.children["call"] = End((level, level), self.dead - shared)
        if level < self.cap and raises < _MOST_RAISES:
            to = node.raise_to = min(to or self._size(side, level, least, raises), self.cap)
            raised = (bets[0], to) if side else (to, bets[1])
            node.children["raise"] = self._node(1 - side, raised, to, max(least, to - level), raises + 1, waits=False)
        return node

    def _size(self, side: int, level: int, least: int, raises: int) -> int:
        """It goes by the spot and never by the cards, so it gives nothing away."""
        spot, pot = self.spot, self.dead + 2 * level
        is_last = 1 - self.is_last if side else self.is_last
        raises += spot.raises
        if spot.board:
            to = level + pot * (0.75 if raises else _BETS[spot.street])
        elif raises:
            to = level + pot * (1.25 - 0.4 * is_last if raises == 1 else 0.6)
        elif side or self._limpers:
            to = level * (3 + max(self._limpers, 1))
        else:
            to = level * ((2 if self.cap <= 30 * level else 2.5) + 0.5 * (not is_last))
        if self.pushes_or_folds or to > _COMMITTED[spot.street] * self.cap:
            return self.cap
        chip = spot.setup.rules.chip
        return max(round(to / chip) * chip, level + least)
