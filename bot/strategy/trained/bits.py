"""A set of cards as one number, with 13 bits for each suit. The trainer compiles this module."""

from bot.engine.ranking import high_by_suit

SUIT = (1 << 13) - 1  # Every club.
RANK = 1 | 1 << 13 | 1 << 26 | 1 << 39  # Every deuce.


def bit(card: int) -> int:
    return 1 << 13 * (card & 3) + (card >> 2)


def score(cards: int) -> int:
    return high_by_suit((cards & SUIT, cards >> 13 & SUIT, cards >> 26 & SUIT, cards >> 39), True)


def ranks(cards: int) -> int:
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT


def top_rank(rank_bits: int) -> int:
    return rank_bits.bit_length() - 1


def highest(cards: int, count: int) -> int:
    kept = 0
    for _ in range(count):
        best = cards & RANK << top_rank(ranks(cards))
        kept |= best & -best
        cards &= ~kept
    return kept


def suit_with(cards: int, count: int) -> int:
    """All thirteen cards of a suit that is held at least `count` times, or 0."""
    for suit in range(4):
        if (cards & SUIT << 13 * suit).bit_count() >= count:
            return SUIT << 13 * suit
    return 0


def straight_outs(cards: int) -> int:
    """The ranks that would make five in a row."""
    held = ranks(cards)
    ladder = held << 1 | held >> 12  # The ace is at both ends.
    twos, threes = ladder & ladder >> 1, ladder & ladder >> 1 & ladder >> 2  # The bottom of each run so long.
    # A rank needs four in a row above it, or three above and one below, and so on.
    outs = threes >> 1 & ladder >> 4 | threes >> 1 & ladder << 1 | twos >> 1 & twos << 2
    outs |= threes << 3 & ladder >> 1 | threes << 3 & ladder << 4
    outs &= ~ladder & (1 << 14) - 1
    return outs >> 1 | (outs & 1) << 12
