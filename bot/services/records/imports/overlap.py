"""Sets a file's nights beside those already counted, so that none counts twice. What is in doubt becomes a question."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal, NamedTuple

from bot.services.records.imports import likeness
from bot.services.records.imports.likeness import Game
from bot.sheets.sheet import Sheet, mark


class Counted(NamedTuple):
    """What the standings hold. A file can replace only imports."""

    imports: list[Game]
    own: list[Game]  # Played here, or added by hand.
    boards: list[Game]  # Each season's totals, and those of all time.


class Change(NamedTuple):
    new: list[Game]
    old: list[Game]


class Question(NamedTuple):
    """Are the file's games these over again?"""

    about: Literal["night", "undated", "nights", "own"]
    new: list[Game]
    old: list[Game]

    @property
    def key(self) -> str:
        which = self.new[0].number if self.about in ("night", "own") else None
        return mark(which, [each.number for each in self.old])[:10]


@dataclass(frozen=True)
class Answers:
    replaces: dict[str, frozenset[int]] = field(default_factory=dict)  # Results' numbers, by a question's key.
    the_rest: dict[str, bool] = field(default_factory=dict)  # One answer for all, by what they are about.
    ask_all: bool = False  # Also what is likely enough to be taken for granted.


@dataclass
class Overlap:
    new: list[Game] = field(default_factory=list)
    changed: list[Change] = field(default_factory=list)
    unchanged: list[Change] = field(default_factory=list)
    left_out: list[Change] = field(default_factory=list)  # They are the server's own games.
    questions: list[Question] = field(default_factory=list)
    has_judgements: bool = False  # Whether an admin might say otherwise.

    @property
    def already_counted(self) -> list[Change]:
        return self.unchanged + self.left_out


def compare(sheet: Sheet, games: list[Game], counted: Counted, answers: Answers, season_is_chosen: bool) -> Overlap:
    spans_seasons = sheet.is_totals or likeness.is_another_seasons_sheet(games, counted.imports)
    matcher = _Matcher(games, counted, answers, season_is_chosen, spans_seasons)
    matcher.by_sittings()
    matcher.by_figures()
    if sheet.is_totals:
        matcher.as_a_board(counted.boards)
    else:
        matcher.as_own_games()
        matcher.by_date_or_label()
        matcher.a_day_apart()
        matcher.on_other_dates()
        matcher.in_other_seasons()
    matcher.near_own_games(sheet.is_undated)
    if sheet.is_undated or sheet.hints_at_totals:
        matcher.as_totals_of_earlier_ones()
    if not sheet.is_undated:
        matcher.as_nights_of_earlier_totals()
    matcher.overlap.new = matcher.games
    return matcher.overlap


