"""A player's chance against the hands that the rivals are likely to hold, and those of them who are likely to stay."""

from dataclasses import replace
from math import log
from typing import NamedTuple

from bot.engine.cards import UNKNOWN
from bot.strategy.ranges import likely_hands, possible_hands
from bot.strategy.reading import Reading
from bot.strategy.unseen import Unseen

_BUDGET = 560  # Hands of hold'em finished and scored, for one decision.
_LEAST_ENDINGS = 30
_GLANCES = 32  # Endings, to judge how a hand looks.


class Outlook(NamedTuple):
    chance: float  # The part of the pot to expect at a showdown.
    rivals: float  # How many will be there, on average.
    calls: float  # The chips that they have yet to put in, to match the bet.
    looks: float  # The chance as an onlooker would put it, from the face-up cards and the draws.

    @property
    def edge(self) -> float:
        """The chance as if against one rival: a half is a fair share, however many there are."""
        return float(self.chance ** (log(2) / log(1 + self.rivals)))


def look_ahead(unseen: Unseen, reading: Reading, index: int) -> Outlook:
    record = unseen.record
    rivals = [rival for rival in record.live if rival != index]
    to_match = max(holding.bet for holding in record.holdings)
    owed = {rival: min(to_match - record.holdings[rival].bet, record.holdings[rival].stack) for rival in rivals}
    staying = {rival: _staying(unseen, reading, rival, owed[rival]) for rival in rivals}
    endings = max(int(_BUDGET / unseen.effort / (1 + max(sum(staying.values()), 1))), _LEAST_ENDINGS)
    looks = 0.5
    if len(rivals) == 1:
        looks = _looks(unseen, index, rivals[0])
        signs = [
            sign.with_looks(1 - looks) if sign.street == record.street else sign for sign in reading.signs[rivals[0]]
        ]
        reading = replace(reading, signs={rivals[0]: signs})
    hands = likely_hands(unseen, reading, rivals, endings)
    # Each of a rival's hands is met once, which is steadier than picking them at random.
    places = [unseen.rng.sample(range(endings), endings) for _ in rivals]
    own, won, stayed, calls = list(record.cards(index)), 0.0, 0, 0
    for picks in zip(*places, strict=True):
        dealt = list(zip(picks, rivals, strict=True))
        # The chance matters only if somebody stays, so the best hand always does.
        stayers = [(place, rival) for place, rival in dealt if place >= endings * (1 - staying[rival])] or [max(dealt)]
        won += unseen.showdown({index: own} | {rival: hands[rival][place] for place, rival in stayers})
        stayed += len(stayers)
        calls += sum([owed[rival] for _, rival in stayers])
    return Outlook(won / endings, stayed / endings, calls / endings, looks)


def _looks(unseen: Unseen, index: int, rival: int) -> float:
    record = unseen.record
    if record.draws(index)[-1:] == record.draws(rival)[-1:] and set(record.cards(rival)) == {UNKNOWN}:
        return 0.5
    onlooker = Unseen(record.public, unseen.rng)
    own, theirs = (possible_hands(onlooker, player, _GLANCES) for player in (index, rival))
    won = sum(onlooker.showdown({index: hand, rival: other}) for hand, other in zip(own, theirs, strict=True))
    return (won + 1) / (_GLANCES + 2)  # So few endings never make it certain.


def _staying(unseen: Unseen, reading: Reading, rival: int, owed: int) -> float:
    """The share of their hands with which a rival goes on."""
    record = unseen.record
    if not record.holdings[rival].stack or (reading.raises and not owed):
        return 1
    if rival in reading.spoken:
        return 0.6 if owed else 1
    if record.street == 0:
        return 0.1 if reading.raises else 0.18
    return 0.4 if owed else 1
