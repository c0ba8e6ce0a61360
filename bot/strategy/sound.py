"""Sound betting in any game, from the chance against the rivals' likely hands, the price and the position."""

from fractions import Fraction

from bot.engine.moves import Move, Options
from bot.engine.record import Record
from bot.engine.sizing import pot_sized
from bot.strategy.outlook import Outlook
from bot.strategy.reading import Reading

Mix = tuple[tuple[Move, float], ...]

_SHORT_STACK = 12  # Big blinds. With no more, it is all in or fold.
_BLUFF_RAISES = 0.25
_COMMITTED = 0.4  # Of the stack. A larger bet might as well be all of it.


class Spot:
    """A turn to bet."""

    def __init__(self, record: Record, index: int, options: Options, reading: Reading, outlook: Outlook) -> None:
        self._record, self._index, self._options = record, index, options
        self._reading, self._outlook, self._edge = reading, outlook, outlook.edge
        rivals = {rival: record.holdings[rival] for rival in record.live if rival != index}
        own, deepest = record.holdings[index], max(rival.bet + rival.stack for rival in rivals.values())
        self._stake = min(own.bet + own.stack, deepest)  # The most that can go in on this street.
        self._limit = record.rules.variant.betting == "limit"
        self._last_street = record.street == len(record.game.streets) - 1
        self._rivals = len(rivals)
        self._behind = [rival for rival, holding in rivals.items() if holding.stack and rival not in reading.spoken]
        self._can_bluff = self._rivals <= 2 and all(rival.stack for rival in rivals.values())
        self._nerve = (0.4 if self._limit else 1) / self._rivals  # For bluffs. Few fold to a limit bet.
        self._short = (
            record.rules.variant.betting == "no-limit"
            and record.street == 0
            and self._stake <= _SHORT_STACK * record.rules.big_blind
        )

    def moves(self) -> Mix:
        if self._reading.raises:
            raising, otherwise = self._facing_a_bet()
        elif self._record.street == 0:
            raising, otherwise = self._opening()
        else:
            raising, otherwise = self._betting(), self._options.stay_in
        if not self._options.raise_to:
            return ((otherwise, 1.0),)
        return (self._raise(*self._options.raise_to), raising), (otherwise, 1 - raising)

    def _opening(self) -> tuple[float, Move]:
        """How often to raise an unraised first round, and what to do otherwise."""
        options = self._options
        if self._reading.spoken or not options.may_fold:
            limps = not self._short and self._worth_a_call()
            return float(self._edge > 0.56), options.stay_in if limps else options.give_up
        # First in, it is raise or fold. The fewer there are to get past, the less it takes.
        needed = 0.51 - (0.07 if self._short else 0.13) / self._rivals
        if not options.raise_to:
            return 0, options.stay_in if self._edge > needed or self._worth_a_call() else options.give_up
        return float(self._edge > needed), options.give_up

    def _betting(self) -> float:
        """How often to bet when nobody has."""
        edge, leader = self._edge, self._reading.leader
        if self._limit:
            return self._betting_at_limit()
        if leader in self._behind:  # They will often bet again, and can then be called or raised.
            return (0.4 if self._last_street else 0.15) if edge > 0.7 else 0
        if edge > 0.75 and self._behind:
            return 0.85
        if edge > 0.6 + 0.07 * self._last_street:
            return 1
        if not self._can_bluff:
            return 0
        if self._last_street:  # A middling hand may win by checking, so only the worst bluff.
            return 0.3 * self._nerve if edge < 0.25 else 0
        return (0.6 if leader == self._index else 0.3) * self._nerve

    def _betting_at_limit(self) -> float:
        """Weak hands call a small bet, so a fair hand is worth one, and a bluff needs cards that look good."""
        edge, looks, leader = self._edge, self._outlook.looks, self._reading.leader
        if leader in self._behind and looks < 0.55:  # They will often bet again.
            return 0.6 if edge > 0.6 else 0
        if edge > (0.58 if self._last_street else 0.52):
            return 1
        if not self._can_bluff:
            return 0
        if self._last_street:  # A middling hand may win by checking, so only the worst bluff.
            return 0.3 * self._nerve if edge < 0.25 else 0
        if looks > 0.65:
            return 1
        if looks < 0.4:
            return 0
        return (0.7 if edge > 0.43 else 0.1) / self._rivals

    def _facing_a_bet(self) -> tuple[float, Move]:
        """How often to raise, and what to do otherwise."""
        options, street, raises = self._options, self._record.street, self._reading.raises
        calls = self._worth_a_call()
        needed = 0.56 if street == 0 else 0.62 if self._limit else 0.72
        # Each raise asks for more, so that only the best hand there is keeps up a war.
        if 1 - self._edge <= (1 - needed - 0.07 * self._last_street) * 0.85 ** (raises - 1):
            traps = street > 0 and self._rivals == 1 and not self._last_street and not self._limit
            return 0.7 if traps else 1, options.stay_in
        if self._short:
            return float(calls), options.stay_in if calls else options.give_up
        room_to_fold = self._stake > 3 * self._record.pot
        bluffs = self._can_bluff and self._rivals == raises == 1 and room_to_fold and not self._last_street
        # A bluff wants some chance if it is called. After the first round, a fair hand would rather call.
        fits = self._edge > 0.4 if street == 0 else 0.22 < self._edge < 0.45
        raising = _BLUFF_RAISES * self._nerve if bluffs and fits and self._outlook.looks >= 0.5 else 0
        return raising, options.stay_in if calls else options.give_up

    def _worth_a_call(self) -> bool:
        record, to_call = self._record, self._options.to_call
        level = record.holdings[self._index].bet + to_call
        out_of_reach = sum(max(holding.bet - level, 0) for holding in record.holdings)
        pot = record.pot - out_of_reach + to_call + min(self._outlook.calls, to_call * self._outlook.rivals)
        return self._outlook.chance >= to_call / pot + self._margin(level)

    def _margin(self, level: int) -> float:
        """A call is not the last cost of reaching the showdown, unless it ends the betting."""
        record = self._record
        if self._last_street or level >= self._stake:
            return 0
        if self._short:  # The rest will go in as well.
            return 0.15 * (self._stake - level) / (record.pot + self._stake)
        margin = 0.08 if record.street == 0 else 0.05
        last_to_act = self._index == record.live[-1] and not record.game.is_stud
        return (margin - 0.03 * last_to_act) * min(1, (self._stake - level) / record.pot)

    def _raise(self, least: int, most: int) -> Move:
        """The size goes by the spot and never by the cards, so it gives nothing away."""
        opening = self._record.street == 0 and not self._reading.raises and not self._reading.spoken
        share = Fraction(1) if self._record.street == 0 and not opening else Fraction(3, 4)
        to = pot_sized(self._record, self._index, self._options, share)
        if self._short or to > _COMMITTED * self._stake:
            to = most
        return Move("raise", min(max(to, least), most))
