"""A card is `rank * 4 + suit`, so cards sort by rank and then clubs, diamonds, hearts, spades."""

from collections.abc import Iterable

Card = int
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SIGNS = "♣♦♥♠"
RANK_NAMES = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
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


def show(cards: Iterable[Card]) -> str:
    """`A♠ 10♦`."""
    return " ".join("??" if c == UNKNOWN else rank_text(rank_of(c)) + SUIT_SIGNS[suit_of(c)] for c in cards)


def codes(cards: Iterable[Card]) -> str:
    """`AsTd`."""
    return "".join(_CODES[card] for card in cards)
