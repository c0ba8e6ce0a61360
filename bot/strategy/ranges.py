"""The hands that rivals may hold, weighted by their betting and their draws."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from bot.engine.cards import Card, rank_of, suit_of
from bot.strategy.draws import HighHabit, habit_of
from bot.strategy.reading import Reading, Sign
from bot.strategy.scoring import effort, qualifying_ranks
from bot.strategy.unseen import Unseen

_GUESSES = 160  # Hands imagined for a rival at hold'em. Slower games get fewer.
_LEAST_GUESSES = 24
_RECKLESS = 0.15  # How often a rival's betting means nothing. Without it, steady betting would win every pot.
_REDRAWS = 8  # Tries at a hand that would draw as a rival did.
_PAT_BLUFFS = 0.25  # Of those who stand pat in a game for high, the share with less than a straight.

Hands = list[list[Card]]


def likely_hands(unseen: Unseen, reading: Reading, rivals: Sequence[int], count: int) -> dict[int, Hands]:
    """For each rival, `count` hands, weakest first. The likelier a hand is, the more often it comes."""
    record = unseen.record
    alike: dict[tuple[Any, ...], list[int]] = {}
    for rival in rivals:
        alike.setdefault((record.cards(rival), *record.draws(rival)[-1:]), []).append(rival)
    cost = len(alike) * (effort(record.game) + 2 * record.game.has_draws) ** 0.75
    hands = {}
    for group in alike.values():
        guesses = _Guesses(unseen, group[0], max(int(_GUESSES / cost), _LEAST_GUESSES))
        for rival in group:
            hands[rival] = guesses.likely(reading.signs[rival], count)
    return hands


def possible_hands(unseen: Unseen, player: int, count: int) -> Hands:
    """Hands that fit a player's face-up cards and last draw, whatever their betting."""
    return _Guesses(unseen, player, count).hands


class _Guesses:
    """Hands that fit what has been seen of a player's cards."""

    def __init__(self, unseen: Unseen, player: int, count: int) -> None:
        self._unseen, self._game, self._player = unseen, unseen.record.game, player
        self.hands = self._before_draw = [unseen.guess(player) for _ in range(count)]
        self._orders: dict[int, list[int]] = {}
        self._drew_on = 0
        if draws := unseen.record.draws(player):
            self._drew_on = [place for place, street in enumerate(self._game.streets) if street.draw][len(draws) - 1]
            drawn = [self._drawing(hand, draws[-1]) for hand in self.hands]
            self._before_draw, self.hands = [before for before, _ in drawn], [after for _, after in drawn]

    def likely(self, signs: Sequence[Sign], count: int) -> Hands:
        size = len(self.hands)
        weights = [1 / size] * size
        for sign in signs:
            if sign.street >= self._drew_on - 1:  # The last draw says more than the betting long before it.
                weights = _after(sign, weights, self._order(sign.street))
        order = self._order(self._unseen.record.street)
        bounds = accumulate((1 - _RECKLESS) * weights[place] + _RECKLESS / size for place in order)
        hands: Hands = []
        for place, bound in zip(order, bounds, strict=True):
            hands += [self.hands[place]] * (round(bound * count) - len(hands))
        return hands

    def _drawing(self, hand: list[Card], thrown: int) -> tuple[list[Card], list[Card]]:
        """A hand that would throw so many cards, before the draw and after it."""
        unseen, habit = self._unseen, habit_of(self._game)
        if not thrown and isinstance(habit, HighHabit) and unseen.rng.random() > _PAT_BLUFFS:
            hand = _straight_or_flush(unseen, len(hand)) or hand
        keep = habit.keep
        draws_left, wanted = unseen.draws_left[self._player] + 1, len(hand) - thrown
        kept = keep(hand, draws_left)
        for _ in range(_REDRAWS):
            if len(kept) == wanted:
                break
            start = kept if len(kept) < wanted else []
            hand = start + unseen.take(len(hand) - len(start), start)
            kept = keep(hand, draws_left)
        kept = (kept + [card for card in hand if card not in kept])[:wanted]
        return hand, kept + unseen.take(thrown, hand)

    def _order(self, street: int) -> list[int]:
        """The places of the hands, weakest first, as they stood on a street."""
        if street not in self._orders:
            strengths = self._strengths(street)
            self._orders[street] = sorted(range(len(strengths)), key=strengths.__getitem__)
        return self._orders[street]

    def _strengths(self, street: int) -> Sequence[Any]:
        game, scorers = self._game, self._unseen.scorers
        hands = self._before_draw if street < self._drew_on else self.hands
        if street < self._drew_on or (game.has_draws and self._unseen.draws_left[self._player]):
            return list(map(habit_of(game).promise, hands))
        so_far = game.streets[: street + 1]
        board = list(self._unseen.record.board[: sum(each.board for each in so_far)])
        if street < self._unseen.record.street:
            held = sum(each.down + each.up for each in so_far)
            hands = [hand[:held] for hand in hands]
        sides: list[list[Any]] = [[score(hand, board) for hand in hands] for score in scorers]
        if len(sides) > 1 and street < len(game.streets) - 1:
            # A hand that does not qualify yet is as good as the number of its ranks that could.
            wanted = qualifying_ranks(game.rankings[1]).difference(map(rank_of, board))
            ranks = [len(wanted.intersection(map(rank_of, hand))) for hand in hands]
            sides[1] = list(zip(sides[1], ranks, strict=True))
        elif street == 0:
            # With most cards to come, good cards count as well as what they make: king-queen is ahead of ace-two.
            alone = _standings([game.rankings[0].score([card]) for card in self._unseen.cards])
            worth = dict(zip(self._unseen.cards, alone, strict=True))
            cards = _standings([sum([worth.get(card, 0) for card in hand]) for hand in hands])
            return [2 * made + good for made, good in zip(_standings(sides[0]), cards, strict=True)]
        if len(sides) == 1:
            return sides[0]
        return [sum(each**2 for each in standings) for standings in zip(*map(_standings, sides), strict=True)]


def _straight_or_flush(unseen: Unseen, size: int) -> list[Card] | None:
    """These are too rare to come by dealing at random. None if the cards tried for have been seen."""
    rng, first = unseen.rng, unseen.rng.choice(unseen.cards)
    if rng.random() < 0.4:
        suited = [card for card in unseen.cards if suit_of(card) == suit_of(first)]
        return rng.sample(suited, size) if len(suited) >= size else None
    by_rank = {rank_of(card): card for card in rng.sample(unseen.cards, len(unseen.cards))}
    lowest = rng.randint(min(by_rank), max(by_rank) - size + 1)
    run = [by_rank[rank] for rank in range(lowest, lowest + size) if rank in by_rank]
    return run if len(run) == size else None


def _standings(values: Sequence[Any]) -> list[float]:
    """For each value, the share of them that are lower."""
    lower = {value: place for place, value in reversed(list(enumerate(sorted(values))))}
    return [lower[value] / len(values) for value in values]


def _after(sign: Sign, weights: list[float], order: list[int]) -> list[float]:
    """The weights, given one more move. Nobody's line between the top and the rest is sharp, so it is a slope."""
    weights, better = weights.copy(), 0.0
    for place in reversed(order):
        in_top = 1 / (1 + ((better + weights[place] / 2) / sign.top) ** 5)
        better += weights[place]
        weights[place] *= in_top + (1 - in_top) * sign.otherwise
    total = sum(weights)
    return [weight / total for weight in weights]
