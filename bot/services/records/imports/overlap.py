"""Sets a file's nights beside those already counted, so that none counts twice. What is in doubt becomes a question."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Literal, NamedTuple

from bot.services.records.periods import date_of
from bot.sheets.headings import number_in
from bot.sheets.sheet import Figures, Sheet, mark, name_key


@dataclass(frozen=True, eq=False)
class Game:
    """A night or a table of totals, in the file or in the standings."""

    number: int  # Its result's or, in the file, its night's index.
    figures: dict[int, Figures]  # By user.
    day: int | None
    dated: bool
    label: str
    season: int | None
    marks: frozenset[str]  # One of its figures, and one for each sitting of a ledger.
    imported_on: int = 0

    @cached_property
    def scores(self) -> frozenset[tuple[int, int | None, float]]:
        return frozenset((user, each.net, each.points) for user, each in self.figures.items())

    @cached_property
    def label_key(self) -> str:
        return number_in(self.label) or name_key(self.label)

    @property
    def has_sittings(self) -> bool:
        return len(self.marks) > 1


class Change(NamedTuple):
    new: list[Game]
    old: list[Game]


class Question(NamedTuple):
    """Do the file's games replace these?"""

    about: Literal["night", "undated", "nights"]
    new: list[Game]
    old: list[Game]

    @property
    def key(self) -> str:
        which = self.new[0].number if self.about == "night" else None
        return mark(which, [each.number for each in self.old])[:10]


@dataclass(frozen=True)
class Answers:
    replaces: dict[str, frozenset[int]] = field(default_factory=dict)  # Results' numbers, by a question's key.
    other_nights: bool | None = None  # Whether every other night in doubt replaces its match.
    ask_all: bool = False  # Also what is likely enough to be taken for granted.


@dataclass
class Overlap:
    new: list[Game] = field(default_factory=list)
    changed: list[Change] = field(default_factory=list)
    unchanged: list[Change] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    has_judgements: bool = False  # Whether an admin might say otherwise.


def compare(sheet: Sheet, games: list[Game], counted: list[Game], answers: Answers, season_is_chosen: bool) -> Overlap:
    spans_seasons = sheet.is_totals or _is_another_seasons_sheet(games, counted)
    matcher = _Matcher(games, counted, answers, season_is_chosen, spans_seasons)
    matcher.by_sittings()
    matcher.by_figures()
    if not sheet.is_totals:
        matcher.by_date_or_label()
        matcher.on_other_dates()
        matcher.in_other_seasons()
    if sheet.is_undated:
        matcher.as_totals_of_earlier_ones()
    else:
        matcher.as_nights_of_earlier_totals()
    matcher.overlap.new = matcher.games
    return matcher.overlap


