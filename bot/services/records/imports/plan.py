"""What `Confirm` would do."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime, time, tzinfo
from math import inf
from typing import NamedTuple

from bot.game.durations import HOUR
from bot.services.common.servers import Member
from bot.services.records.imports.draft import Draft, Who
from bot.services.records.imports.likeness import Game
from bot.services.records.imports.overlap import Counted, Overlap, compare
from bot.services.records.periods import date_at, date_of, day_number
from bot.sheets.sheet import Figures, Night, Sheet, mark, name_key
from bot.storage import imports, league, players, totals
from bot.storage.database import Reader
from bot.storage.league import Line, Result
from bot.storage.totals import Season, Span

_EVENING = time(20)
_SMALL_HOURS = 12 * HOUR  # A tournament that ends before noon belongs to the evening before.


class Match(NamedTuple):
    """A name in the file, with all its results."""

    key: str
    name: str
    figures: Figures
    who: Who

    @property
    def is_own_name(self) -> bool:
        return isinstance(self.who, Member) and name_key(self.who.name) == self.key


@dataclass
class Plan:
    draft: Draft
    today: int
    seasons: dict[int, Season]  # By number, the newest first.
    known: dict[str, Who] = field(default_factory=dict)  # Names and ids, before this import.
    members: dict[int, Member] = field(default_factory=dict)  # By user.
    results: dict[int, Result] = field(default_factory=dict)  # Those that are counted, by number.
    matches: list[Match] = field(default_factory=list)  # The best first.
    overlap: Overlap = field(default_factory=Overlap)

    @property
    def unknown(self) -> list[int]:
        """The indexes of the names still to be asked about."""
        return [index for index, match in enumerate(self.matches) if match.who == "unknown"]

    @property
    def taken(self) -> list[tuple[Match, Member]]:
        return [(match, match.who) for match in self.matches if isinstance(match.who, Member)]

    @property
    def to_record(self) -> list[Game]:
        corrected = [game for change in self.overlap.changed for game in change.new]
        return sorted(self.overlap.new + corrected, key=lambda game: game.number)

    @property
    def to_remove(self) -> list[Result]:
        return [self.results[game.number] for change in self.overlap.changed for game in change.old]

    @property
    def is_ready(self) -> bool:
        return bool(self.to_record) and not self.unknown and not self.overlap.questions

    @property
    def promise(self) -> str:
        games = [(game.day, game.season, sorted(game.figures.items())) for game in self.to_record]
        return mark(games, [result.number for result in self.to_remove], self.is_ready)[:12]


async def make_plan(db: Reader, guild: int, draft: Draft, now: float) -> Plan:
    zone, sheet = draft.options.zone, draft.reading.sheet
    plan = Plan(draft, day_number(date_at(now, zone)), {each.number: each for each in await totals.seasons(db, guild)})
    if sheet is None:
        return plan
    members = {player: Member(guild, user, name) for player, user, name in await players.named(db, guild)}
    picked, stored = await league.imported_names(db, guild), await league.of_kind(db, guild, "import")
    marks = await imports.marks(db, guild)
    own = await league.of_kind(db, guild, "tournament") + await league.of_kind(db, guild, "added")
    cash_days = await totals.cash_days(db, guild)
    boards = [await _board(db, guild, each, draft) for each in (None, *plan.seasons) if sheet.is_totals]

    def work_out() -> Plan:
        plan.known = _own_names(members) | {key: members[player] for key, player in picked.items()}
        plan.matches = _matches(sheet, plan, {each for some in marks.values() for each in some})
        plan.members = {member.user: member for member in (*members.values(), *(who for _, who in plan.taken))}
        plan.results = {result.number: result for result, _ in stored + own}
        imported = [
            _counted(result, _by_user(lines, members, draft), frozenset(marks[result.number]), zone)
            for result, lines in stored
        ]
        played = [
            replace(each, marks=frozenset(marks[each.number])) for each in _own_games(plan, own, cash_days, members)
        ]
        tables = [Game(-1, _by_user(lines, members, draft), None, False, "", None) for lines in boards]
        users = {match.key: member.user for match, member in plan.taken}
        games = [_game(plan, sheet, index, users) for index in range(len(sheet.nights))]
        games, *counted = ([game for game in each if game.figures] for each in (games, imported, played, tables))
        plan.overlap = compare(sheet, games, Counted(*counted), draft.answers, draft.season is not None)
        return plan

    return await asyncio.to_thread(work_out)


async def _board(db: Reader, guild: int, season: int | None, draft: Draft) -> list[Line]:
    span = Span("season", season, season) if season else Span("all")
    if draft.reading.layout.scoring == "cash":
        return [Line(player, int(net), hands) for player, net, hands in await totals.ranked(db, guild, span, "net")]
    ranked = await totals.ranked(db, guild, span, "points")
    return [Line(player, points=points, tournaments=played) for player, points, played in ranked]


def _own_games(
    plan: Plan,
    results: list[tuple[Result, list[Line]]],
    cash_days: list[tuple[int, int, int, int]],
    members: dict[int, Member],
) -> list[Game]:
    games, draft = [], plan.draft
    for result, lines in results:
        played = [line for line in lines if line.tournaments or line.net is not None]  # A correction is no game.
        day = day_number(date_at(result.at - _SMALL_HOURS, draft.options.zone))
        games.append(Game(result.number, _by_user(played, members, draft), day, True, "", result.season))
    by_day = defaultdict(list)
    for day, player, net, hands in cash_days:
        by_day[day].append(Line(player, net, hands))
    for day, lines in by_day.items():
        games.append(Game(-day, _by_user(lines, members, draft), day, True, "", _season_of(plan, Night({}), day)))
    return games


def _own_names(members: dict[int, Member]) -> dict[str, Who]:
    """A name that two players share is nobody's, until an admin has picked."""
    known: dict[str, Who] = {}
    for member in members.values():
        key = name_key(member.name)
        known[key] = "unknown" if key in known else member
    return known