class _Matcher:
    """Each step takes what it matches out of `games` and `counted`, the surest first."""

    def __init__(
        self, games: list[Game], counted: Counted, answers: Answers, season_is_chosen: bool, spans_seasons: bool
    ) -> None:
        self.games, self.counted, self.overlap = list(games), list(counted.imports), Overlap()
        self._own = list(counted.own)
        self._answers, self._season_is_chosen, self._is_one_game = answers, season_is_chosen, len(games) == 1
        self._spans_seasons = spans_seasons
        self._called_new: set[Game] = set()
        self._asked_if_own: set[Game] = set()

    def by_sittings(self) -> None:
        for game in [each for each in self.games if each.has_sittings]:
            if old := [each for each in self.counted if each.has_sittings and each.marks & game.marks]:
                self._replace([game], old)

    def by_figures(self) -> None:
        for game in list(self.games):
            twins = [each for each in self._twins(game) if likeness.may_be_one(game, each)]
            if old := sorted(twins, key=partial(likeness.unlikeness, game))[:1]:
                if self._is_one_game:
                    self._judge(Question("night", [game], old), is_likely=True)
                else:
                    self._replace([game], old)

    def as_a_board(self, boards: list[Game]) -> None:
        for game in list(self.games):
            if old := [each for each in boards if each.scores == game.scores][:1]:
                self._judge(Question("own", [game], old), is_likely=True)

    def as_own_games(self) -> None:
        for game in self._may_be_own():
            that_day = (each for each in self._own if game.dated and game.day == each.day)
            if old := [each for each in that_day if likeness.agreement(game, each) == 1][:1]:
                self._own.remove(old[0])
                self._judge(Question("own", [game], old), is_likely=True)

    def near_own_games(self, is_undated: bool) -> None:
        for game in self._may_be_own():
            if old := likeness.resembling(
                [game], (each for each in self._own if likeness.may_repeat(game, each, is_undated))
            ):
                self._judge(Question("own", [game], old), any(likeness.was_left_out(game, each) for each in old))

    def _may_be_own(self) -> list[Game]:
        return [game for game in self.games if not game.has_sittings and game not in self._asked_if_own]

    def by_date_or_label(self) -> None:
        together = defaultdict(list)
        for game in self._open():
            if game.dated or game.label:
                together[game.day if game.dated else game.label_key].append(game)
        for new in together.values():
            rivals = {each for game in new for each in self._within_reach(game) if likeness.are_rivals(game, each)}
            old = [each for each in self.counted if each in rivals]
            # The same results, which the rows' order may have divided another way.
            if old and likeness.summed(new) == likeness.summed(old):
                self._replace(new, old)
            elif old:
                self._pair_off(new, old)

    def _pair_off(self, new: list[Game], old: list[Game]) -> None:
        for game in list(new):
            named = [each for each in old if game.dated and game.label and each.label_key == game.label_key]
            alike = [
                each
                for each in old
                if len(new) >= len(old) and likeness.are_rivals(game, each) and likeness.are_alike(game, each)
            ]
            if match := (named or alike)[:1]:
                self._judge(Question("night", [game], match), is_likely=True)
                new.remove(game)
                old.remove(match[0])
        if old := [each for each in old if any(likeness.are_rivals(game, each) for game in new)]:
            self._judge(Question("night", new, old))

    def a_day_apart(self) -> None:
        for game in self._open():
            near = [each for each in self.counted if likeness.may_straddle_midnight(game, each)]
            if near:
                self._judge(Question("night", [game], [max(near, key=partial(likeness.agreement, game))]))

    def on_other_dates(self) -> None:
        """Two nights can end alike, so it takes a sign that a date or a label was changed."""
        twins = {
            game: [each for each in self._twins(game) if not likeness.are_ledgers(game, each)] for game in self._open()
        }
        is_known = bool(self.overlap.unchanged or self.overlap.changed) or sum(map(bool, twins.values())) > 1
        for game, candidates in twins.items():
            old = [
                each for each in candidates if each in self.counted and (is_known or likeness.look_alike(game, each))
            ]
            if old:
                self._judge(Question("night", [game], old[:1]))

    def in_other_seasons(self) -> None:
        """Every season has a Week 1, and a few regulars often finish in the same order."""
        for game in [] if self._spans_seasons else list(self.games):
            others = (
                each
                for each in self.counted
                if likeness.are_seasons_apart(game, each) and likeness.may_be_one(game, each)
            )
            if old := [each for each in others if each.scores == game.scores or likeness.are_rivals(game, each)]:
                self._judge(Question("night", [game], old[-1:]))

    def as_totals_of_earlier_ones(self) -> None:
        new = self._open()
        old = likeness.resembling(new, (each for each in self.counted if new and each.season in (None, new[0].season)))
        if old and not ((new[0].dated or new[0].label) and likeness.cannot_be_totals(new[0], old)):
            self._judge(Question("undated", new, old))

    def as_nights_of_earlier_totals(self) -> None:
        """Totals cannot hold a night that came after them, or that a sheet which is counted has since gained."""
        is_known = bool(self.overlap.unchanged or self.overlap.changed)
        new = [game for game in self.games if game.dated or not is_known]

        def may_hold_one(old: Game) -> bool:
            held = (
                game
                for game in new
                if likeness.may_be_one(game, old) and (game.dated or old.season in (None, game.season))
            )
            return not old.dated and not old.label and any(held)

        if old := likeness.resembling(new, filter(may_hold_one, self.counted)):
            self._judge(Question("nights", new, old))

    def _open(self) -> list[Game]:
        return [game for game in self.games if game not in self._called_new]

    def _twins(self, game: Game) -> list[Game]:
        return [each for each in self._within_reach(game) if each.scores == game.scores]

    def _within_reach(self, game: Game) -> list[Game]:
        return [each for each in self.counted if self._spans_seasons or not likeness.are_seasons_apart(game, each)]

    def _judge(self, question: Question, is_likely: bool = False) -> None:
        self.overlap.has_judgements = True
        answers, everything = self._answers, frozenset(each.number for each in question.old)
        numbers = answers.replaces.get(question.key)
        if numbers is None and is_likely and not answers.ask_all:
            numbers = everything
        if numbers is None and question.about in answers.the_rest:
            numbers = everything if answers.the_rest[question.about] else frozenset()
        if numbers is None:
            self.overlap.questions.append(question)
        old = [each for each in question.old if each.number in (numbers or ())]
        if question.about == "own":
            self._asked_if_own.update(question.new)
            if old:
                self.games.remove(question.new[0])
                self.overlap.left_out.append(Change(question.new, old))
        elif old:
            self._replace(question.new, old)
        else:
            self._called_new.update(question.new)

    def _replace(self, new: list[Game], old: list[Game]) -> None:
        self.games = [each for each in self.games if each not in new]
        self.counted = [each for each in self.counted if each not in old]
        placed = [self._in_place_of(old[-1], game) for game in new]
        is_the_same = likeness.summed(placed) == likeness.summed(old) and all(
            likeness.adds_nothing(game, old) for game in placed
        )
        (self.overlap.unchanged if is_the_same else self.overlap.changed).append(Change(placed, old))

    def _in_place_of(self, old: Game, game: Game) -> Game:
        """A correction stays where the old result was, unless it says where it belongs."""
        if likeness.are_ledgers(game, old) or (not game.dated and game.day is not None and old.day is not None):
            game = replace(game, day=old.day, dated=old.dated, label=old.label)
        has_moved = game.dated and (not old.dated or game.day != old.day)
        if self._season_is_chosen or (game.season and has_moved):
            return game
        return replace(game, season=old.season)
