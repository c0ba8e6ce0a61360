"""Which hold'em hands are played alike. The trainer compiles this module."""

from bot.engine.ranking import FLUSH, STRAIGHT, category
from bot.strategy.trained.bits import RANK, ranks, score, straight_outs, suit_with, top_rank

# Where one grade of strength ends. They lie closer among the strong hands, which play the large pots.
_GRADES = (0.12, 0.24, 0.36, 0.46, 0.55, 0.63, 0.7, 0.76, 0.82, 0.87, 0.91, 0.94, 0.965, 0.98, 0.993)
_RIVER_GRADES = (
    *(0.06, 0.13, 0.2, 0.27, 0.34, 0.41, 0.48, 0.54, 0.6, 0.65, 0.7),
    *(0.75, 0.79, 0.83, 0.86, 0.89, 0.915, 0.94, 0.96, 0.975, 0.987, 0.996),
)


def bucket(hole: int, board: int) -> int:
    return bucket_at(strength(hole, board), hole, board) if board else starting_hand(hole)


def bucket_at(share: float, hole: int, board: int) -> int:
    """Of a hand whose strength is known."""
    if board.bit_count() == 5:
        return texture(board) * (len(_RIVER_GRADES) + 1) + _grade(share, _RIVER_GRADES)
    return (texture(board) * 4 + prospects(hole, board)) * (len(_GRADES) + 1) + _grade(share, _GRADES)


def starting_hand(hole: int) -> int:
    """One of 169."""
    held = ranks(hole)
    high, low = top_rank(held), top_rank(held & -held)
    return high * 13 + low if suit_with(hole, 2) else low * 13 + high


def strength(hole: int, board: int) -> float:
    """The share of a rival's possible hands that this one beats now. A tie counts as half."""
    unseen, flush_suit = ~(hole | board), suit_with(board, 3)
    # Cards of one rank are alike, but for one that could make a flush, so one stands in for each group.
    groups = [RANK << rank & unseen & suits for rank in range(13) for suits in (flush_suit, ~flush_suit)]
    groups = [group for group in groups if group]
    ours = score(hole | board)
    points = hands = 0
    for place, group in enumerate(groups):
        first = group & -group
        for later in range(place, len(groups)):
            others = groups[later] & ~first
            ways = group.bit_count() * others.bit_count() // (2 if later == place else 1)
            theirs = score(board | first | others & -others)
            points += ways * (2 if ours > theirs else 1 if ours == theirs else 0)
            hands += ways
    return points / (2 * hands)


def prospects(hole: int, board: int) -> int:
    """3 for a flush draw, 2 for two ranks that make a straight, 1 for one rank or two overcards, else 0."""
    made = category(score(hole | board))
    if made < FLUSH and suit_with(hole | board, 4) & hole:
        return 3
    if made >= STRAIGHT:
        return 0
    outs = (straight_outs(hole | board) & ~straight_outs(board)).bit_count()
    overcards = (ranks(hole) >> top_rank(ranks(board)) + 1).bit_count()
    return min(outs, 2) if outs else overcards // 2


def texture(board: int) -> int:
    """2 if flushes or straights come easily, 1 if the board is paired, else 0."""
    if suit_with(board, 3) or straight_outs(board):
        return 2
    return 1 if ranks(board).bit_count() < board.bit_count() else 0


def _grade(share: float, grades: tuple[float, ...]) -> int:
    grade = 0
    while grade < len(grades) and share >= grades[grade]:
        grade += 1
    return grade
