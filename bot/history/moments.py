"""A finished hand as it stood at each step, worked out from its events alone."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bot.engine.cards import Cards
from bot.engine.moves import RAISES, Event
from bot.engine.player import Player
from bot.engine.pots import build_pots
from bot.engine.record import Holding, Record

MOST_MOVES = 60  # Of a longer hand, only the last moves of each street are shown.

_MOVES = frozenset({*RAISES, "fold", "forfeit", "check", "call", "bring_in", "draw", "throw"})
_DEALT = ("down", "up")


class Moment(NamedTuple):
    record: Record  # With every card dealt so far: take it through `seen_by`.
    event: Event | None  # What has just happened. None at the end.


def moments(record: Record) -> Iterator[Moment]:
    """After each deal and move, and then the result."""
    table = _Table(record)
    for length, event in _shortened(list(_steps(record))):
        yield Moment(table.after(length), event)
    yield Moment(record, None)


class _Step(NamedTuple):
    length: int  # How many of the hand's events it takes to get there.
    event: Event


def _steps(record: Record) -> Iterator[_Step]:
    """Cards that go round the table, or are turned up together, are one step. So is a draw with its new cards."""
    events = record.events
    for place, (event, following) in enumerate(zip(events, [*events[1:], None], strict=True)):
        comes_next = following.kind if following and following.street == event.street else None
        if event.kind == "draw" and event.cards:
            yield _Step(place + 2, event)
        elif event.kind in _DEALT:
            is_drawn = record.game.streets[event.street].draw
            if not is_drawn and comes_next not in _DEALT:
                yield _Step(place + 1, event)
        elif event.kind == "show":
            if comes_next in (*_DEALT, "board", "run_twice"):  # Otherwise the result shows it.
                yield _Step(place + 1, event)
        elif event.kind in (*_MOVES, "board", "second_board", "run_twice", "halt"):
            yield _Step(place + 1, event)


def _shortened(steps: list[_Step]) -> list[_Step]:
    moves = [step for step in steps if step.event.kind in _MOVES]
    streets = [list(street) for _, street in groupby(moves, key=lambda step: step.event.street)]
    each = max(n for n in range(1, MOST_MOVES + 1) if sum(len(street[-n:]) for street in streets) <= MOST_MOVES)
    kept = {step.length for street in streets for step in street[-each:]}
    return [step for step in steps if step.event.kind not in _MOVES or step.length in kept]


class _Table:
    """Follows a record's events. It checks no rule, so a hand of any release can be shown."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._players = [Player(index, stack) for index, stack in enumerate(record.setup.stacks)]
        self._board: Cards = ()
        self._second_board: Cards | None = None
        self._street = self._dead = self._followed = 0

    def after(self, length: int) -> Record:
        """The hand after this many events, which is no fewer than the last time."""
        events = self._record.events[:length]
        for event in events[self._followed :]:
            self._follow(event)
        self._followed = length
        holdings = [Holding(p.stack, p.bet, tuple(p.down), tuple(p.up), p.folded, p.shown) for p in self._players]
        pots = tuple(build_pots(self._players, self._dead))
        now = Record(self._record.setup, (), events, self._street, self._board, pots, second_board=self._second_board)
        for index, holding in enumerate(holdings):
            if holding.shown:
                holdings[index] = replace(holding, values=now.game.values(holding.down + holding.up, self._board))
        return replace(now, holdings=tuple(holdings))

    def _follow(self, event: Event) -> None:
        if event.street != self._street:
            self._street = event.street
            for player in self._players:
                player.bet = 0
        if event.kind == "board":
            self._board += event.cards
        elif event.kind == "run_twice":
            self._second_board = self._board
        elif event.kind == "second_board":
            self._second_board = (*(self._second_board or ()), *event.cards)
        elif event.amount:
            self._move_chips(self._players[event.player], event)
        elif event.player >= 0:
            _move_cards(self._players[event.player], event)

    def _move_chips(self, player: Player, event: Event) -> None:
        if event.kind == "dead_blind" or (event.kind == "ante" and self._record.setup.dead_antes):
            player.stack -= event.amount
            self._dead += event.amount
        elif event.kind == "ante":
            player.put_in(event.amount)
            player.bet = 0
        elif event.kind == "uncalled":
            player.put_in(-event.amount)
            player.bet = max(player.bet, 0)  # An ante comes back from the pot.
        else:
            player.put_in(event.amount - player.bet if event.kind in RAISES else event.amount)


def _move_cards(player: Player, event: Event) -> None:
    if event.kind == "down":
        player.down += event.cards
    elif event.kind == "up":
        player.up += event.cards
    elif event.kind in ("draw", "throw"):
        player.down = [card for card in player.down if card not in event.cards]
    elif event.kind in ("fold", "forfeit"):
        player.folded = True
    elif event.kind == "show":
        player.shown = True
