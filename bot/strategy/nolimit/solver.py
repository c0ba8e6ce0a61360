"""Solves a duel for every bucket at once, by discounted counterfactual regret minimization."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from bot.strategy.nolimit.duel import End, Node
from bot.strategy.nolimit.hands import Floats


class Choice(NamedTuple):
    """At one node. Both are by action, in the order of its children, and then by bucket."""

    often: Floats
    values: Floats


class _Side:
    """A side's lines are its moves, each reached through its earlier ones. Line 0 is before any."""

    def __init__(self) -> None:
        self.paths: list[list[int]] = [[]]
        self.lines: dict[Node, slice] = {}

    def add(self, node: Node, line: int) -> range:
        added = range(len(self.paths), len(self.paths) + len(node.children))
        self.paths += [[*self.paths[line], each] for each in added]
        self.lines[node] = slice(added.start, added.stop)
        return added

    def prepare(self, pays: Floats, matchups: Floats, slip: float) -> None:
        count, depth = len(self.paths), max(1, *map(len, self.paths))
        self.pays, self.matchups = pays.reshape(-1, pays.shape[-1]), matchups
        self.steps = np.array([path + [0] * (depth - len(path)) for path in self.paths]).T.copy()
        self.siblings, self.onward = np.eye(count, dtype=np.float32), np.eye(count, dtype=np.float32)
        for lines in self.lines.values():
            self.siblings[lines, lines] = 1
        for line, path in enumerate(self.paths):
            self.onward[path, line] = 1
        shape = (count, matchups.shape[1])
        self.slip = np.full(shape, slip, dtype=np.float32)
        self.meant = 1 - self.siblings @ self.slip
        self.regrets, self.total = np.zeros(shape, dtype=np.float32), np.zeros(shape, dtype=np.float32)
        self.follow(self.regrets + 1)

    def follow(self, weights: Floats) -> None:
        self.often = weights / self.siblings.dot(weights)
        self.reach = np.multiply.reduce((self.often * self.meant + self.slip).take(self.steps, axis=0))

    def values(self, rival: "_Side") -> Floats:
        """Of each line, times how often the rival lets it come about."""
        at_ends = self.pays.dot(rival.reach).reshape(len(self.paths), -1).dot(self.matchups)
        values: Floats = self.onward.dot(at_ends * self.reach) / self.reach
        return values

    def learn(self, rival: "_Side", turn: int) -> None:
        values = self.values(rival)
        surprise = values - self.siblings.dot(values * self.often)
        self.regrets = np.maximum(self.regrets + surprise, 0)
        self.follow(np.maximum(self.regrets + surprise, 1e-12))
        self.total += self.reach * turn**2


def solve(
    root: Node,
    payoff: Callable[[End, int], Sequence[float]],
    matchups: Sequence[Floats],
    turns: int,
    slip: float,
) -> dict[Node, Choice]:
    """An end pays a side so much of each of its `matchups`, which are by part, the rival's bucket and its own.

    The first part is how often the buckets meet. Each side makes every move by a slip now and then, so that there is
    a sound answer to moves that a good player never makes.
    """
    sides = (_Side(), _Side())
    ends: list[tuple[End, list[int]]] = []

    def walk(node: Node | End, lines: list[int]) -> None:
        if isinstance(node, End):
            ends.append((node, lines))
            return
        for child, line in zip(node.children.values(), sides[node.side].add(node, lines[node.side]), strict=True):
            walk(child, [lines[0], line] if node.side else [line, lines[1]])

    walk(root, [0, 0])
    for own, side in enumerate(sides):
        parts, buckets, _ = matchups[own].shape
        pays = np.zeros((len(side.paths), parts, len(sides[1 - own].paths)), dtype=np.float32)
        for end, lines in ends:
            pays[lines[own], :, lines[1 - own]] = payoff(end, own)
        side.prepare(pays, matchups[own].reshape(-1, buckets).astype(np.float32), slip)
    first, second = sides
    for turn in range(1, turns + 1):
        second.learn(first, turn)
        first.learn(second, turn)
    for side in sides:
        often = side.total / side.siblings.dot(side.total)
        side.follow(np.maximum(often - slip, 1e-9))
    choices: dict[Node, Choice] = {}

    def read(node: Node | End, lines: list[int]) -> None:
        if isinstance(node, End):
            return
        own, rows = node.side, sides[node.side].lines[node]
        met = sides[1 - own].reach[lines[1 - own]] @ matchups[own][0]
        choices[node] = Choice(sides[own].often[rows], values[own][rows] / met)
        for line, child in enumerate(node.children.values(), rows.start):
            read(child, [lines[0], line] if own else [line, lines[1]])

    values = first.values(second), second.values(first)
    read(root, [0, 0])
    return choices
