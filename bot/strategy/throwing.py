"""The computer's own draw: the rule of thumb, unless trying others against the rivals' likely hands shows a better."""

from bisect import bisect_left, bisect_right
from itertools import combinations
from math import sqrt
from statistics import fmean

from bot.engine.cards import Card, Cards
from bot.strategy.draws import habit_of
from bot.strategy.ranges import likely_hands
from bot.strategy.reading import Reading
from bot.strategy.scoring import share
from bot.strategy.unseen import Unseen

_SHOWDOWNS = 80  # Imagined, to learn what it takes to win.
_ENDINGS = 250  # Imagined, for a throw that brings no card.
_SURE = 2  # Standard errors by which another draw must beat the rule of thumb.


def best_throw(unseen: Unseen, reading: Reading, index: int) -> Cards:
    if due := unseen.record.game.streets[unseen.record.street].throw:
        return _least_missed(unseen, reading, index, due)
    return _best_draw(unseen, reading, index)


def _least_missed(unseen: Unseen, reading: Reading, index: int, count: int) -> Cards:
    """The cards to give up for nothing. Every choice is tried in the same endings."""
    record, hand = unseen.record, unseen.record.cards(index)
    rival = next(each for each in record.live if each != index)
    won = dict.fromkeys(combinations(hand, count), 0.0)
    for theirs in likely_hands(unseen, reading, [rival], _ENDINGS)[rival]:
        board = [*record.board, *unseen.take(record.game.board_size - len(record.board), theirs)]
        for thrown in won:
            won[thrown] += share(unseen.scorers, [[card for card in hand if card not in thrown], theirs], board)
    return max(won, key=won.__getitem__)


def _best_draw(unseen: Unseen, reading: Reading, index: int) -> Cards:
    game, hand = unseen.record.game, list(unseen.record.cards(index))
    score, draws_left = game.rankings[0].score, unseen.draws_left[index]
    to_beat = _scores_to_beat(unseen, reading, index)
    # Every choice draws from the same places in one deck, so a draw of one card meets each card once.
    deck = unseen.rng.sample(unseen.cards, len(unseen.cards))
    offers = [(deck + deck)[start : start + len(hand)] for start in range(len(deck))]

    def chances(kept: list[Card]) -> list[float]:
        finals = (score(unseen.finish(kept + offer[: len(hand) - len(kept)], draws_left - 1)) for offer in offers)
        return [(bisect_left(to_beat, final) + bisect_right(to_beat, final)) / 2 / len(to_beat) for final in finals]

    best = habit_of(game).keep(hand, draws_left)
    usual, best_gain = chances(best), 0.0
    for kept in _worth_trying(unseen, hand):
        gains = [other - base for other, base in zip(chances(kept), usual, strict=True)]
        mean = fmean(gains)
        error = sqrt(fmean([(gain - mean) ** 2 for gain in gains]) / len(gains))
        exact = draws_left == 1 and min(len(kept), len(best)) >= len(hand) - 1
        if (sure_gain := mean if exact else mean - _SURE * error) > best_gain + 0.01:
            best, best_gain = kept, sure_gain
    return tuple(card for card in hand if card not in best)


def _worth_trying(unseen: Unseen, hand: list[Card]) -> list[list[Card]]:
    """Standing pat, every draw of one, and the cards that score best for a draw of two or three."""
    score, size = unseen.record.game.rankings[0].score, len(hand)
    deeper = [max(combinations(hand, size - thrown), key=score) for thrown in (2, 3)]
    return [hand, *map(list, combinations(hand, size - 1)), *map(list, deeper)]


def _scores_to_beat(unseen: Unseen, reading: Reading, index: int) -> list[int]:
    score, rivals = unseen.record.game.rankings[0].score, [each for each in unseen.record.live if each != index]
    finals = []
    for rival, hands in likely_hands(unseen, reading, rivals, _SHOWDOWNS).items():
        scores = [score(unseen.finish(hand, unseen.draws_left[rival])) for hand in hands]
        finals.append(unseen.rng.sample(scores, len(scores)))
    return sorted(map(max, zip(*finals, strict=True)))
