"""A tournament's rising stakes."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise, repeat

from bot.engine.chips import CHIP, MOST, round_down
from bot.engine.refusal import Refusal
from bot.engine.rules import Format, Stakes

# Big blinds. They end far above all the chips that can be in play.
_LADDER = [
    step * 10**power for power in range(16) for step in (2, 3, 4, 6, 8, 10, 15) if step * 10**power < MOST * 10**5
]


def check_rising(levels: Sequence[Stakes]) -> None:
    for number, (before, after) in enumerate(pairwise(levels), start=2):
        same = (before.low, before.high) == (after.low, after.high) and (after.ante or 0) <= (before.ante or 0)
        if after.low < before.low or after.high < before.high or same:
            raise Refusal(
                "Levels must rise, but level {number} ({after}) is no higher than the one before ({before}).",
                number=number,
                after=after,
                before=before,
            )


def schedule(format: Format, stack: int, typed: Sequence[Stakes]) -> Iterator[Stakes]:
    """The typed levels and then our own, without end."""
    # Half a big blind is a small blind, which is whole chips wherever the big blind is.
    ladder = [blind for blind in _LADDER if blind < 2 * CHIP or format.names_bets or blind % (2 * CHIP) == 0]
    if typed:
        last = format.big_blind(typed[-1])
        least = max(last, typed[-1].high // 2 if format.names_bets else typed[-1].low * 2)
        blinds = [blind for blind in ladder if blind * 5 >= least * 6]  # At least a fifth higher.
    else:
        # Limit bets win smaller pots, so they can start twice as high.
        last = stack // (50 if format.names_bets else 100)
        first = max((blind for blind in ladder if blind <= last), default=ladder[0])
        blinds = ladder[ladder.index(first) :]
    ante, big_blind_ante = (typed[-1].ante, typed[-1].big_blind_ante) if typed else (None, False)

    def level(blind: int) -> Stakes:
        scaled = ante * blind // last if ante else ante
        if scaled and scaled >= CHIP:
            scaled = round_down(scaled)
        low, high = (blind, 2 * blind) if format.names_bets else (blind // 2, blind)
        return Stakes(low, high, scaled, big_blind_ante)

    return chain(typed, map(level, chain(blinds, repeat(blinds[-1]))))


def stakes_at(format: Format, stack: int, typed: Sequence[Stakes], level: int) -> Stakes:
    """Levels count from 1."""
    return next(islice(schedule(format, stack, typed), level - 1, None))


def levels_to_finish(format: Format, stack: int, typed: Sequence[Stakes], players: int) -> int:
    """A rule of thumb: it is over when there are about twenty big blinds in play."""
    levels = enumerate(schedule(format, stack, typed), start=1)
    return next(number for number, stakes in levels if format.big_blind(stakes) * 20 >= stack * players)
