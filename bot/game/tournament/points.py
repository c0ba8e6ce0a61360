"""What a place in a tournament is worth to a league, and whose tournaments count."""

from dataclasses import dataclass
from math import sqrt
from statistics import mean
from typing import Literal

from bot.game.tournament.terms import Terms

Counted = Literal["all", "organisers"]

MOST_FOR_A_PLACE = 10_000


def rounded(points: float) -> float:
    """To two decimals, and an `int` if it is whole, so that it is written without any."""
    points = round(points, 2)
    return int(points) if points == int(points) else points


@dataclass(frozen=True)
class PointsRule:
    places: tuple[float, ...] = ()  # From first place down. With none, they go by the size of the field.
    knockout: float = 0
    playing: float = 0

    def points(self, place: int, field: int, tied: int = 1, knockouts: float = 0) -> float:
        """Those who tie share their places' points, or a table could level its stacks, deal and all score a win."""
        shared = range(place, min(place + tied, field + 1))
        if self.places:
            for_the_place = sum(self.places[shared.start - 1 : shared.stop - 1]) / len(shared)
        else:
            for_the_place = round(mean(round(10 * sqrt(field / each)) for each in shared))
        return rounded(for_the_place + self.knockout * knockouts + self.playing)


def counts(terms: Terms, counted: Counted) -> bool:
    """Whether it is for the standings."""
    return terms.counts and not terms.is_practice and (counted == "all" or terms.by_organiser)
