"""An organiser with sheets to import, and five players."""

from bot.services.records import results
from bot.services.records.imports.desk import Imports
from bot.services.records.imports.draft import Upload
from bot.services.records.results import Line, Result
from bot.storage import imports as stored_imports
from bot.ui.render.import_menus import next_step
from tests.services.club import GUILD, member
from tests.services.test_results import table
from tests.sheets.samples import as_bytes

ADMIN, OTHER_ADMIN = member(0, admin=True), member(9, admin=True)
PLAYERS = {name: member(n)._replace(name=name) for n, name in enumerate(["Ann", "Bob", "Cy", "Dee", "Zoë"], start=1)}


class League:
    def __init__(self, club):
        self.club, self.context, self.desk = club, club.context, Imports(club.context)

    async def opens(self, file, admin=ADMIN, **options):
        return await self.desk.begin(admin, 1, Upload("league.csv", as_bytes(file), **options))

    async def confirms(self, plan):
        assert plan.is_ready, next_step(plan).text
        await self.desk.confirm(ADMIN, 1, plan.promise)

    async def imports(self, file, **options):
        await self.confirms(await self.opens(file, **options))

    async def answers(self, plan, replaces, totals=None):
        return await self.desk.answer(ADMIN, 1, plan.overlap.questions[0].key, None if replaces else [], totals)

    async def cash(self, **which):
        return {name: total / 100 for name, (total, _) in (await table(self.club, "cash", **which)).items()}

    async def points(self, **which):
        return await table(self.club, "tournaments", **which)

    async def has_from_format_2(self, nets, marks):
        async with self.context.db.transaction() as tx:
            lines = [Line(self.context.people.id_of(PLAYERS[name]), net * 100) for name, net in nets.items()]
            result = await results.record(
                tx, Result(GUILD, 0, "import", "old.csv", int(self.club.scheduler.time)), lines
            )
            await stored_imports.add_marks(tx, GUILD, result.number, marks)
