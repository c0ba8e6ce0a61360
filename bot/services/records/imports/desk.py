"""Each admin's open import, and what they may do with it."""

import asyncio
from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.engine.refusal import Refusal
from bot.game.durations import MINUTE
from bot.game.promise import require_unchanged
from bot.services.common.context import Context
from bot.services.common.servers import Member
from bot.services.records import results
from bot.services.records.imports import remembered
from bot.services.records.imports.draft import NO_SEASON, Draft, Upload, Who, likeliest, read
from bot.services.records.imports.likeness import Game, agreement
from bot.services.records.imports.overlap import Answers
from bot.services.records.imports.plan import Plan, make_plan
from bot.services.records.periods import date_at, day_number, zone_of
from bot.sheets.dates import typed_date
from bot.sheets.files import open_file
from bot.sheets.layout import Choices, Role
from bot.sheets.reading import Options
from bot.storage import announcements, imports, league, players, totals
from bot.storage.database import Transaction
from bot.storage.league import Line, Result
from bot.storage.totals import Season
from bot.words import N_

DRAFT_SECONDS = 30 * MINUTE

_OUT_OF_DATE = N_("That menu is out of date. Use the newest message of this import.")
_HALF_A_YEAR = timedelta(183)
_CHANGED = N_("The seasons, the results or who a name is have changed since you were asked, so nothing was done.")


class Imports:
    """An admin has one draft at a time in a server."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._drafts: dict[tuple[int, int], Draft] = {}
        self._reading = asyncio.Lock()  # One file at a time, so that their memory does not add up.

    async def begin(self, admin: Member, draft_id: int, upload: Upload) -> Plan:
        admin.require_admin()
        context, key = self._context, (admin.guild, admin.user)
        zone, rule = zone_of(context.servers[admin.guild]), context.servers[admin.guild].points_rule
        today = date_at(context.scheduler.now(), zone)
        day = typed_date(upload.date, today) if upload.date else None
        season = await self._season(admin, upload.season)
        latest = min(day + _HALF_A_YEAR, today) if day else today
        if season and season.ended_at:
            latest = date_at(season.ended_at, zone)
        options = Options(latest + timedelta(1), zone, upload.cents)
        layouts = await imports.layouts(context.db.reader, admin.guild)

        def open_draft() -> Draft:
            tables = open_file(upload.filename, upload.data)
            reading = likeliest(
                [read(table, remembered.choices_for(table, layouts), options, rule) for table in tables]
            )
            return Draft(
                draft_id,
                upload.filename,
                tables,
                options,
                rule,
                reading,
                day_number(day) if day else None,
                upload.season,
            )

        async def expire() -> None:
            if key in self._drafts and self._drafts[key].id == draft_id:
                del self._drafts[key]

        async with self._reading:
            self._drafts[key] = await asyncio.to_thread(open_draft)
        context.scheduler.later(DRAFT_SECONDS, expire)
        return await self.plan(admin, draft_id)

    async def _season(self, admin: Member, number: int | None) -> Season | None:
        if number in (None, NO_SEASON):
            return None
        if season := await totals.season(self._context.db.reader, admin.guild, number):
            return season
        raise Refusal("There is no such season here. `/season list` shows them.")

    def draft(self, admin: Member, draft_id: int) -> Draft:
        admin.require_admin()
        draft = self._drafts.get((admin.guild, admin.user))
        if draft is None or draft.id != draft_id:
            raise Refusal("That import is no longer open. If `/results list` does not show it, send the file again.")
        return draft

    async def plan(self, admin: Member, draft_id: int) -> Plan:
        context = self._context
        return await make_plan(context.db.reader, admin.guild, self.draft(admin, draft_id), context.scheduler.now())

    async def _keep(self, admin: Member, draft: Draft) -> Plan:
        self.draft(admin, draft.id)  # It may have been confirmed meanwhile.
        self._drafts[admin.guild, admin.user] = draft
        return await self.plan(admin, draft.id)

    async def pick(self, admin: Member, draft_id: int, index: int, who: Who) -> Plan:
        plan = await self.plan(admin, draft_id)
        if index not in range(len(plan.matches)):
            raise Refusal(_OUT_OF_DATE)
        return await self._keep(admin, replace(plan.draft, picks=plan.draft.picks | {plan.matches[index].key: who}))

    async def skip_the_rest(self, admin: Member, draft_id: int) -> Plan:
        plan = await self.plan(admin, draft_id)
        skipped: dict[str, Who] = {plan.matches[index].key: "skipped" for index in plan.unknown}
        return await self._keep(admin, replace(plan.draft, picks=plan.draft.picks | skipped))

    async def choose(self, admin: Member, draft_id: int, choices: Choices) -> Plan:
        draft = self.draft(admin, draft_id)
        async with self._reading:
            reading = await asyncio.to_thread(read, draft.reading.table, choices, draft.options, draft.rule)
        return await self._keep(admin, replace(draft, reading=reading, answers=Answers()))

    async def choose_columns(self, admin: Member, draft_id: int, role: Role, among: range, picked: list[int]) -> Plan:
        """`among` are those that the menu offered."""
        _, choices, layout, _, _ = self.draft(admin, draft_id).reading
        if not set(picked) <= set(range(len(layout.roles))):
            raise Refusal(_OUT_OF_DATE)
        columns = picked + [index for index in layout.columns(role) if index not in among]
        return await self.choose(admin, draft_id, choices.giving(role, columns, layout))

    async def choose_table(self, admin: Member, draft_id: int, index: int) -> Plan:
        draft = self.draft(admin, draft_id)
        table, layouts = draft.tables[index], await imports.layouts(self._context.db.reader, admin.guild)
        async with self._reading:
            reading = await asyncio.to_thread(
                lambda: read(table, remembered.choices_for(table, layouts), draft.options, draft.rule)
            )
        return await self._keep(admin, replace(draft, reading=reading, answers=Answers()))

    async def choose_season(self, admin: Member, draft_id: int, number: int | None) -> Plan:
        await self._season(admin, number)
        return await self._keep(admin, replace(self.draft(admin, draft_id), season=number))

    async def answer(
        self, admin: Member, draft_id: int, key: str, numbers: list[int] | None, totals: bool | None = None
    ) -> Plan:
        """Which of a question's results the file replaces. None is all. `totals` says what the file is."""
        plan = await self.plan(admin, draft_id)
        question = next((each for each in plan.overlap.questions if each.key == key), None)
        if question is None:
            return plan
        replaced = frozenset((each.number for each in question.old) if numbers is None else numbers)
        answers = replace(plan.draft.answers, replaces=plan.draft.answers.replaces | {key: replaced})
        if totals is not None and totals != plan.draft.reading.choices.totals:
            plan = await self.choose(admin, draft_id, replace(plan.draft.reading.choices, totals=totals))
        return await self._keep(admin, replace(plan.draft, answers=answers))

    async def answer_the_rest(self, admin: Member, draft_id: int, about: str, replaces: bool) -> Plan:
        draft = self.draft(admin, draft_id)
        answers = replace(draft.answers, the_rest=draft.answers.the_rest | {about: replaces})
        return await self._keep(admin, replace(draft, answers=answers))

    async def ask_again(self, admin: Member, draft_id: int) -> Plan:
        return await self._keep(admin, replace(self.draft(admin, draft_id), answers=Answers(ask_all=True)))

    async def confirm(self, admin: Member, draft_id: int, promised: str, tell_in: int | None = None) -> None:
        context = self._context
        self.draft(admin, draft_id)
        importer = await context.people.note(admin)
        async with context.db.transaction() as tx:
            now = int(context.scheduler.now())
            plan = await make_plan(tx, admin.guild, self.draft(admin, draft_id), now)
            require_unchanged(promised, plan.promise, _CHANGED)
            if not plan.is_ready:
                raise Refusal(_OUT_OF_DATE)
            blank = Result(admin.guild, 0, "import", plan.draft.filename, now, added_by=importer.id)
            numbers = [each.number for each in await _store(tx, plan, blank, importer.id)]
            replaced = [each.number for each in plan.to_remove]
            await announcements.add(tx, admin.guild, tell_in, "recorded", numbers, replaced)
        self._drafts.pop((admin.guild, admin.user), None)


