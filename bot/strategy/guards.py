"""Hands that are never folded, whatever a strategy says."""

import random
from itertools import cycle, islice

from bot.engine.cards import ACE, rank_of
from bot.engine.record import Record
from bot.strategy.unseen import Unseen

_TRIES = 1_200  # At beating a hand of hold'em. Slower games get fewer.


def must_stay(record: Record, index: int, rng: random.Random) -> bool:
    aces = sum(rank_of(card) == ACE for card in record.cards(index))
    if record.game.board_size and not record.board and aces >= 2:
        return True
    return _never_beaten(Unseen(record, rng), index)


def _never_beaten(unseen: Unseen, index: int) -> bool:
    """True of every hand that cannot lose, and of a few that hardly can. Most are beaten within a few tries."""
    own = list(unseen.record.cards(index))
    rivals = cycle(rival for rival in unseen.record.live if rival != index)
    tries = islice(rivals, _TRIES // unseen.effort)
    return all(unseen.showdown({index: own, rival: unseen.guess(rival)}) for rival in tries)
