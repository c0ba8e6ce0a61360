"""Which draw hands are played alike, and what they may keep. The trainer compiles this module."""

from bot.engine.ranking import FLUSH, FULL_HOUSE, HIGH_CARD, PAIR, STRAIGHT, TRIPS, TWO_PAIR, category
from bot.strategy.trained.bits import RANK, SUIT, highest, score, straight_outs, suit_with, top_rank

USUAL, OTHER, PAT = range(3)  # The ways to draw.
GRADES = 45
_NO_DRAW, _INSIDE, _OPEN_ENDED, _FOUR_FLUSH = range(4)


def grade(hand: int) -> int:
    """The bucket after the draw. A better hand never has a lower grade."""
    value = score(hand)
    made = category(value)
    lead = top_rank(value >> 13 & SUIT or value & SUIT)
    if made == HIGH_CARD:
        return max(lead - 7, 0)
    if made == PAIR:
        return 6 + lead
    if made == TWO_PAIR:
        return 18 + lead
    if made == TRIPS:
        return 31 + lead // 2
    if made == STRAIGHT:
        return 38 + lead // 9
    if made == FLUSH:
        return 40 + lead // 12
    return 42 + lead // 8 if made == FULL_HOUSE else 44


def bucket(hand: int) -> int:
    """Until the draw."""
    kind, _ = _best_four(hand)
    if category(score(hand)) == PAIR and kind < _OPEN_ENDED:
        kind = 1 if (hand & RANK << 12).bit_count() == 1 else 0  # An ace beside it matters more than an inside draw.
    return kind * GRADES + grade(hand)


def kept(hand: int, way: int) -> int:
    """The usual draw; or another, which keeps a kicker or changes what is drawn to; or all five."""
    made = category(score(hand))
    if way == PAT or made >= STRAIGHT:
        return hand
    kind, four = _best_four(hand)
    if made == HIGH_CARD:
        if kind >= _OPEN_ENDED:
            return four if way == USUAL else highest(hand, 2)
        if way == USUAL:
            return highest(hand, 2)
        return four if kind == _INSIDE else highest(hand, 3)
    matched = 0
    for rank in range(13):
        if (hand & RANK << rank).bit_count() > 1:
            matched |= hand & RANK << rank
    if way == USUAL or made == TWO_PAIR:
        return matched
    return four if kind >= _OPEN_ENDED else matched | highest(hand & ~matched, 1)


def _best_four(hand: int) -> tuple[int, int]:
    """The best draw to a flush or a straight, and its cards."""
    best, best_four = _NO_DRAW, 0
    if category(score(hand)) > PAIR:
        return best, best_four
    suit = suit_with(hand, 4)
    if suit:
        return _FOUR_FLUSH, hand & suit
    rest = hand if straight_outs(hand) else 0
    while rest:
        card = highest(rest, 1)
        rest ^= card
        four = hand ^ card
        outs = straight_outs(four).bit_count()
        if outs and outs >= best:
            best, best_four = outs, four
    return best, best_four
