"""Places and prizes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.engine.chips import CHIP, round_down, share_out

# The largest field that each suits, and its percentages.
_USUAL = (
    (3, (100,)),
    (6, (65, 35)),
    (12, (50, 30, 20)),
    (20, (42, 27, 18, 13)),
    (35, (35, 23, 16, 11, 8, 7)),
    (60, (30, 20, 14, 10, 8, 6, 5, 4, 3)),
    (100, (25, 17, 12, 9, 7, 6, 5, 4, 3, 2, 2, 2, 2, 2, 2)),
)


class Bust(NamedTuple):
    player: int
    table: int
    stack: int  # As the hand began.


class Place(NamedTuple):
    player: int
    place: int
    prize: int


def _chip(pool: int) -> int:
    return CHIP if pool % CHIP == 0 and pool >= 100 * CHIP else 1


def prizes(pool: int, field: int, shares: Sequence[int] = ()) -> list[int]:
    """They add up to the pool exactly. Shares for more places than there are players go to the others."""
    if not shares:
        shares = next(usual for most, usual in _USUAL if field <= most)
    shares = shares[: max(field, 1)]
    chip = _chip(pool)
    amounts = [round_down(pool * share // sum(shares), chip) for share in shares]
    odd = share_out(pool - sum(amounts), len(amounts), chip)
    return [amount + extra for amount, extra in zip(amounts, odd, strict=True)]


def order_busts(busts: Sequence[Bust]) -> list[list[int]]:
    """Those out at once, as groups that tie, the worst first. Stacks are compared only within a table."""
    groups: dict[int, list[int]] = {}
    for bust in busts:
        larger = {other.stack for other in busts if other.table == bust.table and other.stack > bust.stack}
        groups.setdefault(len(larger), []).append(bust.player)
    return [groups[rank] for rank in sorted(groups, reverse=True)]


def places(outs: Iterable[Sequence[int]], field: int, paid: Sequence[int]) -> list[Place]:
    """The best first. `outs` are groups in the order that they went out; each shares its places' prizes."""
    placed: list[Place] = []
    for group in outs:
        ahead = field - len(placed) - len(group)
        shares = share_out(sum(paid[ahead : ahead + len(group)]), len(group), _chip(sum(paid)))
        placed[:0] = [Place(player, ahead + 1, share) for player, share in zip(group, shares, strict=True)]
    return placed
