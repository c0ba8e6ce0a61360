"""Who can win which chips. A rival who is all in for little is no danger to the rest of the pot."""

from collections import Counter
from collections.abc import Sequence

from bot.engine.record import Record

Rivals = tuple[int, ...]


def contests(record: Record, index: int, to_call: int, against: Sequence[int]) -> dict[Rivals, float]:
    """The parts of the pot that a call would play for, by which of those rivals can win them. They add up to 1."""
    holdings = record.holdings
    matched = holdings[index].bet + to_call
    bets = [matched if each == index else min(holding.bet, matched) for each, holding in enumerate(holdings)]
    parts = Counter[Rivals]()
    for pot in record.pots:
        parts[tuple(rival for rival in against if rival in pot.players)] += pot.amount
    below = 0
    for level in sorted({matched, *(bets[rival] for rival in against if not holdings[rival].stack)}):
        rivals = tuple(rival for rival in against if holdings[rival].stack or bets[rival] >= level)
        parts[rivals] += sum(min(bet, level) - min(bet, below) for bet in bets)
        below = level
    # What none of them can win is fought for with somebody who has yet to answer, so it is left out.
    contested = {rivals: amount for rivals, amount in parts.items() if rivals and amount}
    return {rivals: amount / sum(contested.values()) for rivals, amount in contested.items()} or {tuple(against): 1}


def chief(rivals: Sequence[int], stacks: Sequence[int], paid: Sequence[int], player: int, to_call: int) -> Rivals:
    """Without those who are all in for too little to win most of the pot. `paid` is by player, in the whole hand."""
    matched = paid[player] + to_call
    staked = [matched if each == player else min(amount, matched) for each, amount in enumerate(paid)]

    def can_win_most(rival: int) -> bool:
        return 2 * sum(min(each, staked[rival]) for each in staked) >= sum(staked)

    return tuple(rival for rival in rivals if stacks[rival] or can_win_most(rival)) or tuple(rivals)
