"""The demo's page as a window on a simulated server, for tables that the demo's four people cannot make."""

from contextlib import asynccontextmanager
from datetime import datetime

from bot.demo.community import Community, Person
from bot.demo.site import Site
from tests.browser import Tab


class _Onlooker(Community):
    """It only shows: nothing can be pressed."""

    def __init__(self, server, viewer):
        self.backend, self.home = server.backend, server.backend.channels[server.channel.id]
        self.guild = self.backend.guilds[server.guild.id]
        members = dict.fromkeys([viewer, *server.everyone.values()])
        self.people = [Person(each.id, each.name, admin=False) for each in members]
        self.watchers, self._dismissed, self.table_options = set(), set(), {}

    def file(self, person, id):
        files = (file for message in self.messages(person) for file in message.attachments)
        return next(self.backend.cdn.get(file["url"]) for file in files if file["id"] == id)


@asynccontextmanager
async def page_of(server, viewer, browser, size):
    async with Site(_Onlooker(server, viewer)).listening(0) as address:
        tab = Tab(await browser.new_page(viewport=size))
        await tab.page.clock.set_fixed_time(datetime.fromisoformat(server.backend.now_iso()))
        await tab.loads(address)
        yield tab
        await tab.page.close()
