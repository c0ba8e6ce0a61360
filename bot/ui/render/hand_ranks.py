"""An example of each kind of hand, with its meaning in words."""

from bot.engine.cards import BY_CODE, RANKS, SUITS
from bot.engine.ranking import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, HIGH, SHORT_DECK, Ranking
from bot.ui.pictures.hand_ranks import Example
from bot.ui.render import text
from bot.words import N_, _

_HIGH = (
    (N_("Straight flush"), N_("five in a row, of one suit"), "Th 9h 8h 7h 6h"),
    (N_("Four of a kind"), N_("four of one rank"), "Qc Qd Qh Qs 7d"),
    (N_("Full house"), N_("three of a kind and a pair"), "Kc Kd Kh 8s 8d"),
    (N_("Flush"), N_("five of one suit"), "Ad Jd 9d 8d 6d"),
    (N_("Straight"), N_("five in a row"), "Jc Td 9h 8s 7c"),
    (N_("Three of a kind"), N_("three of one rank"), "7c 7d 7h Ks 9c"),
    (N_("Two pair"), N_("two different pairs"), "Jc Jd 6h 6s Ac"),
    (N_("Pair"), N_("two of one rank"), "Tc Td Kh 8s 6c"),
    (N_("High card"), N_("none of those: the top card"), "Ac Qd 9h 8s 6c"),
)
_ACES_LOW = (
    (N_("The best"), N_("five down to the ace"), "5c 4d 3h 2s Ac"),
    (N_("Seven-five"), N_("the top card counts first"), "7c 5d 4h 3s 2c"),
    (N_("Seven-six"), N_("then the next card"), "7c 6d 3h 2s Ac"),
)
_EXAMPLES: dict[Ranking, tuple[tuple[str, str, str], ...]] = {
    HIGH: _HIGH,
    SHORT_DECK: (*_HIGH, (N_("The lowest straight"), N_("the ace comes below the six"), "9c 8d 7h 6s Ac")),
    DEUCE_TO_SEVEN: (
        (N_("The best"), N_("the lowest with no straight"), "7c 5d 4h 3s 2c"),
        (N_("Eight-six"), N_("the top card counts first"), "8c 6d 5h 4s 2c"),
        (N_("Eight-seven"), N_("then the next card"), "8c 7d 4h 3s 2c"),
        (N_("Ace high"), N_("an ace is always high"), "Ac 5d 4h 3s 2c"),
        (N_("A pair"), N_("two of one rank"), "2c 2d 5h 4s 3c"),
        (N_("A straight"), N_("five in a row"), "7c 6d 5h 4s 3c"),
    ),
    ACE_TO_FIVE: (
        *_ACES_LOW,
        (N_("King high"), N_("the worst with no pair"), "Kc Qd Jh Ts 9c"),
        (N_("A pair"), N_("two of one rank"), "Ac Ad 4h 3s 2c"),
    ),
    EIGHT_OR_BETTER: (
        *_ACES_LOW,
        (N_("Eight-seven"), N_("the worst that counts"), "8c 7d 6h 5s 4c"),
        (N_("No low"), N_("a card is above an eight"), "9c 4d 3h 2s Ac"),
    ),
    BADUGI: (
        (N_("The best"), N_("the lowest four, in four suits"), "4c 3d 2h As"),
        (N_("An eight-six badugi"), N_("the top card counts first"), "8c 6d 3h 2s"),
        (N_("The worst badugi"), N_("still four ranks and four suits"), "Kc Qd Jh Ts"),
        (N_("Three cards"), N_("two share a suit, so one is out"), "4c 3c 2h As"),
        (N_("Three cards"), N_("two share a rank, so one is out"), "5c 5d 2h As"),
        (N_("Two cards"), N_("there are only two suits"), "7h 6s 2h As"),
    ),
}


def examples(ranking: Ranking, wild: tuple[int, ...] = ()) -> tuple[Example, ...]:
    """The best first. The engine puts them in order, so that they cannot disagree with it."""
    hands = [Example(_(name), _(meaning), _cards(codes)) for name, meaning, codes in _EXAMPLES[ranking]]
    hands.sort(key=lambda each: -ranking.score(each.cards))
    if not wild:
        return tuple(hands)
    natural = max(rank for rank in range(len(RANKS)) if rank not in wild)
    five = _cards(" ".join([*(RANKS[natural] + suit for suit in SUITS), RANKS[wild[0]] + SUITS[0]]))
    return (Example(_("Five of a kind"), _("four of one rank, and a wild card"), five, wild), *hands)


def lines(hands: tuple[Example, ...]) -> list[str]:
    """In place of the picture."""
    cards = ["" if each.wild else text.cards(each.cards) for each in hands]
    return [f"{place + 1}. {_line(each)} {cards[place]}".strip() for place, each in enumerate(hands)]


def alt_text(hands: tuple[Example, ...]) -> str:
    return " ".join([_("The hands, best first."), *(f"{_line(each)}." for each in hands)])


def _line(example: Example) -> str:
    return _("{hand}: {meaning}", hand=example.name, meaning=example.meaning)


def _cards(codes: str) -> tuple[int, ...]:
    return tuple(BY_CODE[code] for code in codes.split())