def _matches(sheet: Sheet, plan: Plan, counted: set[str]) -> list[Match]:
    """A stranger who is only in nights that are counted was skipped then, and is not asked about again."""
    sums = dict.fromkeys(sheet.names, Figures())
    in_other_nights: set[str] = set()
    for night in sheet.nights:
        sums |= {key: sums[key].plus(figures) for key, figures in night.figures.items()}
        if night.mark not in counted:
            in_other_nights.update(night.figures)
    matches = []
    for key, figures in sorted(sums.items(), key=lambda each: (-each[1].points, -(each[1].net or 0), each[0])):
        known = {plan.known[each] for each in (key, *sheet.aliases.get(key, ())) if each in plan.known}
        members = known - {"unknown"}
        stranger: Who = "unknown" if known or key in in_other_nights else "skipped"
        who = plan.draft.picks.get(key) or (members.pop() if len(members) == 1 else stranger)
        if figures != Figures():
            matches.append(Match(key, sheet.names[key], figures, who))
    return matches


def _by_user(lines: list[Line], members: dict[int, Member], draft: Draft) -> dict[int, Figures]:
    """What they hold for the file's board. A forgotten player can be in no file."""
    figures, layout = {}, draft.reading.layout
    scoring = layout.scoring
    for line in lines:
        knockouts = line.knockouts if "knockouts" in layout.roles else 0
        if scoring == "places" and line.place and line.field:  # The same place is no change, under whatever rule.
            line = line._replace(points=draft.rule.points(line.place, line.field, line.tied, knockouts))
        cash = Figures(line.net, line.hands) if scoring in ("cash", "both") else Figures()
        points = Figures(None, 0, line.points, line.tournaments, line.place, knockouts=knockouts)
        if line.player in members and (both := cash if scoring == "cash" else cash.plus(points)) != Figures():
            figures[members[line.player].user] = both
    return figures


def _counted(result: Result, figures: dict[int, Figures], marks: frozenset[str], zone: tzinfo) -> Game:
    imported_on = day_number(date_at(result.at, zone))
    return Game(result.number, figures, result.day, bool(result.dated), result.label, result.season, marks, imported_on)


def _game(plan: Plan, sheet: Sheet, index: int, users: dict[str, int]) -> Game:
    draft, night = plan.draft, sheet.nights[index]
    figures: dict[int, Figures] = {}
    for key in night.figures.keys() & users.keys():  # Two names may be one player.
        figures[users[key]] = figures.get(users[key], Figures()).plus(night.figures[key])
    said = day_number(night.day) if night.day else draft.day or (day_number(sheet.as_of) if sheet.as_of else None)
    season = _season_of(plan, night, said) if draft.season is None else draft.season or None
    is_one_night = not sheet.is_totals and len(sheet.nights) == 1
    dated = bool(night.day or (is_one_night and draft.day))
    is_tonight = is_one_night and not night.label and not (season and plan.seasons[season].ended_at)
    day = said if dated else plan.today if is_tonight else None
    return Game(index, figures, day, dated, night.label, season, night.sittings | {night.mark})


def _season_of(plan: Plan, night: Night, day: int | None) -> int | None:
    """The one that held that evening, or else any part of that day. With no day, the one that is running."""
    seasons, zone = plan.seasons.values(), plan.draft.options.zone
    if day is None:
        return next((each.number for each in seasons if not each.ended_at), None)
    evening = (night.start or datetime.combine(date_of(day), _EVENING, zone)).timestamp()
    that_day = [
        each
        for each in seasons
        if date_at(each.started_at, zone) <= date_of(day)
        and not (each.ended_at and date_at(each.ended_at, zone) < date_of(day))
    ]
    that_evening = [each for each in that_day if each.started_at <= evening <= (each.ended_at or inf)]
    return next((each.number for each in that_evening or reversed(that_day)), None)
