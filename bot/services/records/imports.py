"""An import, from the file to `Confirm`. Until then it is only in memory, so a skipped name is never stored."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.engine.refusal import Refusal
from bot.services.common.context import Context
from bot.services.common.promise import check_promise
from bot.services.common.scheduler import MINUTE
from bot.services.common.servers import Member
from bot.services.records import results
from bot.services.records.results import ResultView
from bot.services.records.sheet import Entry, Figures, Sheet, mark, name_key
from bot.storage import league, players, totals
from bot.storage.database import Reader, Transaction
from bot.storage.league import Line, Result
from bot.storage.totals import Season

DRAFT_SECONDS = 30 * MINUTE

Who = Member | Literal["skipped", "unknown"]


@dataclass
class Draft:
    id: int
    filename: str
    sheet: Sheet
    picks: dict[str, Who] = field(default_factory=dict)  # By `name_key`.


class Match(NamedTuple):
    key: str
    entry: Entry
    who: Who

    @property
    def is_own_name(self) -> bool:
        return isinstance(self.who, Member) and name_key(self.who.name) == self.key


class Plan(NamedTuple):
    """What `Confirm` would do."""

    draft: Draft
    matches: list[Match]
    season: Season | None

    @property
    def unknown(self) -> list[int]:
        """The indexes of the names still to be asked about."""
        return [index for index, match in enumerate(self.matches) if match.who == "unknown"]

    @property
    def taken(self) -> list[tuple[Match, Member]]:
        return [(match, match.who) for match in self.matches if isinstance(match.who, Member)]

    @property
    def promise(self) -> str:
        users = [(match.key, member.user) for match, member in self.taken]
        return mark(self.season and self.season.number, users, self.unknown)[:12]


class Imports:
    """An admin has one draft at a time in a server."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._drafts: dict[tuple[int, int], Draft] = {}

    async def begin(self, admin: Member, draft: Draft) -> Plan:
        plan = await _plan(self._context.db.reader, admin, draft)
        key, draft_id = (admin.guild, admin.user), draft.id
        self._drafts[key] = draft

        async def expire() -> None:
            if key in self._drafts and self._drafts[key].id == draft_id:
                del self._drafts[key]

        self._context.scheduler.later(DRAFT_SECONDS, expire)
        return plan

    def _draft(self, admin: Member, draft_id: int) -> Draft:
        admin.require_admin("import results")
        draft = self._drafts.get((admin.guild, admin.user))
        if draft is None or draft.id != draft_id:
            raise Refusal("That import is no longer open. If `/results list` does not show it, send the file again.")
        return draft

    async def pick(self, admin: Member, draft_id: int, index: int, who: Who) -> Plan:
        draft = self._draft(admin, draft_id)
        draft.picks[list(draft.sheet.entries)[index]] = who
        return await _plan(self._context.db.reader, admin, draft)

    async def skip_the_rest(self, admin: Member, draft_id: int) -> Plan:
        draft, db = self._draft(admin, draft_id), self._context.db.reader
        plan = await _plan(db, admin, draft)
        for index in plan.unknown:
            draft.picks[plan.matches[index].key] = "skipped"
        return await _plan(db, admin, draft)

    async def confirm(self, admin: Member, draft_id: int, promised: str) -> ResultView:
        context, draft = self._context, self._draft(admin, draft_id)
        importer = await context.people.note(admin)
        async with context.db.transaction() as tx:
            plan = await _plan(tx, admin, draft)
            check_promise(promised, plan.promise, "The season, or who a name is, has")
            ids = {match.key: await _player(tx, member) for match, member in plan.taken}
            now = int(context.scheduler.now())
            imported = Result(admin.guild, 0, "import", draft.filename, now, added_by=importer.id)
            result = await results.record(tx, imported, _lines(draft.sheet, ids))
            await league.add_marks(tx, result, draft.sheet.marks)
            await league.save_names(tx, admin.guild, {key: ids[key] for key in ids.keys() & draft.picks.keys()})
        self._drafts.pop((admin.guild, admin.user), None)
        return await results.view_of(context, result)


async def _plan(db: Reader, admin: Member, draft: Draft) -> Plan:
    admin.require_admin("import results")
    if earlier := await league.marked(db, admin.guild, draft.sheet.marks_of_a_copy):
        numbers = ", ".join(f"#{number}" for number in earlier[:10])
        another = " If it is another night that ended the same, give both files a `date` column, as in `2027-01-08`."
        raise Refusal(
            f"These results, or some of them, are already counted in {numbers}, so nothing was imported. "
            "To put this file in their place, use `/results remove` first." + ("" if draft.sheet.sittings else another)
        )
    known = await _known_names(db, admin.guild) | draft.picks
    matches = [Match(key, entry, known.get(key, "unknown")) for key, entry in draft.sheet.entries.items()]
    return Plan(draft, matches, await totals.running_season(db, admin.guild))


async def _known_names(db: Reader, guild: int) -> dict[str, Who]:
    """A name that two players share is nobody's, until an admin has picked."""
    members = {player: Member(guild, user, name) for player, user, name in await players.named(db, guild)}
    known: dict[str, Who] = {}
    for member in members.values():
        key = name_key(member.name)
        known[key] = "unknown" if key in known else member
    return known | {key: members[player] for key, player in (await league.imported_names(db, guild)).items()}


async def _player(tx: Transaction, member: Member) -> int:
    person = await players.find(tx, member.guild, member.user)
    return (person or await players.add(tx, member.guild, member.user, member.name)).id


def _lines(sheet: Sheet, ids: dict[str, int]) -> list[Line]:
    """Two names may be one player."""
    figures: dict[int, Figures] = defaultdict(Figures)
    for key, player in ids.items():
        figures[player] = figures[player].plus(sheet.entries[key].figures)
    return [
        Line(player, net if sheet.is_cash else None, hands, points, tournaments)
        for player, (net, hands, points, tournaments) in figures.items()
    ]