class _Matcher:
    """Each step takes what it matches out of `games` and `counted`, the surest first."""

    def __init__(
        self, games: list[Game], counted: list[Game], answers: Answers, season_is_chosen: bool, spans_seasons: bool
    ) -> None:
        self.games, self.counted, self.overlap = list(games), list(counted), Overlap()
        self._answers, self._season_is_chosen, self._is_one_game = answers, season_is_chosen, len(games) == 1
        self._spans_seasons = spans_seasons
        self._called_new: set[Game] = set()

    def by_sittings(self) -> None:
        for game in [each for each in self.games if each.has_sittings]:
            if old := [each for each in self.counted if each.has_sittings and each.marks & game.marks]:
                self._replace([game], old)

    def by_figures(self) -> None:
        for game in list(self.games):
            twins = [each for each in self._twins(game) if _may_be_one(game, each)]
            if old := sorted(twins, key=partial(_unlikeness, game))[:1]:
                if self._is_one_game:
                    self._judge(Question("night", [game], old), is_likely=True)
                else:
                    self._replace([game], old)

    def by_date_or_label(self) -> None:
        together = defaultdict(list)
        for game in self._open():
            if game.dated or game.label:
                together[game.day if game.dated else game.label_key].append(game)
        for new in together.values():
            rivals = {each for game in new for each in self._within_reach(game) if _are_rivals(game, each)}
            old = [each for each in self.counted if each in rivals]
            if old and _summed(new) == _summed(old):  # The same results, which the rows' order divided another way.
                self._replace(new, old)
            elif old:
                self._pair_off(new, old)

    def _pair_off(self, new: list[Game], old: list[Game]) -> None:
        for game in list(new):
            named = [each for each in old if game.dated and game.label and each.label_key == game.label_key]
            alike = [
                each for each in old if len(new) >= len(old) and _are_rivals(game, each) and _are_alike(game, each)
            ]
            if match := (named or alike)[:1]:
                self._judge(Question("night", [game], match), is_likely=True)
                new.remove(game)
                old.remove(match[0])
        if old := [each for each in old if any(_are_rivals(game, each) for game in new)]:
            self._judge(Question("night", new, old))

    def on_other_dates(self) -> None:
        """Two nights can end alike, so it takes a sign that a date or a label was changed."""
        twins = {game: [each for each in self._twins(game) if not _are_ledgers(game, each)] for game in self._open()}
        is_known = bool(self.overlap.unchanged or self.overlap.changed) or sum(map(bool, twins.values())) > 1
        for game, candidates in twins.items():
            old = [each for each in candidates if each in self.counted and (is_known or _look_alike(game, each))]
            if old:
                self._judge(Question("night", [game], old[:1]))

    def in_other_seasons(self) -> None:
        """Every season has a Week 1, and a few regulars often finish in the same order."""
        for game in [] if self._spans_seasons else list(self.games):
            others = (each for each in self.counted if _are_seasons_apart(game, each) and _may_be_one(game, each))
            if old := [each for each in others if each.scores == game.scores or _are_rivals(game, each)]:
                self._judge(Question("night", [game], old[-1:]))

    def as_totals_of_earlier_ones(self) -> None:
        new = self._open()
        old = self._resembling(new, lambda each: each.season in (None, new[0].season))
        if old and not (new[0].dated and _cannot_be_totals(new[0], old)):
            self._judge(Question("undated", new, old))

    def as_nights_of_earlier_totals(self) -> None:
        """Totals cannot hold a night that came after them, or that a sheet which is counted has since gained."""
        is_known = bool(self.overlap.unchanged or self.overlap.changed)
        new = [game for game in self.games if game.dated or not is_known]

        def may_hold_one(old: Game) -> bool:
            held = (
                game for game in new if _may_be_one(game, old) and (game.dated or old.season in (None, game.season))
            )
            return not old.dated and not old.label and any(held)

        if old := self._resembling(new, may_hold_one):
            self._judge(Question("nights", new, old))

    def _open(self) -> list[Game]:
        return [game for game in self.games if game not in self._called_new]

    def _twins(self, game: Game) -> list[Game]:
        return [each for each in self._within_reach(game) if each.scores == game.scores]

    def _within_reach(self, game: Game) -> list[Game]:
        return [each for each in self.counted if self._spans_seasons or not _are_seasons_apart(game, each)]

    def _resembling(self, new: list[Game], fits: Callable[[Game], bool]) -> list[Game]:
        """Those that share at least half of their players with the file, or of its players with them."""
        users = {user for game in new for user in game.figures}
        sharing = (
            each for each in self.counted if 2 * len(users & each.figures.keys()) >= min(len(users), len(each.figures))
        )
        return list(filter(fits, sharing)) if new else []

    def _judge(self, question: Question, is_likely: bool = False) -> None:
        self.overlap.has_judgements = True
        answers, everything = self._answers, frozenset(each.number for each in question.old)
        numbers = answers.replaces.get(question.key)
        if numbers is None and is_likely and not answers.ask_all:
            numbers = everything
        if numbers is None and question.about == "night" and answers.other_nights is not None:
            numbers = everything if answers.other_nights else frozenset()
        if numbers is None:
            self.overlap.questions.append(question)
        if old := [each for each in question.old if each.number in (numbers or ())]:
            self._replace(question.new, old)
        else:
            self._called_new.update(question.new)

    def _replace(self, new: list[Game], old: list[Game]) -> None:
        self.games = [each for each in self.games if each not in new]
        self.counted = [each for each in self.counted if each not in old]
        placed = [self._in_place_of(old[-1], game) for game in new]
        is_the_same = _summed(placed) == _summed(old) and all(_adds_nothing(game, old) for game in placed)
        (self.overlap.unchanged if is_the_same else self.overlap.changed).append(Change(placed, old))

    def _in_place_of(self, old: Game, game: Game) -> Game:
        """A correction stays where the old result was, unless it says where it belongs."""
        if _are_ledgers(game, old) or (not game.dated and game.day is not None and old.day is not None):
            game = replace(game, day=old.day, dated=old.dated, label=old.label)
        has_moved = game.dated and (not old.dated or game.day != old.day)
        if self._season_is_chosen or (game.season and has_moved):
            return game
        return replace(game, season=old.season)


