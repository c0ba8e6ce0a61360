from bot.engine.games import GAMES
from bot.game.table import hosting
from bot.services.opening import open_table
from bot.services.options.table import TableOptions
from tests.services.club import club_in, member, table_of


async def views_of(folder, game, hands):
    """Every view of some hands at a full table."""
    views = {}
    async with club_in(folder) as club:
        session = await open_table(club.directory, member(0), 5, TableOptions(game=game))
        for number in range(1, GAMES[game].max_seats):
            await session.join(member(number)._replace(name=f"Player number {number}"), None)
        club.on_change = lambda each: views.setdefault(each.view.turn, each.view)
        await session.ask(member(0), hosting.start_dealing)
        while table_of(session).hands_dealt < hands and session.view.status != "waiting":
            await (club.move(session) if session.view.actor else club.scheduler.advance(8))
    return list(views.values())
