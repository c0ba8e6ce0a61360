"""The computer's own turn to bet."""

from fractions import Fraction
from functools import cached_property

import numpy as np

from bot.engine.moves import Move, Options
from bot.engine.record import Record
from bot.engine.sizing import pot_sized
from bot.strategy.advice import Mix
from bot.strategy.side_pots import Rivals, contests
from bot.strategy.sound import policy
from bot.strategy.sound.outlook import Outlook
from bot.strategy.sound.policy import USUAL, Raising, Style
from bot.strategy.sound.ranges import BLUR, Reading, read
from bot.strategy.sound.scores import Shares
from bot.strategy.sound.standings import FirstRound
from bot.strategy.sound.turns import USUAL_BET, Story, Turn

_SHORT_STACK = 12  # Big blinds. With no more, a first-round raise at no-limit is all in.
_HOPELESS = 0.001  # No price is low enough for a chance under this.
_COMMITTED = 0.4  # Of the stack. A larger bet might as well be all of it.


class Spot:
    """A turn to bet, against rivals of one style."""

    def __init__(self, record: Record, index: int, options: Options, style: Style = USUAL) -> None:
        self.record, self.index, self.options = record, index, options
        self._story, self._style = Story(record), style
        self.turn = self._story.turn(index, options.to_call if options.may_fold else 0)
        self._chances: dict[Rivals, float] = {}

    @cached_property
    def _reading(self) -> Reading:
        return read(self._story.steps, self._style)

    @cached_property
    def chance(self) -> float:
        """At a showdown with the rivals in `turn.against`, each for the pots that they are in."""
        parts = contests(self.record, self.index, self.turn.to_call, self.turn.against)
        return sum(part * self._chance_against(rivals) for rivals, part in parts.items())

    def _chance_against(self, rivals: Rivals) -> float:
        if rivals not in self._chances:
            self._chances[rivals] = Outlook(self.record, self.index).chance(self._reading, rivals)
        return self._chances[rivals]

    def moves(self) -> Mix:
        options, turn, mix, raising = self.options, self.turn._replace(raise_size=0), {}, 0.0
        if options.raise_to and not options.bring_in:  # Completing at once would mark the other bring-ins as weak.
            move = self._raise(*options.raise_to)
            turn = turn._replace(raise_size=self._story.size_of(turn, move.to))
            mix[move] = raising = self._how_often_to_raise(turn)
        if raising < 1:
            stays = not turn.to_call or (policy.may_call(turn) and self.chance >= self.chance_to_call)
            mix[options.stay_in if stays else options.give_up] = 1 - raising
        return tuple(mix.items())

    @property
    def chance_to_call(self) -> float:
        chances, _ = self._range
        return max(policy.chance_to_call(self.turn, chances, self._reading.ranges[self.index].weights), _HOPELESS)

    @cached_property
    def _range(self) -> tuple[Shares, Shares]:
        """The chance and the edge of each hand that the others take the player to have."""
        return self._reading.standings.of(self.index, self._reading.compared_with(self.turn))

    def _how_often_to_raise(self, turn: Turn) -> float:
        reading, rivals = self._reading, self._reading.compared_with(turn)
        if isinstance(reading.standings, FirstRound):
            _, edge = reading.standings.of(self.index, rivals, np.array([self.record.holdings[self.index].down]))
        else:
            edge = policy.edge_of(np.array([self._chance_against(turn.chief)]), len(turn.chief))
        _, edges = self._range
        return float(Raising(turn, USUAL, edges, reading.ranges[self.index].weights, BLUR).often(edge)[0])

    def _raise(self, least: int, most: int) -> Move:
        """The size goes by the spot and never by the cards, so it gives nothing away."""
        record, turn = self.record, self.turn
        stake = record.holdings[self.index].bet + turn.to_call + turn.left  # The most that can go in on this street.
        share = Fraction(1 if turn.street == 0 and turn.entered else USUAL_BET)
        to = pot_sized(record, self.index, self.options, share)
        if to > _COMMITTED * stake or (turn.street == 0 and stake <= _SHORT_STACK * record.rules.big_blind):
            to = most
        return Move("raise", min(max(to, least), most))
