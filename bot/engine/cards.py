"""A card is `rank * 4 + suit`, so cards sort by rank and then clubs, diamonds, hearts, spades."""

from collections.abc import Container, Iterable

Card = int
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SIGNS = "♣♦♥♠"
RANK_NAMES = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
WILD_MARK = "★"
ACE = 12
DECK: Cards = tuple(range(52))
UNKNOWN: Card = -1

BY_CODE = {RANKS[card >> 2] + SUITS[card & 3]: card for card in DECK} | {"??": UNKNOWN}
_CODES = {card: code for code, card in BY_CODE.items()}


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def ace_low(card: Card) -> Card:
    """The card renumbered so that aces sort below deuces."""
    return (card + 4) % 52


def rank_text(rank: int) -> str:
    return RANKS[rank].replace("T", "10")


def show(cards: Iterable[Card], wild: Container[int] = ()) -> str:
    """`A♠ 10♦`. Those of a wild rank are starred, as they are in the pictures."""
    return " ".join(_shown(card, wild) for card in cards)


def _shown(card: Card, wild: Container[int]) -> str:
    if card == UNKNOWN:
        return "??"
    return rank_text(rank_of(card)) + SUIT_SIGNS[suit_of(card)] + (WILD_MARK if rank_of(card) in wild else "")


def codes(cards: Iterable[Card]) -> str:
    """`AsTd`."""
    return "".join(_CODES[card] for card in cards)
