"""What the betting says of everybody's hand, if they play as the computer would. It uses no hole cards."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from bot.engine.moves import RAISES, Event
from bot.engine.record import Record
from bot.engine.rules import Setup
from bot.strategy.advice import Prizes
from bot.strategy.nolimit.buckets import Buckets, board_buckets, starting_buckets
from bot.strategy.nolimit.duel import Action, Duel, Node
from bot.strategy.nolimit.hands import ANY_HAND, Floats, normal, without
from bot.strategy.nolimit.plan import Plan
from bot.strategy.nolimit.spot import Spot

# How often people limp into a crowd with a hand, by the share of hands that are worse. The computer never does.
_LIMPS = ((0, 0.5, 0.85, 1), (0.15, 0.8, 1, 0.3))
# And the least that they go all in with it before the flop, where a solver would risk a deep stack only on aces.
_ALL_INS = ((0.92, 0.98), (0, 0.6))
# People do not play just as the computer would. After the flop, this share of a rival's moves is taken to say nothing.
_DOUBT = {"check": 0.4, "call": 0.3, "bet": 0.15, "raise": 0.15}


@dataclass(frozen=True, eq=False)
class Reading:
    spot: Spot
    ranges: tuple[Floats, ...]
    prizes: Prizes | None
    reader: int | None = None  # Who has no doubt of their own moves. None before the flop, where all read alike.
    street_buckets: Buckets | None = None  # None until the street's first move.
    so_far: tuple[Plan, Node] | None = None  # Between two players, the plan that the betting has kept to.

    @cached_property
    def buckets(self) -> Buckets:
        if not self.spot.board:
            return starting_buckets()
        everybody = np.sum([self.ranges[player] for player in self.spot.live], axis=0)
        return self.street_buckets or board_buckets(self.spot.board, everybody)

    def plan(self, player: int) -> tuple[Plan, Node]:
        """For the player on turn."""
        return self.so_far or _new_plan(self, player, 0, False)


def read(record: Record, reader: int, prizes: Prizes | None = None) -> Reading:
    reading = _first(record.setup, prizes)
    for event in record.events:
        if event.kind == "board":
            reading = _after_cards(reading, event, reader)
        elif event.kind != "down":
            reading = _after(reading, event)
    return reading


@lru_cache(maxsize=64)
def _first(setup: Setup, prizes: Prizes | None) -> Reading:
    return Reading(Spot.first(setup), (ANY_HAND,) * len(setup.stacks), prizes)


@lru_cache(maxsize=128)
def _after_cards(reading: Reading, event: Event, reader: int) -> Reading:
    ranges = tuple(without(each, event.cards) for each in reading.ranges)
    return Reading(reading.spot.after(event), ranges, reading.prizes, reader)


@lru_cache(maxsize=512)
def _after(reading: Reading, event: Event) -> Reading:
    """Remembered, so that a move is not solved again at each later turn."""
    spot, player = reading.spot.after(event), event.player
    if event.kind not in (*RAISES, "check", "call"):
        return replace(reading, spot=spot, so_far=None)
    likely, so_far = _likelihood(reading, event)
    before, doubt = reading.ranges[player], 0 if reading.reader in (None, player) else _DOUBT[event.kind]
    narrowed = doubt * before + (1 - doubt) * normal(before * likely)
    ranges = (*reading.ranges[:player], narrowed, *reading.ranges[player + 1 :])
    return replace(reading, spot=spot, ranges=ranges, street_buckets=reading.buckets, so_far=so_far)


def _likelihood(reading: Reading, event: Event) -> tuple[Floats, tuple[Plan, Node] | None]:
    """How often each hand would make this move, and where in its plan that leads."""
    spot, player = reading.spot, event.player
    action: Action = "raise" if event.kind in RAISES else "call"
    limps = event.kind == "call" and not spot.board and not spot.raises and not event.all_in
    if limps and len(spot.live) > 2:
        return _by_rank(reading.buckets, _LIMPS), None
    plan, node = _plan_with(reading, player, event.amount if action == "raise" else 0, limps)
    # A raise that no likely rival could call is as much as a call.
    action = action if action in node.children else next(reversed(node.children))
    child = node.children[action]
    so_far = (plan, child) if len(spot.live) == 2 and isinstance(child, Node) and _is_whole(plan, child) else None
    likely = plan.likelihood(node, action)
    if action == "raise" and not spot.board and event.amount >= plan.duel.cap:
        likely = np.maximum(likely, _by_rank(reading.buckets, _ALL_INS))
    return likely, so_far


def _plan_with(reading: Reading, player: int, raise_to: int, limps: bool) -> tuple[Plan, Node]:
    """A size that the computer would not have chosen is read by solving again, with that size in place of its own."""
    duel = reading.so_far[0].duel if reading.so_far else Duel(reading.spot, player)
    node = reading.so_far[1] if reading.so_far else duel.root
    if raise_to and min(raise_to, duel.cap) != node.raise_to:
        return _new_plan(reading, player, raise_to, False)
    if limps and "call" not in node.children:
        return _new_plan(reading, player, 0, True)
    return reading.plan(player)


def _is_whole(plan: Plan, node: Node) -> bool:
    """False at the edge of the look ahead, where a raise was left out."""
    call = node.children["call"]
    return bool(node.raise_to) or isinstance(call, Node) or call.bets[0] >= plan.duel.cap


@lru_cache(maxsize=256)
def _new_plan(reading: Reading, player: int, raise_to: int, limps: bool) -> tuple[Plan, Node]:
    duel = Duel(reading.spot, player, raise_to, limps)
    return Plan(duel, reading.buckets, reading.ranges, reading.prizes), duel.root


def _by_rank(buckets: Buckets, curve: tuple[tuple[float, ...], tuple[float, ...]]) -> Floats:
    worse = np.empty(len(buckets.order))
    worse[buckets.order] = buckets.weights(ANY_HAND)[buckets.order].cumsum()
    likely: Floats = np.interp(worse, *curve)[buckets.of_hand]
    return likely
