"""A finished hand, gone over turn by turn from one player's seat."""

from itertools import islice
from typing import NamedTuple

from bot.engine.record import Record
from bot.strategy.advice import Prizes
from bot.strategy.decisions import Decision, decisions
from bot.strategy.review.findings import Finding, leaves_out

MOST_TURNS = 20  # Only a war of raises has more.


class Review(NamedTuple):
    findings: tuple[Finding, ...]
    is_whole: bool
    leaves_out_prizes: bool


def review(record: Record, player: int, prizes: Prizes | None = None) -> Review:
    """Each turn is judged from what the player could see then. It is slow, so run it on another thread."""
    from bot.strategy.review.verdicts import judged  # Here, so that a server that never asks does not load numpy.

    own = (each for each in decisions(record.seen_by(player)) if each.player == player and _was_chosen(each))
    turns = list(islice(own, MOST_TURNS + 1))
    findings = tuple(judged(turn, prizes) for turn in turns[:MOST_TURNS])
    return Review(findings, len(turns) <= MOST_TURNS, leaves_out(prizes, record))


def _was_chosen(turn: Decision) -> bool:
    return turn.move.lapse is None and turn.move.kind != "bring_in"
