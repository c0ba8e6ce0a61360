"""The hands that each player might hold, weighted by how likely a sound player is to have played them that way.

Only public cards and moves go in, so one reading serves every seat, and each step is worked out once.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from bot.strategy.sound import by_table, policy
from bot.strategy.sound.dealing import Stub, held_in, repeated
from bot.strategy.sound.habits import habit_of, refilled
from bot.strategy.sound.policy import USUAL, Raising, Style
from bot.strategy.sound.scores import Numbers, Shares, scores
from bot.strategy.sound.standings import FirstRound, LaterRound, Weights, seen_at, stub_at
from bot.strategy.sound.turns import Acted, Dealt, Drew, Step, Turn
from bot.strategy.trained.spots import CALL, RAISE

_STARTING_HANDS = 5_000
_HANDS_KEPT = 1_500  # After the first round, shared among the players.
_FEWEST_KEPT = 250
BLUR = 0.03  # Nobody's line between a raise, a call and a fold is sharp.
# How often a rival's move is not the sound one, and only leans toward their cards. People call more than they should.
_RAISE_SLIPS, _CALL_SLIPS = 0.05, 0.2
# How often one who ignores their cards makes each move at first. After that, they mostly keep to it.
_BLIND_RAISES, _BLIND_PATS, _BLIND_DRAWS, _BLIND_REPEATS = 0.6, 0.4, 0.15, 0.9
_MOST_DOUBT = 4  # How far one move may multiply the odds of that. A rare move mostly means a rare hand.
_DRAW_DOUBT = 1.5  # At limit, a faked draw and the bets that follow it cost little.
_BY_TABLE = 0.85  # How often a usual rival plays by the trained table, where there is one.
_OFF_HABIT = np.array([1, 0.03, 0.005, 0.001, 0.001, 0.001])  # By how many cards a draw differs from the usual one.


class Range(NamedTuple):
    """A player's hidden cards. The last `blind` hands are any cards, in case the play says nothing of them."""

    hands: Numbers
    weights: Shares
    blind: int

    def given(self, likely: Shares, if_blind: float, oddness: float = 1) -> "Range":
        """After a move that is this likely with each hand. `oddness` makes it that much likelier to be blind."""
        weights = self.weights * likely
        if_sound = weights[: -self.blind].sum() / self.weights[: -self.blind].sum()
        weights[-self.blind :] = self.weights[-self.blind :] * min(if_blind, _MOST_DOUBT * if_sound) * oddness
        return self._replace(weights=weights / weights.sum())


@dataclass(frozen=True, eq=False)
class Reading:
    style: Style
    dealt: Dealt
    ranges: dict[int, Range]
    standings: FirstRound | LaterRound

    def weights(self, players: tuple[int, ...]) -> Weights:
        return {player: self.ranges[player].weights for player in players}

    def compared_with(self, turn: Turn) -> Weights:
        """With nobody in yet, a hand is compared with everybody's."""
        return self.weights(turn.chief if turn.entered else turn.rivals)


def read(steps: list[Step], style: Style) -> Reading:
    first, *later = steps
    assert isinstance(first, Dealt)
    reading = _at_the_deal(first, style)
    for step in later:
        reading = _after(reading, step)
    return reading


@lru_cache(maxsize=32)
def _at_the_deal(dealt: Dealt, style: Style) -> Reading:
    by_size = {size: _any_hands(size, style, stub_at(dealt)) for size in {size for _, size in dealt.hidden}}
    ranges = {player: by_size[size] for player, size in dealt.hidden}
    return Reading(style, dealt, ranges, FirstRound(dealt, {player: each.hands for player, each in ranges.items()}))


def _any_hands(size: int, style: Style, stub: Stub) -> Range:
    if comb(len(stub.cards), size) > _STARTING_HANDS:
        hands = stub.hands(size, _STARTING_HANDS)
    else:
        hands = np.array(list(combinations(stub.cards.tolist(), size)))
    return _with_blind_hands(hands, np.ones(len(hands)), style.blind, stub)


@lru_cache(maxsize=256)
def _after(reading: Reading, step: Step) -> Reading:
    if isinstance(step, Dealt):
        ranges = {player: _dealt_to(reading.ranges[player], size, step) for player, size in step.hidden}
        return Reading(reading.style, step, ranges, LaterRound(step, {key: each.hands for key, each in ranges.items()}))
    if isinstance(step, Acted):
        return replace(reading, ranges=reading.ranges | {step.turn.player: _acted(reading, step)})
    return replace(reading, ranges=reading.ranges | {step.player: (_drew if step.replaced else _threw)(reading, step)})


