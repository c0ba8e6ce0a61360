"""A game, in a file or in the standings, and the signs that two are one."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from bot.services.records.periods import date_of
from bot.sheets.headings import number_in
from bot.sheets.sheet import Figures, name_key


@dataclass(frozen=True, eq=False)
class Game:
    """A night or a table of totals, in the file or in the standings."""

    number: int  # Its result's or, in the file, its night's index. Below 0 for a board, or a day of cash hands.
    figures: dict[int, Figures]  # By user.
    day: int | None
    dated: bool
    label: str
    season: int | None
    marks: frozenset[str] = frozenset()  # One of its figures, and one for each sitting of a ledger.
    # A game that was played here has instead those of the nights that were left out for it.
    imported_on: int = 0

    @cached_property
    def scores(self) -> frozenset[tuple[int, int | None, float]]:
        return frozenset((user, each.net, each.points) for user, each in self.figures.items())

    @cached_property
    def places(self) -> frozenset[tuple[int, int]]:
        """Each user's, as given or else by their points."""
        points = sorted((each.points for each in self.figures.values()), reverse=True)
        scored = ((user, each) for user, each in self.figures.items() if each.place or each.points)
        return frozenset((user, each.place or points.index(each.points) + 1) for user, each in scored)

    @cached_property
    def label_key(self) -> str:
        return number_in(self.label) or name_key(self.label)

    @property
    def has_sittings(self) -> bool:
        return len(self.marks) > 1


def resembling(new: list[Game], old: Iterable[Game]) -> list[Game]:
    """Those that share at least half of their players with the file, or of its players with them."""
    users = {user for game in new for user in game.figures}
    return [each for each in old if new and 2 * len(users & each.figures.keys()) >= min(len(users), len(each.figures))]


def agreement(game: Game, own: Game) -> float:
    """The share of its players who have the same score or place there, since a sheet may have points of its own."""
    agreeing = {user for user, _, _ in game.scores & own.scores}
    agreeing.update(user for user, _ in game.places & own.places)
    return len(agreeing) / len(game.figures)


def _ended_alike(game: Game, own: Game) -> bool:
    return agreement(game, own) > 0.5


def may_repeat(game: Game, own: Game, may_be_totals: bool) -> bool:
    if game.dated and game.day and own.day:  # A game can run past midnight, and a slow one for days.
        return abs(own.day - game.day) <= 1 or (0 < own.day - game.day < 7 and _ended_alike(game, own))
    return (may_be_totals and (game.season is None or own.season in (None, game.season))) or _ended_alike(game, own)


def are_seasons_apart(game: Game, old: Game) -> bool:
    """And no date says where the file's game belongs."""
    return not game.dated and game.season != old.season


def is_another_seasons_sheet(games: list[Game], counted: list[Game]) -> bool:
    """Several of its nights are counted only there, and they are most of those whose names were used before."""
    named = repeated = 0
    for game in games:
        namesakes = [each for each in counted if each.label_key == game.label_key]
        twins = [each for each in namesakes if each.scores == game.scores]
        named += any(are_seasons_apart(game, each) for each in namesakes)
        repeated += bool(twins) and all(are_seasons_apart(game, each) for each in twins)
    return repeated > 1 and 2 * repeated > named


def unlikeness(game: Game, old: Game) -> tuple[bool, ...]:
    return old.day != game.day, old.label_key != game.label_key, old.season != game.season


def are_ledgers(game: Game, old: Game) -> bool:
    return game.has_sittings and old.has_sittings


def may_be_one(game: Game, old: Game) -> bool:
    """Nothing tells them apart."""
    if are_ledgers(game, old) or (game.label and old.label and game.label_key != old.label_key):
        return False
    if game.day is None or not game.dated:
        return True
    return game.day == old.day if old.dated else game.day <= old.imported_on


def are_rivals(game: Game, old: Game) -> bool:
    """They have one date or one label, and so may be one game."""
    if not may_be_one(game, old) or game.figures.keys().isdisjoint(old.figures):
        return False
    is_named_alike = bool(game.label and old.label) and (game.season == old.season or are_alike(game, old))
    return (game.dated and old.dated) or is_named_alike


def are_alike(game: Game, old: Game) -> bool:
    return 2 * len(game.scores & old.scores) > max(len(game.scores), len(old.scores))


def look_alike(game: Game, old: Game) -> bool:
    """Their dates are the same but for the year, or for the order of day and month."""
    if game.day is None or old.day is None or not (game.dated and old.dated):
        return False
    mine, theirs = date_of(game.day), date_of(old.day)
    return {mine.day, mine.month} == {theirs.day, theirs.month}


def may_straddle_midnight(game: Game, old: Game) -> bool:
    """A ledger is dated by a clock, and a sheet by whoever keeps it, who may also round its figures."""
    if not (game.dated and old.dated and game.day and old.day) or abs(game.day - old.day) != 1:
        return False
    if game.has_sittings or old.has_sittings:
        return not are_ledgers(game, old) and bool(resembling([game], [old]))
    return are_alike(game, old)


def was_left_out(game: Game, own: Game) -> bool:
    """From an earlier file. But another season's Week 2 may end the same way."""
    return bool(game.marks & own.marks) and not are_seasons_apart(game, own)


def cannot_be_totals(game: Game, old: list[Game]) -> bool:
    """Points only grow."""
    return any(
        figures.points < each.figures[user].points
        for each in old
        for user, figures in game.figures.items()
        if user in each.figures
    )


def summed(games: list[Game]) -> tuple[dict[int, int], Counter[tuple[int, float]]]:
    """Each player's net, and each of their scores."""
    lines = [line for game in games for line in game.figures.items()]
    nets: dict[int, int] = defaultdict(int)
    for user, figures in lines:
        if figures.net is not None:
            nets[user] += figures.net
    return nets, Counter((user, each.points) for user, each in lines if each.points or each.net is None)


def adds_nothing(game: Game, old: list[Game]) -> bool:
    """To results with the same scores."""
    last = old[-1]
    is_placed_alike = game.season == last.season and (not game.dated or (last.dated and game.day == last.day))
    is_relabelled = bool(game.label and len(old) == 1 and last.label and game.label_key != last.label_key)
    told = [(mine, last.figures[user]) for user, mine in game.figures.items() if len(old) == 1]
    tells_more = any(
        mine.place not in (None, theirs.place)
        or mine.hands > theirs.hands
        or mine.knockouts != theirs.knockouts
        or 1 < mine.tournaments != theirs.tournaments
        for mine, theirs in told
    )
    return is_placed_alike and not is_relabelled and not tells_more
