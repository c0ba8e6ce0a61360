"""What the computer would do in a player's place, and why."""

from collections import Counter
from typing import Literal, NamedTuple

from bot.engine.moves import Move, Options
from bot.engine.record import Record
from bot.strategy.advice import CLOSE, Advice, Prizes
from bot.strategy.computer import advise
from bot.strategy.side_pots import Rivals, contests

Aim = Literal["value", "partly a bluff", "bluff", "pat bluff"]  # Of a bet or a raise, or of standing pat.
Reason = Literal["worth it", "too dear", "close", "players behind", "bets to come", "winnings to come"]
Ways = tuple[tuple[Move, int], ...]  # Each move with how often, in percent, the likeliest first.

_WORTH_NAMING = 5  # Percent of the time.
_MOST_NAMED = 3
# Of a fair share of the pot. A hand that can only tie is no value bet, and one with far less is a plain bluff.
_VALUE, _HALF_BLUFF = 1.01, 0.7


class Hint(NamedTuple):
    ways: Ways
    chance: float | None = None  # To win at a showdown. None at a draw.
    against: tuple[int, ...] = ()  # The rivals at that showdown.
    needed: float | None = None  # The chance at which a call breaks even. None with no bet to call.
    for_prizes: bool = False  # Whether a tournament's prizes make that differ from the price in chips.
    aim: Aim | None = None
    reason: Reason | None = None  # For calling or folding, if it most often does one of those.
    is_a_share: bool = False  # Whether the chance is spread over side pots, or a high half and a low.

    @property
    def usual(self) -> Move:
        return self.ways[0][0]


def hint_for(record: Record, index: int, options: Options | None, prizes: Prizes | None = None) -> Hint:
    """For the player on turn, from the record as they see it. It is slow, so run it on another thread."""
    return explained(advise(record, index, options, prizes=prizes), record, index, options)


def explained(advice: Advice, record: Record, index: int, options: Options | None) -> Hint:
    ways = _ways(advice)
    if options is None or advice.chance is None:
        return Hint(ways, aim="pat bluff" if any(not move.cards for move, _ in ways) and advice.pat_bluffs else None)
    kinds = [move.kind for move, _ in ways]
    parts = contests(record, index, options.to_call, advice.against)
    hint = Hint(ways, advice.chance, advice.against, is_a_share=len(parts) > 1 or len(record.game.rankings) > 1)
    if "raise" in kinds:
        hint = hint._replace(aim=_aim(advice.chance, parts))
    if not options.to_call or options.bring_in or advice.needed is None:
        return hint
    for_prizes = abs(advice.needed - _break_even(record, index, options.to_call)) >= 0.01
    hint = hint._replace(needed=advice.needed, for_prizes=for_prizes)
    if kinds[0] != "raise":
        hint = hint._replace(reason=_reason(kinds[0] == "call", advice.chance - advice.needed, record, index))
    return hint


def has_players_behind(record: Record, index: int) -> bool:
    """Whether anybody else has yet to answer the bet."""
    level = max(each.bet for each in record.holdings)
    rivals = [record.holdings[each] for each in record.live if each != index]
    return any(rival.stack and rival.bet < level for rival in rivals)


def _break_even(record: Record, index: int, to_call: int) -> float:
    """A short stack cannot win the part of a bet that it cannot match."""
    matched = record.holdings[index].bet + to_call
    out_of_reach = sum(max(holding.bet - matched, 0) for holding in record.holdings)
    return to_call / (record.pot - out_of_reach + to_call)


def _ways(advice: Advice) -> Ways:
    """Raises count as one, at the likeliest size, or three rare sizes would each lose to a call."""
    usual_raise = next((move for move, _ in advice.moves if move.kind == "raise"), None)
    shares = Counter[Move]()
    for move, often in advice.moves:
        shares[usual_raise if usual_raise and move.kind == "raise" else move] += round(100 * often)
    return tuple((move, percent) for move, percent in shares.most_common(_MOST_NAMED) if percent >= _WORTH_NAMING)


def _aim(chance: float, parts: dict[Rivals, float]) -> Aim:
    fair_shares = chance / sum(part / (1 + len(rivals)) for rivals, part in parts.items())
    return "value" if fair_shares >= _VALUE else "partly a bluff" if fair_shares >= _HALF_BLUFF else "bluff"


def _reason(calls: bool, gap: float, record: Record, index: int) -> Reason:
    """`gap` is the chance, less what is needed. Where nothing else counts, every strategy goes by it."""
    if abs(gap) <= CLOSE:
        return "close"
    if calls == (gap > 0):
        return "worth it" if calls else "too dear"
    if calls:
        return "winnings to come"
    return "players behind" if has_players_behind(record, index) else "bets to come"
