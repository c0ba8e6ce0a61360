"""The choices that were made in a recorded hand, each with the hand as it stood then."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.hand import Hand
from bot.engine.moves import FORFEIT, RAISES, Event, Move, Options
from bot.engine.record import Record

_PLAIN: dict[str, Move] = {kind: Move(kind) for kind in ("fold", "check", "call", "bring_in")}


class Decision(NamedTuple):
    player: int
    record: Record  # Up to the turn, with whatever cards the whole record had.
    options: Options | None  # None at a draw.
    move: Move

    @property
    def seen(self) -> Record:
        return self.record.seen_by(self.player)


def decisions(record: Record) -> Iterator[Decision]:
    """Everybody's, in order. Raises Refusal where today's rules would not have played the hand as it went."""
    hand = Hand(record.setup)
    for event in record.events:
        if event.kind in ("down", "up"):
            hand.give(event.player, event.cards)
        elif event.kind == "board":
            hand.lay(event.cards)
        elif event.kind in ("show", "muck", "run_twice", "halt"):
            return
        elif event.kind == "forfeit" or (event.kind == "fold" and event.player != hand.actor):
            hand.play(event.player, FORFEIT)
        elif move := _move_of(event):
            decision = Decision(event.player, Record.of(hand), hand.options, move)
            hand.play(event.player, move)
            yield decision


def _move_of(event: Event) -> Move | None:
    if event.kind in RAISES:
        return Move("raise", event.amount, lapse=event.lapse)
    if event.kind in ("draw", "throw"):
        return Move("draw", cards=event.cards, lapse=event.lapse)
    return _PLAIN[event.kind]._replace(lapse=event.lapse) if event.kind in _PLAIN else None