def _acted(reading: Reading, step: Acted) -> Range:
    turn, before = step.turn, reading.ranges[step.turn.player]
    chances, edges = reading.standings.of(turn.player, reading.compared_with(turn))
    raises = Raising(turn, reading.style, edges, before.weights, BLUR).often(edges, BLUR)
    blind_calls = (1 - _BLIND_RAISES) / 2**step.earlier_raises
    if step.raised:
        likely = (1 - _RAISE_SLIPS) * raises + _RAISE_SLIPS * edges**2
    else:
        slip = edges if turn.to_call else 1 - edges / 2
        calls = (1 - raises) * policy.calling(turn, chances, before.weights, BLUR)
        likely = (1 - _CALL_SLIPS) * calls + _CALL_SLIPS * slip
    if step.fit and reading.style == USUAL:
        often = by_table.shares(step.fit, before.hands, reading.dealt.board)
        trust = _BY_TABLE * often.sum(axis=0)
        likely = _BY_TABLE * often[RAISE if step.raised else CALL] + (1 - trust) * likely
    if step.raised:
        return before.given(likely + 1e-9, 1 - blind_calls, policy.oddness_of_size(turn))
    return before.given(likely + 1e-9, blind_calls)


def _drew(reading: Reading, step: Drew) -> Range:
    game, before, stub = reading.dealt.game, reading.ranges[step.player], stub_at(reading.dealt)
    size, kept = game.hand_size, game.hand_size - step.thrown
    arranged, usual = habit_of(game).keep(before.hands, step.draws_left)
    bluffs = policy.pat_bluffs(step, reading.style, usual, before.weights, size)[usual]
    # People seldom stray into a draw that few hands call for, such as standing pat for high.
    strays = _OFF_HABIT[abs(usual - kept)] * min(1, 0.05 + 10 * before.weights[usual == kept].sum())
    likely = (1 - bluffs) * np.where(usual == kept, 1, strays) + bluffs * (kept == size)
    if step.fit and reading.style == USUAL:
        often, as_trained = by_table.drawing(step.fit, before.hands, kept)
        likely = _BY_TABLE * often + (1 - _BY_TABLE) * likely
        arranged = np.where(often[:, None] > 0, as_trained, arranged)
    if_blind = _BLIND_REPEATS if step.as_before else _BLIND_DRAWS if step.thrown else _BLIND_PATS
    after = before.given(likely, if_blind, _DRAW_DOUBT if step.limit and not step.as_before else 1)
    hands = arranged[stub.pick(after.weights[: -after.blind], _kept_for(len(reading.ranges)))]
    return _with_blind_hands(refilled(hands, kept, stub), np.ones(len(hands)), _blind_share(after), stub)


def _threw(reading: Reading, step: Drew) -> Range:
    """Each hand keeps the cards that do best over a few boards."""
    dealt, before, stub = reading.dealt, reading.ranges[step.player], stub_at(reading.dealt)
    hands = before.hands[stub.pick(before.weights[: -before.blind], _kept_for(len(reading.ranges)))]
    ways = hands[:, list(combinations(range(hands.shape[1]), hands.shape[1] - step.thrown))]
    flat, won = ways.reshape(-1, ways.shape[2]), np.zeros(ways.shape[:2])
    for rest in stub.boards(dealt.game.board_size - len(dealt.board), 10):
        (ends,) = scores(dealt.game, flat, repeated([*dealt.board, *rest], len(flat)))
        won += np.searchsorted(np.sort(ends), ends).reshape(won.shape)
    kept = ways[np.arange(len(ways)), won.argmax(axis=1)]
    return _with_blind_hands(kept, np.ones(len(kept)), _blind_share(before), stub)


def _dealt_to(before: Range, size: int, dealt: Dealt) -> Range:
    """Hands that hold a card that has since been seen are dropped, and those that are due more cards get them."""
    stub, most = stub_at(dealt), _kept_for(len(dealt.hidden))
    hands = before.hands[: -before.blind]
    weights = before.weights[: -before.blind] * (held_in(hands) & seen_at(dealt) == 0) + 1e-30
    if hands.shape[1] < size:
        hands, weights = stub.add(size - hands.shape[1], hands[stub.pick(weights, most)]), np.ones(most)
    elif len(hands) > most:
        places, times = np.unique(stub.pick(weights, most), return_counts=True)
        hands, weights = hands[places], times.astype(np.float64)
    return _with_blind_hands(hands, weights, _blind_share(before), stub)


def _with_blind_hands(hands: Numbers, weights: Shares, share: float, stub: Stub) -> Range:
    count = min(max(len(hands) // 4, 100), 200)
    weights = np.concatenate([weights * ((1 - share) / weights.sum()), np.full(count, share / count)])
    return Range(np.vstack([hands, stub.hands(hands.shape[1], count)]), weights, count)


def _blind_share(each: Range) -> float:
    return min(float(each.weights[-each.blind :].sum()), 0.999)


def _kept_for(players: int) -> int:
    return max(_HANDS_KEPT // players, _FEWEST_KEPT)