def _are_seasons_apart(game: Game, old: Game) -> bool:
    """And no date says where the file's game belongs."""
    return not game.dated and game.season != old.season


def _is_another_seasons_sheet(games: list[Game], counted: list[Game]) -> bool:
    """Several of its nights are counted only there, and they are most of those whose names were used before."""
    named = repeated = 0
    for game in games:
        namesakes = [each for each in counted if each.label_key == game.label_key]
        twins = [each for each in namesakes if each.scores == game.scores]
        named += any(_are_seasons_apart(game, each) for each in namesakes)
        repeated += bool(twins) and all(_are_seasons_apart(game, each) for each in twins)
    return repeated > 1 and 2 * repeated > named


def _unlikeness(game: Game, old: Game) -> tuple[bool, ...]:
    return old.day != game.day, old.label_key != game.label_key, old.season != game.season


def _are_ledgers(game: Game, old: Game) -> bool:
    return game.has_sittings and old.has_sittings


def _may_be_one(game: Game, old: Game) -> bool:
    """Nothing tells them apart."""
    if _are_ledgers(game, old) or (game.label and old.label and game.label_key != old.label_key):
        return False
    if game.day is None or not game.dated:
        return True
    return game.day == old.day if old.dated else game.day <= old.imported_on


def _are_rivals(game: Game, old: Game) -> bool:
    """They have one date or one label, and so may be one game."""
    if not _may_be_one(game, old) or game.figures.keys().isdisjoint(old.figures):
        return False
    is_named_alike = bool(game.label and old.label) and (game.season == old.season or _are_alike(game, old))
    return (game.dated and old.dated) or is_named_alike


def _are_alike(game: Game, old: Game) -> bool:
    return 2 * len(game.scores & old.scores) > max(len(game.scores), len(old.scores))


def _look_alike(game: Game, old: Game) -> bool:
    """Their dates are the same but for the year, or for the order of day and month."""
    if game.day is None or old.day is None or not (game.dated and old.dated):
        return False
    mine, theirs = date_of(game.day), date_of(old.day)
    return {mine.day, mine.month} == {theirs.day, theirs.month}


def _cannot_be_totals(game: Game, old: list[Game]) -> bool:
    """Points only grow."""
    return any(
        figures.points < each.figures[user].points
        for each in old
        for user, figures in game.figures.items()
        if user in each.figures
    )


def _summed(games: list[Game]) -> tuple[dict[int, int], Counter[tuple[int, float]]]:
    """Each player's net, and each of their scores."""
    lines = [line for game in games for line in game.figures.items()]
    nets: dict[int, int] = defaultdict(int)
    for user, figures in lines:
        if figures.net is not None:
            nets[user] += figures.net
    return nets, Counter((user, each.points) for user, each in lines if each.points or each.net is None)


def _adds_nothing(game: Game, old: list[Game]) -> bool:
    """To results with the same scores."""
    last = old[-1]
    is_placed_alike = game.season == last.season and (not game.dated or (last.dated and game.day == last.day))
    is_relabelled = bool(game.label and len(old) == 1 and last.label and game.label_key != last.label_key)
    told = [(mine, last.figures[user]) for user, mine in game.figures.items() if len(old) == 1]
    tells_more = any(
        mine.place not in (None, theirs.place)
        or mine.hands > theirs.hands
        or 1 < mine.tournaments != theirs.tournaments
        for mine, theirs in told
    )
    return is_placed_alike and not is_relabelled and not tells_more