async def _store(tx: Transaction, plan: Plan, blank: Result, importer: int) -> list[Result]:
    games = plan.to_record
    ids = {member.user: await _player(tx, member) for _, member in plan.taken}
    await results.take_out(tx, plan.to_remove, importer)
    recorded = await results.record_all(tx, [_result(blank, game, ids) for game in games])
    for result, game in zip(recorded, games, strict=True):
        await imports.add_marks(tx, result.guild, result.number, game.marks)
    for (game,), own in plan.overlap.left_out:
        await imports.add_marks(tx, blank.guild, max(own, key=partial(agreement, game)).number, game.marks)
    await league.save_names(tx, blank.guild, {key: ids[user] for key, user in _names_to_keep(plan).items()})
    await remembered.remember(tx, blank.guild, plan.draft.reading)
    return recorded


def _result(blank: Result, game: Game, ids: dict[int, int]) -> tuple[Result, list[Line]]:
    result = blank._replace(season=game.season, day=game.day, dated=game.dated, label=game.label)
    return result, [Line(ids[user], **figures._asdict()) for user, figures in game.figures.items()]


def _names_to_keep(plan: Plan) -> dict[str, int]:
    """Each pick, and each new id or nickname. But a player who is known by their id takes over nobody's name."""
    sheet = plan.draft.reading.sheet
    names: dict[str, int] = {}
    assert sheet
    for match, member in plan.taken:
        aliases = sheet.aliases.get(match.key, [])
        names |= {each: member.user for each in aliases if each not in plan.known}
        is_borrowed = match.key in plan.known and any(plan.known.get(each) == member for each in aliases)
        if match.key in plan.draft.picks and not is_borrowed:
            names[match.key] = member.user
    return names


async def _player(tx: Transaction, member: Member) -> int:
    person = await players.find(tx, member.guild, member.user)
    return (person or await players.add(tx, member.guild, member.user, member.name)).id
