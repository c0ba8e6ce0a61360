"""How the hands that the players might hold stand against one another on one street."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.engine.ranking import NO_HAND
from bot.strategy.sound.dealing import Stub, bits_of, repeated
from bot.strategy.sound.habits import draws_in, finished
from bot.strategy.sound.policy import edge_of
from bot.strategy.sound.scores import Numbers, Shares, scores
from bot.strategy.sound.starts import worth
from bot.strategy.sound.turns import Dealt

_ENDINGS = 12  # For each hand.
_LEVELS = 2_000  # Of a starting hand's promise.

Weights = Mapping[int, Shares]  # By rival, and then by hand.


def stub_at(dealt: Dealt) -> Stub:
    return Stub(dealt.game, seen_at(dealt))


def seen_at(dealt: Dealt) -> int:
    return bits_of(sum(dealt.up, dealt.board))


def with_up_cards(dealt: Dealt, player: int, hidden: Numbers) -> Numbers:
    return np.hstack([hidden, repeated(dealt.up[player], len(hidden))]) if dealt.up[player] else hidden


class FirstRound:
    """Starting hands stand by their formula."""

    def __init__(self, dealt: Dealt, hands: Mapping[int, Numbers]) -> None:
        self._dealt = dealt
        alike = {dealt.up[player]: player for player in hands}
        judged = {up: self._judge(player, hands[player]) for up, player in alike.items()}
        self._hands = {player: judged[dealt.up[player]] for player in hands}

    def of(self, player: int, rivals: Weights, hidden: Numbers | None = None) -> tuple[Shares, Shares]:
        """The chance and the edge of each hand that the player might hold, or else of those with `hidden`."""
        strengths, levels = self._hands[player] if hidden is None else self._judge(player, hidden)
        ahead, chance = np.zeros(len(levels)), np.zeros(len(levels))
        for rival, weights in rivals.items():
            their_strengths, their_levels = self._hands[rival]
            ahead += _share_below(their_levels, weights, _LEVELS)[levels] / len(rivals)
            chance += (0.5 + strengths - (weights * their_strengths).sum()) / len(rivals)
        return np.clip(chance, 0, 1) ** np.log2(1 + len(rivals)), ahead

    def _judge(self, player: int, hidden: Numbers) -> tuple[Shares, Numbers]:
        strengths, promise = worth(self._dealt.game, with_up_cards(self._dealt, player, hidden))
        return strengths, (promise * _LEVELS).astype(np.int64).clip(0, _LEVELS - 1)


class _Side(NamedTuple):
    """One ranking's scores, numbered in order within each ending, and from one ending to the next."""

    levels: dict[int, NDArray[np.int32]]  # By player, ending and hand.
    has_hand: dict[int, Numbers]
    level_count: int


class LaterRound:
    """Every hand is played out to the same few boards, or to a few endings of its own."""

    def __init__(self, dealt: Dealt, hands: Mapping[int, Numbers]) -> None:
        game, stub = dealt.game, stub_at(dealt)
        self._endings = endings = 1 if dealt.street == len(game.streets) - 1 else _ENDINGS
        boards = repeated(dealt.board, endings)
        if (due := game.board_size - len(dealt.board)) > 0:
            boards = np.hstack([boards, stub.boards(due, endings)])
        draws_left, ends = max(draws_in(game) - dealt.street, 0), []
        for player, hidden in hands.items():
            copies = np.tile(with_up_cards(dealt, player, hidden), (endings, 1))
            final = finished(game, copies, dealt.street, draws_left, stub)
            ends.append([each.reshape(endings, -1) for each in scores(game, final, boards.repeat(len(hidden), axis=0))])
        self._sides = [self._numbered(list(hands), side) for side in zip(*ends, strict=True)]

    def of(self, player: int, rivals: Weights) -> tuple[Shares, Shares]:
        """The chance and the edge of each hand that the player might hold."""
        won = self._won(self._sides[0], player, rivals)
        for low in self._sides[1:]:
            no_low = [((1 - low.has_hand[rival]) * weights).sum(axis=1) for rival, weights in rivals.items()]
            low_won = np.where(low.has_hand[player], self._won(low, player, rivals), won * np.prod(no_low, 0)[:, None])
            won = (won + low_won) / 2
        chance = won.mean(axis=0)
        return chance, edge_of(chance, len(rivals))

    def _won(self, side: _Side, player: int, rivals: Weights) -> Shares:
        won, earlier_endings = np.ones(side.levels[player].shape), np.arange(self._endings)[:, None]
        for rival, weights in rivals.items():
            below = _share_below(side.levels[rival].ravel(), np.tile(weights, self._endings), side.level_count)
            won *= below[side.levels[player]] - earlier_endings
        return won

    def _numbered(self, players: list[int], by_player: Sequence[Numbers]) -> _Side:
        together = np.hstack(by_player)
        found, levels = np.unique(together + (np.arange(self._endings)[:, None] << 32), return_inverse=True)
        ends = np.cumsum([each.shape[1] for each in by_player])[:-1]
        each_players = np.hsplit(levels.reshape(together.shape).astype(np.int32), ends)
        has_hand = [(each != NO_HAND).astype(np.int8) for each in by_player]
        return _Side(
            dict(zip(players, each_players, strict=True)), dict(zip(players, has_hand, strict=True)), len(found)
        )


def _share_below(levels: NDArray[np.integer], weights: Shares, count: int) -> Shares:
    """For each level, the weight that is lower, and half of what ties."""
    at = np.bincount(levels, weights, count)
    return np.cumsum(at) - at / 2
