"""Hands that are never folded, whatever a strategy says."""

import numpy as np

from bot.engine.cards import ACE, UNKNOWN, rank_of
from bot.engine.record import Record
from bot.strategy.sound.dealing import repeated
from bot.strategy.sound.outlook import Outlook

_TRIES = 30, 1_200  # At beating a hand. Most are beaten within the first few.


def must_stay(record: Record, index: int) -> bool:
    if not record.board and [rank_of(card) for card in record.cards(index)] == [ACE, ACE] and record.game.board_size:
        return True
    outlook, rivals = Outlook(record, index), [rival for rival in record.live if rival != index]
    return all(_never_beaten(outlook, rival, tries // len(rivals)) for tries in _TRIES for rival in rivals)


def _never_beaten(outlook: Outlook, rival: int, tries: int) -> bool:
    """True of every hand that cannot lose, and of a few that hardly can."""
    cards = outlook.record.cards(rival)
    seen = repeated([card for card in cards if card != UNKNOWN], tries)
    return bool(outlook.shares({rival: np.hstack([seen, outlook.stub.hands(cards.count(UNKNOWN), tries)])}).all())
